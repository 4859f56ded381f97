"""Features that are never predicted for a verb, whatever their score."""

import tomllib
from typing import Any

import numpy as np

from verbspace.arrays import Array
from verbspace.building.roles.features.constructions import own_forms
from verbspace.building.roles.features.inventory import Inventory
from verbspace.building.roles.features.opposites import Opposites
from verbspace.shipped import SHIPPED


class Vetoes:
    def __init__(self, inventory: Inventory, opposites: Opposites, attested: bool) -> None:
        """A feature that is `attested` may undo an act later, as a release does an arrest."""
        is_act = [inventory.transitivity.get(verb) == "transitive" for verb in inventory.verbs]
        self._may_be_undone = np.array(is_act) & attested
        language, constructions = inventory.language, inventory.constructions
        self._opposites, self._has_role = opposites, inventory.has_role
        self._never = own_forms(inventory.narrative, inventory.verbs, constructions)
        self._never |= np.array([language.names_group(c.word) for c in constructions], bool)
        topics = (SHIPPED / language.code / "features/topics.toml").read_text("utf-8")
        for topic in tomllib.loads(topics).values():
            self._never |= _off_topic(inventory, topic["features"].split(), topic["verbs"].split())

    def allowed(self, role: str, rows: Array) -> Array:
        """[phases, verbs, constructions]. What is melted was frozen before, and only then."""
        ever = ~self._never[rows] & self._has_role[role][rows, None]
        opposites = self._opposites
        undoing = _cells(opposites.undoing, rows)
        if role != "patient":
            return np.array([ever, ever & ~undoing, ever & ~undoing])
        start, end = _cells(opposites.start_states, rows), _cells(opposites.end_states, rows)
        undone_too_soon = undoing & ~self._may_be_undone[rows, None]
        return np.asarray(ever & ~np.array([end, start | undoing, start | undone_too_soon]))


def _cells(pairs: Any, rows: Array) -> Array:
    return np.asarray(pairs[rows].toarray() > 0)


def _off_topic(inventory: Inventory, features: list[str], verbs: list[str]) -> Array:
    """[verbs, constructions]: those of the topic, for the verbs that are not."""
    stem, about = inventory.narrative.stem, {*features, *verbs}
    stems = set(map(stem, features))
    on_topic = [not stems.isdisjoint(map(stem, c.word.split())) for c in inventory.constructions]
    return np.outer([verb.partition(" ")[0] not in about for verb in inventory.verbs], on_topic)
