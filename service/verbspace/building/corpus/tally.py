"""Counts of pairs of strings, merged shard by shard into one sparse matrix."""

from collections import Counter
from typing import Any

import numpy as np
from scipy import sparse

from verbspace.arrays import Array
from verbspace.building.ids import Ids

MERGE_EVERY = 3_000_000
Pairs = Counter[tuple[str, str]]
Packed = tuple[list[str], list[str], list[int]]


def pack(pairs: Pairs) -> Packed:
    return [row for row, _ in pairs], [column for _, column in pairs], list(pairs.values())


class Tally:
    def __init__(self, rows: Ids[str], columns: Ids[str]) -> None:
        self.rows, self.columns = rows, columns
        self._total = sparse.csr_array((0, 0), dtype=np.int32)
        self._pending: list[Array] = []

    def add(self, packed: Packed) -> None:
        rows, columns, counts = packed
        self._pending.append(
            np.array([self.rows.of(rows), self.columns.of(columns), counts], np.int32)
        )
        if sum(part.shape[1] for part in self._pending) > MERGE_EVERY:
            self.matrix()

    def matrix(self) -> Any:
        shape = len(self.rows), len(self.columns)
        self._total.resize(shape)
        if self._pending:
            rows, columns, counts = np.concatenate(self._pending, axis=1)
            self._total += sparse.csr_array((counts, (rows, columns)), shape=shape)
            self._pending = []
        return self._total
