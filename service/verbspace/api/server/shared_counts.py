"""Counts that all of a server's workers share. Make them before the fork.

They are in memory that has no file, so no full or cleaned disk can touch them. Their locks are the
kernel's, which a killed worker cannot keep.
"""

import fcntl
import mmap
import tempfile
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import numpy as np

from verbspace.arrays import Array

MAX_WORKERS = 1024
CLIENTS = 1 << 18
PROBES = 16


def _shared_numbers(count: int, kind: Any) -> Any:
    """Zeros, which take no memory until they are touched."""
    return memoryview(mmap.mmap(-1, 8 * count)).cast(kind)


def _lock_file(owner: object) -> int:
    file = tempfile.TemporaryFile()  # noqa: SIM115
    weakref.finalize(owner, file.close)
    return file.fileno()


class Totals:
    """Each worker adds to a row of its own, and so waits for no other. Its successor goes on."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._rows = _shared_numbers(MAX_WORKERS * width, "d")
        self._taken = _shared_numbers(MAX_WORKERS, "q")
        self._own: Any = None
        self._threads, self._claims = threading.Lock(), _lock_file(self)

    def add(self, *amounts: tuple[int, float]) -> None:
        """Each amount comes after its column."""
        with self._threads:
            if self._own is None:
                self._own = self._claim_row()
            for column, amount in amounts:
                self._own[column] += amount

    def sums(self) -> Array:
        rows = np.asarray(self._rows).reshape(MAX_WORKERS, self._width)
        return np.asarray(rows[np.flatnonzero(self._taken)].sum(axis=0))

    def _claim_row(self) -> Any:
        for row in range(MAX_WORKERS):
            with suppress(BlockingIOError, PermissionError):
                fcntl.lockf(self._claims, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, row)
                break
        self._taken[row] = 1
        return self._rows[row * self._width : (row + 1) * self._width]


class WindowCounts:
    """A count for each client, which starts again with each window of time."""

    def __init__(self) -> None:
        self._clients, self._windows, self._counts = (
            _shared_numbers(CLIENTS, "Q") for _ in range(3)
        )
        self._threads, self._workers = threading.Lock(), _lock_file(self)

    def add_one(self, client: int, window: int, limit: int) -> bool:
        """False if the count has reached the limit."""
        with self._locked():
            place = self._place(client, window)
            if allowed := bool(self._counts[place] < limit):
                self._counts[place] += 1
        return allowed

    def raise_to(self, client: int, window: int, count: int) -> None:
        with self._locked():
            place = self._place(client, window)
            if self._windows[place] == window:
                self._counts[place] = max(self._counts[place], count)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with self._threads:
            fcntl.lockf(self._workers, fcntl.LOCK_EX)
            try:
                yield
            finally:
                fcntl.lockf(self._workers, fcntl.LOCK_UN)

    def _place(self, client: int, window: int) -> int:
        """When the table is full, clients share a count: a flood must not lift the limit."""
        for probe in range(PROBES):
            place = (client + probe) % CLIENTS
            if self._windows[place] < window or not self._clients[place]:
                self._clients[place], self._windows[place], self._counts[place] = client, window, 0
            if self._clients[place] == client:
                break
        return place
