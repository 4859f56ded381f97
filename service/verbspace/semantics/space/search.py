"""Unit vectors and the search for those nearest to a query."""

from dataclasses import dataclass, field
from typing import Any

import faiss
import numpy as np

from verbspace.arrays import Array, rounded, top
from verbspace.languages.base import POS_TAGS
from verbspace.semantics.space.index import Index
from verbspace.semantics.space.vocabulary import Vocabulary

Answer = dict[str, Any]
"""One query's reply, ready to serialise."""

SCORES_AT_ONCE = 8_000_000
CANDIDATES_AT_ONCE = 500_000
SMALL_SUBSET = 2_000


@dataclass
class NeighbourTable:
    """The nearest words of the first rows, found by the build. Shapes are [rows, width]."""

    rows: Array
    scores: Array


@dataclass(eq=False)
class Space:
    vocabulary: Vocabulary
    vectors: Array
    index: Index | None = None
    table: NeighbourTable | None = None
    _subsets: dict[str, tuple[Array, Array]] = field(default_factory=dict, init=False)

    def search(
        self, queries: Array, k: int, pos: str | None = None, exact: bool = False
    ) -> tuple[Array, Array]:
        """Rows and dot products, [queries, k], best first. Narrower only if words run out."""
        subset, bitmap = self._subset(pos) if pos else (None, None)
        size = len(self.vectors if subset is None else subset)
        k = min(k, size)
        index = None if exact or size < max(SMALL_SUBSET, 5 * k) else self.index
        step = max(
            CANDIDATES_AT_ONCE // (index.shortlist + 3 * k)
            if index
            else SCORES_AT_ONCE // len(self.vectors),
            1,
        )
        rows = np.empty((len(queries), k), dtype=np.int64)
        scores = np.empty((len(queries), k), dtype=np.float32)
        for start in range(0, len(queries), step):
            block = slice(start, start + step)
            if index is None:
                rows[block], scores[block] = self._scan(queries[block], k, subset)
            else:
                candidates = index.candidates(queries[block], k, bitmap)
                rows[block], scores[block] = self._best(queries[block], candidates, k)
        return rows, scores

    def dots(self, queries: Array, rows: Array) -> Array:
        """Each query against its own rows, with no copy of the vectors. Row -1 scores -inf."""
        queries = np.ascontiguousarray(queries, dtype=np.float32)
        rows = np.ascontiguousarray(rows, dtype=np.int64)
        scores = np.empty(rows.shape, dtype=np.float32)
        pointers = map(faiss.swig_ptr, (scores, queries, self.vectors, rows))
        faiss.fvec_inner_products_by_idx(*pointers, self.vectors.shape[1], *rows.shape)
        return scores

    def results(self, rows: Array, scores: Array) -> list[Answer]:
        ids = rows.tolist()
        columns = (
            self.vocabulary.words.take(ids),
            rounded(scores),
            self.vocabulary.pos[rows].tolist(),
        )
        return [
            {"word": word, "score": score, "pos": POS_TAGS[pos]}
            for word, score, pos in zip(*columns, strict=True)
        ]

    def _best(self, queries: Array, candidates: Array, k: int) -> tuple[Array, Array]:
        scores = self.dots(queries, candidates)
        order = np.arange(len(queries))[:, None], np.argsort(-scores, axis=1)[:, :k]
        return candidates[order], scores[order]

    def _scan(self, queries: Array, k: int, subset: Array | None) -> tuple[Array, Array]:
        if subset is not None and len(subset) < SMALL_SUBSET:
            return self._best(queries, np.broadcast_to(subset, (len(queries), len(subset))), k)
        scores = queries @ self.vectors.T
        if subset is not None:
            scores = scores[:, subset]
        best = np.array([top(row, k) for row in scores])
        return best if subset is None else subset[best], np.take_along_axis(scores, best, axis=1)

    def _subset(self, pos: str) -> tuple[Array, Array]:
        if pos not in self._subsets:
            mask = self.vocabulary.pos == POS_TAGS.index(pos)
            self._subsets[pos] = np.flatnonzero(mask), np.packbits(mask, bitorder="little")
        return self._subsets[pos]
