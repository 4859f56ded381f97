"""Nearest neighbours, similarity and vectors."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from verbspace.arrays import Array, rounded, unit
from verbspace.languages.base import POS_TAGS
from verbspace.semantics.space.batch import Outcome, for_known_words, one_by_one
from verbspace.semantics.space.search import Answer, Space

MAP_SAMPLE = 50

Ranked = tuple[Array, Array]


def neighbours(
    space: Space,
    words: Sequence[str],
    k: int = 10,
    pos: str | None = None,
    lemmas: bool = False,
    exact: bool = False,
) -> list[Outcome]:
    def answer(rows: list[int]) -> Iterator[Answer]:
        for found in nearest(space, rows, k, pos, lemmas, exact):
            yield {"results": space.results(*found)}

    return for_known_words(space.vocabulary, words, answer, pos)


def nearest(
    space: Space,
    rows: Sequence[int],
    k: int,
    pos: str | None = None,
    lemmas: bool = False,
    exact: bool = False,
) -> list[Ranked]:
    """From the table where it holds enough, else by ever deeper searches until lists are full."""
    found: dict[int, Ranked] = {}
    if space.table is not None and not exact:
        for row in rows:
            if row < len(space.table.rows):
                listed = space.table.rows[row], space.table.scores[row]
                ranked = _filtered(space, row, listed, k, pos, lemmas)
                if len(ranked[0]) == k:
                    found[row] = ranked
    depth = 4 * k + 20 if lemmas else k + 1
    while pending := [row for row in dict.fromkeys(rows) if row not in found]:
        hits, scores = space.search(space.vectors[pending], depth, pos, exact)
        for row, its_hits, its_scores in zip(pending, hits, scores.clip(-1, 1), strict=True):
            others = its_hits != row
            ranked = _filtered(space, row, (its_hits[others], its_scores[others]), k, None, lemmas)
            if len(ranked[0]) == k or len(its_hits) < depth:
                found[row] = ranked
        depth *= 4
    return [found[row] for row in rows]


def _filtered(
    space: Space, row: int, ranked: Ranked, k: int, pos: str | None, lemmas: bool
) -> Ranked:
    hits, scores = ranked
    if pos:
        keep = space.vocabulary.pos[hits] == POS_TAGS.index(pos)
        hits, scores = hits[keep], scores[keep]
    if lemmas:
        first_forms: dict[int, int] = {}
        for position, lemma in enumerate(space.vocabulary.lemma_ids[hits].tolist()):
            first_forms.setdefault(lemma, position)
        first_forms.pop(int(space.vocabulary.lemma_ids[row]), None)
        keep = np.fromiter(first_forms.values(), dtype=np.intp)
        hits, scores = hits[keep], scores[keep]
    return hits[:k], scores[:k]


def similarity(space: Space, pairs: Iterable[Sequence[str]]) -> list[Outcome]:
    vocabulary = space.vocabulary

    def answer(pair: Sequence[str]) -> Answer:
        a, b = map(vocabulary.require, pair)
        cosine = min(max(float(space.vectors[a] @ space.vectors[b]), -1.0), 1.0)
        keys = [vocabulary.key(a), vocabulary.key(b)]
        return {"a": pair[0], "b": pair[1], "keys": keys, "score": round(cosine, 6)}

    return one_by_one(pairs, answer)


def vectors(space: Space, words: Sequence[str], pos: str | None = None) -> list[Outcome]:
    def answer(rows: list[int]) -> Iterator[Answer]:
        return ({"pos": space.vocabulary.tag(row), "vector": space.vectors[row]} for row in rows)

    return for_known_words(space.vocabulary, words, answer, pos)


def word_map(
    space: Space, words: Sequence[str], pos: str | None = None, **options: Any
) -> list[Outcome]:
    """Each word and its neighbours on their own first two principal components."""

    def answer(rows: list[int]) -> Iterator[Answer]:
        for row, (hits, scores) in zip(rows, nearest(space, rows, pos=pos, **options), strict=True):
            own, *places = rounded(_plane(space.vectors[[row, *hits]]))
            results = zip(space.results(hits, scores), places, strict=True)
            yield {"at": own, "results": [{**result, "at": place} for result, place in results]}

    return for_known_words(space.vocabulary, words, answer, pos)


def _plane(points: Array) -> Array:
    """The axes come from the nearest few, which keeps a large k cheap."""
    points = points - points.mean(axis=0)
    sample = points[:MAP_SAMPLE]
    axes = unit(np.linalg.eigh(sample @ sample.T)[1][:, [-1, -min(2, len(sample))]].T @ sample)
    return np.asarray(points @ axes.T)
