"""How the words around a verb tip it towards one class: a log-linear model over named clues."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from verbspace.arrays import Array
from verbspace.languages.base import MIXED, OTHER, Probabilities
from verbspace.semantics.space.words import Words
from verbspace.shipped import SHIPPED, shipped_table

LABELS_ROW, DOUBT_ROW = "#labels", "#doubt"


@dataclass
class Context:
    labels: list[str]
    """What one use of a verb can be. No use is of a mixed class."""
    clues: Words
    weights: Array
    """[clues, labels], added to the logarithms of the word's own probabilities."""
    doubt: float
    """The share of a word's probability that is open to context even if its class is certain."""

    def prior(self, of_word: Probabilities) -> dict[str, float]:
        """A word's probabilities as those of one use. A mixed class is shared out evenly."""
        chances = {label: chance for label, chance in of_word.items() if label != OTHER}
        total = sum(chances.values())
        undecided = sum(chances.pop(label, 0.0) for label in MIXED) / total
        prior = {label: (1 - self.doubt) * chance / total for label, chance in chances.items()}
        for label in self.labels:
            share = ((1 - self.doubt) * undecided + self.doubt) / len(self.labels)
            prior[label] = prior.get(label, 0.0) + share
        return {label: chance for label, chance in prior.items() if chance > 0}

    @cached_property
    def _weights_of(self) -> dict[str, list[float]]:
        """A use has a few dozen clues, too few for numpy to pay."""
        return dict(zip(self.clues, self.weights.tolist(), strict=True))

    def posterior(self, prior: Probabilities, clues: Iterable[str]) -> dict[str, float]:
        """A clue that it has no weight for counts for nothing."""
        rows = filter(None, map(self._weights_of.get, clues))
        evidence = dict(zip(self.labels, map(sum, zip(*rows, strict=True)), strict=False))
        odds = {label: p * math.exp(evidence.get(label, 0.0)) for label, p in prior.items()}
        total = sum(odds.values())
        return {label: chance / total for label, chance in odds.items()}


def verb_clue(key: str) -> str:
    """Its weight is the verb's own leaning."""
    return f"verb {key}"


def context_table(code: str, name: str) -> str:
    return f"{code}/{name}-context.tsv.xz"


def shipped_context(code: str, name: str) -> Context | None:
    """The one that comes with a language's own class."""
    if not (SHIPPED / context_table(code, name)).is_file():
        return None
    rows = shipped_table(context_table(code, name))
    labels, doubt = rows.pop(LABELS_ROW).split("\t"), float(rows.pop(DOUBT_ROW))
    weights = np.array([row.split("\t") for row in rows.values()], dtype=np.float32)
    return Context(labels, Words.of(rows), weights, doubt)
