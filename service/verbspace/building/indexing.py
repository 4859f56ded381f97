"""Builds the index and the neighbour table, and tunes both to the recall that we promise."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import faiss
import numpy as np
from threadpoolctl import threadpool_limits

from verbspace.arrays import unit
from verbspace.building.neighbour_table import neighbour_table, spare_cores
from verbspace.building.progress import step
from verbspace.semantics.analogy.from_pair import OFFSET
from verbspace.semantics.space.index import Index
from verbspace.semantics.space.ratings import MISSPELT, USUAL_TOLERANCE, Filter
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


def index_space(space: Space, seed: int) -> dict[str, float]:
    """Returns the recall that it measured."""
    if len(space.vectors) < MIN_INDEXED_WORDS:
        return {}
    with step("index"):
        space.index = Index.of(space.vectors, seed)
        return {"recall_at_10": _tune_index(space, space.index, seed)}


@contextmanager
def listing_neighbours(space: Space, seed: int) -> Iterator[None]:
    """A space with no table has one on leaving. It is made meanwhile, on the cores that idle."""
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(1) as aside, spare_cores() as threads:
        listing = None if space.table else aside.submit(neighbour_table, space, threads, seed)
        yield
        if listing:
            with step("finish the neighbour table"):
                space.table = listing.result()
                if space.index and len(space.table.rows) == len(space.vectors):
                    _tune_walk(space, space.table, seed)


def index_and_list(space: Space, seed: int) -> None:
    """For those who have nothing to do meanwhile."""
    index_space(space, seed)
    with listing_neighbours(space, seed):
        pass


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
        walks, wrong_firsts, missed = 0, 0, 0.0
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
