"""How Russian builds verbs: enough to reason about those that no dictionary has."""

import random
import re
from collections.abc import Iterator

from verbspace.languages.base import Example
from verbspace.languages.clues import IsWord

PREFIXES = sorted(
    (
        "в во вз вс взо воз вос вы до за из ис изо на над надо недо о об обо обез обес от ото"
        " пере по под подо пре пред при про раз рас разо с со у"
    ).split(),
    key=len,
    reverse=True,
)
PREFIX = re.compile(f"(?:{'|'.join(PREFIXES)})[ъь]?(?=...)")
REFLEXIVE = re.compile(r"(?<=...)с[яь]$")
ADJECTIVAL = "(?:[иы](?:й|е|х|м|ми)|[ео](?:й|е|м|го|му)|ая|ую)"
ENDING = re.compile(
    r"(?<=...)(?:[аяеиу]|ану|ну|[ео]ва)?"
    rf"(?:ть|л[аои]?|(?:вш|нн|[аяую]щ){ADJECTIVAL}|в|вши|н[аоы]?|йте|й|ь|ьте"
    r"|[еи](?:шь|т|м|те)|[уюая]т|л?ю|у|и|я)$"
)

# Infinitive suffix -> the endings that replace it, one string for each productive class.
CONJUGATIONS = {
    "ить": "ить ил ила ило или ишь ит им ите ят ю ь ьте и ивший",
    "ать": "ать ал ала ало али аю аешь ает аем аете ают ай айте авший",
    "ять": "ять ял яла яло яли яю яешь яет яем яете яют яй яйте",
    "еть": "еть ел ела ело ели ею еешь еет еем еете еют",
    "нуть": "нуть нул нула нуло нули ну нешь нет нем нете нут ни ните нувший",
    "овать": "овать овал овала овало овали ую уешь ует уем уете уют уй уйте",
}
ONE_ASPECT_ENDINGS = {
    ("ить", "perfective"): "ив ившись ен ена ено ены енный",
    ("ить", "imperfective"): "я ящий",
    ("ать", "perfective"): "ав ан ано анный",
    ("ать", "imperfective"): "ая ающий",
    ("нуть", "perfective"): "нув нутый",
}
FIRST_PERSON = {
    "ст": "щу", "б": "блю", "п": "плю", "м": "млю", "в": "влю", "ф": "флю", "т": "чу", "д": "жу",
    "з": "жу", "с": "шу", "ч": "чу", "ш": "шу", "ж": "жу",
}  # fmt: skip
PRODUCTIVE_PREFIXES = ("за за за по по от от про на пере под до раз с вы у при").split()
KIN = ("ить", "ать", "ять", "еть", "нуть", "ывать", "ивать")
MIN_FORMS_IN_USE = 2
STEM = re.compile(r"[а-я]{2,7}[бвгджзклмнпрстфхчш]")


def can_be_stem(word: str) -> bool:
    return bool(STEM.fullmatch(word))


def coin_verbs(noun: str, variety: int = 0) -> Iterator[Example]:
    """Forms of the verbs that a noun yields, as спам gives спамить, заспамить and спамнуть."""
    chance = random.Random(noun + "+" * variety)
    prefix, other_prefix = chance.sample(PRODUCTIVE_PREFIXES, 2)
    if prefix == "раз" and noun[0] in "кпстфхчш":
        prefix = "рас"
    suffix = "ать" if noun[-1] in "кгх" and chance.random() < 0.7 else "ить"
    for stem, ending, aspect in (
        (noun, suffix, "imperfective"),
        (prefix + noun, suffix, "perfective"),
        chance.choice(
            [
                (noun + chance.choice(["", "а"]), "нуть", "perfective"),
                (other_prefix + noun + "ив", "ать", "imperfective"),
                (noun, chance.choice(["ать", "овать"]), "imperfective"),
                (other_prefix + noun, chance.choice(["ать", "овать"]), "perfective"),
            ]
        ),
    ):
        endings = f"{CONJUGATIONS[ending]} {ONE_ASPECT_ENDINGS.get((ending, aspect), '')}".split()
        form = _attach(stem, chance.choice([ending, *endings]))
        if chance.random() < 0.15 and not form.endswith(("ен", "ан", "ый", "ив", "ав", "ув", "сь")):
            form = _reflexive(form)
        yield Example(form, noun, aspect)


def _attach(stem: str, ending: str) -> str:
    if ending == "ю":
        for consonant, mutated in FIRST_PERSON.items():
            if stem.endswith(consonant):
                return stem.removesuffix(consonant) + mutated
    if ending.startswith("я") and stem[-1] in "жчш":
        return f"{stem}а{ending[1:]}"
    return stem + ending


