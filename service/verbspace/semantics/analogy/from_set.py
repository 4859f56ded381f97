"""Analogies from a set of example pairs (Rogers 4.2.2.1 and 4.2.4.2)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from verbspace.arrays import Array, sigmoid, top, unit
from verbspace.errors import BadInput
from verbspace.semantics.analogy.examples import Examples, Pair
from verbspace.semantics.analogy.ranker import Ranker
from verbspace.semantics.space.batch import for_known_words
from verbspace.semantics.space.ranking import searched
from verbspace.semantics.space.ratings import Filter
from verbspace.semantics.space.search import Answer, Ranked, Space
from verbspace.semantics.space.terms import Term, find_term, vectors_of

MIN_EXAMPLES = {"auto": 3, "3cosavg": 1, "lrcos": 2, "lrcosp": 2}
BOOSTED = 5
"""LRCosP doubles the score of those in the top five that start as the question does."""
LRCOS_DEPTH = 100
WORDS_AT_ONCE = 200
QUOTED_EXAMPLES = 5


def set_analogy(
    space: Space,
    examples: Sequence[Sequence[str]],
    words: Sequence[str],
    k: int = 10,
    method: str = "auto",
    exact: bool = False,
    unfiltered: bool = False,
) -> Answer:
    pairs, skipped = known_pairs(space, examples, MIN_EXAMPLES[method])
    learnt = learn(space, pairs)

    def answer(terms: list[Term]) -> Iterator[Answer]:
        for start in range(0, len(terms), WORDS_AT_ONCE):
            asked = terms[start : start + WORDS_AT_ONCE]
            for ranked in solve(learnt, asked, k, method, exact, unfiltered):
                yield {"results": space.results(*ranked)}

    return {"method": method, "items": for_known_words(space, words, answer), "skipped": skipped}


def known_pairs(
    space: Space, examples: Sequence[Sequence[str]], needed: int
) -> tuple[tuple[Pair, ...], list[Sequence[str]]]:
    """The distinct pairs that the model knows, and the examples with an unknown word."""
    pairs: dict[Pair, None] = {}
    skipped, faults = [], []
    for example in examples:
        source, target = (find_term(space, word) for word in example)
        if source is None or target is None:
            skipped.append(example)
            unknown = example[source is not None]
            faults.append(f"In '{':'.join(example)}', '{unknown}' is unknown.")
        elif (source, target) in pairs:
            faults.append(f"'{':'.join(example)}' repeats an earlier one.")
        else:
            pairs[source, target] = None
    if 2 * len(skipped) > len(examples):
        cause = "Most of the examples are unknown to this model."
    elif len(pairs) < needed:
        cause = (
            f"Too few examples: this method needs {needed} different pairs of known words,"
            f" and got {len(pairs)}."
        )
    else:
        return tuple(pairs), skipped
    raise BadInput("examples", " ".join([cause, *faults[:QUOTED_EXAMPLES]]))


class Learnt(Examples):
    @cached_property
    def ranker(self) -> Ranker:
        return Ranker(self)


@lru_cache(maxsize=4)
def learn(space: Space, pairs: tuple[Pair, ...]) -> Learnt:
    """Callers tend to ask many questions of one set of examples."""
    return Learnt(space, pairs)


def solve(
    examples: Learnt, terms: list[Term], k: int, method: str, exact: bool, unfiltered: bool = False
) -> Iterable[Ranked]:
    space = examples.space
    if method == "auto":
        return examples.ranker.rank(terms, k, unfiltered)
    if method == "3cosavg":
        queries = unit(vectors_of(terms) + examples.mean_offset)
        return searched(space, terms, queries, k, unfiltered, exact=exact)
    score = _lr_cos_of_all if exact or space.index is None else _lr_cos
    lists = score(examples, terms, max(k, BOOSTED), unfiltered)
    if method == "lrcosp":
        lists = (_boost_same_start(space, t, *found) for t, found in zip(terms, lists, strict=True))
    return ((hits[:k], scores[:k]) for hits, scores in lists)


def _lr_cos(examples: Examples, terms: list[Term], k: int, unfiltered: bool) -> Iterator[Ranked]:
    space, target_class = examples.space, examples.target_class
    # The gradient of the score's logarithm, at a typical answer, says where to look.
    probes = unit(vectors_of(terms) + 0.2 * target_class.weights)
    shortlists = searched(space, terms, probes, k + LRCOS_DEPTH, unfiltered)
    for term, (hits, _) in zip(terms, shortlists, strict=True):
        candidates = space.vectors[hits]
        scores = sigmoid(target_class.logits(candidates)) * (candidates @ term.vector)
        best = top(scores, k)
        yield hits[best], scores[best]


def _lr_cos_of_all(
    examples: Examples, terms: list[Term], k: int, unfiltered: bool
) -> Iterator[Ranked]:
    space = examples.space
    chances = sigmoid(examples.target_class.logits(space.vectors))
    for term in terms:
        hits = space.subset(Filter(space.vocabulary.tolerance(term.rows, unfiltered))).rows
        scores = (chances * (space.vectors @ term.vector))[hits]
        best = top(scores, k + len(term.rows))
        best = best[[hit not in term.rows for hit in hits[best].tolist()]][:k]
        yield hits[best], scores[best]


def _boost_same_start(space: Space, term: Term, hits: Array, scores: Array) -> Ranked:
    start = term.spelling(space.vocabulary)[:1]
    for position, word in enumerate(space.vocabulary.words.take(hits[:BOOSTED].tolist())):
        if word[:1] == start and scores[position] > 0:
            scores[position] *= 2
    order = top(scores, len(scores))
    return hits[order], scores[order]
