"""Analogies from one example, a : a' :: b : ? (Rogers 4.2.2.1; Levy and Goldberg for 3CosMul)."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from verbspace.arrays import Array, top, unit
from verbspace.semantics.space.ratings import Filter
from verbspace.semantics.space.search import Answer, Ranked, Space
from verbspace.semantics.space.terms import require_term, vectors_of
from verbspace.semantics.space.walk import walk


class Method(NamedTuple):
    score: Callable[[Array, Array], Array]
    """From the cosines [candidates, 3] to a, a' and b, and theirs [3, 3] to each other."""
    probes: tuple[tuple[float, float, float], ...]
    """Blends of a, a' and b near which its best answers lie."""
    depth: int
    """How many more candidates than results to take at each probe."""


OFFSET = np.array([-1, 1, 1], dtype=np.float32)


def _cos_add(cosines: Array, inputs: Array) -> Array:
    length = np.sqrt(max(float(OFFSET @ inputs @ OFFSET), 1e-12))
    return np.asarray(cosines @ OFFSET / length).clip(-1, 1)


def _cos_mul(cosines: Array, inputs: Array) -> Array:
    a, a_prime, b = ((1 + cosines) / 2).T
    return np.asarray(a_prime * b / (a + 1e-6))


def _pair_distance(cosines: Array, inputs: Array) -> Array:
    a, a_prime, b = cosines.T
    along = a_prime - a - (inputs[2, 1] - inputs[2, 0])
    lengths = np.sqrt(((2 - 2 * b) * (2 - 2 * inputs[0, 1])).clip(0))
    # b itself has no offset from b, and so no direction.
    return np.where(lengths > 2e-3, along / np.maximum(lengths, 2e-3), 0).clip(-1, 1)


METHODS = {
    "3cosadd": Method(_cos_add, ((-1, 1, 1),), 0),
    "3cosmul": Method(_cos_mul, ((-1.2, 1, 1),), 100),
    "pair-distance": Method(_pair_distance, ((-1, 1, 0.15), (-1, 1, 1)), 100),
}


def pair_analogy(
    space: Space,
    a: str,
    a_prime: str,
    b: str,
    k: int = 10,
    method: str = "3cosadd",
    honest: bool = False,
    exact: bool = False,
    unfiltered: bool = False,
) -> Answer:
    terms = [require_term(space, word) for word in (a, a_prime, b)]
    given, inputs = [row for term in terms for row in term.rows], vectors_of(terms)
    tolerance, found = space.vocabulary.tolerance(given, unfiltered), None
    if method == "3cosadd" and not (honest or exact):
        found = walk(space, unit(OFFSET @ inputs), given, k, tolerance)
    if found is None:
        left_out = [] if honest else given
        found = _searched(space, METHODS[method], inputs, left_out, k, Filter(tolerance), exact)
    return {
        "method": method,
        "keys": [term.key(space.vocabulary) for term in terms],
        "results": space.results(*found),
    }


def _searched(
    space: Space,
    method: Method,
    inputs: Array,
    left_out: list[int],
    k: int,
    wanted: Filter,
    exact: bool,
) -> Ranked:
    if exact or space.index is None:
        rows = space.subset(wanted).rows
        cosines = (space.vectors @ inputs.T)[rows]
    else:
        queries = unit(np.array(method.probes, dtype=np.float32) @ inputs)
        rows = space.search(queries, k + method.depth + len(left_out), wanted)[0]
        rows = np.unique(rows) if len(queries) > 1 else rows[0]
        cosines = space.vectors[rows] @ inputs.T
    scores = method.score(cosines, inputs @ inputs.T)
    best = top(scores, k + len(left_out))
    best = best[[row not in left_out for row in rows[best].tolist()]][:k]
    return rows[best], scores[best]
