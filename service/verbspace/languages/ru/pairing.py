"""Russian verbs that could be aspect partners: by prefix, by suffix, or by a change of root."""

import re
from collections import defaultdict
from collections.abc import Iterator
from os.path import commonprefix
from typing import TYPE_CHECKING

from verbspace.languages.pairing import Candidate, Pairing
from verbspace.languages.ru.morphology import PREFIXES, REFLEXIVE

if TYPE_CHECKING:
    from verbspace.languages.ru.language import Russian

SUFFIX = re.compile(r"(?:[ыиео]?ва|[аяиеыо]|а?ну)?(?:ть|ти|чь)$")
# Consonants that alternate at the end of a root, as in спросить and спрашивать.
ALTERNATIONS = (
    ("(?<=[бпвмф])л$", ""),
    ("жд$|[жзг]$", "д"),
    ("ст$|ск$|[щчкц]$", "т"),
    ("[шх]$", "с"),
)
# Roots whose two aspects no suffix rule links. They pair under any prefix.
ROOTS = dict(
    pair.split(":")
    for pair in (
        "ходить:йти носить:нести водить:вести возить:везти езжать:ехать кладывать:ложить"
        " лагать:ложить нимать:нять имать:ять чинать:чать жимать:жать минать:мять пинать:пять"
        " поминать:помнить падать:пасть едать:есть седать:сесть растать:расти ретать:рести"
        " летать:лести метать:мести цветать:цвести пасать:пасти гребать:грести крадывать:красть"
        " клинать:клясть читать:честь читывать:честь саживать:сесть легать:лечь текать:течь"
        " секать:сечь пекать:печь лекать:лечь рекать:речь могать:мочь жигать:жечь регать:речь"
        " стигать:стичь стригать:стричь прягать:прячь ирать:ереть тягивать:тянуть"
        " глядывать:глянуть кидывать:кинуть кидать:кинуть двигать:двинуть трагивать:тронуть"
        " гибать:гнуть сыпать:снуть ворачивать:вернуть вертывать:вернуть вращать:вернуть"
        " совывать:сунуть бегать:бежать певать:петь гонять:гнать зывать:звать сылать:слать"
        " лезать:лезть ползать:ползти грызать:грызть трясать:трясти купать:купить"
    ).split()
)


def aspect_pairing(russian: "Russian") -> Pairing:
    verbs = list(russian.dictionary_verbs())
    aspects = {verb: russian.dictionary_class("aspect", verb) or {} for verb in verbs}
    both = {verb for verb in verbs if "biaspectual" in aspects[verb]}
    imperfectives = [verb for verb in verbs if verb in both or "imperfective" in aspects[verb]]
    perfectives = {verb for verb in verbs if verb in both or "perfective" in aspects[verb]}
    by_skeleton = defaultdict(list)
    for verb in sorted(perfectives):
        for skeleton in _skeletons(verb):
            by_skeleton[skeleton].append(verb)
    candidates = []
    for verb in imperfectives:
        alike = sorted({other for skeleton in _skeletons(verb) for other in by_skeleton[skeleton]})
        found = {c.target: c for c in _by_suffix(verb, alike)}
        found |= {
            c.target: c for c in (*_by_prefix(verb), *_by_root(verb)) if c.target in perfectives
        }
        for candidate in found.values():
            same_object = russian.dictionary_class(
                "transitivity", verb
            ) == russian.dictionary_class("transitivity", candidate.target)
            candidate.clues.append(f"same transitivity {same_object}")
            candidate.clues.append(f"{candidate.kind} {verb in both} {candidate.target in both}")
            candidates.append(candidate)
    own_partners = sorted(filter(russian.is_biaspectual, both))
    return Pairing(("imperfective", "perfective"), verbs, candidates, own_partners)


def _skeletons(verb: str) -> set[tuple[str, bool]]:
    """The stem's consonants, which suffixes leave alone. A last в or н may be a suffix's."""
    plain = REFLEXIVE.sub("", verb)
    stem = SUFFIX.sub("", plain)
    consonants = stem[:1] + re.sub("[аеиоуыэюяьъ]", "", stem[1:])
    found = set()
    for skeleton in {consonants, consonants[:1] + re.sub("[вн]$", "", consonants[1:])}:
        for pattern, replacement in ALTERNATIONS:
            skeleton = re.sub(pattern, replacement, skeleton)
        found.add((skeleton.replace("з", "с"), plain != verb))
    return found


def _by_suffix(verb: str, alike: list[str]) -> Iterator[Candidate]:
    for other in alike:
        a, b = REFLEXIVE.sub("", verb), REFLEXIVE.sub("", other)
        stem_a, stem_b = SUFFIX.sub("", a), SUFFIX.sub("", b)
        shared = len(commonprefix([a, b]))
        if other == verb or (shared < 2 and stem_a[1:] != stem_b[2:] and len(stem_a) > 5):
            continue
        suffixes = f"{a[len(stem_a) :]}>{b[len(stem_b) :]}"
        vowels_a, vowels_b = (re.findall("[аеиоуыэюя]", stem) for stem in (stem_a, stem_b))
        changed = [f"{x}{y}" for x, y in zip(vowels_a, vowels_b, strict=False) if x != y]
        vowels = "same" if vowels_a == vowels_b else "+".join(changed[:2]) or "added"
        last = "same" if stem_a[-1:] == stem_b[-1:] else stem_a[-1:] + stem_b[-1:]
        early = vowels_a[:-1] != vowels_b[:-1]
        clues = [
            suffixes,
            f"vowels {vowels}",
            f"last {last}",
            f"early {early}",
            f"{suffixes} {vowels}",
        ]
        clues += [f"{suffixes} {last == 'same'}", f"same stem {stem_a == stem_b}"]
        added = a[shared:] if b[shared:] in ("ть", "ать", "ить", "еть", "уть") else ""
        clues.append(f"only adds {added.endswith(('вать', 'ять')) and len(added) < 6}")
        clues.append(f"{suffixes} prefixed {verb.startswith(tuple(PREFIXES))}")
        yield Candidate(verb, other, "suffix", clues)


def _by_prefix(verb: str) -> Iterator[Candidate]:
    plain = REFLEXIVE.sub("", verb)
    derived = bool(re.search("[ыи]вать$", plain))
    stacked = len(plain) > 7 and plain.startswith(tuple(p for p in PREFIXES if len(p) > 1))
    for prefix in PREFIXES:
        clues = [
            f"{prefix}-",
            f"{prefix}- {plain[-3:]}",
            f"{prefix}- {plain[-5:]}",
            f"derived {derived}",
        ]
        clues.append(f"stacked {stacked}")
        clues.append(f"{prefix}- reflexive {plain != verb}")
        for formed in (prefix + verb, f"{prefix}ъ{verb}", prefix + re.sub("^и", "ы", verb)):
            yield Candidate(verb, formed, "prefix", list(clues))


def _by_root(verb: str) -> Iterator[Candidate]:
    plain = REFLEXIVE.sub("", verb)
    for root, partner in ROOTS.items():
        if plain.endswith(root):
            prefix = plain.removesuffix(root)
            voiced = re.sub("(?<=[аои])с$|(?<=^в)с$", "з", prefix).rstrip("ъ")
            reflexive = "" if plain == verb else "сь" if partner.endswith("и") else "ся"
            for start in (f"{voiced}о", prefix.removesuffix("о"), prefix):
                clues = [
                    f"root {root}",
                    f"root prefixed {bool(prefix)}",
                    f"root same {start == prefix}",
                ]
                yield Candidate(verb, start + partner + reflexive, "root", clues)
