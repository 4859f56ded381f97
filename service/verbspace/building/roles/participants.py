"""Joins the listed participants to the corpus's counts and the model's vectors."""

from collections.abc import Mapping, Sequence

import numpy as np

from verbspace.building.ids import Ids
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles.participants import Participants
from verbspace.semantics.roles.slots import Slot, SlotRows
from verbspace.semantics.roles.tables import RoleTables
from verbspace.semantics.space.vocabulary import Vocabulary
from verbspace.semantics.space.words import Rankings, Words


def participants_of(
    listed: Mapping[Slot, Sequence[str]], tables: RoleTables, vocabulary: Vocabulary
) -> Participants | None:
    if not listed:
        return None
    verbs, nouns = Words.of(dict.fromkeys(slot.verb for slot in listed)), Ids[str]()
    rankings, counts = [], []
    for slot in SlotRows(verbs, ROLES):
        seen = _seen(tables, slot) if listed.get(slot) and slot.verb in tables.verbs else {}
        entries = [(nouns[noun], *seen.get(noun, (0, 0))) for noun in listed.get(slot, ())]
        rankings.append([(noun, score) for noun, score, _ in entries])
        counts += [count for *_, count in entries]
    rows = vocabulary.rows_found(nouns)
    return Participants(
        verbs, Words.of(nouns), rows, Rankings.of(rankings), np.array(counts, np.int32)
    )


def _seen(tables: RoleTables, slot: Slot) -> dict[str, tuple[float, int]]:
    entries = tables.fillers.entries(tables.slots.row(slot))
    scores, counts = tables.fillers.scores[entries].tolist(), tables.filler_counts[entries].tolist()
    nouns = tables.nouns.take(tables.fillers.ids[entries].tolist())
    return dict(zip(nouns, zip(scores, counts, strict=True), strict=True))
