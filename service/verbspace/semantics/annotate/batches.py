"""Many texts at once. A parser takes several times as long over short texts one by one."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from typing import TypeVar

from verbspace import batching
from verbspace.semantics.annotate.tidy import BREAK

T = TypeVar("T")
BATCH_CHARACTERS = 25_000


def batches(items: Iterable[T], characters: Callable[[T], int]) -> Iterator[list[T]]:
    return batching.batches(items, lambda item: characters(item) + len(BREAK), BATCH_CHARACTERS)


class Joined:
    """Tidied texts as the paragraphs of one."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.text = BREAK.join(texts)
        self._starts = [0, *accumulate(len(text) + len(BREAK) for text in texts)]

    def origin(self, offset: int) -> tuple[int, int]:
        """Which of the texts an offset is in, and where that text starts."""
        index = bisect_right(self._starts, offset) - 1
        return index, self._starts[index]
