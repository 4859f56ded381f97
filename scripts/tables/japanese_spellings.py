"""Gathers a corpus's Japanese morphemes into words, and finds how people write each."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from verbspace.languages.ja.kana import TO_HIRAGANA, sounds
from verbspace.languages.ja.language import LANGUAGE
from verbspace.languages.ja.segmenter import POS

HIRAGANA_ONLY = re.compile(r"[ぁ-ゖー]+")
MIN_SPELLING_SHARE, MIN_READING_SHARE = 0.05, 0.25
MIN_WEIGHT, STANDARD_SHARE = 5, 0.25
SHADOWED = 2
"""A word in kana gives way to one that is read so and is this many times as common."""


def morphemes(paragraph: str) -> Iterator[str]:
    """Each as its standard spelling, its lemma as written, its reading and its part of speech."""
    for found in LANGUAGE.segmenter.raw_morphemes(paragraph):
        lemma = found.dictionary_form()
        reading = found.reading_form() if found.surface() == lemma else ""
        yield "\t".join([found.normalized_form(), lemma, reading, *found.part_of_speech()[:2]])


def standard_of(morpheme: str) -> str:
    return LANGUAGE.normalise(morpheme.partition("\t")[0])


def _shares() -> dict[str, float]:
    return defaultdict(float)


@dataclass
class Word:
    standard: str
    """Sudachi's spelling, which the published vectors use: 為る for する."""
    count: int = 0
    weight: float = 0.0
    """Its count, with old text counting for less."""
    lemmas: dict[str, float] = field(default_factory=_shares)
    readings: dict[str, float] = field(default_factory=_shares)
    tags: dict[str, float] = field(default_factory=_shares)

    def add(self, morpheme: str, count: int, weight: float) -> None:
        _, lemma, reading, kind, subkind = morpheme.rsplit("\t", 4)
        self.count += count
        self.weight += weight
        self.lemmas[LANGUAGE.normalise(lemma)] += weight
        self.tags[POS.get(subkind) or POS.get(kind, "X")] += weight
        if reading:
            self.readings[reading.translate(TO_HIRAGANA)] += weight

    @property
    def pos(self) -> str:
        return next(iter(_usual(self.tags, 0)), None) or LANGUAGE.reading(self.standard).pos

    def spellings(self) -> list[str]:
        """The usual one first: the standard one, unless writers clearly prefer another."""
        if self.weight < MIN_WEIGHT or self.standard in _usual(self.lemmas, STANDARD_SHARE):
            first = [self.standard]
        else:
            first = []
        seen = filter(self._is_spelt, _usual(self.lemmas, MIN_SPELLING_SHARE))
        return list(dict.fromkeys([*first, *seen, self.standard]))

    def _is_spelt(self, lemma: str) -> bool:
        """Sudachi also files a loan's Latin original and a verb's potential under a word."""
        potential = self.pos == "VERB" and _ends_in_eru(lemma) and not _ends_in_eru(self.standard)
        return not potential and lemma.isascii() == self.standard.isascii()

    def kana(self) -> list[str]:
        read = _usual(self.readings, MIN_READING_SHARE) or [LANGUAGE.segmenter.kana(self.standard)]
        return [reading for reading in read if HIRAGANA_ONLY.fullmatch(reading)]


def _ends_in_eru(verb: str) -> bool:
    return sounds(LANGUAGE.segmenter.kana(verb)[-2:]) == "eる"


def _usual(weights: dict[str, float], least_share: float) -> list[str]:
    least = least_share * sum(weights.values())
    return [key for key, weight in Counter(weights).most_common() if weight >= least]


def written_forms(words: Sequence[Word]) -> dict[str, str]:
    """By standard spelling, for words given commonest first. One with none left is left out."""
    commonest_read: dict[str, Word] = {}
    for word in words:
        for reading in word.kana():
            commonest_read.setdefault(reading, word)
    standards = {word.standard: word for word in words}
    taken: dict[str, str] = {}
    for word in words:
        for spelling in word.spellings():
            rivals = commonest_read.get(spelling, word), standards.get(spelling, word)
            shadowed = rivals[0].weight > SHADOWED * word.weight
            anothers = rivals[1] is not word and not HIRAGANA_ONLY.fullmatch(spelling)
            if spelling not in taken and not shadowed and not anothers:
                taken[spelling] = word.standard
                break
    return {standard: spelling for spelling, standard in taken.items()}
