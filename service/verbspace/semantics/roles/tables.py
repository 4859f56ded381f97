"""What a verb's participants are like, and which nouns they tend to be."""

from collections.abc import Sequence
from dataclasses import dataclass

from verbspace.arrays import Array, rounded
from verbspace.errors import UnknownWord
from verbspace.languages import language_of
from verbspace.languages.en.clauses import ROLES
from verbspace.semantics.space.batch import Outcome, one_by_one
from verbspace.semantics.space.search import Answer
from verbspace.semantics.space.spelling import suggestions
from verbspace.semantics.space.vocabulary import Vocabulary
from verbspace.semantics.space.words import HashIndex, Rankings, Words

FEATURE_ROLES = ROLES[:2]
METHODS = ("auto", "distributional", "coreference", "full")
PHASES = ("before", "during", "after")
UNKNOWN_PHASE = len(PHASES)
THIN_EVIDENCE = 50
"""A role seen fewer times than this in the corpus is reported as thin."""


@dataclass
class Features:
    ranked: Rankings
    """Constructions, keyed by verb * 2 + role."""
    phases: Array
    """Of each entry of `ranked`, as a position in PHASES."""


@dataclass
class FillerSpace:
    """A language model's log odds of each noun in each slot, as two thin factors."""

    nouns: Words
    noun_factors: Array
    slot_factors: Array


@dataclass
class RoleTables:
    """A slot is verb * 5 + role."""

    language_code: str
    verbs: Words
    spelling: HashIndex
    occurrences: Array
    """[slots]: how often the corpus fills it."""
    constructions: Words
    glosses: Words
    features: dict[str, Features]
    nouns: Words
    fillers: Rankings
    """Nouns by pLMI, keyed by slot."""
    filler_counts: Array
    """Of each entry of `fillers`."""
    slots_of_nouns: Rankings
    distilled: FillerSpace | None

    def verb(self, typed: str) -> int:
        english = language_of("en")
        head, *particles = english.normalise(typed).replace("_", " ").split() or [""]
        for lemma in (head, *english.verb_lemmas(head)):
            if (row := self.verbs.row(" ".join([lemma, *particles]))) is not None:
                return row
        near = suggestions(head, self.verbs, self.spelling)
        raise UnknownWord(typed, near, "is not a verb that this model has role tables for")

    def slot(self, verb: int, role: str) -> int:
        return verb * len(ROLES) + ROLES.index(role)

    def heading(self, typed: str, verb: int, role: str) -> Answer:
        seen = int(self.occurrences[self.slot(verb, role)])
        evidence = {"occurrences": seen, "thin": seen < THIN_EVIDENCE}
        return {"verb": typed, "key": self.verbs[verb], "role": role, "evidence": evidence}


def features(
    tables: RoleTables,
    verbs: Sequence[str],
    role: str,
    k: int = 10,
    method: str = "auto",
    phase: str | None = None,
) -> list[Outcome]:
    table = tables.features[method]

    def answer(typed: str) -> Answer:
        verb = tables.verb(typed)
        key = verb * len(FEATURE_ROLES) + FEATURE_ROLES.index(role)
        ids, scores = table.ranked[key]
        phases = table.phases[table.ranked.starts[key] :][: len(ids)]
        shown = slice(k) if phase is None else (phases == PHASES.index(phase)).nonzero()[0][:k]
        rows = ids[shown].tolist()
        columns = tables.constructions.take(rows), tables.glosses.take(rows), rounded(scores[shown])
        results = [
            {
                "word": construction.partition(":")[2],
                "score": score,
                "construction": construction,
                "phase": PHASES[when] if when != UNKNOWN_PHASE else None,
                "gloss": gloss,
            }
            for construction, gloss, score, when in zip(
                *columns, phases[shown].tolist(), strict=True
            )
        ]
        return {**tables.heading(typed, verb, role), "method": method, "results": results}

    return one_by_one(verbs, answer)


def fillers(tables: RoleTables, verbs: Sequence[str], role: str, k: int = 10) -> list[Outcome]:
    def answer(typed: str) -> Answer:
        verb = tables.verb(typed)
        ids, scores = tables.fillers[tables.slot(verb, role)]
        ranked = zip(tables.nouns.take(ids[:k].tolist()), rounded(scores[:k]), strict=True)
        results = [{"word": noun, "score": score} for noun, score in ranked]
        return {**tables.heading(typed, verb, role), "results": results}

    return one_by_one(verbs, answer)


def roles_of(
    tables: RoleTables, vocabulary: Vocabulary, words: Sequence[str], k: int = 10
) -> list[Outcome]:
    def answer(word: str) -> Answer:
        noun = noun_row(tables.nouns, word)
        if noun is None:
            return {"word": word, "key": vocabulary.key(vocabulary.require(word)), "results": []}
        slots, scores = tables.slots_of_nouns[noun]
        results = [
            {
                "word": tables.verbs[slot // len(ROLES)],
                "role": ROLES[slot % len(ROLES)],
                "score": score,
            }
            for slot, score in zip(slots[:k].tolist(), rounded(scores[:k]), strict=True)
        ]
        return {"word": word, "key": tables.nouns[noun], "results": results}

    return one_by_one(words, answer)


def noun_row(nouns: Words, typed: str) -> int | None:
    english = language_of("en")
    word = english.normalise(typed)
    lemma, pos = english.reading(word)
    keys = (lemma if pos == "NOUN" else word, word, *english.variants(word))
    return next((row for row in map(nouns.row, keys) if row is not None), None)
