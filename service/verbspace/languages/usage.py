"""Corpus counts of how each verb is used, as clues for a classifier."""

import math
from bisect import bisect

RATES = (0.005, 0.01, 0.02, 0.04, 0.07, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)


def usage_clues(row: str | None) -> list[str]:
    """A row is a verb's uses, then how many of them showed each trait, tab-separated.

    A rate sets a clue for every step that it passes, so near rates share most clues.
    """
    if row is None:
        return []
    uses, *traits = map(int, row.split("\t"))
    support = min(int(math.log(uses, 5)), 2)
    clues = [f"uses {support}"]
    for trait, count in enumerate(traits):
        clues += [f"{trait} {support} {step}" for step in range(bisect(RATES, count / uses))]
    return clues
