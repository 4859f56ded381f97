"""Many texts at once. A parser takes several times as long over short texts one by one."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import TypeVar

from verbspace.semantics.annotate.tidy import BREAK

T = TypeVar("T")
BATCH_CHARACTERS = 25_000


def batches(items: Iterable[T], characters: Callable[[T], int]) -> Iterator[list[T]]:
    """Each ends with the item that fills it."""
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += characters(item) + len(BREAK)
        if size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


class Joined:
    """Tidied texts as the paragraphs of one."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.text = BREAK.join(texts)
        self._starts = [0, *accumulate(len(text) + len(BREAK) for text in texts)]

    def origin(self, offset: int) -> tuple[int, int]:
        """Which of the texts an offset is in, and where that text starts."""
        index = bisect_right(self._starts, offset) - 1
        return index, self._starts[index]
