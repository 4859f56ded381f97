"""What speaks for each candidate answer to an analogy: its vector, its form, its company."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import LCSseq, Prefix
from rapidfuzz.process import cdist

from verbspace.arrays import Array, softmax, unit
from verbspace.semantics.analogy.examples import Examples
from verbspace.semantics.analogy.form_rules import FormRules
from verbspace.semantics.space.ranking import Options, ranked, searched
from verbspace.semantics.space.search import NeighbourTable
from verbspace.semantics.space.terms import Term, vectors_of

DEPTH = 30
RIDGE = 1.0
NEAR_MISSES = 6
RULE_SHARE = "share of examples with that rule"
NO_TABLE = NeighbourTable(np.zeros((0, 1), np.int32), np.zeros((0, 1), np.float32))

Signals = dict[str, Array]
"""Each has a value for every candidate."""


class Question(NamedTuple):
    term: Term
    candidates: Array
    seen: Array
    """Which examples may be used: all, unless the question is one of them."""
    held_out: int | None
    """The example that it is."""


class Evidence:
    """Weighs candidates against one set of examples."""

    def __init__(self, examples: Examples) -> None:
        self.examples, self.space = examples, examples.space
        self.vocabulary = vocabulary = self.space.vocabulary
        spelt = [(a.spelling(vocabulary), b.spelling(vocabulary)) for a, b in examples.pairs]
        self.rules = FormRules(spelt)
        self.answers = [b.spelling(vocabulary) for _, b in examples.fitted]
        questions = (a.spelling(vocabulary) for a, _ in examples.fitted)
        self.likeness = np.array(list(map(LCSseq.normalized_similarity, questions, self.answers)))
        self.cosines = np.einsum("ij,ij->i", examples.source_vectors, examples.target_vectors)
        self.white_sources = self.space.whiten(examples.source_vectors)
        self.white_targets = self.space.whiten(examples.target_vectors)
        misses = self._near_misses()
        self.margins = examples.target_vectors - misses
        self.white_margins = self.white_targets - self.space.whiten(misses)
        self.edges = Counter(edge for answer in self.answers for edge in _edges(answer))

    def _near_misses(self) -> Array:
        """For each example, the mean of the words most like its answer: Munich beside Berlin."""
        examples = self.examples
        asked = [Term((*a.rows, *b.rows), a.vector) for a, b in examples.fitted]
        queries = unit(
            0.5 * examples.source_vectors + examples.target_vectors + 0.5 * examples.mean_offset
        )
        found = searched(self.space, asked, queries, NEAR_MISSES)
        return np.array([self.space.vectors[hits].sum(axis=0) / NEAR_MISSES for hits, _ in found])

    def near(self, terms: Sequence[Term], depth: int, unfiltered: bool) -> Iterator[Array]:
        """For each term: its neighbours, those in the answers' class, and those at the offset."""
        space, examples, vectors = self.space, self.examples, vectors_of(terms)
        shifts = 0.6 * unit(examples.target_class.weights), examples.mean_offset
        lists = [
            searched(space, terms, unit(vectors + shift), depth, unfiltered) for shift in shifts
        ]
        lists.append(ranked(space, terms, Options(DEPTH, unfiltered=unfiltered)))
        return (np.concatenate([hits for hits, _ in found]) for found in zip(*lists, strict=True))

    def weigh(
        self, term: Term, near: Array, unfiltered: bool, held_out: int | None = None
    ) -> tuple[Array, Signals]:
        """The candidates, with the examples' answers and what form rules make, and signals."""
        examples, vocabulary = self.examples, self.vocabulary
        seen = np.ones(len(examples.sources), dtype=bool)
        if held_out is not None and (others := examples.sources != term.rows[-1]).any():
            seen = others
        formed = self._formed(term, held_out is not None)
        hits = np.unique(np.concatenate([near, examples.targets[seen], np.fromiter(formed, int)]))
        shown = vocabulary.ratings[hits] <= vocabulary.tolerance(term.rows, unfiltered)
        hits = hits[shown & (hits[:, None] != term.rows).all(axis=1)]
        if not len(hits):
            return hits, {}
        question = Question(term, hits, seen, held_out)
        signals = self._by_vector(question) | self._by_form(question, formed)
        return hits, signals | self._by_kind(question) | self._by_company(
            question, signals["cosine"]
        )

    def relation(self) -> dict[str, float]:
        """What sort of relation the examples show, which decides the signals that matter."""
        examples, vocabulary = self.examples, self.vocabulary
        sources, targets, count = examples.sources, examples.targets, len(examples.sources)
        offsets = unit(examples.target_vectors - examples.source_vectors)
        ruled = [len(words) for words in self.rules.sources.values()]
        return {
            "examples": np.log(min(count, 50)),
            "cosine of a pair": self.cosines.mean(),
            "spread of that cosine": self.cosines.std(),
            "questions alike": _cohesion(examples.source_vectors),
            "answers alike": _cohesion(examples.target_vectors),
            "offsets alike": _cohesion(offsets),
            "answers repeat": 1 - (len(np.unique(targets)) - 1) / max(count - 1, 1),
            "pairs with a rule": sum(ruled) / len(examples.pairs),
            "pairs with the commonest rule": max(ruled, default=0) / len(examples.pairs),
            "pairs spelt alike": self.likeness.mean(),
            "pairs of one lemma": np.mean(
                vocabulary.lemma_ids[sources] == vocabulary.lemma_ids[targets]
            ),
            "pairs of one part of speech": np.mean(
                vocabulary.pos[sources] == vocabulary.pos[targets]
            ),
            "answers that are lemmas": self._are_lemmas(targets, self.answers).mean(),
            "answers rarer": np.mean(np.log1p(targets) - np.log1p(sources)),
        }

    def _by_vector(self, question: Question) -> Signals:
        examples, (term, hits, seen, held_out) = self.examples, question
        vectors, own = self.space.vectors[hits], term.vector
        sources, targets = examples.source_vectors[seen], examples.target_vectors[seen]
        if held_out is None:
            logits = examples.target_class.logits(vectors)
        else:
            weights = examples.target_class.held_out[held_out]
            logits = vectors @ weights[:-1] + weights[-1]
        closeness, offset = softmax(8 * sources @ own), (targets - sources).mean(axis=0)
        cosines, is_answer = vectors @ own, hits[:, None] == examples.targets[seen]
        to_targets, to_sources = vectors @ targets.T, vectors @ sources.T
        relative = {
            "cosine": cosines,
            "logit of the answers' class": logits,
            "cosine to the mean offset": vectors @ unit(own + offset),
            "cosine to the offset of similar examples": vectors
            @ unit(own + closeness @ (targets - sources)),
            "cosine of its own offset": unit(vectors - own) @ unit(offset),
            "cosine to the mean answer": np.where(is_answer, _cohesion(targets), to_targets).mean(
                axis=1
            ),
            "cosine to what is particular to the question": vectors
            @ unit(own - sources.mean(axis=0)),
        }
        relative["cosine to what sets answers apart"] = vectors @ unit(
            self.margins[seen].mean(axis=0)
        )
        relative |= self._whitened(question, vectors)
        return {
            **relative,
            **{f"{name}, behind the best": of - of.max() for name, of in relative.items()},
            **{f"{name}, rank": _log_ranks(of) for name, of in relative.items()},
            "cosine, against the examples'": cosines - self.cosines[seen].mean(),
            "cosine to the nearest answer": np.where(is_answer, 0, to_targets).max(axis=1),
            "cosine to the mean question": to_sources.mean(axis=1),
            "cosine to the nearest question": to_sources.max(axis=1),
            "answers another example": is_answer.any(axis=1),
            "share of examples that it answers": np.sqrt(is_answer.mean(axis=1)),
            "cosine, among the examples' answers": _behind_best(
                cosines - to_sources.mean(axis=1), is_answer.any(axis=1)
            ),
            "answers similar examples": np.sqrt(is_answer @ closeness),
            "is another example's question": (hits[:, None] == examples.sources[seen]).any(axis=1),
        }

    def _whitened(self, question: Question, vectors: Array) -> Signals:
        """With every direction weighted alike, what is particular to a word outweighs its topic."""
        whiten, seen = self.space.whiten, question.seen
        candidates, own = whiten(vectors), whiten(question.term.vector)
        sources, targets = self.white_sources[seen], self.white_targets[seen]
        # Ridge regression from a question to its offset, in the dual.
        gram = sources @ sources.T + RIDGE * np.eye(len(sources), dtype=np.float32)
        shares = np.linalg.solve(gram, sources @ own)
        mean = targets.mean(axis=0)
        is_answer = question.candidates[:, None] == self.examples.targets[seen]
        to_targets = np.where(is_answer, _cohesion(targets), candidates @ targets.T)
        return {
            "whitened cosine": candidates @ own,
            "whitened cosine to the answers": to_targets.mean(axis=1),
            "whitened cosine to the nearest answers": np.sort(to_targets)[:, -3:].mean(axis=1),
            "whitened cosine to the answers, not the questions": to_targets.mean(axis=1)
            - candidates @ sources.mean(axis=0),
            "whitened cosine to what sets answers apart": candidates
            @ unit(self.white_margins[seen].mean(axis=0)),
            "whitened cosine to the regressed answer": candidates @ (shares @ (targets - mean)),
        }

    def _formed(self, term: Term, held_out: bool) -> dict[int, tuple[float, float, float]]:
        formed: dict[int, tuple[float, float, float]] = {}
        for proposal in self.rules.propose(term.spelling(self.vocabulary), held_out):
            share = proposal.support / (len(self.examples.pairs) - held_out)
            for hit in self.vocabulary.words.rows(proposal.word):
                made = (1.0, share**0.5, proposal.context / 2)
                formed[hit] = max(made, formed.get(hit, made))
        return formed

    def _by_form(
        self, question: Question, formed: dict[int, tuple[float, float, float]]
    ) -> Signals:
        vocabulary, (term, hits, seen, held_out) = self.vocabulary, question
        word, spellings = term.spelling(vocabulary), vocabulary.words.take(hits.tolist())
        made, share, context = np.array([formed.get(hit, (0, 0, 0)) for hit in hits.tolist()]).T
        likeness = cdist([word], spellings, scorer=LCSseq.normalized_similarity)[0]
        edges = (
            self.edges if held_out is None else self.edges - Counter(_edges(self.answers[held_out]))
        )
        return {
            "made by a form rule": made,
            RULE_SHARE: share,
            "ending shared with those examples": context,
            "starts or ends as the answers do": _edge_counts(spellings, edges) / seen.sum(),
            "letters shared with the question": likeness,
            "shares as many letters as answers do": -np.abs(
                likeness - np.median(self.likeness[seen])
            ),
            "starts as the question does": cdist(
                [word], spellings, scorer=Prefix.normalized_similarity
            )[0],
            "holds the question": np.array([word in spelling for spelling in spellings]),
            "is several words": np.array([not spelling.isalpha() for spelling in spellings]),
            "is its own lemma": self._are_lemmas(hits, spellings),
        }

    def _by_kind(self, question: Question) -> Signals:
        vocabulary, (term, hits, seen, _) = self.vocabulary, question
        row, targets, pos = term.rows[-1], self.examples.targets[seen], vocabulary.pos[hits]
        lemmas, rarity = vocabulary.lemma_ids[hits], np.log1p(hits)
        return {
            "form of the question's lemma": lemmas == vocabulary.lemma_ids[row],
            "forms among the candidates": np.log((lemmas[:, None] == lemmas).sum(axis=1)),
            "part of speech of the answers": (pos[:, None] == vocabulary.pos[targets]).mean(axis=1),
            "part of speech of the question": pos == vocabulary.pos[row],
            "rarer than the question": rarity - np.log1p(row),
            "rarer than the answers": rarity - np.log1p(targets).mean(),
            "rank by commonness": _log_ranks(-rarity),
        }

    def _are_lemmas(self, rows: Array, spellings: Sequence[str]) -> Array:
        lemmas = self.vocabulary.lemmas.take(self.vocabulary.lemma_ids[rows].tolist())
        return np.array(list(map(str.__eq__, lemmas, spellings)))

    def _by_company(self, question: Question, cosines: Array) -> Signals:
        """Some words are near to everything, and some answer another question better.

        Moscow is near to Ukraine, but the relation, walked backwards, leads from it to Russia.
        """
        space, examples, (term, hits, seen, _) = self.space, self.examples, question
        table = space.table if space.table and space.table.rows.size else NO_TABLE
        in_table = hits < len(table.rows)
        rows = hits[in_table]
        scores, rivals = table.scores[rows], table.rows[rows]
        offset = (examples.target_vectors[seen] - examples.source_vectors[seen]).mean(axis=0)
        backwards = unit(space.vectors[rows] - offset)
        lead = (backwards @ term.vector)[:, None] - space.dots(backwards, rivals)
        lead[rivals == term.rows[-1]] = 1
        signals = {
            "cosine to its own neighbours": scores[:, :10].mean(axis=1),
            "rank of the question among its neighbours": np.log1p(
                (scores > cosines[in_table, None] + 1e-5).sum(axis=1)
            ),
            "lead of the question, backwards": lead.min(axis=1).clip(-0.5, 0.5),
            "rank of the question, backwards": np.log1p((lead < 0).sum(axis=1)),
        }
        return {name: _filled(values, in_table) for name, values in signals.items()}


