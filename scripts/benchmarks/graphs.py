"""hnswlib's and usearch's indexes, with the same generous settings."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from verbspace.arrays import Array

LINKS, BUILD_CANDIDATES = 32, 200

Search = Callable[[Array, int], tuple[Array, Array]]
"""From a vector and k to rows and their distances."""


class Library(NamedTuple):
    build: Callable[[Array, Path], None]
    searcher: Callable[[Path, int, int], Search]
    """From a saved index, its dimensions, and how many candidates a search keeps."""


def _hnswlib(dimensions: int) -> Any:
    import hnswlib

    return hnswlib.Index("ip", dimensions)


def _build_hnswlib(vectors: Array, path: Path) -> None:
    index = _hnswlib(vectors.shape[1])
    index.init_index(len(vectors), LINKS, BUILD_CANDIDATES)
    index.add_items(vectors)
    index.save_index(str(path))


def _search_hnswlib(path: Path, dimensions: int, candidates: int) -> Search:
    index = _hnswlib(dimensions)
    index.load_index(str(path))
    index.set_ef(candidates)

    def search(vector: Array, k: int) -> tuple[Array, Array]:
        rows, distances = index.knn_query(vector, k, num_threads=1)
        return rows[0], distances[0]

    return search


def _usearch(dimensions: int) -> Any:
    from usearch.index import Index

    return Index(ndim=dimensions, metric="ip", connectivity=LINKS, expansion_add=BUILD_CANDIDATES)


def _build_usearch(vectors: Array, path: Path) -> None:
    index = _usearch(vectors.shape[1])
    index.add(np.arange(len(vectors)), np.array(vectors))
    index.save(path)


def _search_usearch(path: Path, dimensions: int, candidates: int) -> Search:
    index, one_at_a_time = _usearch(dimensions), threading.Lock()
    index.load(path)
    index.expansion_search = candidates

    def search(vector: Array, k: int) -> tuple[Array, Array]:
        with one_at_a_time:  # it has room for only as many searches as there are cores
            found = index.search(np.array(vector), k, threads=1)
        return found.keys, found.distances

    return search


GRAPHS = {
    "hnswlib": Library(_build_hnswlib, _search_hnswlib),
    "usearch": Library(_build_usearch, _search_usearch),
}
