"""Analogies from a set of example pairs (Rogers 4.2.2.1 and 4.2.4.2)."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

import numpy as np

from verbspace.arrays import Array, sigmoid, top, unit
from verbspace.errors import BadInput
from verbspace.semantics.analogy.examples import Examples
from verbspace.semantics.analogy.ranker import Ranker
from verbspace.semantics.space.batch import for_known_words
from verbspace.semantics.space.neighbours import Ranked
from verbspace.semantics.space.search import Answer, Space

MIN_EXAMPLES = {"auto": 3, "3cosavg": 1, "lrcos": 2, "lrcosp": 2}
BOOSTED = 5
"""LRCosP doubles the score of those in the top five that start as the question does."""
LRCOS_DEPTH = 100
WORDS_AT_ONCE = 200


def set_analogy(
    space: Space,
    examples: Sequence[Sequence[str]],
    words: Sequence[str],
    k: int = 10,
    method: str = "auto",
    exact: bool = False,
) -> Answer:
    pairs, skipped = known_pairs(space, examples, MIN_EXAMPLES[method])
    learnt = learn(space, pairs)

    def answer(rows: list[int]) -> Iterator[Answer]:
        for start in range(0, len(rows), WORDS_AT_ONCE):
            for ranked in solve(learnt, rows[start : start + WORDS_AT_ONCE], k, method, exact):
                yield {"results": space.results(*ranked)}

    items = for_known_words(space.vocabulary, words, answer)
    return {"method": method, "items": items, "skipped": skipped}


def known_pairs(
    space: Space, examples: Sequence[Sequence[str]], needed: int
) -> tuple[tuple[tuple[int, int], ...], list[Sequence[str]]]:
    pairs, skipped = [], []
    for example in examples:
        source, target = map(space.vocabulary.find, example)
        if source is None or target is None:
            skipped.append(example)
        else:
            pairs.append((source, target))
    if len(skipped) > len(pairs):
        some = ", ".join(":".join(example) for example in skipped[:5])
        raise BadInput(
            "examples", f"Most of the examples are unknown to this model, such as {some}."
        )
    distinct = tuple(dict.fromkeys(pairs))
    if len(distinct) < needed:
        raise BadInput(
            "examples",
            f"Too few examples: this method needs {needed} different pairs of known words,"
            f" and got {len(distinct)}.",
        )
    return distinct, skipped


class Learnt(Examples):
    @cached_property
    def ranker(self) -> Ranker:
        return Ranker(self)


@lru_cache(maxsize=16)
def learn(space: Space, pairs: tuple[tuple[int, int], ...]) -> Learnt:
    """Callers tend to ask many questions of one set of examples."""
    return Learnt(space, pairs)


def solve(examples: Learnt, rows: list[int], k: int, method: str, exact: bool) -> Iterator[Ranked]:
    if method == "auto":
        return examples.ranker.rank(rows, k)
    if method == "3cosavg":
        return _cos_avg(examples, rows, k, exact)
    return _lr_cos(examples, rows, k, method == "lrcosp", exact)


def _cos_avg(examples: Examples, rows: list[int], k: int, exact: bool) -> Iterator[Ranked]:
    queries = unit(examples.space.vectors[rows] + examples.offsets.mean(axis=0))
    hits, scores = examples.space.search(queries, k + 1, exact=exact)
    for row, its_hits, its_scores in zip(rows, hits, scores.clip(-1, 1), strict=True):
        others = its_hits != row
        yield its_hits[others][:k], its_scores[others][:k]


def _lr_cos(
    examples: Examples, rows: list[int], k: int, boost: bool, exact: bool
) -> Iterator[Ranked]:
    space, target_class = examples.space, examples.target_class
    everything = exact or space.index is None
    if everything:
        hits = np.arange(len(space.vectors))
        chances = sigmoid(target_class.logits(space.vectors))
    else:
        # The gradient of the score's logarithm, at a typical answer, says where to look.
        probes = unit(space.vectors[rows] + 0.2 * target_class.weights)
        shortlists = space.search(probes, k + LRCOS_DEPTH)[0]
    for position, row in enumerate(rows):
        if everything:
            scores = chances * (space.vectors @ space.vectors[row])
        else:
            hits = shortlists[position]
            candidates = space.vectors[hits]
            scores = sigmoid(target_class.logits(candidates)) * (candidates @ space.vectors[row])
        best = top(scores, max(k, BOOSTED) + 1)
        best = best[hits[best] != row]
        ranked = hits[best], scores[best]
        found, found_scores = _boost_same_start(space, row, *ranked) if boost else ranked
        yield found[:k], found_scores[:k]


def _boost_same_start(space: Space, row: int, hits: Array, scores: Array) -> Ranked:
    words = space.vocabulary.words
    for position, word in enumerate(words.take(hits[:BOOSTED].tolist())):
        if word[:1] == words[row][:1] and scores[position] > 0:
            scores[position] *= 2
    order = top(scores, len(scores))
    return hits[order], scores[order]
