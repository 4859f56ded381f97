"""What a verb's participants are like before, during and after the event."""

from collections.abc import Sequence
from itertools import repeat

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

DICTIONARY, MODEL = "dictionary", "model"
"""Where an answer is from."""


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
        if not results:
            lack = missing_role(tables, slot, listed) if method == "auto" else None
            reply["reason"] = lack or "The evidence supports no feature."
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
        row = listed.feature_slots.row(slot)
        found = _ranked(listed, listed.features, row, k, phase, DICTIONARY)
        counts = _listed_counts(tables, slot)
        return [feature | {"count": counts.get(feature["construction"])} for feature in found]
    if tables.features and slot.verb in tables.verbs:
        row = tables.feature_slots.row(slot)
        return _ranked(tables.features, tables.features.methods[method], row, k, phase, MODEL)
    return []


def missing_role(tables: RoleTables, slot: Slot, listed: ListedFeatures | None) -> str | None:
    """What to tell someone who asks for a role that the verb does not have."""
    if listed and slot.verb in listed.verbs:
        has_role = bool(listed.of(slot))
    elif slot.role == "patient" and tables.features and tables.features.has_patient is not None:
        has_role = tables.features.has_patient[tables.verbs.rows(slot.verb)[0]]
    else:
        has_role = True
    if has_role:
        return None
    where = f"Its one participant is under role={slot.rival.role}."
    return f"'{slot.verb}' has no {slot.role} in its main sense. {where}"


def _ranked(
    owner: FeatureTables | ListedFeatures,
    table: Features,
    key: int,
    k: int,
    phase: str | None,
    source: str,
) -> list[Answer]:
    entries = table.ranked.entries(key)
    phases = table.phases[entries]
    shown = slice(k) if phase is None else (phases == PHASES.index(phase)).nonzero()[0][:k]
    rows = table.ranked.ids[entries][shown].tolist()
    columns = (
        owner.constructions.take(rows),
        owner.glosses.take(rows),
        rounded(table.ranked.scores[entries][shown]),
        phases[shown].tolist(),
        repeat(None, len(rows)) if table.counts is None else table.counts[entries][shown].tolist(),
    )
    return [
        {
            "word": Construction.parse(construction).word,
            "score": score,
            "construction": construction,
            "phase": PHASES[when] if when != UNKNOWN_PHASE else None,
            "gloss": gloss,
            "source": source,
            "count": count,
        }
        for construction, gloss, score, when, count in zip(*columns, strict=True)
    ]


def _listed_counts(tables: RoleTables, slot: Slot) -> dict[str, int]:
    """By construction. One that was listed after the tables were made has none."""
    if not (tables.features and tables.features.listed_counts and slot.verb in tables.verbs):
        return {}
    rows, counts = tables.features.listed_counts[tables.feature_slots.row(slot)]
    return dict(
        zip(tables.features.constructions.take(rows.tolist()), counts.tolist(), strict=True)
    )
