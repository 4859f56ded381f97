"""What a verb's participants are like, and which nouns they tend to be."""

from collections.abc import Sequence

from verbspace.arrays import rounded
from verbspace.languages.narrative import Construction
from verbspace.semantics.roles.slots import Slot
from verbspace.semantics.roles.tables import PHASES, UNKNOWN_PHASE, RoleTables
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
) -> list[Outcome]:
    def answer(typed: str) -> Answer:
        slot = tables.slot(typed, role)
        results = slot_features(tables, slot, k, method, phase)
        return {**tables.heading(typed, slot), "method": method, "results": results}

    return one_by_one(verbs, answer)


def slot_features(
    tables: RoleTables, slot: Slot, k: int, method: str = "auto", phase: str | None = None
) -> list[Answer]:
    table = tables.features[method]
    key = tables.feature_slots.row(slot)
    ids, scores = table.ranked[key]
    phases = table.phases[table.ranked.starts[key] :][: len(ids)]
    shown = slice(k) if phase is None else (phases == PHASES.index(phase)).nonzero()[0][:k]
    rows = ids[shown].tolist()
    columns = tables.constructions.take(rows), tables.glosses.take(rows), rounded(scores[shown])
    return [
        {
            "word": Construction.parse(construction).word,
            "score": score,
            "construction": construction,
            "phase": PHASES[when] if when != UNKNOWN_PHASE else None,
            "gloss": gloss,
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