def infinitives(word: str) -> list[str]:
    """What the infinitive of an unknown form could be, longest matching ending first."""
    plain = REFLEXIVE.sub("", word)
    reflexive = "ся" if plain != word else ""
    matches = sorted(
        (
            (len(ending), plain.removesuffix(ending) + suffix + reflexive)
            for suffix, endings in CONJUGATIONS.items()
            for ending in endings.split()
            if len(ending) > 1 and len(plain) > len(ending) + 1 and plain.endswith(ending)
        ),
        key=lambda match: -match[0],
    )
    return list(dict.fromkeys(infinitive for _, infinitive in matches))


def attested_infinitive(word: str, knows: IsWord) -> str | None:
    """The infinitive with most forms in use. A word that only ends like a verb has no others."""
    reflexive = bool(REFLEXIVE.search(word))

    def forms_in_use(infinitive: str) -> int:
        plain = REFLEXIVE.sub("", infinitive)
        suffix = max(filter(plain.endswith, CONJUGATIONS), key=len)
        endings = (ending for ending in CONJUGATIONS[suffix].split() if len(ending) > 1)
        forms = (plain.removesuffix(suffix) + ending for ending in endings)
        return sum(knows(_reflexive(form) if reflexive else form) for form in forms)

    counts = {infinitive: forms_in_use(infinitive) for infinitive in infinitives(word)}
    best = max(counts, key=counts.__getitem__, default=None)
    unmistakable = word.endswith(("ть", "ться", "лся"))
    return best if best and (unmistakable or counts[best] >= MIN_FORMS_IN_USE) else None


def _reflexive(form: str) -> str:
    return form + ("сь" if form[-1] in "аиоуюея" else "ся")


def clues(word: str, knows: IsWord, is_word: IsWord) -> list[str]:
    """Aspect lies in how prefix and suffix combine, which n-grams alone cannot express.

    `knows` asks the model's vocabulary. `is_word` may ask the dictionary too, so it is given only
    bare stems, never a form of the verb.
    """
    plain = REFLEXIVE.sub("", word)
    stem = ENDING.sub("", plain)
    ending = f"-{plain[len(stem) :]}"
    endings = [
        *(plain[-size:] for size in range(2, 8)),
        ending,
        f"{stem[-2:]}-",
        f"{stem[-1:]}{ending[:2]}",
    ]
    # Which infinitives the stem has tells its conjugation, and whether it has a partner.
    reflexive = "ся" if plain != word else ""
    kin = "".join(suffix[:2] for suffix in KIN if knows(stem + suffix + reflexive))
    # A stem that is a word itself has no prefix, whatever it starts with: пост-ить.
    whole = is_word(stem)
    takes_prefix = knows("по" + word) + knows("за" + word)
    prefix = _prefix(word, stem, knows)
    marked = "prefixed" if prefix else "bare"
    found = [f"{marked} {part}" for part in endings]
    found += [f"{marked} {kin}", f"{marked} {kin} {ending}", f"{marked} {kin} {ending[:2]}"]
    if not prefix:
        return [*found, f"bare {whole} {takes_prefix}", f"bare {whole} {ending}"]
    rest, root = plain[len(prefix) :], stem[len(prefix) :]
    shape = f"{whole} {len(root) > 2 and is_word(root)} {min(len(root), 4)}"
    stands_alone = knows(word[len(prefix) :])
    core = root[len(inner[0]) :] if (inner := PREFIX.match(root)) else root
    return [
        *found,
        *(f"{prefix}+{part}" for part in endings[-3:]),
        *(f"+{rest[:size]}" for size in range(3, min(len(rest), 9) + 1)),
        *(
            f"root {part}{ending[:size]}"
            for part in (root, core, stem[-3:], stem[-4:])
            for size in (1, 2)
        ),
        shape,
        f"{shape} {prefix}",
        f"{shape} {ending}",
        f"{shape} {stands_alone} {takes_prefix}",
        f"{stands_alone} {prefix}",
        f"{stands_alone} {stem[-2:]}",
        f"takes {takes_prefix} {prefix}",
    ]


def _prefix(word: str, stem: str, knows: IsWord) -> str:
    """The longest that leaves a known word, as по in подумать, or else just the longest."""
    longest = PREFIX.match(REFLEXIVE.sub("", word))
    if longest is None:
        return ""
    options = [
        longest[0],
        *(word[:size] for size in range(longest.end() - 1, 0, -1) if word[:size] in PREFIXES),
    ]
    if len(options) > 1:
        for option in options:
            root = stem[len(option) :]
            if knows(word[len(option) :]) or (len(root) > 3 and knows(root)):
                return option
    return options[0]
