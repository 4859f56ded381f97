"""What Russian spelling may add or mistake: stress marks, particles and Latin look-alikes."""

import re
import unicodedata

import regex

from verbspace.languages.draft import Draft

ACUTE = "\u0301"
LOOK_ALIKES = str.maketrans("aceopxykëABCEHKMOPTXYË", "асеорхукёАВСЕНКМОРТХУЁ")
ACCENTED = str.maketrans(
    {letter: vowel + ACUTE for letter, vowel in zip("áéóýàèòѐѝ", "аеоуаеоеи", strict=True)}
    | {"\u0300": ACUTE}
)
_ALIKE = "[aceopxykëABCEHKMOPTXYËáéóýàèò]"
MIXED_WORD = regex.compile(
    rf"\b(?=[\p{{Cyrillic}}\p{{M}}]*+{_ALIKE})(?={_ALIKE}*+\p{{Cyrillic}})"
    rf"(?:[\p{{Cyrillic}}\p{{M}}]|{_ALIKE})++\b"
)
# Such as the preposition с or the particle не, typed wholly in the wrong alphabet.
SHORT_WORD = regex.compile(rf"\b{_ALIKE}{{1,3}}(?= \p{{Cyrillic}})")
PARTICLE = re.compile(r"(?<=..)-(?:ка|то|таки|де|с)$")
VOWEL = re.compile("[аеёиоуыэюя]")


def in_cyrillic(word: str) -> str:
    """Mends a Cyrillic word that has Latin letters of the same shape in it."""
    return MIXED_WORD.sub(lambda match: match[0].translate(LOOK_ALIKES), word)


def mend_look_alikes(draft: Draft) -> None:
    for pattern in (MIXED_WORD, SHORT_WORD):
        draft.replace(pattern, lambda match: match[0].translate(LOOK_ALIKES))


def with_marks(cleaned: str) -> str:
    """In lower case, with its ё, and with an acute accent for any stress mark."""
    return unicodedata.normalize("NFC", cleaned.lower().translate(ACCENTED))


def stressed_aspect(word: str, lemmas: set[str]) -> str | None:
    """`perf` or `impf`, if the stress shows which of two verbs that are spelt alike is meant."""
    if ACUTE not in word:
        return None
    syllable = len(VOWEL.findall(word[: word.rindex(ACUTE)]))
    if word.startswith("вы"):  # a perfective always stresses this prefix
        return "perf" if syllable == 1 else "impf"
    lemma = min(lemmas, key=len).removesuffix("ся")
    suffix = len(VOWEL.findall(lemma))
    if len(lemmas) > 1:  # узна́ю is of узнать, and узнаю́ of узнавать
        if not any(other.removesuffix("ся").endswith("авать") for other in lemmas):
            return None
        return "impf" if syllable > suffix else "perf"
    if lemma.endswith(("ать", "ять")):  # разре́зать and разреза́ть
        return "perf" if syllable < suffix else "impf"
    return None
