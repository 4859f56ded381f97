"""Builds the index, tunes it to the recall that we promise, and lists each word's neighbours."""

from concurrent.futures import ThreadPoolExecutor

import faiss
import numpy as np
from dask.system import CPU_COUNT
from threadpoolctl import threadpool_limits

from verbspace.arrays import Array, unit
from verbspace.building.progress import step, tracked
from verbspace.semantics.analogy.from_pair import OFFSET
from verbspace.semantics.space.index import Index
from verbspace.semantics.space.ratings import MISSPELT, PLAIN, USUAL_TOLERANCE, Filter
from verbspace.semantics.space.search import NeighbourTable, Space
from verbspace.semantics.space.walk import walk

MIN_INDEXED_WORDS = 5_000
TARGET_RECALL = 0.997
SHORTLISTS = (100, 160, 250, 400, 700, 1200, 2500)
TUNING_WORDS = 500
DOUBTS = (0.22, 0.19, 0.16, 0.13, 0.1)
TUNING_SUMS, COMMON_WORDS = 1_000, 20_000
WRONG_FIRSTS, MISSED = 0.01, 0.05
"""The shares of first results, and of the top ten, that walking may cost."""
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
            quality["recall_at_10"] = _tune_index(space, space.index, seed)
    space.table = _table(space)
    if space.index and len(space.table.rows) == len(space.vectors):
        _tune_walk(space, space.table, seed)
    return quality


def _tune_index(space: Space, index: Index, seed: int) -> float:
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


def _tune_walk(space: Space, table: NeighbourTable, seed: int) -> None:
    """On analogies of three unrelated words, which are the hardest to walk to."""
    among = min(COMMON_WORDS, len(space.vectors))
    given = np.random.default_rng(seed).integers(among, size=(TUNING_SUMS, 3))
    queries = unit(OFFSET @ space.vectors[given])
    sums = list(zip(queries, given.tolist(), space.search(queries, 13)[0].tolist(), strict=True))
    for table.max_doubt in DOUBTS:
        walks = wrong_firsts = missed = 0
        for query, starts, searched in sums:
            if found := walk(space, query, starts, 10, USUAL_TOLERANCE):
                right = [row for row in searched if row not in starts][:10]
                walks += 1
                wrong_firsts += found[0][0] != right[0]
                missed += len({*right} - {*found[0].tolist()}) / 10
        if walks < len(sums) / 2:  # it would only delay the search
            break
        if wrong_firsts <= WRONG_FIRSTS * len(sums) and missed <= MISSED * len(sums):
            return
    table.max_doubt = 0.0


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
