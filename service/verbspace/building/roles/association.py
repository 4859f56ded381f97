"""Association scores over sparse counts."""

from typing import Any

import numpy as np
from scipy import sparse

from verbspace.arrays import Array, top
from verbspace.semantics.space.words import Rankings


def plmi(counts: Any) -> Any:
    """Positive local mutual information: Lebani and Lenci's equations 6.1 and 6.2."""
    cells = sparse.coo_array(counts, dtype=np.float64)
    cells.eliminate_zeros()
    expected = cells.sum(axis=1)[cells.row] * cells.sum(axis=0)[cells.col] / cells.sum()
    scores = (cells.data * np.log2(cells.data / expected)).clip(0).astype(np.float32)
    positive = sparse.csr_array((scores, (cells.row, cells.col)), shape=cells.shape)
    positive.eliminate_zeros()
    return positive


def ranked_rows(matrix: Any, limit: int) -> Rankings:
    matrix = sparse.csr_array(matrix)
    matrix.eliminate_zeros()
    matrix.sort_indices()
    bounds = zip(matrix.indptr[:-1], matrix.indptr[1:], strict=True)
    best = [start + top(matrix.data[start:end], limit) for start, end in bounds]
    cells = np.concatenate([np.zeros(0, dtype=np.int64), *best])
    starts = np.cumsum([0, *map(len, best)], dtype=np.int32)
    return Rankings(
        starts, matrix.indices[cells].astype(np.int32), matrix.data[cells].astype(np.float32)
    )


def strongest(matrix: Any, limit: int) -> Any:
    """Only the `limit` highest cells of each row."""
    kept = ranked_rows(matrix, limit)
    return sparse.csr_array((kept.scores, kept.ids, kept.starts), shape=matrix.shape)


def masked_columns(matrix: Any, keep: Any) -> Any:
    return sparse.csr_array(matrix @ sparse.diags_array(np.asarray(keep, dtype=np.float32)))


def shipped_rankings(matrix: Any, limit: int) -> Rankings:
    """Scores keep about four digits, so that the file compresses."""
    ranked = ranked_rows(matrix, limit)
    fractions, exponents = np.frexp(ranked.scores)
    ranked.scores = np.ldexp((fractions * 4096).round() / 4096, exponents)
    return ranked


def cells_at(matrix: Any, ranked: Rankings) -> Array:
    """The matrix's value at each entry of the rankings."""
    rows = np.repeat(np.arange(len(ranked.starts) - 1), np.diff(ranked.starts))
    return np.asarray(sparse.csr_array(matrix)[rows, ranked.ids]) if len(rows) else np.zeros(0)
