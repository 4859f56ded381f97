"""A relation as its example pairs show it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from verbspace.arrays import Array
from verbspace.semantics.analogy.target_class import TargetClass
from verbspace.semantics.space.search import Space

MAX_PAIRS_FITTED = 200
"""Fitting is cubic in the examples, and LRCos stops improving at about thirty."""


class Examples:
    def __init__(self, space: Space, pairs: Sequence[tuple[int, int]]) -> None:
        self.space = space
        self.pairs = pairs
        rows = np.array(pairs)
        self.offsets: Array = space.vectors[rows[:, 1]] - space.vectors[rows[:, 0]]
        spread = np.linspace(0, len(rows) - 1, min(len(rows), MAX_PAIRS_FITTED)).round()
        self.sources, self.targets = rows[spread.astype(int)].T

    @cached_property
    def target_class(self) -> TargetClass:
        """The negatives are the sources, and as many words drawn at random."""
        vectors = self.space.vectors
        drawn = np.random.default_rng(0).integers(len(vectors), size=len(self.sources))
        drawn = drawn[~np.isin(drawn, self.targets)]
        return TargetClass(vectors[self.targets], vectors[[*self.sources, *drawn]])
