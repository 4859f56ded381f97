"""What the corpus says of each slot's participants."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from scipy import sparse

from verbspace.arrays import Array, unit
from verbspace.building.roles.association import strongest
from verbspace.building.roles.evidence import Evidence
from verbspace.building.roles.features.constructions import matching
from verbspace.building.roles.features.inventory import Inventory
from verbspace.languages.narrative import IS, Construction, Narrative
from verbspace.semantics.roles.feature_tables import PHASES
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot

PSEUDO_COUNT = 2.0
SIMILAR_VERBS, MIN_COSINE, MOST_LENT = 10, 0.35, 2000
IS_DURING = np.array([phase == "during" for phase in PHASES], np.float32)

Signals = dict[str, Array]
"""By name. The last axis is the constructions, and the one before it the verbs."""


class Counts(NamedTuple):
    """[slots, constructions]: how often the construction is said of the slot's participant."""

    before: Any
    during: Any
    after: Any
    modifying: Any
    """As an adjective on its noun."""

    @classmethod
    def of(
        cls,
        evidence: Evidence,
        narrative: Narrative,
        slots: Iterable[Slot],
        constructions: Sequence[Construction],
    ) -> Self:
        rows = evidence.rows(slots)
        told = {said: row for slot, row in evidence.slots.items() if (said := slot.construction)}
        adjectives = {Construction(IS, word): row for word, row in evidence.adjectives.items()}
        by_slot = matching(narrative, told, evidence.sequence.shape[0], constructions)
        by_adjective = matching(narrative, adjectives, len(adjectives), constructions)
        orders = evidence.sequence.T, evidence.overlap + evidence.overlap.T, evidence.sequence
        before, during, after = (order.tocsr()[rows] @ by_slot for order in orders)
        return cls(before, during, after, evidence.modifiers[rows] @ by_adjective)

    def in_chains(self) -> Any:
        return self.before + self.during + self.after

    def total(self) -> Any:
        return self.in_chains() + self.modifying


class Tallied:
    """Counts of [verbs, constructions], read a few verbs at a time."""

    def __init__(self, counts: Any, similar: Any) -> None:
        self._counts = counts = sparse.csr_array(counts, dtype=np.float32)
        self.totals: Array = counts.sum(axis=0)
        self.usual = (self.totals + 1) / (self.totals + 1).sum()
        # Each similar verb lends only so much, or "say" would drown out the rest.
        shares = MOST_LENT / np.maximum(counts.sum(axis=1), MOST_LENT)
        self._lenders = sparse.csr_array(similar.multiply(shares), dtype=np.float32)

    def own(self, rows: Array) -> Array:
        return np.asarray(self._counts[rows].toarray())

    def lent(self, rows: Array) -> Array:
        return np.asarray((self._lenders[rows] @ self._counts).toarray())

    def surprise(self, seen: Array) -> Array:
        """PMI, drawn towards zero where the counts are small."""
        expected = seen.sum(axis=1, keepdims=True) * self.usual
        return np.asarray(np.log((seen + PSEUDO_COUNT) / (expected + PSEUDO_COUNT)))


class Attested:
    """The signals that need nothing but a corpus and vectors."""

    def __init__(self, inventory: Inventory) -> None:
        self.inventory = inventory
        cosines = inventory.verb_vectors @ inventory.verb_vectors.T
        np.fill_diagonal(cosines, 0)
        cubes = sparse.csr_array(np.where(cosines > MIN_COSINE, cosines**3, 0))
        similar = strongest(cubes, SIMILAR_VERBS)
        self._chains, self._modifiers, self.total, self._orders = {}, {}, {}, {}
        for role in FEATURE_ROLES:
            evidence, slots = inventory.evidence, inventory.slots(role)
            counts = Counts.of(evidence, inventory.narrative, slots, inventory.constructions)
            self._chains[role] = Tallied(counts.in_chains(), similar)
            self._modifiers[role] = Tallied(counts.modifying, similar)
            self.total[role] = Tallied(counts.total(), similar)
            self._orders[role] = [Tallied(order, similar) for order in counts[: len(PHASES)]]

    def signals(self, role: str, rows: Array) -> Signals:
        words, total = self.inventory.word_vectors, self.total[role]
        cosines, rival = self.inventory.verb_vectors[rows] @ words.T, self.total[rival_of(role)]
        signals = {
            "cosine": cosines,
            "commonness": np.broadcast_to(np.log(total.usual * len(words)), cosines.shape),
            "similar_verbs": total.surprise(total.lent(rows)),
            "rival_surprise": rival.surprise(rival.own(rows)),
        }
        for kind, tallied in (("chain", self._chains[role]), ("modifier", self._modifiers[role])):
            seen = tallied.own(rows)
            signals[f"{kind}_count"] = np.log1p(seen)
            signals[f"{kind}_surprise"] = surprise = tallied.surprise(seen)
            signals[f"like_the_{kind}s"] = likeness(surprise.clip(0), words)
        return signals

    def timing(self, role: str, rows: Array) -> Signals:
        """[phases, verbs, constructions]: the votes of the order of telling and of connectives."""
        orders = self._orders[role]
        own = _log_votes(*(order.own(rows) for order in orders))
        usual = _log_votes(*(order.totals[None] for order in orders))
        return {
            "order": own,
            "order_of_similar_verbs": _log_votes(*(order.lent(rows) for order in orders)),
            "usual_order": np.broadcast_to(usual, own.shape),
            "during": np.broadcast_to(IS_DURING[:, None, None], own.shape),
        }


def rival_of(role: str) -> str:
    return Slot("", role).rival.role


def likeness(weights: Array, words: Array) -> Array:
    """Each word's cosine to the weighted mean of the words."""
    means = unit(weights.reshape(-1, len(words)) @ words)
    return np.asarray(means @ words.T).reshape(weights.shape)


def _log_votes(before: Array, during: Array, after: Array) -> Array:
    """What is told as often before as after goes with the event itself."""
    votes = np.array([before, 2 * during + np.minimum(before, after) / 2, after])
    logs = np.log(votes + PSEUDO_COUNT)
    return np.asarray(logs - logs.mean(axis=0))
