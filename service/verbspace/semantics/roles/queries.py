"""Which nouns a verb's participants tend to be."""

from collections.abc import Sequence
from operator import itemgetter

from verbspace.arrays import rounded
from verbspace.semantics.roles.participants import Participants
from verbspace.semantics.roles.slots import Slot
from verbspace.semantics.roles.tables import RoleTables
from verbspace.semantics.space.batch import Outcome, one_by_one
from verbspace.semantics.space.search import Answer
from verbspace.semantics.space.vocabulary import Vocabulary

LISTED_BONUS, BONUS_DECAY = 24.0, 0.93
"""A listed noun gains about what three sightings give, and less further down its list."""
MIN_UNLISTED_SHARE = {"agent": 0, "patient": 0.15, "recipient": 0.02, "instrument": 0.01}
"""A role that the list denies a verb is still shown if the corpus has it this often."""


def fillers(
    tables: RoleTables,
    verbs: Sequence[str],
    role: str,
    k: int = 10,
    listed: Participants | None = None,
) -> list[Outcome]:
    def answer(typed: str) -> Answer:
        slot = tables.slot(typed, role, listed.verbs if listed else ())
        reply = {**tables.heading(typed, slot), "results": slot_fillers(tables, slot, k, listed)}
        if not reply["results"]:
            reply["reason"] = _why_none(tables, slot)
        return reply

    return one_by_one(verbs, answer)


def slot_fillers(
    tables: RoleTables, slot: Slot, k: int, listed: Participants | None = None
) -> list[Answer]:
    counted = _counted(tables, slot, k) if slot.verb in tables.verbs else []
    if listed is None or slot.verb not in listed.verbs:
        return counted
    if not (named := _named(listed, slot)):
        least = MIN_UNLISTED_SHARE.get(slot.role, 0)
        return counted if counted and tables.share(slot) >= least else []
    merged = {result["word"]: result for result in (*counted, *named)}
    return sorted(merged.values(), key=itemgetter("score"), reverse=True)[:k]


def _counted(tables: RoleTables, slot: Slot, k: int) -> list[Answer]:
    ranked = tables.fillers
    entries = ranked.entries(tables.slots.row(slot))
    nouns = tables.nouns.take(ranked.ids[entries][:k].tolist())
    scores, counts = rounded(ranked.scores[entries][:k]), tables.filler_counts[entries][:k].tolist()
    return [
        {"word": noun, "score": score, "count": count, "source": "corpus" if count else "lent"}
        for noun, score, count in zip(nouns, scores, counts, strict=True)
    ]


def _named(listed: Participants, slot: Slot) -> list[Answer]:
    entries = listed.ranked.entries(listed.slots.row(slot))
    nouns = listed.nouns.take(listed.ranked.ids[entries].tolist())
    scores, counts = listed.ranked.scores[entries].tolist(), listed.counts[entries].tolist()
    return [
        {
            "word": noun,
            "score": round(score + LISTED_BONUS * BONUS_DECAY**rank, 6),
            "count": count,
            "source": "dictionary",
        }
        for rank, (noun, score, count) in enumerate(zip(nouns, scores, counts, strict=True))
    ]


def _why_none(tables: RoleTables, slot: Slot) -> str:
    verb, role = slot
    if verb in tables.verbs and len(tables.fillers[tables.slots.row(slot)][0]):
        return f"'{verb}' has no {role} in its usual senses."
    if verb in tables.verbs and tables.share(slot) > MIN_UNLISTED_SHARE["patient"]:
        return f"The corpus has only pronouns and names as the {role} of '{verb}'."
    return f"The corpus shows '{verb}' with no {role}, or too seldom to trust."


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
