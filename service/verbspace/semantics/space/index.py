"""The FAISS index: a quick, rough scan that picks the candidates for exact scoring."""

from dataclasses import dataclass
from typing import Self

import faiss
import numpy as np

from verbspace.arrays import Array

TRAINING_ROWS = 20_000
ADDED_AT_ONCE = 50_000


@dataclass
class Index:
    codes: faiss.Index
    rotation: Array
    """[dimensions, dimensions rounded up to even]. Spreads the variance evenly over the codes."""
    shortlist: int
    """How many candidates reach the target recall at k = 10. Set by the build."""

    @classmethod
    def of(cls, vectors: Array, seed: int) -> Self:
        chance = np.random.default_rng(seed)
        count, dimensions = vectors.shape
        width = dimensions + dimensions % 2
        rotation = np.linalg.qr(chance.normal(size=(width, width)))[0][:dimensions]
        rotation = np.ascontiguousarray(rotation, dtype=np.float32)
        sample = vectors[np.sort(chance.permutation(count)[:TRAINING_ROWS])]
        # Taking the mean from every row shifts all scores alike and leaves less to quantise.
        mean = sample.mean(axis=0)
        codes = faiss.index_factory(width, f"PQ{width // 2}x4fs", faiss.METRIC_INNER_PRODUCT)
        codes.train((sample - mean) @ rotation)
        for start in range(0, count, ADDED_AT_ONCE):
            codes.add((vectors[start : start + ADDED_AT_ONCE] - mean) @ rotation)
        return cls(codes, rotation, shortlist=100)

    def candidates(self, queries: Array, k: int, allowed: Array | None = None) -> Array:
        """[queries, candidates] rows, padded with -1. `allowed` is a little-endian bitmap."""
        selector = None if allowed is None else faiss.IDSelectorBitmap(allowed)
        options = None if selector is None else faiss.SearchParameters(sel=selector)
        size = self.shortlist + 3 * max(k - 10, 0)
        rows: Array = self.codes.search(queries @ self.rotation, size, params=options)[1]
        return rows
