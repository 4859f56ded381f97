"""The role tables, tied to one model's vectors, with the weights that make a score of them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from verbspace.arrays import Array
from verbspace.errors import OutdatedModel

CAST_SIGNALS = (
    "prototype",  # cosine to the corpus's mean filler
    "like_verbs",  # to the mean noun that is listed for similar verbs
    "role_affinity",  # how usual it is for such a noun to have the role, with any verb
    "nearest_fillers",
    "count",
    "association",
    "kind_share",  # how many fillers are, like the noun, people or tools or places
    "listed",
    "nearest_listed",
    "listed_prototype",
)
"""Each is measured in the slot and in its rival."""

SIGNALS = (
    "model_slot",  # the language model's log odds of the noun here
    "model_role",  # in this role, whatever the verb
    "model_rival",
    "model_standard",  # in standard deviations of the slot's nouns
    *CAST_SIGNALS,
    *(f"{signal}_rival" for signal in CAST_SIGNALS),
    "listed_side",  # how usual it is for such a noun to be listed in this role, and not the rival
    "role_share",  # how usual it is for the verb to have the role at all
    "rarity",
    "verb_cosine",
    "context",  # mean cosine to the event's other participants
    "context_nearest",
    "context_given",
    "constant",
)

SIDE = "side"
"""Names the weights for the log odds that a noun is in the right role of agent and patient."""


@dataclass
class Fit:
    centre: Array
    """The mean noun. What all nouns share says nothing about fit."""
    prototypes: Array
    """[slots, dimensions]"""
    noun_rows: Array
    """The row in the space of each of the tables' nouns, or -1."""
    noun_factors: Array
    """[dimensions + 1, rank]: estimates the factors of a noun that the language model lacks."""
    role_factors: Array
    """[roles, rank]: the mean of each role's slots."""
    slot_spread: Array
    """[slots, 2]: the mean and standard deviation of the log odds."""
    role_axes: Array | None
    """[roles, dimensions]: along each lie the nouns that take to the role."""
    agent_axis: Array | None
    """From the listed patients to the listed agents, of the verbs whose two parties are alike."""
    like_verbs: Array | None
    """[slots, dimensions]: the mean noun that is listed for similar verbs, the verb's own aside."""
    weights: dict[str, dict[str, float]]
    """By `weights_name`, then by signal. One that changes its meaning changes its name."""

    @cached_property
    def weight_vectors(self) -> dict[str, Array]:
        """In the order of SIGNALS. One that is newer than the weights counts for nothing."""
        if any(weights.keys() - SIGNALS for weights in self.weights.values()):
            raise OutdatedModel("Its fit was trained on signals that this version lacks.")
        return {
            name: np.array([weights.get(signal, 0.0) for signal in SIGNALS], np.float32)
            for name, weights in self.weights.items()
        }


def weights_name(role: str, is_listed: bool) -> str:
    """`role` may also be SIDE."""
    return f"listed {role}" if is_listed else role
