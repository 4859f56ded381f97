"""The words nearest to a term that a query's options let through."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np

from verbspace.arrays import Array
from verbspace.semantics.space.ratings import MISSPELT, PLAIN, Filter
from verbspace.semantics.space.search import Ranked, Space
from verbspace.semantics.space.terms import Term, vectors_of
from verbspace.semantics.space.walk import walk


@dataclass(frozen=True)
class Options:
    k: int = 10
    pos: tuple[str, ...] = ()
    lemmas: bool = False
    """One form of each lemma, and none of the term's own."""
    min_score: float | None = None
    exact: bool = False
    unfiltered: bool = False
    excluded: Callable[[Term], Collection[int]] | None = None
    """The ids of lemmas that a term's list leaves out."""


def nearest(space: Space, rows: Sequence[int], k: int, exact: bool = False) -> list[Ranked]:
    return ranked(space, [Term.at(space, row) for row in rows], Options(k, exact=exact))


def ranked(space: Space, terms: Sequence[Term], options: Options) -> list[Ranked]:
    """From the table where it holds enough, else by ever deeper searches until lists are full."""
    found = [
        (_from_table if term.phrase is None else _by_walking)(space, term, options)
        for term in terms
    ]
    depth = 4 * options.k + 20 if options.lemmas or options.excluded else options.k
    while pending := [position for position, listed in enumerate(found) if listed is None]:
        asked = [terms[position] for position in pending]
        lists = searched(
            space, asked, vectors_of(asked), depth, options.unfiltered, options.pos, options.exact
        )
        for position, (hits, scores) in zip(pending, lists, strict=True):
            kept = _narrowed(space, terms[position], hits, scores, options)
            if len(hits) < depth or _is_full(kept, scores, options):
                found[position] = kept
        depth *= 4
    return [listed for listed in found if listed is not None]


def searched(
    space: Space,
    terms: Sequence[Term],
    queries: Array,
    k: int,
    unfiltered: bool = False,
    pos: tuple[str, ...] = (),
    exact: bool = False,
) -> list[Ranked]:
    """Nearest to each query, among the words that its term may see, less the term's own."""
    groups, found = defaultdict(list), {}
    for position, term in enumerate(terms):
        groups[space.vocabulary.tolerance(term.rows, unfiltered), len(term.rows)].append(position)
    for (tolerance, own), positions in groups.items():
        hits, scores = space.search(queries[positions], k + own, Filter(tolerance, pos), exact)
        own_rows = np.array([terms[position].rows for position in positions])
        others = (hits[:, :, None] != own_rows[:, None, :]).all(axis=2)
        for position, rows, cosines, keep in zip(
            positions, hits, scores.clip(-1, 1), others, strict=True
        ):
            found[position] = rows[keep][:k], cosines[keep][:k]
    return [found[position] for position in range(len(terms))]


def _from_table(space: Space, term: Term, options: Options) -> Ranked | None:
    table = space.table
    if table is None or options.exact or term.rows[0] >= len(table.rows):
        return None
    if options.unfiltered and space.subset(Filter(PLAIN)).bitmap is not None:
        return None
    hits, scores = table.rows[term.rows[0]], table.scores[term.rows[0]]
    listed = scores
    if options.pos:
        keep = space.subset(Filter(MISSPELT, options.pos)).mask.take(hits)
        if options.min_score is None and np.count_nonzero(keep) < options.k:
            return None
        hits, scores = hits[keep], scores[keep]
    kept = _narrowed(space, term, hits, scores, options)
    return kept if _is_full(kept, listed, options) else None


def _by_walking(space: Space, term: Term, options: Options) -> Ranked | None:
    if options.exact or options.pos or options.lemmas or options.excluded or not term.rows:
        return None
    tolerance = space.vocabulary.tolerance(term.rows, options.unfiltered)
    found = walk(space, term.vector, term.rows, options.k, tolerance)
    return found and _narrowed(space, term, *found, options)


def _narrowed(space: Space, term: Term, hits: Array, scores: Array, options: Options) -> Ranked:
    keep = kept_positions(space, term, hits, scores, options)
    return hits[keep], scores[keep]


def kept_positions(
    space: Space, term: Term, hits: Array, scores: Array, options: Options
) -> slice | list[int]:
    """The first k of a ranked list that `min_score`, `lemmas` and `excluded` leave."""
    if options.min_score is not None:
        hits = hits[scores >= options.min_score]
    if not (options.lemmas or options.excluded):
        return slice(min(options.k, len(hits)))
    lemma_ids = space.vocabulary.lemma_ids
    left_out = set(options.excluded(term) if options.excluded else ())
    if options.lemmas:
        left_out.update(lemma_ids[list(term.rows)].tolist())
    keep = []
    for position, lemma in enumerate(lemma_ids[hits].tolist()):
        if lemma not in left_out:
            keep.append(position)
            if options.lemmas:
                left_out.add(lemma)
    return keep[: options.k]


def _is_full(kept: Ranked, searched: Array, options: Options) -> bool:
    """Whether looking beyond the scores that were searched could add nothing."""
    too_far = options.min_score is not None and bool((searched[-1:] < options.min_score).any())
    return too_far or len(kept[0]) == options.k
