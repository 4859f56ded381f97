"""Makes each slot's list from a ranker's candidates, so that it does not contradict itself."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from verbspace.arrays import Array
from verbspace.building.roles.features.inventory import Inventory
from verbspace.building.roles.features.opposites import Opposites
from verbspace.building.roles.features.rankers import Candidates
from verbspace.semantics.roles.feature_tables import PHASES, Features
from verbspace.semantics.space.words import Rankings

FEATURES_A_PHASE = 15
RIVAL_LEAD = 1.3
"""A feature is the other role's alone if it is this much likelier there."""

Entry = tuple[int, float, int]
"""A construction's column, its chance and its phase."""


def selected(
    inventory: Inventory, opposites: Opposites, candidates: Candidates, chances: Array
) -> Features:
    stems = [inventory.narrative.stem(word) for _, word in inventory.constructions]
    contraries = opposites.constructions.tolil().rows
    entries: dict[tuple[int, int], list[Entry]] = defaultdict(list)
    order = np.argsort(-chances, kind="stable")[: np.count_nonzero(chances)]
    columns = (part[order].tolist() for part in (*candidates, chances))
    for role, phase, verb, column, chance in zip(*columns, strict=True):
        entries[verb, role].append((column, chance, phase))

    def consistent(own: list[Entry], rival: list[Entry]) -> Iterator[Entry]:
        rivals = {column: chance for column, chance, _ in reversed(rival)}
        seen, kept = set(), [set[int]() for _ in PHASES]
        for column, chance, phase in own:
            fits = rivals.get(column, 0) < RIVAL_LEAD * chance and stems[column] not in seen
            has_room = len(kept[phase]) < FEATURES_A_PHASE
            if fits and has_room and kept[phase].isdisjoint(contraries[column]):
                kept[phase].add(column)
                seen.add(stems[column])
                yield column, chance, phase

    lists = [
        list(consistent(entries[verb, role], entries[verb, 1 - role]))
        for verb in range(inventory.kept)
        for role in (0, 1)
    ]
    ranked = Rankings.of([(column, chance) for column, chance, _ in found] for found in lists)
    ranked.scores = ranked.scores.round(2).astype(np.float16)
    phases = np.array([phase for found in lists for *_, phase in found], np.uint8)
    return Features(ranked, phases, None)
