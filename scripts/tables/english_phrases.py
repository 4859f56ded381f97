"""Finds a corpus's phrases: WordNet's, names, and pairs of words that keep close company."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from tables.contexts import Text
from tables.wordnet import WordNet
from verbspace.arrays import Array
from verbspace.building.ids import Ids
from verbspace.languages.en.language import LANGUAGE

LONGEST = 4
MIN_LISTED, MIN_NAME, MIN_PAIR = 5, 30, 25
MIN_LIFT = 25
"""How many times as often as by chance the two rarest words of a phrase must meet."""
MIN_NAME_SHARE, MIN_PAIR_ASSOCIATION = 0.85, 0.42
"""Of a name's uses that are capitalised; and a pair's normalised mutual information."""
OBJECTS = ("it", "him", "them", "me", "you", "us")
"""They come between a verb and its particle."""
TITLES = ("mr", "mrs", "miss", "ms", "dr")
OPEN_CLASSES = ("NOUN", "ADJ", "PROPN", "X")


class Phrase(NamedTuple):
    pos: str
    starts: Array
    ends: Array


class Phrases:
    def __init__(self, text: Text) -> None:
        self.numbers = Ids[str]()
        self.ids = self.numbers.of([token.lower() for token in text.tokens])[text.ids]
        self.words, self.counts = list(self.numbers), np.bincount(self.ids)
        self.capitals = np.array([token[:1].isupper() for token in text.tokens])[text.ids]
        self.tags = np.array([LANGUAGE.reading(word).pos for word in self.words])
        self._order = np.argsort(self.ids, kind="stable").astype(np.int32)
        self._firsts = np.cumsum([0, *self.counts])

    def all(self, wordnet: WordNet, verbs: Collection[str]) -> dict[str, Phrase]:
        """`verbs` are phrasal verbs beyond WordNet's."""
        listed = {
            lemma.lower(): wordnet.pos(lemma) if lemma.islower() else "PROPN"
            for lemma in sorted(wordnet.entries)
            if 0 < lemma.count(" ") < LONGEST
        }
        tags = dict.fromkeys(self._pairs(), "NOUN") | dict.fromkeys(self._names(), "PROPN")
        tags |= listed | dict.fromkeys(sorted(verbs), "VERB")
        found = {phrase: self.occurrences(phrase, pos) for phrase, pos in tags.items()}
        return {
            phrase: where
            for phrase, where in found.items()
            if len(where.starts) >= MIN_LISTED
            and (phrase in verbs or self._is_meant(phrase, where))
        }

    def _is_meant(self, phrase: str, where: Phrase) -> bool:
        """Words also meet by chance: "eat on" is seldom WordNet's verb, nor "blue cat" its fish."""
        words = [[word] for word in phrase.split()]
        if where.pos == "VERB":
            words[0] += LANGUAGE.forms(words[0][0])
        shares = [self.counts[self._numbers_of({*forms})].sum() / len(self.ids) for forms in words]
        expected = len(self.ids) * np.prod(sorted(shares)[:2])
        return bool(len(where.starts) >= MIN_LIFT * expected + MIN_LISTED - 1)

    def _numbers_of(self, words: Iterable[str]) -> list[int]:
        return [self.numbers[word] for word in words if word in self.numbers]

    def occurrences(self, phrase: str, pos: str) -> Phrase:
        """In all its forms."""
        words = [[word] for word in phrase.split()]
        if pos == "VERB":
            words[0] = [*{*words[0], *LANGUAGE.forms(words[0][0])}]
        elif pos == "NOUN":
            words[-1].append(f"{words[-1][0]}s")
        patterns = [words]
        if pos == "VERB" and len(words) == 2:
            patterns.append([words[0], list(OBJECTS), words[1]])
        starts = list(map(self._matches, patterns))
        ends = [found + len(pattern) for found, pattern in zip(starts, patterns, strict=True)]
        return Phrase(pos, np.concatenate(starts), np.concatenate(ends))

    def _matches(self, pattern: Sequence[Sequence[str]]) -> Array:
        """Where a run of words starts. Each word may be one of several."""
        choices = list(map(self._numbers_of, pattern))
        rarest = int(np.argmin([self.counts[ids].sum() for ids in choices]))
        found = [self._order[self._firsts[i] : self._firsts[i + 1]] for i in choices[rarest]]
        starts: Array = np.concatenate([self._order[:0], *found]) - rarest
        for offset, ids in enumerate(choices):
            following = self.ids.take(starts + offset, mode="clip")
            starts = starts[(following[:, None] == ids).any(axis=1)]
        return starts

    def _names(self) -> Iterator[str]:
        """Whole runs of capitalised words."""
        naming = self.capitals & np.isin(self.tags, OPEN_CLASSES)[self.ids]
        starts, ends = np.flatnonzero(np.diff(naming, prepend=False, append=False)).reshape(-1, 2).T
        fitting = (ends - starts > 1) & (ends - starts < LONGEST)
        bounds = zip(starts[fitting].tolist(), ends[fitting].tolist(), strict=True)
        for ids, count in Counter(tuple(self.ids[a:b].tolist()) for a, b in bounds).items():
            words = [self.words[i] for i in ids]
            if (
                count >= MIN_NAME
                and words[0] not in TITLES
                and all(len(word) > 1 and word.isalpha() for word in words)
            ):
                everywhere = self._matches([[word] for word in words])
                if self.capitals[everywhere + len(words) - 1].mean() >= MIN_NAME_SHARE:
                    yield " ".join(words)

    def _pairs(self) -> Iterator[str]:
        """A noun or adjective before a noun, in lower case."""
        plain = np.array([word.isalpha() and len(word) > 2 for word in self.words])
        lemmas = [LANGUAGE.reading(word).lemma == word for word in self.words]
        firsts = (plain & lemmas & np.isin(self.tags, ("NOUN", "ADJ")))[self.ids] & ~self.capitals
        lasts = (plain & lemmas & (self.tags == "NOUN"))[self.ids] & ~self.capitals
        starts = np.flatnonzero(firsts[:-1] & lasts[1:])
        keys = self.ids[starts].astype(np.int64) * len(self.words) + self.ids[starts + 1]
        keys, counts = np.unique(keys, return_counts=True)
        first, last = np.divmod(keys, len(self.words))
        shares, usual = counts / len(self.ids), self.counts / len(self.ids)
        association = np.log(shares / (usual[first] * usual[last])) / -np.log(shares)
        kept = (counts >= MIN_PAIR) & (association >= MIN_PAIR_ASSOCIATION)
        return (
            f"{self.words[a]} {self.words[b]}" for a, b in zip(first[kept], last[kept], strict=True)
        )
