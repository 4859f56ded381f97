"""Rates a vocabulary's words by its language's lists, so that results stay decent."""

import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from verbspace.arrays import Array
from verbspace.semantics.space.ratings import MISSPELT, OFFENSIVE, PLAIN, SEXUAL
from verbspace.semantics.space.vocabulary import SEPARATORS, Vocabulary
from verbspace.shipped import SHIPPED, shipped_lines

LISTS = ("offensive.txt", "sexual.txt", "guarded.txt", "misspellings.tsv")
NOTHING_MEANT = "-"
"""For a real word whose vector is that of the word it is mistaken for."""


def filter_lists(code: str) -> list[Path]:
    return [path for name in LISTS if (path := SHIPPED / code / name).exists()]


class Patterns:
    """Words, and patterns in which `*` stands for any letters."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.words = set(lines)
        starred = sorted(line for line in self.words if "*" in line)
        # Searching for a pattern's fixed letters is far quicker than matching `.*` at each start.
        self.from_start = _any_of(line for line in starred if not line.startswith("*"))
        self.anywhere = _any_of(line[1:] for line in starred if line.startswith("*"))

    def __contains__(self, word: str) -> bool:
        return bool(word in self.words or self.from_start.match(word) or self.anywhere.search(word))


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    bodies = (f"{re.escape(pattern)}$".replace(r"\*", ".*") for pattern in patterns)
    return re.compile("|".join(body.removesuffix(".*$") for body in bodies) or "(?!)")


class WordList:
    """Holds a word if it has its spelling, its lemma or a part of it. A `!` line exempts."""

    def __init__(self, name: str) -> None:
        lines = shipped_lines(name)
        self.exempt = Patterns(line[1:] for line in lines if line.startswith("!"))
        self.listed = Patterns(line for line in lines if not line.startswith("!"))

    def holds(self, word: str, lemma: str) -> bool:
        names = {word, lemma, *(() if word.isalpha() else SEPARATORS.split(word))}
        found = any(name in self.listed and name not in self.exempt for name in names)
        return found and word not in self.exempt and lemma not in self.exempt


def rate_words(vocabulary: Vocabulary) -> None:
    code = vocabulary.language_code
    words = list(map(vocabulary.language.normalise, vocabulary.words))
    lemmas = vocabulary.lemmas.take(vocabulary.lemma_ids.tolist())

    def held_by(name: str) -> Array:
        return np.fromiter(map(WordList(f"{code}/{name}").holds, words, lemmas), dtype=bool)

    ratings, tolerances = vocabulary.ratings, vocabulary.tolerances
    offensive, sexual = held_by("offensive.txt"), held_by("sexual.txt")
    ratings[sexual] = SEXUAL
    ratings[offensive] = tolerances[offensive] = OFFENSIVE
    tolerances[held_by("guarded.txt")] = PLAIN
    if (SHIPPED / code / "misspellings.tsv").exists():
        _mark_misspellings(vocabulary, shipped_lines(f"{code}/misspellings.tsv")[1:])


def _mark_misspellings(vocabulary: Vocabulary, lines: list[str]) -> None:
    for line in lines:
        word, right = line.split("\t")
        rows = vocabulary.spelt(word)
        if right != NOTHING_MEANT:
            vocabulary.corrections[word] = right
            vocabulary.tolerances[rows] = vocabulary.tolerance(vocabulary.spelt(right))
        vocabulary.ratings[rows] = MISSPELT
