"""A relation as its example pairs show it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from verbspace.arrays import Array
from verbspace.semantics.analogy.target_class import TargetClass
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.terms import Term, vectors_of

MAX_PAIRS_FITTED = 200
"""Fitting is cubic in the examples, and LRCos stops improving at about thirty."""

Pair = tuple[Term, Term]


class Examples:
    def __init__(self, space: Space, pairs: Sequence[Pair]) -> None:
        self.space, self.pairs = space, pairs
        sources, targets = map(vectors_of, zip(*pairs, strict=True))
        self.mean_offset: Array = (targets - sources).mean(axis=0)
        spread = np.linspace(0, len(pairs) - 1, min(len(pairs), MAX_PAIRS_FITTED))
        fitted = spread.round().astype(int)
        self.fitted = [pairs[position] for position in fitted]
        self.source_vectors, self.target_vectors = sources[fitted], targets[fitted]
        # A composed phrase goes by its last word.
        self.sources, self.targets = np.array([(a.rows[-1], b.rows[-1]) for a, b in self.fitted]).T

    @cached_property
    def target_class(self) -> TargetClass:
        """The negatives are the sources, and as many words drawn at random."""
        vectors = self.space.vectors
        drawn = np.random.default_rng(0).integers(len(vectors), size=len(self.sources))
        drawn = drawn[~np.isin(drawn, self.targets)]
        return TargetClass(self.target_vectors, np.vstack([self.source_vectors, vectors[drawn]]))
