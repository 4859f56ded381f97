"""What a verb's participants are like, and which nouns they tend to be."""

from collections.abc import Sequence

from verbspace.arrays import rounded
from verbspace.languages.narrative import Construction
from verbspace.semantics.roles.slots import Slot
from verbspace.semantics.roles.tables import (
    PHASES,
    UNKNOWN_PHASE,
    Features,
    ListedFeatures,
    RoleTables,
)
from verbspace.semantics.space.batch import Outcome, one_by_one
from verbspace.semantics.space.search import Answer
from verbspace.semantics.space.vocabulary import Vocabulary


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
        return _ranked(listed, listed.features, slot, k, phase, "dictionary")
    if slot.verb in tables.verbs:
        return _ranked(tables, tables.features[method], slot, k, phase, "model")
    return []


def _ranked(
    owner: RoleTables | ListedFeatures,
    table: Features,
    slot: Slot,
    k: int,
    phase: str | None,
    source: str,
) -> list[Answer]:
    key = owner.feature_slots.row(slot)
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


def fillers(tables: RoleTables, verbs: Sequence[str], role: str, k: int = 10) -> list[Outcome]:
    def answer(typed: str) -> Answer:
        slot = tables.slot(typed, role)
        ids, scores = tables.fillers[tables.slots.row(slot)]
        ranked = zip(tables.nouns.take(ids[:k].tolist()), rounded(scores[:k]), strict=True)
        results = [{"word": noun, "score": score} for noun, score in ranked]
        return {**tables.heading(typed, slot), "results": results}

    return one_by_one(verbs, answer)


def roles_of(
    tables: RoleTables, vocabulary: Vocabulary, words: Sequence[str], k: int = 10
) -> list[Outcome]:
    def answer(word: str) -> Answer:
        noun = tables.nouns.first_row(tables.noun_keys(word))
        if noun is None:
            return {"word": word, "key": vocabulary.key(vocabulary.require(word)), "results": []}
        rows, scores = tables.slots_of_nouns[noun]
        slots = map(tables.slots.__getitem__, rows[:k].tolist())
        results = [
            {"word": slot.verb, "role": slot.role, "score": score}
            for slot, score in zip(slots, rounded(scores[:k]), strict=True)
        ]
        return {"word": word, "key": tables.nouns[noun], "results": results}

    return one_by_one(words, answer)
