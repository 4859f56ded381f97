"""Finds the words nearest to a sum of words by walking the neighbour table out from them.

It scores some hundreds of words, where the index scans them all.
"""

from collections.abc import Sequence

import numpy as np

from verbspace.arrays import Array
from verbspace.semantics.space.ratings import PLAIN, USUAL_TOLERANCE, Filter
from verbspace.semantics.space.search import Ranked, Space

BEAMS = (24, 48, 96)
"""From how many of the best words so far each further step is taken."""
MAX_WANTED = 16


def walk(
    space: Space, query: Array, starts: Sequence[int], k: int, tolerance: int
) -> Ranked | None:
    """The k nearest but for the starts, or None if the index should be asked instead."""
    table, wanted = space.table, k + len(starts)
    if not (table and table.max_doubt) or wanted > MAX_WANTED:
        return None
    if tolerance > USUAL_TOLERANCE and space.subset(Filter(PLAIN)).bitmap is not None:
        return None  # few links lead to the hidden words
    links, shown = table.rows, space.subset(Filter(tolerance)).mask

    def step(beam: Array) -> tuple[Array, Array, Array]:
        """Where its links lead, in order; and those words once each, best first, with scores."""
        reached = np.concatenate([links.take(beam, axis=0).ravel(), beam])
        reached = np.sort(reached[shown.take(reached)])
        rows = _distinct(reached)
        scores = space.dots(query[None], rows[None])[0]
        order = (-scores).argsort()
        return reached, rows[order], scores[order]

    _, rows, _ = step(np.array(starts))
    for width in BEAMS:
        reached, rows, scores = step(rows[:width])
        if len(rows) >= wanted and _doubt(rows[:wanted], reached) <= table.max_doubt:
            kept = [place for place, row in enumerate(rows[:wanted].tolist()) if row not in starts]
            return rows[kept[:k]], scores[kept[:k]].clip(-1, 1)
    return None


def _distinct(ordered: Array) -> Array:
    """Not np.unique, which takes ten times as long."""
    return np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])


def _doubt(results: Array, reached: Array) -> float:
    """Results that few links lead to suggest others that none does."""
    arrivals = reached.searchsorted(results, "right") - reached.searchsorted(results)
    return sum(1 / count for count in arrivals.tolist()) / len(results)
