"""What people's corrections have taught a classifier. It lies over the classifier as built."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from verbspace.arrays import Array
from verbspace.languages.base import Language
from verbspace.semantics.classes.context import Context
from verbspace.semantics.classes.discovery import Discoveries
from verbspace.semantics.space.vocabulary import Vocabulary
from verbspace.semantics.space.words import Words

CORRECTION = "correction"
"""The `source` of an answer that they gave."""


@dataclass
class Lookup:
    """From strings to strings. A key may have several values."""

    keys: Words
    values: Words

    @classmethod
    def of(cls, pairs: Sequence[tuple[str, str]]) -> Self:
        return cls(Words.of(key for key, _ in pairs), Words.of(value for _, value in pairs))

    def all(self, key: str) -> list[str]:
        return self.values.take(self.keys.rows(key))

    def first(self, keys: Iterable[str]) -> str | None:
        row = self.keys.first_row(keys)
        return None if row is None else self.values[row]


@dataclass
class Corrections:
    log: Array
    """The corrections themselves, as JSON. The rest is made from it, and no query reads it."""
    entries: Lookup
    """From a lemma, or what a new verb's forms share, to the word that was corrected."""
    labels: Lookup
    """Of each word that was corrected in all its forms."""
    open_words: Lookup
    """Those whose label depends on context, with each label that they were given."""
    spots: Lookup
    """The label of each of their uses, by the text around it."""
    context: Context
    """Weighed after the classifier's own."""
    discovered_before: Discoveries | None = None


def new_verb_keys(vocabulary: Vocabulary, word: str) -> list[str]:
    """What the forms of a verb that no dictionary has may share, the likeliest lemma first."""
    language = vocabulary.language
    if is_known_verb(language, word):
        return []
    attested = language.new_verb(word, vocabulary.words.__contains__)
    stem = language.new_verb(word, lambda _: True)
    keys = filter(None, (attested, *language.verb_lemmas(word), word, stem))
    return [key for key in dict.fromkeys(keys) if not is_known_verb(language, key)]


def is_known_verb(language: Language, word: str) -> bool:
    return language.in_dictionary(word) and bool(language.verb_lemmas(word))
