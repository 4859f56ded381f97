"""What a classifier reads from a word: its letters, and how a corpus uses it."""

import math
from bisect import bisect
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from verbspace.checksums import fingerprint

RATES = (0.005, 0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)

IsWord = Callable[[str], bool]


class ClueSet(NamedTuple):
    """What a classifier may read from a normalised word, with no dictionary label.

    Released weights depend on these strings, so new clues go into a new set.
    """

    read: Callable[[str, IsWord], list[str]]
    """Takes the word, and a test of whether another word is in the model's vocabulary."""
    probes: Sequence[str]
    """Words that between them reach every kind of clue."""
    tables: Sequence[Path] = ()
    """The shipped files that it reads."""

    def fingerprint(self) -> str:
        tests: list[IsWord] = [lambda _: False, lambda _: True, lambda word: len(word) % 2 == 0]
        clues = [sorted(self.read(word, test)) for word in self.probes for test in tests]
        return fingerprint(clues, self.tables)


def letter_clues(word: str) -> list[str]:
    """Its beginnings, its endings, and the runs of three letters inside it."""
    marked = f"<{word}>"
    edges = range(2, min(len(marked), 8) + 1)
    return [
        *(marked[:size] for size in edges),
        *(marked[-size:] for size in edges),
        *(word[start : start + 3] for start in range(1, len(word) - 3)),
    ]


def usage_clues(row: str | None) -> list[str]:
    """A row is a verb's uses, then how many of them showed each trait, tab-separated."""
    if row is None:
        return []
    traits = (clue for trait in range(row.count("\t")) for clue in trait_clues(row, trait))
    return [f"uses {_support(int(row.split()[0]))}", *traits]


def trait_clues(row: str, trait: int) -> list[str]:
    """A rate sets a clue for every step that it passes, so near rates share most clues."""
    counts = row.split("\t")
    uses, count = int(counts[0]), int(counts[1 + trait])
    support = _support(uses)
    return [f"{trait} {support} {step}" for step in range(bisect(RATES, count / uses))]


def _support(uses: int) -> int:
    """How far the rates can be trusted, from 0 to 2."""
    return min(int(math.log(uses, 5)), 2)
