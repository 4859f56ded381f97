"""Finds the word that a labelled span or a list's entry means."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from verbspace.building.corrections.log import Spot
from verbspace.languages.base import Mention
from verbspace.readers.exports.marks import Mark, MarkedText
from verbspace.semantics.annotate.batches import batches
from verbspace.semantics.annotate.classes import finds_verbs, verb_mentions
from verbspace.semantics.annotate.sentences import sentences
from verbspace.semantics.annotate.spans import readable
from verbspace.semantics.classes.classifier import Classifier
from verbspace.semantics.model import Model

KEPT_CHARACTERS = 300
"""On each side of a span, of a sentence that is longer."""
CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "X")


class Found(NamedTuple):
    mention: Mention
    entry: str
    """What a correction of all its forms is kept under."""


class Finder:
    """Each sentence is read by itself, since a release keeps no more of a text."""

    def __init__(self, model: Model, built: Classifier | None) -> None:
        self.model, self.language, self.built = model, model.language, built
        self.of_verbs = built is not None and built.uses_dictionary
        self.entry = cache(self._entry)
        self.find = cache(self._find)
        self._verbs: dict[str, list[Mention]] = {}

    def spots(self, marked: MarkedText) -> Iterator[tuple[Mark, Spot]]:
        """A mark on markup or on a foreign paragraph gets an empty one."""
        draft, _ = readable(marked.text, self.language)
        text, extents = draft.text, list(sentences(draft.text))
        positions = range(len(text))
        for mark in marked.marks:
            start = bisect_right(
                positions, mark.start, key=lambda at: draft.source_span(at, at + 1)[1]
            )
            end = bisect_left(positions, mark.end, key=lambda at: draft.source_span(at, at + 1)[0])
            if start >= end:
                yield mark, Spot("", 0, 0)
                continue
            first, last = (
                extents[bisect_right(extents, (at, len(text))) - 1] for at in (start, end - 1)
            )
            begin, stop = (
                max(first[0], start - KEPT_CHARACTERS),
                min(last[1], end + KEPT_CHARACTERS),
            )
            yield mark, Spot(text[begin:stop].rstrip(), start - begin, end - begin)

    def read(self, spots: Iterable[Spot]) -> None:
        """Call it before `find`: sentences are parsed fastest together."""
        unread = dict.fromkeys(spot.sentence for spot in spots if spot.sentence not in self._verbs)
        for batch in batches(unread, len):
            if self.of_verbs or finds_verbs(self.model):
                for sentence, verbs in zip(batch, verb_mentions(self.model, batch), strict=True):
                    self._verbs[sentence] = [v._replace(clues=cache(v.clues)) for v in verbs]

    def _find(self, spot: Spot) -> Found | None:
        """The one word that a span covers, perhaps with an article, an auxiliary or an ending."""
        verbs = _touched(self._verbs.get(spot.sentence, []), spot)
        if self.of_verbs:
            return Found(verbs[0], self.entry(_word(verbs[0]), True)) if len(verbs) == 1 else None
        words = _touched(self.language.word_mentions(spot.sentence), spot)
        if len(words) > 1:
            words = [word for word in words if self._is_content(word)]
        if len(words) > 1 and len(verbs) == 1:
            words = [word for word in words if word.start == verbs[0].start]
        if len(words) != 1:
            return None
        word = self.language.normalise(_word(words[0]))
        lemmas = (_word(verb).partition(" ")[0] for verb in verbs if verb.start == words[0].start)
        lemma = next((lemma for lemma in lemmas if lemma in self.language.variants(word)), word)
        return Found(words[0], self.entry(lemma, False))

    def missed_verb(self, spot: Spot) -> str | None:
        """The entry of a word that was not taken for a verb because no dictionary has it."""
        word = self.language.normalise(spot.sentence[spot.start : spot.end])
        is_new = not self.language.in_dictionary(word) and self.language.could_be_verb(word)
        is_ours = self.of_verbs and self.language.letters.search(word)
        return self.entry(word, False) if is_ours and is_new else None

    def _is_content(self, mention: Mention) -> bool:
        return self.language.reading(self.language.normalise(_word(mention))).pos in CONTENT

    def _entry(self, typed: str, is_lemma: bool) -> str:
        language, built = self.language, self.built
        if built is not None and built.uses_dictionary:
            spelling = language.verb_spelling(typed)
            return built.correction_keys(self.model.space.vocabulary, spelling, is_lemma)[0]
        word = language.normalise(typed)
        # "saw" stays the tool, though it is more often a form of "see".
        is_lemma = word in language.variants(word) and not language.lemma_keys
        if is_lemma or not language.in_dictionary(word) or (built and word in built.listed):
            return word
        return language.reading(word).lemma


def _touched(mentions: Iterable[Mention], spot: Spot) -> list[Mention]:
    return [
        mention for mention in mentions if mention.start < spot.end and mention.end > spot.start
    ]


def _word(mention: Mention) -> str:
    return next(iter(mention.words))
