"""Named relations: a verb's partner, or a relation from a user's own list of pairs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from verbspace.arrays import rounded
from verbspace.semantics.analogy.examples import Examples
from verbspace.semantics.analogy.form_rules import Rule
from verbspace.semantics.analogy.from_set import MIN_EXAMPLES
from verbspace.semantics.analogy.ranker import Ranker
from verbspace.semantics.classes.classifier import Classifier, classify
from verbspace.semantics.classes.partners import (
    MIN_SCORE,
    MIN_UNLISTED_SCORE,
    Partners,
    Ranked,
    coined,
    plausible,
    why_none,
)
from verbspace.semantics.space.batch import Outcome, one_by_one
from verbspace.semantics.space.search import Answer, Space
from verbspace.semantics.space.terms import Term
from verbspace.semantics.space.words import Rankings, Words


@dataclass(eq=False)
class Relation:
    name: str
    words: Words
    listed: Rankings
    """The recipe's own pairs, by position in `words`."""
    example_rows: list[list[int]]
    partners: Partners | None = None
    min_score: float = 0.0
    """The least that an answer by analogy must score. Many words have no opposite."""
    _ranker: Ranker | None = field(default=None, init=False, repr=False)

    def ranker(self, space: Space) -> Ranker:
        """Fitted on first use, and kept here so that it is freed with its release."""
        if self._ranker is None or self._ranker.examples.space is not space:
            pairs = [(Term.at(space, a), Term.at(space, b)) for a, b in self.example_rows]
            self._ranker = Ranker(Examples(space, pairs))
        return self._ranker

    def listed_for(self, keys: Iterable[str]) -> list[str]:
        """The listed partners of all these words."""
        rows = (row for key in dict.fromkeys(keys) for row in self.words.rows(key))
        return [
            partner for row in rows for partner in self.words.take(self.listed[row][0].tolist())
        ]

    def listed_pairs(self) -> list[tuple[str, str]]:
        sources = np.repeat(np.arange(len(self.words)), np.diff(self.listed.starts))
        return list(zip(self.words.take(sources), self.words.take(self.listed.ids), strict=True))


def related(
    space: Space,
    relation: Relation,
    classifiers: dict[str, Classifier],
    words: Sequence[str],
    k: int = 10,
    use_dictionary: bool = True,
    unfiltered: bool = False,
) -> list[Outcome]:
    def answer(word: str) -> Answer:
        if relation.partners is None:
            return _by_list(space, relation, word, k, use_dictionary, unfiltered)
        classifier = classifiers[relation.partners.classifier]
        return _of_verb(space, relation, classifier, word, k, use_dictionary)

    return one_by_one(words, answer)


def _by_list(
    space: Space, relation: Relation, word: str, k: int, use_dictionary: bool, unfiltered: bool
) -> Answer:
    vocabulary, language = space.vocabulary, space.vocabulary.language
    normalised = language.normalise(word)
    keys = (normalised, *language.verb_lemmas(normalised), *language.variants(normalised))
    entry = relation.words.first_row(keys)
    if (
        entry is not None
        and use_dictionary
        and (listed := _named(relation, relation.listed, entry))
    ):
        return _reply(word, relation.words[entry], listed[:k], "dictionary")
    row = vocabulary.require(word)
    return _reply(
        word, vocabulary.key(row), _by_analogy(space, relation, row, k, unfiltered), "model"
    )


def _of_verb(
    space: Space,
    relation: Relation,
    classifier: Classifier,
    word: str,
    k: int,
    use_dictionary: bool,
) -> Answer:
    """The list has the last word on the verbs that it names. An empty reply says why it is."""
    vocabulary, language, partners = space.vocabulary, space.vocabulary.language, relation.partners
    assert partners is not None
    spelling, normalised = language.verb_spelling(word), language.normalise(word)
    entry = relation.words.first_row(language.verb_keys(spelling))
    key = language.verb_form(spelling).lemma if entry is None else relation.words[entry]
    if (
        entry is not None
        and use_dictionary
        and (listed := _named(relation, relation.listed, entry))
    ):
        return _reply(word, key, listed[:k], "dictionary")
    if entry is not None:
        predicted = _named(relation, partners.ranked, entry)
    elif language.verb_lemmas(key):
        formed = _by_rules(partners, key)
        predicted = coined(space, classifier, relation.name, key, formed, relation.words)
    elif vocabulary.find(word) is None and not language.in_dictionary(normalised):
        raise vocabulary.unknown(word)
    else:
        predicted = []
    verdict = classify(space, classifier, [key])[0]
    own_class = verdict["label"] if isinstance(verdict, dict) else None
    unpaired = use_dictionary and key in partners.unpaired
    if unpaired or (use_dictionary and own_class == relation.name):
        predicted = []
    least = MIN_UNLISTED_SCORE if use_dictionary and entry is not None else MIN_SCORE
    reply = _reply(word, key, plausible(predicted, least)[:k], "model")
    if not reply["results"]:
        reply["reason"] = why_none(relation.name, own_class, unpaired)
    return reply


def _by_rules(partners: Partners, verb: str) -> Ranked:
    formed = (Rule((a, b), ("", ""), (c, d)).apply(verb) for a, b, c, d in partners.rules)
    return [(word, share) for word, share in zip(formed, partners.rule_shares, strict=True) if word]


def _reply(word: str, key: str, ranked: Ranked, source: str) -> Answer:
    results = [{"word": partner, "score": score, "source": source} for partner, score in ranked]
    return {"word": word, "key": key, "results": results}


def _named(relation: Relation, rankings: Rankings, entry: int) -> Ranked:
    ids, scores = rankings[entry]
    return list(zip(relation.words.take(ids.tolist()), rounded(scores), strict=True))


def _by_analogy(space: Space, relation: Relation, row: int, k: int, unfiltered: bool) -> Ranked:
    if len(relation.example_rows) < MIN_EXAMPLES["auto"]:
        return []
    hits, scores = next(relation.ranker(space).rank([Term.at(space, row)], k, unfiltered))
    hits, scores = hits[scores >= relation.min_score], scores[scores >= relation.min_score]
    return list(zip(space.vocabulary.words.take(hits.tolist()), rounded(scores), strict=True))
