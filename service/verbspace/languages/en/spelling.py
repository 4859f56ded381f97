"""British spellings as American ones, and spellings that sound alike."""

import re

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
