"""What a verb's participants are like before, during and after the event."""

from collections.abc import Sequence

from verbspace.arrays import rounded
from verbspace.languages.narrative import Construction
from verbspace.semantics.roles.feature_tables import (
    PHASES,
    UNKNOWN_PHASE,
    Features,
    FeatureTables,
    ListedFeatures,
)
from verbspace.semantics.roles.slots import Slot
from verbspace.semantics.roles.tables import RoleTables
from verbspace.semantics.space.batch import Outcome, one_by_one
from verbspace.semantics.space.search import Answer


def features(
    tables: RoleTables,
    verbs: Sequence[str],
    role: str,
    k: int = 10,
    method: str = "auto",
    phase: str | None = None,
    listed: ListedFeatures | None = None,
) -> list[Outcome]:
    """The list has the last word on the verbs that it names, for the `auto` method."""
    named = listed.verbs if listed and method == "auto" else ()

    def answer(typed: str) -> Answer:
        slot = tables.slot(typed, role, named)
        results = slot_features(tables, slot, k, method, phase, listed)
        reply = {**tables.heading(typed, slot), "method": method, "results": results}
        if slot.verb in named and not (results or slot_features(tables, slot, 1, listed=listed)):
            reply["reason"] = f"'{slot.verb}' has no {role} in its main sense."
        return reply

    return one_by_one(verbs, answer)


def slot_features(
    tables: RoleTables,
    slot: Slot,
    k: int,
    method: str = "auto",
    phase: str | None = None,
    listed: ListedFeatures | None = None,
) -> list[Answer]:
    """Empty for a verb that neither the list nor the tables have."""
    if listed and method == "auto" and slot.verb in listed.verbs:
        return _ranked(
            listed, listed.features, listed.feature_slots.row(slot), k, phase, "dictionary"
        )
    if tables.features and slot.verb in tables.verbs:
        row = tables.feature_slots.row(slot)
        return _ranked(tables.features, tables.features.methods[method], row, k, phase, "model")
    return []


def _ranked(
    owner: FeatureTables | ListedFeatures,
    table: Features,
    key: int,
    k: int,
    phase: str | None,
    source: str,
) -> list[Answer]:
    ids, scores = table.ranked[key]
    phases = table.phases[table.ranked.starts[key] :][: len(ids)]
    shown = slice(k) if phase is None else (phases == PHASES.index(phase)).nonzero()[0][:k]
    rows = ids[shown].tolist()
    columns = owner.constructions.take(rows), owner.glosses.take(rows), rounded(scores[shown])
    return [
        {
            "word": Construction.parse(construction).word,
            "score": score,
            "construction": construction,
            "phase": PHASES[when] if when != UNKNOWN_PHASE else None,
            "gloss": gloss,
            "source": source,
        }
        for construction, gloss, score, when in zip(*columns, phases[shown].tolist(), strict=True)
    ]
