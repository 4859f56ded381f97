"""Lists of strings held in arrays, so that workers share them and opening one costs nothing."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self
from zlib import crc32

import numpy as np

from verbspace.arrays import Array


def hashes_of(strings: Iterable[str]) -> Array:
    return np.fromiter(map(crc32, map(str.encode, strings)), dtype=np.uint32)


@dataclass
class HashIndex:
    """Finds rows by hash. Hashes collide, so callers check what comes back."""

    hashes: Array
    rows: Array

    @classmethod
    def of(cls, hashes: Array, rows: Array) -> Self:
        order = np.argsort(hashes, kind="stable")
        return cls(hashes[order], rows[order].astype(np.int32))

    @cached_property
    def _views(self) -> tuple[Sequence[int], Sequence[int]]:
        return self.hashes.data, self.rows.data  # a tenth of the cost of indexing an array

    def candidates(self, key: bytes) -> Sequence[int]:
        hashes, rows = self._views
        code = crc32(key)
        first = last = bisect_left(hashes, code)
        while last < len(hashes) and hashes[last] == code:
            last += 1
        return rows[first:last]


@dataclass
class Strings:
    text: Array
    """Every string in UTF-8, end to end."""
    starts: Array

    @staticmethod
    def joined(strings: Iterable[str]) -> "Strings":
        encoded = [string.encode() for string in strings]
        starts = np.cumsum([0, *map(len, encoded)], dtype=np.int64)
        return Strings(np.frombuffer(b"".join(encoded), dtype=np.uint8), starts)

    @cached_property
    def _views(self) -> tuple[memoryview, Sequence[int]]:
        return self.text.data, self.starts.data

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, row: int) -> str:
        text, starts = self._views
        return str(text[starts[row] : starts[row + 1]], "utf-8")

    def __iter__(self) -> Iterator[str]:
        return iter(self.take(range(len(self))))

    def take(self, rows: Iterable[int]) -> list[str]:
        text, starts = self._views
        return [str(text[starts[row] : starts[row + 1]], "utf-8") for row in rows]


@dataclass
class Words(Strings):
    """Strings that can be looked up."""

    index: HashIndex

    @classmethod
    def of(cls, words: Iterable[str]) -> Self:
        words = list(words)
        strings = Strings.joined(words)
        index = HashIndex.of(hashes_of(words), np.arange(len(words)))
        return cls(strings.text, strings.starts, index)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and bool(
            self.index.candidates(word.encode()) and self.rows(word)
        )

    def rows(self, word: str) -> list[int]:
        text, starts = self._views
        key = word.encode()
        found = self.index.candidates(key)
        return [row for row in found if text[starts[row] : starts[row + 1]] == key]

    def row(self, word: str) -> int | None:
        rows = self.rows(word)
        return rows[0] if rows else None

    @cached_property
    def _alphabetical(self) -> Array:
        words = list(self)
        return np.array(sorted(range(len(words)), key=words.__getitem__), dtype=np.int32)

    def starting_with(self, prefix: str) -> Array:
        """Their rows, in alphabetical order."""
        order: Sequence[int] = self._alphabetical.data
        first = bisect_left(order, prefix, key=self.__getitem__)
        last = bisect_right(order, prefix, first, key=lambda row: self[row][: len(prefix)])
        return self._alphabetical[first:last]

    def first_row(self, keys: Iterable[str]) -> int | None:
        """That of the first key that is in the list."""
        return next((row for row in map(self.row, keys) if row is not None), None)


@dataclass
class Rankings:
    """A ranked list of ids for each of many keys, as compressed sparse rows."""

    starts: Array
    ids: Array
    scores: Array

    @classmethod
    def of(cls, lists: Iterable[Sequence[tuple[int, float]]]) -> Self:
        lists = list(lists)
        starts = np.cumsum([0, *map(len, lists)], dtype=np.int32)
        ids = np.array([key for ranked in lists for key, _ in ranked], dtype=np.int32)
        scores = np.array([score for ranked in lists for _, score in ranked], dtype=np.float32)
        return cls(starts, ids, scores)

    def __getitem__(self, key: int) -> tuple[Array, Array]:
        entries = self.entries(key)
        return self.ids[entries], self.scores[entries]

    def entries(self, key: int) -> "slice[int, int, None]":
        return slice(*self.starts[key : key + 2].tolist())
