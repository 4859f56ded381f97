"""The `auto` analogy method: form and distribution, each trusted as far as the examples allow.

A network that was trained on many relations gives the first opinion. If there are enough examples,
each is then asked as a question with itself held out, and the opinion is corrected towards
whatever picks the known answers best.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from verbspace.arrays import Array, softmax, top
from verbspace.semantics.analogy.choice import fit_choice
from verbspace.semantics.analogy.examples import Examples
from verbspace.semantics.analogy.network import shipped_network
from verbspace.semantics.analogy.signals import DEPTH, RULE_SHARE, Evidence
from verbspace.semantics.space.search import Ranked
from verbspace.semantics.space.terms import Term

MIN_QUESTIONS, MAX_QUESTIONS = 8, 100
OPINION_SPREAD, SIGNAL_SPREAD = 0.2, 0.3
"""How far the examples may move the weight of the network's opinion, and of each signal."""
RULE_TRUST = 6.0
"""A rule that all the examples follow must win, even in vectors unlike any trained on."""


class Ranker:
    def __init__(self, examples: Examples) -> None:
        self.examples, self.evidence = examples, Evidence(examples)
        self.network, self.relation = shipped_network(), self.evidence.relation()
        self.weights = self._fit()

    def rank(self, terms: Sequence[Term], k: int, unfiltered: bool = False) -> Iterator[Ranked]:
        """Scores are probabilities among the candidates."""
        lists = self.evidence.near(terms, max(k, DEPTH), unfiltered)
        for term, near in zip(terms, lists, strict=True):
            hits, features = self._features(term, near, unfiltered)
            logits = features @ self.weights
            best = top(logits, k)
            yield hits[best], softmax(logits)[best] if len(hits) else logits

    def _features(
        self, term: Term, near: Array, unfiltered: bool, held_out: int | None = None
    ) -> tuple[Array, Array]:
        """The candidates, and for each the network's opinion followed by its signals."""
        hits, signals = self.evidence.weigh(term, near, unfiltered, held_out)
        if not len(hits):
            return hits, np.zeros((0, 1 + len(self.network.signals)), dtype=np.float32)
        inputs = self.network.inputs({**signals, **self.relation}, len(hits))
        opinion = self.network.logits(inputs) + RULE_TRUST * signals[RULE_SHARE] ** 4
        return hits, np.column_stack([opinion, inputs])

    def _fit(self) -> Array:
        examples, size = self.examples, 1 + len(self.network.signals)
        prior = np.eye(size, dtype=np.float32)[0]
        if len(examples.fitted) < MIN_QUESTIONS:
            return np.asarray(prior)
        asked = range(0, len(examples.fitted), -(-len(examples.fitted) // MAX_QUESTIONS))
        terms = [examples.fitted[example][0] for example in asked]
        lists = []
        for example, term, near in zip(
            asked, terms, self.evidence.near(terms, DEPTH, False), strict=True
        ):
            hits, features = self._features(term, near, False, example)
            right = np.isin(hits, examples.targets[examples.sources == term.rows[-1]])
            if right.any():
                lists.append((features, right))
        spread = np.where(prior, OPINION_SPREAD, SIGNAL_SPREAD).astype(np.float32)
        return fit_choice(*padded(lists), prior, spread) if lists else np.asarray(prior)


def padded(lists: Sequence[tuple[Array, Array]]) -> tuple[Array, Array, Array]:
    """Candidate lists of one width: their features, which are present, and which are right."""
    width = max(len(right) for _, right in lists)
    features = np.zeros((len(lists), width, lists[0][0].shape[1]), dtype=np.float32)
    present, rights = np.zeros((2, len(lists), width), dtype=bool)
    for position, (own, right) in enumerate(lists):
        features[position, : len(right)] = own
        present[position, : len(right)], rights[position, : len(right)] = True, right
    return features, present, rights
