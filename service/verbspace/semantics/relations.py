"""Named relations: a verb's partner, or a relation from a user's own list of pairs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from verbspace.arrays import rounded
from verbspace.semantics.analogy.form_rules import Rule
from verbspace.semantics.analogy.from_set import MIN_EXAMPLES, learn
from verbspace.semantics.classes.classifier import Classifier, classify
from verbspace.semantics.space.batch import Outcome, answered, one_by_one
from verbspace.semantics.space.search import Answer, Space
from verbspace.semantics.space.terms import Term
from verbspace.semantics.space.words import Rankings, Words

COINED_CONFIDENCE = 0.5
"""The most that a partner gets on the strength of its form alone."""


@dataclass
class Partners:
    """What the build predicted for the dictionary's verbs, and the rules for new ones."""

    ranked: Rankings
    classifier: str
    rules: list[list[str]]
    """Each is a prefix and its replacement, then a suffix and its replacement."""
    rule_shares: list[float]
    unpaired: list[str]
    """Verbs that the recipe lists as having no partner."""


@dataclass
class Relation:
    name: str
    words: Words
    listed: Rankings
    """The recipe's own pairs, by position in `words`."""
    example_rows: list[list[int]]
    partners: Partners | None = None
    min_score: float = 0.0
    """The least that an answer by analogy must score. Many words have no opposite."""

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
    vocabulary, partners = space.vocabulary, relation.partners
    language = vocabulary.language

    def answer(word: str) -> Answer:
        normalised = language.normalise(word)
        lemmas = language.verb_lemmas(normalised)
        if partners is None:
            entry = relation.words.first_row((normalised, *lemmas, *language.variants(normalised)))
        else:
            entry = relation.words.first_row(language.verb_keys(normalised))
        key = normalised if entry is None else relation.words[entry]
        listed = (
            [] if entry is None or not use_dictionary else _named(relation, relation.listed, entry)
        )
        predicted: list[tuple[str, float]] = []
        if partners is None:
            row = vocabulary.find(word) if listed else vocabulary.require(word)
            if row is not None and not listed:
                key, predicted = (
                    vocabulary.key(row),
                    _by_analogy(space, relation, row, k, unfiltered),
                )
        elif entry is not None:
            if not (use_dictionary and key in partners.unpaired):
                predicted = _named(relation, partners.ranked, entry)
        elif lemmas:
            key = lemmas[0]
            predicted = _coined(space, relation, classifiers[partners.classifier], key)
        elif vocabulary.find(word) is None and not language.in_dictionary(normalised):
            raise vocabulary.unknown(word)
        results: dict[str, Answer] = {}
        for source, ranked in (("dictionary", listed), ("model", predicted)):
            for partner, score in ranked:
                results.setdefault(partner, {"word": partner, "score": score, "source": source})
        return {"word": word, "key": key, "results": list(results.values())[:k]}

    return one_by_one(words, answer)


def _named(relation: Relation, rankings: Rankings, entry: int) -> list[tuple[str, float]]:
    ids, scores = rankings[entry]
    return list(zip(relation.words.take(ids.tolist()), rounded(scores), strict=True))


def _by_analogy(
    space: Space, relation: Relation, row: int, k: int, unfiltered: bool
) -> list[tuple[str, float]]:
    if len(relation.example_rows) < MIN_EXAMPLES["auto"]:
        return []
    pairs = tuple((Term.at(space, a), Term.at(space, b)) for a, b in relation.example_rows)
    hits, scores = next(learn(space, pairs).ranker.rank([Term.at(space, row)], k, unfiltered))
    hits, scores = hits[scores >= relation.min_score], scores[scores >= relation.min_score]
    return list(zip(space.vocabulary.words.take(hits.tolist()), rounded(scores), strict=True))


def _coined(
    space: Space, relation: Relation, classifier: Classifier, verb: str
) -> list[tuple[str, float]]:
    """For a verb that no dictionary has: what the usual rules make, if of the right class."""
    assert relation.partners is not None
    shares: dict[str, float] = {}
    for (a, b, c, d), share in zip(
        relation.partners.rules, relation.partners.rule_shares, strict=True
    ):
        if formed := Rule((a, b), ("", ""), (c, d)).apply(verb):
            attested = formed in relation.words or formed in space.vocabulary.words
            shares.setdefault(formed, share * (10 if attested else 1))
    candidates = sorted(shares, key=shares.__getitem__, reverse=True)[:4]
    own, *verdicts = map(answered, classify(space, classifier, [verb, *candidates]))
    if not candidates or own["label"] in (relation.name, "other"):
        return []
    scores = np.array([shares[v["word"]] * v["probabilities"][relation.name] for v in verdicts])
    scores *= COINED_CONFIDENCE * own["confidence"] / sum(shares[word] for word in candidates)
    ranked = sorted(zip(candidates, rounded(scores), strict=True), key=lambda pair: -pair[1])
    return [(word, score) for word, score in ranked if score >= 0.01]
