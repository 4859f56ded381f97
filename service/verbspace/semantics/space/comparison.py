"""Words' vectors, and how they compare."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from verbspace.arrays import rounded
from verbspace.semantics.space.batch import Outcome, for_known_words, one_by_one
from verbspace.semantics.space.search import Answer, Space
from verbspace.semantics.space.terms import Term, require_term, vectors_of


def vectors(space: Space, words: Sequence[str], pos: str | None = None) -> list[Outcome]:
    def answer(terms: list[Term]) -> Iterator[Answer]:
        for term in terms:
            tag = space.vocabulary.tag(term.rows[0]) if term.phrase is None else "X"
            yield {"pos": tag, "vector": term.vector}

    return for_known_words(space, words, answer, pos)


def similarity(space: Space, pairs: Iterable[Sequence[str]]) -> list[Outcome]:
    def answer(pair: Sequence[str]) -> Answer:
        a, b = terms = [require_term(space, word) for word in pair]
        return {
            "a": pair[0],
            "b": pair[1],
            "keys": [term.key(space.vocabulary) for term in terms],
            "score": round(min(max(float(a.vector @ b.vector), -1.0), 1.0), 6),
            "origins": [term.origin(space.vocabulary) for term in terms],
        }

    return one_by_one(pairs, answer)


def odd_one_out(space: Space, words: Sequence[str]) -> Answer:
    """Each word's score is its mean cosine to the others, so the oddest has the lowest."""
    terms = [require_term(space, word) for word in words]
    points = vectors_of(terms)
    scores = ((points @ points.sum(axis=0) - 1) / (len(points) - 1)).clip(-1, 1)
    order = np.argsort(scores, kind="stable")
    return {
        "results": [
            {"word": words[position], "score": score, "key": terms[position].key(space.vocabulary)}
            for position, score in zip(order.tolist(), rounded(scores[order]), strict=True)
        ]
    }
