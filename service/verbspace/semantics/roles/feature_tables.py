"""The stored features of each verb's agent and patient."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from verbspace.arrays import Array
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot, SlotRows
from verbspace.semantics.space.words import Rankings, Words

METHODS = ("auto", "distributional", "coreference", "full")
PHASES = ("before", "during", "after")
UNKNOWN_PHASE = len(PHASES)


@dataclass
class Features:
    ranked: Rankings
    """Constructions, by slot."""
    phases: Array
    """Of each entry of `ranked`, as a position in PHASES."""
    counts: Array | None
    """Of each entry, in the corpus. A list has none, nor has format 1."""


@dataclass
class ListedFeatures:
    """What a recipe's own list says. A listed verb lacks a role that has no features."""

    verbs: Words
    constructions: Words
    glosses: Words
    features: Features

    @cached_property
    def feature_slots(self) -> SlotRows:
        return SlotRows(self.verbs, FEATURE_ROLES)

    def of(self, slot: Slot) -> list[tuple[int, int]]:
        """Each feature's row in `constructions`, and its phase. Empty for an unlisted verb."""
        if slot.verb not in self.verbs:
            return []
        entries = self.features.ranked.entries(self.feature_slots.row(slot))
        rows, phases = self.features.ranked.ids[entries], self.features.phases[entries]
        return list(zip(rows.tolist(), phases.tolist(), strict=True))


@dataclass
class Factors:
    """A few logits for each slot and construction, as a product of small integers."""

    slots: Array
    """[slots, logits * rank]"""
    constructions: Array
    """[constructions, rank], for the first so many."""
    scale: float

    def of_slot(self, row: int) -> Array:
        """[logits, rank]: what to multiply a construction's factors by."""
        factors = self.slots[row].reshape(-1, self.constructions.shape[1])
        return np.asarray(factors * np.float32(self.scale))


@dataclass
class Typicality:
    whether: Factors
    """That a construction describes a slot."""
    when: Factors
    """That it does so before rather than during, and after rather than during."""


@dataclass
class FeatureTables:
    """What each method predicts for the verbs of the role tables. Format 1 lacks the last three."""

    constructions: Words
    glosses: Words
    methods: dict[str, Features]
    has_patient: Array | None
    """For each verb."""
    listed_counts: Rankings | None
    """By slot, the constructions that were listed at the time, with their corpus counts."""
    typicality: Typicality | None
