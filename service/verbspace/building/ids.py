"""Numbers for keys, given on first sight."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from verbspace.arrays import Array

Key = TypeVar("Key")


class Ids(dict[Key, int]):
    def __missing__(self, key: Key) -> int:
        self[key] = len(self)
        return len(self) - 1

    def of(self, keys: Sequence[Key]) -> Array:
        return np.fromiter(map(self.__getitem__, keys), dtype=np.int32, count=len(keys))
