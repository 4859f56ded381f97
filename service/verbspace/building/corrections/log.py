"""The corrections that a layer has been given, as a release keeps them."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np
import orjson

from verbspace.arrays import Array


class Spot(NamedTuple):
    """A word in a tidied sentence."""

    sentence: str
    start: int
    end: int

    def __str__(self) -> str:
        text, start, end = self
        shown = f"{text[max(start - 30, 0) : start]}[{text[start:end]}]{text[end : end + 30]}"
        return " ".join(shown.split())


@dataclass
class Log:
    words: dict[str, str] = field(default_factory=dict)
    """The labels that word lists gave."""
    spots: dict[Spot, str] = field(default_factory=dict)
    """Those that spans got, whether or not the model had suggested the same."""
    made_layer: bool = False
    """Whether the layer came of these, and of no recipe."""

    def __len__(self) -> int:
        return len(self.words) + len(self.spots)

    def __or__(self, later: "Log") -> "Log":
        """In an order that does not depend on how they came."""
        words, spots = self.words | later.words, self.spots | later.spots
        return Log(dict(sorted(words.items())), dict(sorted(spots.items())), self.made_layer)

    def __sub__(self, other: "Log") -> "Log":
        """Those that the other lacks, or labels otherwise."""
        words = {word: x for word, x in self.words.items() if other.words.get(word) != x}
        spots = {spot: x for spot, x in self.spots.items() if other.spots.get(spot) != x}
        return Log(words, spots, self.made_layer)

    def stored(self) -> Array:
        spots = [[*spot, label] for spot, label in self.spots.items()]
        written = {"words": self.words, "spots": spots, "made_layer": self.made_layer}
        return np.frombuffer(orjson.dumps(written), np.uint8)

    @classmethod
    def read(cls, stored: Array) -> Self:
        written = orjson.loads(stored.tobytes())
        spots = {Spot(*spot): label for *spot, label in written["spots"]}
        return cls(written["words"], spots, written["made_layer"])
