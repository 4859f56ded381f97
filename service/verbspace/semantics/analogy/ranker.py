"""The `auto` analogy method: form and distribution, each trusted as far as the examples allow.

Every example is asked as a question with itself held out. The weights that pick the known answers
best then rank the candidates for new questions.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import LCSseq, Prefix
from rapidfuzz.process import cdist

from verbspace.arrays import Array, softmax, top, unit
from verbspace.semantics.analogy.choice import fit_choice
from verbspace.semantics.analogy.examples import Examples
from verbspace.semantics.analogy.form_rules import FormRules
from verbspace.semantics.space.neighbours import Ranked, nearest

DEPTH = 30
MAX_QUESTIONS = 100


class Signal(NamedTuple):
    prior: float
    spread: float


# With no evidence from the examples this is LRCos plus form rules.
SIGNALS = {
    "cosine to the question": Signal(12, 5),
    "logit of the target class": Signal(2, 1.5),
    "cosine to the offset of similar examples": Signal(2, 4),
    "cosine to the nearest example answer": Signal(0, 3),
    "made by a form rule": Signal(1.5, 2),
    "share of examples with that rule": Signal(5, 3),
    "ending shared with those examples": Signal(0.5, 1),
    "starts or ends as the answers do": Signal(2, 3),
    "as like the question in spelling as answers are": Signal(2, 3),
    "letters shared with the question": Signal(0, 2),
    "starts as the question does": Signal(0, 2),
    "form of the question's lemma": Signal(0, 3),
    "is its own lemma": Signal(0, 1.5),
    "part of speech of the answers": Signal(1, 1.5),
    "answer to another example": Signal(-0.5, 2),
    "answer to similar examples": Signal(0, 3),
    "question of another example": Signal(0, 1.5),
    "rarity": Signal(0, 0.5),
    "unusual rarity for an answer": Signal(0, 0.5),
    "cosine to its own neighbours": Signal(0, 4),
    "rank among the question's neighbours": Signal(0, 0.5),
    "rank of the question among its neighbours": Signal(0, 0.5),
}
PRIOR, SPREAD = np.array(list(SIGNALS.values()), dtype=np.float32).T


class Ranker:
    def __init__(self, examples: Examples) -> None:
        self.space, self.target_class = examples.space, examples.target_class
        self.sources, self.targets = examples.sources, examples.targets
        vectors, words = self.space.vectors, self.space.vocabulary.words
        self.source_vectors, self.target_vectors = vectors[self.sources], vectors[self.targets]
        self.rules = FormRules((words[a], words[b]) for a, b in examples.pairs)
        self.examples = len(examples.pairs)
        self.answers = words.take(self.targets.tolist())
        questions = words.take(self.sources.tolist())
        self.likeness = np.array(list(map(LCSseq.normalized_similarity, questions, self.answers)))
        self.edges = Counter(edge for answer in self.answers for edge in _edges(answer))
        self.weights = self._fit()

    def rank(self, rows: list[int], k: int) -> Iterator[Ranked]:
        """Scores are probabilities among the candidates."""
        for row, hits in zip(rows, self._candidates(rows, max(k, DEPTH)), strict=True):
            hits, signals = self._signals(row, hits, None)
            chances = softmax(signals @ self.weights) if len(hits) else np.zeros(0)
            best = top(signals @ self.weights, k)
            yield hits[best], chances[best]

    def _fit(self) -> Array:
        asked = list(range(len(self.sources)))[:: -(-len(self.sources) // MAX_QUESTIONS)]
        rows = self.sources[asked].tolist()
        lists = []
        for example, row, hits in zip(asked, rows, self._candidates(rows, DEPTH), strict=True):
            hits, signals = self._signals(row, hits, example)
            right = np.isin(hits, self.targets[self.sources == row])
            if right.any():
                lists.append((signals, right))
        if not lists:
            return np.asarray(PRIOR)
        width = max(len(right) for _, right in lists)
        features = np.zeros((len(lists), width, len(SIGNALS)), dtype=np.float32)
        present, rights = np.zeros((2, len(lists), width), dtype=bool)
        for position, (signals, right) in enumerate(lists):
            features[position, : len(right)] = signals
            present[position, : len(right)], rights[position, : len(right)] = True, right
        return fit_choice(features, present, rights, PRIOR, SPREAD)

    def _candidates(self, rows: list[int], depth: int) -> Iterator[Array]:
        probes = unit(self.space.vectors[rows] + 0.6 * unit(self.target_class.weights))
        in_class = self.space.search(probes, depth + 1)[0]
        for (near, _), members in zip(nearest(self.space, rows, DEPTH), in_class, strict=True):
            yield np.concatenate([near, members])

    def _signals(self, row: int, hits: Array, example: int | None) -> tuple[Array, Array]:
        """Candidates and their [candidates, SIGNALS] values, without `example` if one is given."""
        space, vocabulary = self.space, self.space.vocabulary
        word, vector = vocabulary.words[row], space.vectors[row]
        seen = (self.sources != row) if example is not None else np.ones(len(self.sources), bool)
        if not seen.any():
            seen = ~seen
        sources, targets = self.sources[seen], self.targets[seen]
        formed: dict[int, tuple[float, float, float]] = {}
        for proposal in self.rules.propose(word, held_out=example is not None):
            for hit in vocabulary.words.rows(proposal.word):
                made = (1.0, (proposal.support / self.examples) ** 0.5, proposal.context / 2)
                formed[hit] = max(made, formed.get(hit, made))
        hits = np.unique(np.concatenate([hits, targets, np.fromiter(formed, dtype=np.int64)]))
        hits = hits[hits != row]
        ids = hits.tolist()
        vectors, spellings = space.vectors[hits], vocabulary.words.take(ids)

        cosines = vectors @ vector
        if example is None:
            logits = self.target_class.logits(vectors)
        else:
            weights = self.target_class.held_out[example]
            logits = vectors @ weights[:-1] + weights[-1]
        closeness = softmax(8 * self.source_vectors[seen] @ vector)
        offset = closeness @ (self.target_vectors[seen] - self.source_vectors[seen])
        is_answer = hits[:, None] == targets
        likeness = cdist([word], spellings, scorer=LCSseq.normalized_similarity)[0]
        rarity, usual_rarity = np.log1p(hits), np.log1p(targets)
        own_edges = set(_edges(self.answers[example])) if example is not None else set()
        signals = [
            cosines,
            logits,
            vectors @ unit(vector + offset),
            np.where(is_answer, 0, vectors @ self.target_vectors[seen].T).max(axis=1, initial=0),
            *np.array([formed.get(hit, (0, 0, 0)) for hit in ids]).reshape(-1, 3).T,
            self._edge_shares(spellings, own_edges) / len(targets),
            -np.abs(likeness - np.median(self.likeness[seen])),
            likeness,
            cdist([word], spellings, scorer=Prefix.normalized_similarity)[0],
            vocabulary.lemma_ids[hits] == vocabulary.lemma_ids[row],
            np.array(vocabulary.lemmas.take(vocabulary.lemma_ids[hits].tolist())) == spellings,
            (vocabulary.pos[hits][:, None] == vocabulary.pos[targets]).mean(axis=1),
            is_answer.any(axis=1),
            np.sqrt(is_answer @ closeness),
            (hits[:, None] == sources).any(axis=1),
            rarity,
            np.abs(rarity - usual_rarity.mean()),
            *self._neighbourhood(row, hits, cosines),
        ]
        return hits, np.array(signals, dtype=np.float32).T

    def _edge_shares(self, spellings: Sequence[str], own: set[str]) -> Array:
        edges = self.edges - Counter(own)
        count = edges.get
        return np.array(
            [
                max(count(f"<{w[:2]}", 0), count(f"{w[-2:]}>", 0))
                + max(count(f"<{w[:3]}", 0), count(f"{w[-3:]}>", 0))
                for w in spellings
            ]
        )

    def _neighbourhood(self, row: int, hits: Array, cosines: Array) -> tuple[Array, Array, Array]:
        """Some words are near to everything. Mutual nearness means more."""
        ranks = np.log1p(np.argsort(np.argsort(-cosines)))
        table = self.space.table
        if table is None or not table.scores.size:
            return np.zeros(len(hits)), ranks, np.zeros(len(hits))
        in_table = hits < len(table.scores)
        listed = table.scores[hits[in_table]]
        nearer = (listed > cosines[in_table, None] + 1e-5).sum(axis=1)
        return (
            _filled(listed[:, :10].mean(axis=1), in_table),
            ranks,
            _filled(np.log1p(nearer), in_table),
        )


def _filled(values: Array, known: Array) -> Array:
    """Where a signal is unknown it gets the others' mean, and so counts neither way."""
    filled = np.full(len(known), values.mean() if len(values) else 0.0)
    filled[known] = values
    return filled


def _edges(word: str) -> list[str]:
    return list({edge for size in (2, 3) for edge in (f"<{word[:size]}", f"{word[-size:]}>")})
