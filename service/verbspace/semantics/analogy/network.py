"""A small network that knows how relations in general pick their answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from verbspace.arrays import Array
from verbspace.shipped import SHIPPED

PATH = SHIPPED / "analogy.npz"
EXTREME = 12


@dataclass
class Network:
    """One hidden layer, beside a direct path. `scripts/train_analogy.py` trains it."""

    signals: Sequence[str]
    means: Array
    deviations: Array
    hidden: Array
    biases: Array
    output: Array
    direct: Array

    def inputs(self, signals: Mapping[str, Array | float], candidates: int) -> Array:
        """[candidates, signals], standardised. A signal of the relation is the same for all."""
        inputs = np.empty((len(self.signals), candidates), dtype=np.float32)
        for row, name in zip(inputs, self.signals, strict=True):
            row[:] = signals[name]
        return self.standardised(inputs.T)

    def standardised(self, signals: Array) -> Array:
        """Users' vectors can give values far beyond any that training saw."""
        return np.asarray((signals - self.means) / self.deviations).clip(-EXTREME, EXTREME)

    def activations(self, inputs: Array) -> Array:
        return np.asarray(np.maximum(inputs @ self.hidden + self.biases, 0))

    def logits(self, inputs: Array) -> Array:
        return np.asarray(self.activations(inputs) @ self.output + inputs @ self.direct)


@cache
def shipped_network() -> Network:
    with np.load(PATH) as stored:
        return Network(**{**stored, "signals": stored["signals"].tolist()})
