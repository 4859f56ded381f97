"""Thematic fit: how well a noun suits a verb's role, on one scale for all verbs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from verbspace.arrays import Array, rounded, sigmoid
from verbspace.languages.clauses import ROLES
from verbspace.languages.identity import is_identity_term
from verbspace.semantics.batch import Outcome, for_known_words
from verbspace.semantics.roles import RoleTables, noun_row
from verbspace.semantics.space import Answer, Space

SIGNALS = (
    "model_slot",  # the language model's log odds here, less those in the role at large
    "model_role",  # its log odds in the role, whatever the verb
    "model_prototype",  # cosine to its typical filler
    "corpus_prototype",
    "corpus_count",
    "corpus_association",
    "role_share",  # how usual it is for the verb to have the role at all
    "constant",
)


@dataclass
class Fit:
    """The role tables, tied to one model's vectors."""

    prototypes: Array
    """[slots, 2, dimensions]: the typical filler by the language model, and by the corpus."""
    noun_factors: Array
    """[dimensions + 1, rank]: estimates the factors of a noun that the language model lacks."""
    role_factors: Array
    """[roles, rank]: the mean of each role's slots."""
    centre: Array
    """The mean noun. What all nouns share says nothing about fit."""
    weights: Array

    def signals(self, tables: RoleTables, space: Space, slot: int, rows: Sequence[int]) -> Array:
        """[rows, SIGNALS]"""
        words = space.vocabulary.words.take(rows)
        vectors = space.vectors[list(rows)] - self.centre
        signals = np.ones((len(rows), len(SIGNALS)), dtype=np.float32)
        signals[:, :2] = self._log_odds(tables, slot, words, vectors)
        signals[:, 2:4] = vectors @ self.prototypes[slot].T.astype(np.float32)
        signals[:, 4:6] = 0
        ids, scores = tables.fillers[slot]
        for position, word in enumerate(words):
            noun = noun_row(tables.nouns, word)
            for entry in () if noun is None else (ids == noun).nonzero()[0]:
                count = tables.filler_counts[tables.fillers.starts[slot] + entry]
                signals[position, 4:6] = np.log1p([count, scores[entry] / count])
        first = slot - slot % len(ROLES)
        seen = tables.occurrences[first : first + len(ROLES)].tolist()
        signals[:, 6] = np.log((seen[slot - first] + 1) / (max(seen) + 1))
        return signals

    def _log_odds(self, tables: RoleTables, slot: int, words: list[str], vectors: Array) -> Array:
        if tables.distilled is None:
            return np.zeros((len(words), 2))
        factors = vectors @ self.noun_factors[:-1] + self.noun_factors[-1]
        for position, word in enumerate(words):
            if (noun := noun_row(tables.distilled.nouns, word)) is not None:
                factors[position] = tables.distilled.noun_factors[noun]
        role = self.role_factors[slot % len(ROLES)]
        return np.asarray(factors @ np.array([tables.distilled.slot_factors[slot] - role, role]).T)


def fit(
    space: Space, tables: RoleTables, model: Fit, verb: str, role: str, words: Sequence[str]
) -> list[Outcome]:
    found = tables.verb(verb)
    vocabulary = space.vocabulary
    heading = {**tables.heading(verb, found, role), "verb_key": tables.verbs[found]}

    def answer(rows: list[int]) -> Iterator[Answer]:
        # A group of people fits a role as well as any person does, and no better.
        rows = [
            vocabulary.words.row("person") or row
            if is_identity_term(vocabulary.words[row].lower())
            else row
            for row in rows
        ]
        scores = sigmoid(
            model.signals(tables, space, tables.slot(found, role), rows) @ model.weights
        )
        for row, score in zip(rows, rounded(scores), strict=True):
            yield {**heading, "key": vocabulary.key(row), "score": score}

    return for_known_words(vocabulary, words, answer)
