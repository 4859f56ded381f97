"""Which nouns a verb's participants tend to be."""

from collections.abc import Sequence

from verbspace.arrays import rounded
from verbspace.semantics.roles.tables import RoleTables
from verbspace.semantics.space.batch import Outcome, one_by_one
from verbspace.semantics.space.search import Answer
from verbspace.semantics.space.vocabulary import Vocabulary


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
