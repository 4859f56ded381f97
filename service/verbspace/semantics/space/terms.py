"""What a typed word or phrase stands for: an entry of the model, or a vector composed of some."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from verbspace.arrays import Array, unit
from verbspace.semantics.space.search import Answer, Space
from verbspace.semantics.space.vocabulary import ORIGINS, ZIPF, Vocabulary

MAX_PARTS = 12
COMMON_ROWS = 200
"""In a phrase, the word of this rank counts half as much as a rare one."""


@dataclass(slots=True, unsafe_hash=True)
class Term:
    rows: tuple[int, ...]
    """Its entry, or those of its parts."""
    vector: Array = field(compare=False)
    phrase: str | None = None
    """Its normalised spelling, if it is composed."""

    @classmethod
    def at(cls, space: Space, row: int) -> Self:
        return cls((row,), space.vectors[row])

    def key(self, vocabulary: Vocabulary) -> str:
        return vocabulary.key(self.rows[0]) if self.phrase is None else self.phrase

    def spelling(self, vocabulary: Vocabulary) -> str:
        return vocabulary.words[self.rows[0]] if self.phrase is None else self.phrase

    def origin(self, vocabulary: Vocabulary) -> str:
        return ORIGINS[vocabulary.origins[self.rows[0]]] if self.phrase is None else "parts"

    def frequency(self, vocabulary: Vocabulary) -> float | None:
        return ZIPF[vocabulary.frequency[self.rows[0]]] if self.phrase is None else None

    def heading(self, vocabulary: Vocabulary, typed: str) -> Answer:
        """How a reply about it begins."""
        key, origin, row = self.key(vocabulary), self.origin(vocabulary), self.rows[0]
        heading: Answer = {
            "word": typed,
            "key": key,
            "origin": origin,
            "frequency": self.frequency(vocabulary),
        }
        if self.phrase is not None:
            return heading | {"parts": vocabulary.words.take(self.rows)}
        if origin == "parts":
            heading["parts"] = vocabulary.parts[key]
        if meant := vocabulary.corrections.get(key.lower()):
            heading["did_you_mean"] = [meant]
        if alternatives := vocabulary.alternatives(typed, row):
            heading["alternatives"] = alternatives
        return heading


def find_term(space: Space, typed: str, pos: str | None = None) -> Term | None:
    """A single word is never made up: only a phrase whose words are all known is composed."""
    vocabulary = space.vocabulary
    if (row := vocabulary.find(typed, pos)) is not None:
        return Term.at(space, row)
    phrase = " ".join(vocabulary.language.normalise(typed).split())
    parts = vocabulary.language.parts(phrase)
    if list(parts) == [phrase] or len(parts) > MAX_PARTS or not (rows := _rows(vocabulary, parts)):
        return None
    ranks = np.array(rows, dtype=np.float32) + 1
    vector = unit(ranks / (ranks + COMMON_ROWS) @ space.vectors[rows])
    return Term(tuple(rows), vector, phrase)


def require_term(space: Space, typed: str) -> Term:
    term = find_term(space, typed)
    if term is None:
        raise space.vocabulary.unknown(typed)
    return term


def vectors_of(terms: Sequence[Term]) -> Array:
    return np.array([term.vector for term in terms])


def _rows(vocabulary: Vocabulary, parts: Sequence[str]) -> list[int]:
    """Longest entries first, so that "new york pizza" has two parts. None if one is unknown."""
    rows = []
    while parts:
        for size in range(min(len(parts), 3), 0, -1):
            run = vocabulary.language.word_space.join(parts[:size])
            row = vocabulary.find(run) if size == 1 else next(iter(vocabulary.spelt(run)), None)
            if row is not None:
                break
        else:
            return []
        rows.append(row)
        parts = parts[size:]
    return rows
