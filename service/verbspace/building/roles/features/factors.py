"""Packs the scores of every construction for every slot into the thin factors of typicality."""

import numpy as np
from sklearn.utils.extmath import randomized_svd

from verbspace.arrays import Array
from verbspace.building.roles.features.inventory import Inventory
from verbspace.building.roles.features.linear import Scored
from verbspace.semantics.roles.feature_tables import Factors, Typicality
from verbspace.semantics.roles.slots import FEATURE_ROLES

WHETHER_RANK, WHEN_RANK = 80, 24
STEP = 1 / 8
"""Coarse, so that the factors compress. It blurs a logit by about 0.1."""


class Factoriser:
    def __init__(self, inventory: Inventory) -> None:
        self._kept = inventory.kept
        shape = len(inventory.verbs), len(FEATURE_ROLES), len(inventory.constructions)
        self._whether = np.zeros(shape, np.float32)
        self._when = np.zeros((*shape[:2], 2, shape[2]), np.float32)

    def see(self, scored: Scored) -> None:
        before, during, after = scored.when
        slots = scored.rows, FEATURE_ROLES.index(scored.role)
        self._whether[slots] = scored.whether
        self._when[slots] = np.stack([before - during, after - during], axis=1)

    def typicality(self) -> Typicality:
        whether, when = self._whether[: self._kept], self._when[: self._kept]
        return Typicality(_factors(whether, WHETHER_RANK), _factors(when, WHEN_RANK))


def _factors(logits: Array, rank: int) -> Factors:
    matrix = logits.reshape(-1, logits.shape[-1])
    left, strengths, right = randomized_svd(matrix, min(rank, *matrix.shape), random_state=0)
    slots, words = left * np.sqrt(strengths), right.T * np.sqrt(strengths)
    step = max(STEP, np.abs(slots).max() / 127, np.abs(words).max() / 127)
    slots, words = ((part / step).round().astype(np.int8) for part in (slots, words))
    return Factors(slots.reshape(logits.shape[0] * logits.shape[1], -1), words, float(step) ** 2)
