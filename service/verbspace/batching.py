"""Groups items by their total size."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def batches(items: Iterable[T], size_of: Callable[[T], float], full: float) -> Iterator[list[T]]:
    """Each ends with the item that fills it, so nothing is read ahead."""
    batch, size = [], 0.0
    for item in items:
        batch.append(item)
        if (size := size + size_of(item)) >= full:
            yield batch
            batch, size = [], 0.0
    if batch:
        yield batch
