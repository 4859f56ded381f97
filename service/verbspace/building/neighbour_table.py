"""Lists each word's nearest neighbours, comparing each pair of words once.

Words are taken from the most crowded to the loneliest, and each is searched for only among those
before it. A word that is near enough to be on a crowded word's list has that word on its own list
too, so it can offer itself back.
"""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import faiss
import numpy as np
from dask.system import CPU_COUNT

from verbspace.arrays import Array
from verbspace.semantics.space.index import Index
from verbspace.semantics.space.ratings import DECENT, PLAIN, USUAL_TOLERANCE, Filter
from verbspace.semantics.space.search import NeighbourTable, Ranked, Space

WIDTH = 32
BUDGET = 3.4e13
"""Listed words x all words x dimensions: about a minute and a half of one core."""
MIN_PAIRED_WORDS = 5_000
ROUNDS, OFFERS = 32, 48
CROWD_SAMPLE, CROWD = 24, 4
"""How crowded a word is: its mean cosine to its nearest four, among one word in 24."""
ROWS_AT_ONCE = 1_920


def neighbour_table(space: Space, threads: Executor, seed: int) -> NeighbourTable:
    listed = min(len(space.vectors), int(BUDGET / space.vectors.size))
    width = max(min(WIDTH, space.subset(Filter(PLAIN)).size - 1), 0)
    table = NeighbourTable(
        np.zeros((listed, width), np.int32), np.full((listed, width), -np.inf, np.float32)
    )
    shown, tolerances = space.subset(DECENT), space.vocabulary.tolerances[:listed]
    unlisted = np.ones(listed, dtype=bool)
    if space.index and listed == len(space.vectors) and len(shown.rows) >= MIN_PAIRED_WORDS:
        _pair_up(table, space, space.index, shown.rows, threads, seed)
        unlisted = ~shown.mask | (tolerances != USUAL_TOLERANCE)
    for tolerance in np.unique(tolerances[unlisted]).tolist():
        rows = np.flatnonzero(unlisted & (tolerances == tolerance))
        search = partial(_among_all, space, Filter(tolerance), width)
        table.rows[rows], table.scores[rows] = _in_blocks(threads, search, rows)
    table.scores.clip(-1, 1, out=table.scores)
    return table


@contextmanager
def spare_cores() -> Iterator[Executor]:
    """Threads that give way to the rest of the build."""

    def begin() -> None:
        faiss.omp_set_num_threads(1)
        os.nice(10)  # on Linux, both hold for this thread alone

    threads = ThreadPoolExecutor(CPU_COUNT, initializer=begin)
    try:
        yield threads
    finally:
        threads.shutdown(cancel_futures=True)


def _in_blocks(threads: Executor, search: Callable[[Array], Ranked], rows: Array) -> Ranked:
    count = max(len(rows) // ROWS_AT_ONCE, 1) * CPU_COUNT
    blocks = threads.map(search, filter(len, np.array_split(rows, count)))
    hits, scores = map(np.concatenate, zip(*blocks, strict=True))
    return hits, scores


def _among_all(space: Space, wanted: Filter, width: int, rows: Array) -> Ranked:
    return _without_own(rows, *space.search(space.vectors[rows], width + 1, wanted))


def _without_own(rows: Array, hits: Array, scores: Array) -> Ranked:
    """One column fewer: a word's own, or the last if it did not find itself."""
    others = np.argsort(hits == rows[:, None], axis=1, kind="stable")[:, :-1]
    return np.take_along_axis(hits, others, axis=1), np.take_along_axis(scores, others, axis=1)


class PartialIndex:
    """Of the words that have been added to it."""

    def __init__(self, space: Space, whole: Index, shortlist: int) -> None:
        self.space, self.rows = space, np.empty(0, dtype=np.int32)
        self.index = replace(whole, codes=faiss.clone_index(whole.codes), shortlist=shortlist)
        self.index.codes.reset()
        self.mean = space.vectors.mean(axis=0)

    def add(self, rows: Array) -> None:
        self.index.codes.add((self.space.vectors[rows] - self.mean) @ self.index.rotation)
        self.rows = np.concatenate([self.rows, rows])

    def nearest(self, k: int, rows: Array) -> Ranked:
        queries = self.space.vectors[rows]
        places = self.index.candidates(queries, 0)
        candidates = np.where(places < 0, -1, self.rows[places])
        return _without_own(rows, *self.space.best_of(queries, candidates, k + 1))


def _pair_up(
    table: NeighbourTable, space: Space, index: Index, rows: Array, threads: Executor, seed: int
) -> None:
    sample = PartialIndex(space, index, CROWD + 1)
    sample.add(np.random.default_rng(seed).permutation(rows)[::CROWD_SAMPLE])
    crowding = _in_blocks(threads, partial(sample.nearest, CROWD), rows)[1].mean(axis=1)
    so_far = PartialIndex(space, index, index.shortlist + OFFERS)
    is_earlier = np.zeros(len(space.vectors), dtype=bool)
    for own in np.array_split(rows[np.argsort(-crowding, kind="stable")], ROUNDS):
        so_far.add(own)
        hits, scores = _in_blocks(threads, partial(so_far.nearest, OFFERS), own)
        table.rows[own], table.scores[own] = hits[:, :WIDTH], scores[:, :WIDTH]
        wanted = is_earlier[hits] & (scores > table.scores[hits, -1])
        _admit(table, hits[wanted], own[wanted.nonzero()[0]], scores[wanted])
        is_earlier[own] = True


def _admit(table: NeighbourTable, owners: Array, rows: Array, scores: Array) -> None:
    """Puts each row on its owner's list, which keeps its best."""
    changed = np.unique(owners)
    owners = np.concatenate([changed.repeat(WIDTH), owners])
    rows = np.concatenate([table.rows[changed].ravel(), rows])
    scores = np.concatenate([table.scores[changed].ravel(), scores])
    order = np.argsort(4.0 * owners - scores)  # by owner, then by score
    best = order[owners[order].searchsorted(changed)[:, None] + np.arange(WIDTH)]
    table.rows[changed], table.scores[changed] = rows[best], scores[best]
