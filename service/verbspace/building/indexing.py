"""Builds the index, tunes it to the recall that we promise, and lists each word's neighbours."""

from concurrent.futures import ThreadPoolExecutor

import faiss
import numpy as np
from dask.system import CPU_COUNT
from threadpoolctl import threadpool_limits

from verbspace.arrays import Array
from verbspace.building.progress import step, tracked
from verbspace.semantics.space.index import Index
from verbspace.semantics.space.ratings import MISSPELT, PLAIN, Filter
from verbspace.semantics.space.search import NeighbourTable, Space

MIN_INDEXED_WORDS = 5_000
TARGET_RECALL = 0.997
SHORTLISTS = (100, 160, 250, 400, 700, 1200, 2500)
TUNING_WORDS = 500
TABLE_WIDTH = 32
TABLE_BUDGET = 3.4e13
"""Listed words x all words x dimensions: about a minute and a half of one core."""
ROWS_AT_ONCE = 960


def index_space(space: Space, seed: int) -> dict[str, float]:
    """Returns the recall that it measured."""
    quality = {}
    if len(space.vectors) >= MIN_INDEXED_WORDS:
        with step("index"):
            space.index = Index.of(space.vectors, seed)
            quality["recall_at_10"] = _tune(space, space.index, seed)
    space.table = _table(space)
    return quality


def _tune(space: Space, index: Index, seed: int) -> float:
    sample = np.random.default_rng(seed).choice(len(space.vectors), TUNING_WORDS, replace=False)
    queries = space.vectors[sample]
    tenth = faiss.knn(queries, space.vectors, 11, faiss.METRIC_INNER_PRODUCT)[0][:, -1:]
    for index.shortlist in SHORTLISTS:
        recall = float(
            (space.search(queries, 11, Filter(MISSPELT))[1][:, 1:] >= tenth - 1e-5).mean()
        )
        if recall >= TARGET_RECALL:
            break
    return round(recall, 4)


def _table(space: Space) -> NeighbourTable:
    listed = min(len(space.vectors), int(TABLE_BUDGET / space.vectors.size))
    width = max(min(TABLE_WIDTH, len(space.subset(Filter(PLAIN)).rows) - 1), 0)
    tolerances = space.vocabulary.tolerances

    def search(start: int) -> tuple[Array, Array]:
        faiss.omp_set_num_threads(1)  # for this thread: the pool already fills the cores
        own = np.arange(start, min(start + ROWS_AT_ONCE, listed))
        rows = np.empty((len(own), width), dtype=np.int32)
        scores = np.empty(rows.shape, dtype=np.float32)
        for tolerance in np.unique(tolerances[own]).tolist():
            alike = tolerances[own] == tolerance
            found = space.search(space.vectors[own[alike]], width + 1, Filter(tolerance))
            others = np.argsort(found[0] == own[alike, None], axis=1, kind="stable")[:, :width]
            rows[alike], scores[alike] = (np.take_along_axis(of, others, axis=1) for of in found)
        return rows, scores.clip(-1, 1)

    starts = range(0, listed, ROWS_AT_ONCE)
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(CPU_COUNT) as pool:
        blocks = list(tracked("neighbour table", pool.map(search, starts), len(starts)))
    return NeighbourTable(*map(np.concatenate, zip(*blocks, strict=True)))
