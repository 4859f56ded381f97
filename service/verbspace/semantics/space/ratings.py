"""Which words a list of results may show."""

from collections.abc import Collection
from typing import NamedTuple

PLAIN, SEXUAL, OFFENSIVE, MISSPELT = range(4)
"""A word's rating. A query sees the words that are rated up to its tolerance."""

USUAL_TOLERANCE = SEXUAL
"""Neutral words for sex are shown, except beside a guarded word, such as one for a child."""


class Filter(NamedTuple):
    tolerance: int = USUAL_TOLERANCE
    pos: tuple[str, ...] = ()
    """Any part of speech, if empty."""


DECENT = Filter()


def joint_tolerance(tolerances: Collection[int]) -> int:
    """That of a query of several words: a guarded one overrules an offensive one."""
    return PLAIN if PLAIN in tolerances else max(tolerances, default=USUAL_TOLERANCE)
