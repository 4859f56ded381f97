"""Unit vectors and the search for those nearest to a query."""

from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any

import faiss
import numpy as np

from verbspace.arrays import Array, rounded, top, unit
from verbspace.languages.base import POS_TAGS
from verbspace.semantics.space.index import Index
from verbspace.semantics.space.ratings import DECENT, Filter
from verbspace.semantics.space.vocabulary import ZIPF, Vocabulary

Answer = dict[str, Any]
"""One query's reply, ready to serialise."""
Ranked = tuple[Array, Array]
"""Rows and their scores, best first."""

SCORES_AT_ONCE = 8_000_000
CANDIDATES_AT_ONCE = 500_000
SMALL_SUBSET, MAX_GATHERED, MANY_QUERIES = 2_000, 25_000, 20
RARE_SHARE, RARE_SHARE_FOR_MANY = 0.025, 0.15
"""Up to these shares of the words, scoring them exactly beats the index, which passes over all."""
SUBSETS_KEPT = 32
WHITENING_WORDS = 30_000


class Subset:
    """The words that pass a filter, in the three shapes that searches want."""

    def __init__(self, vocabulary: Vocabulary, wanted: Filter) -> None:
        self.mask: Array = vocabulary.ratings <= wanted.tolerance
        if wanted.pos:
            self.mask &= np.isin(vocabulary.pos, list(map(POS_TAGS.index, wanted.pos)))
        self.size = int(np.count_nonzero(self.mask))
        is_whole = self.size == len(self.mask)
        self.bitmap = None if is_whole else np.packbits(self.mask, bitorder="little")

    @cached_property
    def rows(self) -> Array:
        """The largest shape, and for most filters it is never needed."""
        return np.flatnonzero(self.mask).astype(np.int32)


@dataclass
class NeighbourTable:
    """The nearest words that each of the first rows may show. Shapes are [rows, width]."""

    rows: Array
    scores: Array
    max_doubt: float = 0.0
    """How unsure a walk over it may be and still answer. Set by the build. 0 allows no walk."""


@dataclass(eq=False)
class Space:
    vocabulary: Vocabulary
    vectors: Array
    index: Index | None = None
    table: NeighbourTable | None = None

    def __post_init__(self) -> None:
        self.subset = lru_cache(SUBSETS_KEPT)(partial(Subset, self.vocabulary))

    def search(
        self, queries: Array, k: int, wanted: Filter = DECENT, exact: bool = False
    ) -> tuple[Array, Array]:
        """Rows and dot products, [queries, k], best first. Narrower only if words run out."""
        subset = self.subset(wanted)
        size = subset.size
        k = min(k, size)
        share = RARE_SHARE if len(queries) < MANY_QUERIES else RARE_SHARE_FOR_MANY
        if size < min(max(share * len(self.vectors), SMALL_SUBSET), MAX_GATHERED):
            return self._among(queries, subset.rows, k)
        index = None if exact or size < 5 * k else self.index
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
                candidates = index.candidates(queries[block], k, subset.bitmap)
                rows[block], scores[block] = self.best_of(queries[block], candidates, k)
        return rows, scores

    @cached_property
    def _whitening(self) -> tuple[Array, Array]:
        sample = self.vectors[:WHITENING_WORDS]
        variances, axes = np.linalg.eigh(np.atleast_2d(np.cov(sample.T, bias=True)))
        scales = (variances + 0.1 * variances.mean() + 1e-9) ** -0.5
        return sample.mean(axis=0), (axes * scales).astype(np.float32)

    def whiten(self, vectors: Array) -> Array:
        """Unit vectors in a space where common words spread equally in all directions."""
        mean, transform = self._whitening
        return unit((vectors - mean) @ transform)

    def dots(self, queries: Array, rows: Array) -> Array:
        """Each query against its own rows, with no copy of the vectors. Row -1 scores -inf."""
        queries = np.ascontiguousarray(queries, dtype=np.float32)
        rows = np.ascontiguousarray(rows, dtype=np.int64)
        scores = np.empty(rows.shape, dtype=np.float32)
        pointers = map(faiss.swig_ptr, (scores, queries, self.vectors, rows))
        faiss.fvec_inner_products_by_idx(*pointers, self.vectors.shape[1], *rows.shape)
        return scores

    def results(self, rows: Array, scores: Array) -> list[Answer]:
        vocabulary = self.vocabulary
        columns = (
            vocabulary.words.take(rows.tolist()),
            rounded(scores),
            vocabulary.pos[rows].tolist(),
            vocabulary.frequency[rows].tolist(),
        )
        return [
            {"word": word, "score": score, "pos": POS_TAGS[pos], "frequency": ZIPF[frequency]}
            for word, score, pos, frequency in zip(*columns, strict=True)
        ]

    def best_of(self, queries: Array, candidates: Array, k: int) -> tuple[Array, Array]:
        scores = self.dots(queries, candidates)
        order = np.arange(len(queries))[:, None], np.argsort(-scores, axis=1)[:, :k]
        return candidates[order], scores[order]

    def _among(self, queries: Array, rows: Array, k: int) -> tuple[Array, Array]:
        """Exactly. Copying the rows' vectors together pays only for many queries."""
        if len(queries) < MANY_QUERIES or not k:
            return self.best_of(queries, np.broadcast_to(rows, (len(queries), len(rows))), k)
        best = faiss.knn(queries, self.vectors[rows], k, faiss.METRIC_INNER_PRODUCT)[1]
        return self.best_of(queries, rows[best], k)  # to the last digit as for one query

    def _scan(self, queries: Array, k: int, subset: Subset) -> tuple[Array, Array]:
        scores = queries @ self.vectors.T
        if subset.bitmap is not None:
            np.copyto(scores, -np.inf, where=~subset.mask)
        best = np.array([top(row, k) for row in scores])
        return best, np.take_along_axis(scores, best, axis=1)
