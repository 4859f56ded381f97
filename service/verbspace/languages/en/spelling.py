"""British spellings as American ones, spellings that sound alike, and those of regular verbs."""

import re
from collections.abc import Callable

BRITISH = [
    (re.compile(r"(?<=\w{3})([iy])s(?=e[dsr]?s?$|ing$|ations?$)"), r"\1z"),
    (re.compile(r"(?<=\w{3})our"), "or"),
    (re.compile(r"(?<=\w{2}[bt])re(?=s?$)"), "er"),
    (re.compile(r"^practis"), "practic"),
    (re.compile(r"^(lic|def|off)ence"), r"\1ense"),
    (re.compile(r"^(enro|fulfi|disti|insti|appa)l(?=s?$)"), r"\1ll"),
]
SOUNDS = [
    (re.compile(r"[^a-z\d]|(?<=..)e$"), ""),
    (re.compile(r"ph"), "f"),
    (re.compile(r"c(?=[eiy])|z"), "s"),
    (re.compile(r"[cq]"), "k"),
    (re.compile(r"(?<=.)[aeiouy]+"), "a"),
    (re.compile(r"(.)\1+"), r"\1"),
]


def respellings(word: str) -> list[str]:
    return [pattern.sub(ending, word) for pattern, ending in BRITISH if pattern.search(word)]


def sound(word: str) -> str:
    """Roughly as it is said, with all vowels but a first letter alike."""
    for pattern, heard in SOUNDS:
        word = pattern.sub(heard, word)
    return word


def attested_lemma(word: str, knows: Callable[[str], bool]) -> str | None:
    """The regular verb that it is a form of, if that and its form in -ed or -ing are in use."""
    stem = re.sub("(?:ed|ing|e?s)$", "", word)
    for lemma in (f"{stem}e", stem, re.sub(r"(.)\1$", r"\1", stem), re.sub("i$", "y", stem), word):
        bases = (lemma.removesuffix("e"), lemma + lemma[-1:], re.sub("y$", "i", lemma))
        if knows(lemma) and any(knows(base + end) for base in bases for end in ("ed", "ing")):
            return lemma
    return None
