"""The stored features of each verb's agent and patient."""

from dataclasses import dataclass
from functools import cached_property

from verbspace.arrays import Array
from verbspace.semantics.roles.slots import FEATURE_ROLES, SlotRows
from verbspace.semantics.space.words import Rankings, Words

METHODS = ("auto", "distributional", "coreference", "full")
PHASES = ("before", "during", "after")
UNKNOWN_PHASE = len(PHASES)


@dataclass
class Features:
    ranked: Rankings
    """Constructions, by row of `feature_slots`."""
    phases: Array
    """Of each entry of `ranked`, as a position in PHASES."""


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


@dataclass
class FeatureTables:
    """What each method predicts, for the verbs of the role tables."""

    constructions: Words
    glosses: Words
    methods: dict[str, Features]
