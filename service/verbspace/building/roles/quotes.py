"""Finds the sentences that would make good examples, and says what each one shows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import log10
from typing import NamedTuple

import wordfreq

from verbspace.building.filtering import WordList
from verbspace.building.roles.chains import Event, near_pairs
from verbspace.building.roles.parsing import Parsed
from verbspace.languages.base import Language
from verbspace.languages.syntax import NAME, Clause, Extent, Sentence, Token

MIN_TOKENS, BEST_TOKENS, MAX_TOKENS = 4, 10, 32
MAX_CHARACTERS = 200
PLAIN_ZIPF = 4.0
"""A rarer word than this makes a sentence harder."""
NOWHERE = (0, 0)


class Sighting(NamedTuple):
    difficulty: float
    verb: str
    role: str | None
    marker: str | None
    filler: str | None
    construction: str | None
    extents: Sequence[int]
    """The start and end of the verb, the participant and the feature."""


class Quote(NamedTuple):
    text: str
    document: int
    sightings: Sequence[Sighting]


class Quoter:
    def __init__(self, language: Language) -> None:
        self.language, self.grammar = language, language.require_grammar()
        self.quotes: list[Quote] = []
        self._frequencies = wordfreq.get_frequency_dict(language.code)
        self._indecent = [WordList(f"{language.code}/{n}.txt") for n in ("offensive", "sexual")]
        self._unfit_phrases = {word for found in self._indecent for word in found.listed.words}
        self._unfit_phrases |= language.group_words.keys()
        self._is_unfit, self._rarity = cache(self._judge), cache(self._rarity_of)

    def read(
        self,
        number: int,
        document: Sequence[Parsed],
        clauses: Sequence[Sequence[Clause]],
        chains: Sequence[Sequence[Event]],
    ) -> None:
        together: dict[int, list[tuple[Event, Event]]] = defaultdict(list)
        for events in chains:
            for first, second in near_pairs(events, window=0):
                together[first.sentence] += [(first, second), (second, first)]
        for position, (paragraph, tokens) in enumerate(document):
            if clauses[position] and MIN_TOKENS <= len(tokens) <= MAX_TOKENS:
                text = paragraph[tokens[0].start : tokens[-1].end]
                if self._may_quote(text, tokens):
                    seen = self._sightings(tokens, clauses[position], together[position])
                    self.quotes.append(Quote(text, number, list(seen)))

    def _may_quote(self, text: str, tokens: Sentence) -> bool:
        if not 0 < len(text) <= MAX_CHARACTERS or not self.grammar.is_quotable(text, tokens):
            return False
        if any(self._is_unfit(token.form, token.lemma) for token in tokens):
            return False
        pairs = (a.form + self.language.word_space + b.form for a, b in pairwise(tokens))
        return self._unfit_phrases.isdisjoint(map(str.lower, pairs))

    def _judge(self, form: str, lemma: str) -> bool:
        """Old prose says things of groups of people that no dictionary should repeat."""
        word = self.language.normalise(form)
        if any(listed.holds(word, lemma) for listed in self._indecent):
            return True
        return self.language.names_group(lemma) and not self.language.has_plain_sense(lemma)

    def _rarity_of(self, form: str, lemma: str) -> float:
        if not self.language.letters.search(form):
            return 1.0 if form.isalnum() else 0.6  # a number, a foreign word or punctuation
        share = max(self._frequencies.get(word, 1e-7) for word in (form.lower(), lemma))
        return max(PLAIN_ZIPF - log10(share) - 9, 0)

    def _difficulty(self, tokens: Sentence) -> float:
        """Names count most: they mean nothing out of context, and may be living people's."""
        rarity = sum(self._rarity(token.form, token.lemma) for token in tokens)
        names = sum(token.pos == "PROPN" or self.grammar.is_name(token) for token in tokens)
        return 0.3 * abs(len(tokens) - BEST_TOKENS) + 0.6 * rarity + 1.5 * names

    def _sightings(
        self, tokens: Sentence, clauses: Sequence[Clause], pairs: Sequence[tuple[Event, Event]]
    ) -> Iterator[Sighting]:
        grammar, base, start = self.grammar, self._difficulty(tokens), tokens[0].start

        def extents(clause: Clause, noun: Token | None, feature: Extent | None = None) -> list[int]:
            parts = grammar.verb_extent(clause), noun and grammar.phrase_extent(noun), feature
            shifted = ((part[0] - start, part[1] - start) if part else NOWHERE for part in parts)
            return [offset for part in shifted for offset in part]

        def difficulty(clause: Clause, noun: Token | None) -> float:
            """The parser is surest of a main verb and a noun beside it."""
            verb = clause.predicate
            distance = abs(noun.index - verb.index) if noun else 5
            indirect = (verb.head is not None) + clause.passive + clause.negated
            return round(base + 0.25 * distance + 0.7 * indirect, 2)

        for clause in clauses:
            if clause.predicate.pos != "VERB":
                continue
            for role, noun, marker in clause.arguments:
                if (filler := grammar.filler(noun)) != NAME:
                    facts = clause.lemma, role, marker, filler, None
                    yield Sighting(difficulty(clause, noun), *facts, extents(clause, noun))
            bare = clause.lemma, None, None, None, None
            yield Sighting(difficulty(clause, None), *bare, extents(clause, None))
        for (slot, clause, noun, _), other in pairs:
            where = extents(clause, noun, grammar.verb_extent(other.clause))
            feature = str(other.slot.construction)
            yield Sighting(difficulty(clause, noun), *slot, None, None, feature, where)
