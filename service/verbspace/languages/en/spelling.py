"""British spellings as American ones."""

import re

BRITISH = [
    (re.compile(r"(?<=\w{3})([iy])s(?=e[dsr]?s?$|ing$|ations?$)"), r"\1z"),
    (re.compile(r"(?<=\w{3})our"), "or"),
    (re.compile(r"(?<=\w{2}[bt])re(?=s?$)"), "er"),
    (re.compile(r"^practis"), "practic"),
    (re.compile(r"^(lic|def|off)ence"), r"\1ense"),
    (re.compile(r"^(enro|fulfi|disti|insti|appa)l(?=s?$)"), r"\1ll"),
]


def respellings(word: str) -> list[str]:
    return [pattern.sub(ending, word) for pattern, ending in BRITISH if pattern.search(word)]
