"""The listed features as training data, and the folds that keep a verb from teaching itself."""

from typing import Any
from zlib import crc32

import numpy as np

from verbspace.arrays import Array
from verbspace.building.roles.features.constructions import ones_at
from verbspace.building.roles.features.inventory import Inventory
from verbspace.languages.narrative import Construction
from verbspace.semantics.roles.feature_tables import PHASES
from verbspace.semantics.roles.slots import FEATURE_ROLES

FOLDS, COARSE_FOLDS = 20, 4


class Lessons:
    def __init__(self, inventory: Inventory) -> None:
        self.inventory = inventory
        self.folds = np.array([crc32(verb.encode()) % FOLDS for verb in inventory.verbs])
        self.coarse_folds = self.folds % COARSE_FOLDS
        """For what is slow to train."""
        self.cells = {role: self._cells(role) for role in FEATURE_ROLES}
        """By role, [verbs, phases * constructions]."""
        self.teaches = {
            role: (cells.sum(axis=1) > 0) & inventory.has_role[role]
            for role, cells in self.cells.items()
        }
        self.is_listed = np.array([verb in inventory.listed.verbs for verb in inventory.verbs])

    def truth(self, role: str, rows: Array) -> Array:
        """[phases, verbs, constructions]"""
        return by_phase(self.cells[role][rows].toarray()) > 0

    def _cells(self, role: str) -> Any:
        inventory, listed = self.inventory, self.inventory.listed
        columns = [inventory.columns[Construction.parse(name)] for name in listed.constructions]
        width = len(inventory.constructions)
        cells = {
            (row, phase * width + columns[feature])
            for row, slot in enumerate(inventory.slots(role))
            for feature, phase in listed.of(slot)
        }
        return ones_at(sorted(cells), (len(inventory.verbs), len(PHASES) * width))


def by_phase(cells: Array) -> Array:
    """From [verbs, phases * constructions] to [phases, verbs, constructions]."""
    return np.ascontiguousarray(cells.reshape(len(cells), len(PHASES), -1).swapaxes(0, 1))