def _filled(values: Array, known: Array) -> Array:
    """Where a signal is unknown it gets the others' mean, and so counts neither way."""
    filled = np.full(len(known), values.mean() if len(values) else 0.0)
    filled[known] = values
    return filled


def _edges(word: str) -> list[str]:
    return list({edge for size in (2, 3) for edge in (f"<{word[:size]}", f"{word[-size:]}>")})


def _edge_counts(spellings: Sequence[str], edges: Counter[str]) -> Array:
    count = edges.get
    return np.array(
        [
            max(count(f"<{w[:2]}", 0), count(f"{w[-2:]}>", 0))
            + max(count(f"<{w[:3]}", 0), count(f"{w[-3:]}>", 0))
            for w in spellings
        ]
    )


def _behind_best(scores: Array, among: Array) -> Array:
    """How far each of some candidates is behind the best of them. Zero for the others."""
    return np.where(among, scores - scores.max(where=among, initial=-2), 0)


def _log_ranks(scores: Array) -> Array:
    return np.asarray(np.log1p(np.argsort(np.argsort(-scores))))


def _cohesion(vectors: Array) -> float:
    """The mean cosine between two of them."""
    total, count = vectors.sum(axis=0), len(vectors)
    return float(total @ total - count) / max(count * (count - 1), 1)
