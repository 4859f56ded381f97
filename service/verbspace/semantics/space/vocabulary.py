"""A model's words, most frequent first, and how a typed word finds its entry."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import Any, Self

import numpy as np

from verbspace.arrays import Array
from verbspace.errors import UnknownWord
from verbspace.languages import language_of
from verbspace.languages.base import POS_TAGS, Language, Reading
from verbspace.semantics.space.ratings import MISSPELT, PLAIN, USUAL_TOLERANCE, joint_tolerance
from verbspace.semantics.space.spelling import SUGGESTIONS, near_rows, spelling_index
from verbspace.semantics.space.words import HashIndex, Words

ORIGINS = ("source", "corpus", "parts")
"""Where a vector is from: published, inferred from the word's use in text, or composed."""

MAX_ALTERNATIVES = 5
SEPARATORS = re.compile(r"[\s_\-‐–]+")
ZIPF = (None, *(hundredths / 100 for hundredths in range(1, 1000)))


@dataclass
class Vocabulary:
    """Its arrays have a value for each word."""

    language_code: str
    words: Words
    pos: Array
    """The usual part of speech, as a position in POS_TAGS."""
    lemmas: Words
    lemma_ids: Array
    aliases: Words
    """Other spellings, normalised. One may stand for several words, the commonest first."""
    alias_rows: Array
    spelling: HashIndex
    frequency: Array
    """A position in ZIPF: the logarithm of its uses in a billion words, if that is known."""
    origins: Array
    """A position in ORIGINS."""
    parts: dict[str, list[str]]
    """For the entries whose vectors are composed."""
    ratings: Array
    tolerances: Array
    """The highest rating that it may show when it is asked about."""
    corrections: dict[str, str]
    """What each known misspelling means, whether or not either is in the model."""

    @classmethod
    def of(
        cls,
        code: str,
        words: Sequence[str],
        tags: Sequence[str | None] | None = None,
        spellings: Iterable[tuple[str, int]] = (),
    ) -> Self:
        """Plain words from the source, of unknown frequency. `spellings` are others, with rows."""
        language, count = language_of(code), len(words)
        normalised = [language.normalise(word) for word in words]
        readings = [language.reading(word) for word in normalised]
        if tags is not None:
            readings = [
                reading if tag in (None, reading.pos) else Reading(word, str(tag))
                for word, tag, reading in zip(normalised, tags, readings, strict=True)
            ]
        ids: dict[str, int] = {}
        lemmas = _lemmas(language, normalised, readings)
        lemma_ids = [ids.setdefault(lemma, len(ids)) for lemma in lemmas]
        given = dict.fromkeys([*zip(normalised, range(count), strict=True), *spellings])
        aliases = sorted((pair for pair in given if pair[0] != words[pair[1]]), key=itemgetter(1))
        return cls(
            language_code=code,
            words=Words.of(words),
            pos=np.array([POS_TAGS.index(tag) for _, tag in readings], dtype=np.uint8),
            lemmas=Words.of(ids),
            lemma_ids=np.array(lemma_ids, dtype=np.int32),
            aliases=Words.of(alias for alias, _ in aliases),
            alias_rows=np.array([row for _, row in aliases], dtype=np.int32),
            spelling=spelling_index(words, language),
            frequency=np.zeros(count, dtype=np.uint16),
            origins=np.zeros(count, dtype=np.uint8),
            parts={},
            ratings=np.full(count, PLAIN, dtype=np.uint8),
            tolerances=np.full(count, USUAL_TOLERANCE, dtype=np.uint8),
            corrections={},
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
        if len(pieces := SEPARATORS.split(normalised)) > 1:
            yield from (self.spelt(separator.join(pieces)) for separator in " -_")
            yield self.spelt(normalised.replace("-", ""))
        yield from map(self.spelt, self.language.variants(normalised))

    def spelt(self, normalised: str) -> list[int]:
        return self.words.rows(normalised) or self._aliased(normalised)

    def _aliased(self, normalised: str) -> list[int]:
        return [int(self.alias_rows[alias]) for alias in self.aliases.rows(normalised)]

    def alternatives(self, typed: str, row: int) -> list[str]:
        """The other words that it may stand for: はし is 橋, 箸 or 端."""
        if not (rows := self._aliased(self.language.normalise(typed))):
            return []
        shown = [other for other in rows if other != row and self.ratings[other] <= USUAL_TOLERANCE]
        return self.words.take(shown[:MAX_ALTERNATIVES])

    def row_spelt(self, normalised: str) -> int:
        """The first row with this spelling, or -1: for arrays of rows."""
        return next(iter(self.spelt(normalised)), -1)

    def rows_found(self, words: Iterable[str]) -> Array:
        """The row of each, or -1."""
        return np.array([-1 if row is None else row for row in map(self.find, words)], np.int32)

    def require(self, word: str, pos: str | None = None) -> int:
        row = self.find(word, pos)
        if row is None:
            raise self.unknown(word)
        return row

    def unknown(self, word: str) -> UnknownWord:
        """Its suggestions are decent, and a near misspelling suggests the word that was meant."""
        typed = self.language.normalise(word)
        near = near_rows(typed, self.words, self.spelling, self.language)
        meant = (
            self.corrections.get(w, w) for w in (typed, *self.words.take(row for _, row in near))
        )
        shown = [w for w in dict.fromkeys(meant) if w != typed and self.is_shown(w)]
        return UnknownWord(word, shown[:SUGGESTIONS])

    def is_shown(self, word: str, tolerance: int = USUAL_TOLERANCE) -> bool:
        return self.rated_words.get(word, PLAIN) <= tolerance

    def shown(self, results: Iterable[dict[str, Any]], tolerance: int) -> list[dict[str, Any]]:
        """Those whose `word` may be shown."""
        ratings = self.rated_words
        return [result for result in results if ratings.get(result["word"], PLAIN) <= tolerance]

    def tolerance(self, rows: Iterable[int], unfiltered: bool = False) -> int:
        """The highest rating that a query of these words may show."""
        return MISSPELT if unfiltered else joint_tolerance([*map(self.tolerances.item, rows)])

    @cached_property
    def rated_words(self) -> dict[str, int]:
        """Those that are not plain."""
        rows = self.ratings.nonzero()[0]
        return dict(zip(self.words.take(rows.tolist()), self.ratings[rows].tolist(), strict=True))

    def dictionary_form(self, row: int) -> str:
        """Its lemma, spelt as the model spells it."""
        lemma = self.lemmas[self.lemma_ids[row]]
        if lemma == self.language.fold(word := self.words[row]):
            return word
        return next(iter(self.words.take(self.spelt(lemma))), lemma)

    def tag(self, row: int) -> str:
        return POS_TAGS[int(self.pos[row])]

    def key(self, row: int) -> str:
        """Names one entry: the word, with its tag if the model has it under several."""
        word = self.words[row]
        return f"{word}_{self.tag(row)}" if len(self.words.rows(word)) > 1 else word


def _lemmas(language: Language, words: Sequence[str], readings: Sequence[Reading]) -> Iterator[str]:
    """A lemma that is only guessed, and is no word of the model, would be shown as a non-word."""
    present = set(words)
    for word, (lemma, _) in zip(words, readings, strict=True):
        yield lemma if lemma in present or language.in_dictionary(word) else word
