"""Infers vectors by ridge regression, learning from the words that have published ones."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy import linalg

from tables.contexts import Contexts, Spans
from verbspace.arrays import Array, unit
from verbspace.building.progress import tracked

COUNT_BANDS = (0, 1, 4, 16, 80, 400, np.inf)
MOST_OCCURRENCES = 1500
RIDGE = 4.0


def infer(
    contexts: Contexts, spans: Spans, clues: Sequence[Array], known: Array, count: int
) -> Array:
    """Vectors for the items after the first len(known), which teach.

    `clues` are [items, size] inputs beside the contexts, all zeros where an item lacks one. Rare
    items have noisy contexts, so each band of counts learns from teachers made equally rare.
    """
    teachers = np.arange(len(known))
    counts = np.bincount(spans.items, minlength=count)
    spans = spans.sampled(MOST_OCCURRENCES)
    inferred = np.zeros((count, known.shape[1]), dtype=np.float32)
    for least, beyond in tracked("infer vectors (bands)", pairwise(COUNT_BANDS)):
        pupils = np.flatnonzero((counts >= least) & (counts < beyond))
        pupils = pupils[pupils >= len(known)]
        if len(pupils):
            own = spans.where(np.isin(spans.items, pupils))
            taught = spans.where(spans.items < len(known)).sampled(int(np.median(counts[pupils])))
            both = Spans(*map(np.concatenate, zip(taught, own, strict=True)))
            rows = np.concatenate([teachers, pupils])
            blocks = [contexts.means(both, count)[rows], *(clue[rows] for clue in clues)]
            inferred[pupils] = _regress(blocks, known)
    return inferred[len(known) :]


def _regress(blocks: Sequence[Array], known: Array) -> Array:
    """One model for each combination of inputs that the pupils have."""
    inputs = np.hstack([*blocks, np.ones((len(blocks[0]), 1), dtype=np.float32)])
    taught, asked = inputs[: len(known)], inputs[len(known) :]
    gram, moments = taught.T @ taught, taught.T @ known
    present = np.array([block[len(known) :].any(axis=1) for block in blocks]).T
    sizes = [*(block.shape[1] for block in blocks), 1]
    predicted = np.zeros((len(asked), known.shape[1]), dtype=np.float32)
    for combination in np.unique(present, axis=0):
        used = np.repeat([*combination, True], sizes)
        system = gram[np.ix_(used, used)] + RIDGE * np.eye(used.sum(), dtype=np.float32)
        alike = (present == combination).all(axis=1)
        predicted[alike] = asked[alike][:, used] @ linalg.solve(
            system, moments[used], assume_a="pos"
        )
    return predicted


def spread_like(vectors: Array, known: Array) -> Array:
    """Gives them the known vectors' mean and covariance, moving them as little as that allows.

    Regression pulls its guesses together, and they would crowd everything else out of results.
    """
    centred = unit(vectors) - unit(vectors).mean(axis=0)
    root = _power(np.cov(centred.T), 0.5)
    inverse = np.linalg.inv(root)
    stretch = inverse @ _power(root @ np.cov(known.T) @ root, 0.5) @ inverse
    return unit(centred @ stretch.astype(np.float32) + known.mean(axis=0))


def _power(symmetric: Array, exponent: float) -> Array:
    values, axes = np.linalg.eigh(symmetric)
    return np.asarray((axes * values.clip(1e-12) ** exponent) @ axes.T)
