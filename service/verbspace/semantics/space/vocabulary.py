"""A model's words, most frequent first, and how a typed word finds its entry."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from verbspace.arrays import Array
from verbspace.errors import UnknownWord
from verbspace.languages import language_of
from verbspace.languages.base import POS_TAGS, Language
from verbspace.semantics.space.spelling import spelling_index, suggestions
from verbspace.semantics.space.words import HashIndex, Words


@dataclass
class Vocabulary:
    language_code: str
    words: Words
    pos: Array
    """Each word's usual part of speech, as a position in POS_TAGS."""
    lemmas: Words
    lemma_ids: Array
    aliases: Words
    """The normalised spellings of the words that are not in normal form themselves."""
    alias_rows: Array
    spelling: HashIndex

    @classmethod
    def of(cls, code: str, words: Sequence[str], tags: Sequence[str | None] | None = None) -> Self:
        language = language_of(code)
        normalised = [language.normalise(word) for word in words]
        readings = [language.reading(word) for word in normalised]
        pos = [reading.pos for reading in readings]
        if tags is not None:
            pos = [given or guessed for given, guessed in zip(tags, pos, strict=True)]
        ids: dict[str, int] = {}
        lemma_ids = [ids.setdefault(reading.lemma, len(ids)) for reading in readings]
        alias_rows = [row for row, word in enumerate(words) if normalised[row] != word]
        return cls(
            language_code=code,
            words=Words.of(words),
            pos=np.array([POS_TAGS.index(tag) for tag in pos], dtype=np.uint8),
            lemmas=Words.of(ids),
            lemma_ids=np.array(lemma_ids, dtype=np.int32),
            aliases=Words.of(normalised[row] for row in alias_rows),
            alias_rows=np.array(alias_rows, dtype=np.int32),
            spelling=spelling_index(words),
        )

    @cached_property
    def language(self) -> Language:
        return language_of(self.language_code)

    def __len__(self) -> int:
        return len(self.words)

    def find(self, word: str, pos: str | None = None) -> int | None:
        """As typed, then normalised, then respelt, then by lemma. `pos` picks among homographs."""
        rows = self.words.rows(word) or next(filter(None, self._looser_matches(word)), [])
        if not rows:
            stem, _, tag = word.rpartition("_")
            row = self.find(stem, tag) if stem and tag in POS_TAGS else None
            return row if row is not None and self.tag(row) == tag else None
        return next((row for row in rows if self.tag(row) == pos), rows[0]) if pos else rows[0]

    def _looser_matches(self, word: str) -> Iterator[list[int]]:
        normalised = self.language.normalise(word)
        yield self.spelt(normalised)
        yield from map(self.spelt, self.language.variants(normalised))

    def spelt(self, normalised: str) -> list[int]:
        return self.words.rows(normalised) or [
            int(self.alias_rows[alias]) for alias in self.aliases.rows(normalised)
        ]

    def row_spelt(self, normalised: str) -> int:
        """The first row with this spelling, or -1: for arrays of rows."""
        return next(iter(self.spelt(normalised)), -1)

    def require(self, word: str, pos: str | None = None) -> int:
        row = self.find(word, pos)
        if row is None:
            raise self.unknown(word)
        return row

    def unknown(self, word: str) -> UnknownWord:
        normalised = self.language.normalise(word)
        return UnknownWord(word, suggestions(normalised, self.words, self.spelling))

    def tag(self, row: int) -> str:
        return POS_TAGS[int(self.pos[row])]

    def key(self, row: int) -> str:
        """Names one entry: the word, with its tag if the model has it under several."""
        word = self.words[row]
        return f"{word}_{self.tag(row)}" if len(self.words.rows(word)) > 1 else word
