"""Keeps inferred and composed vectors from crowding the published ones out of results."""

import faiss
import numpy as np

from verbspace.arrays import Array, unit

USUAL_COSINE = 0.52
"""Between a fairly rare word and its ten nearest."""
LEAST_SHARED = 0.7
NEAREST_KEPT = 60
SHARPNESS = 2.2
ROWS_AT_ONCE = 2_000


def kept_apart(vectors: Array, known: Array) -> Array:
    """Lowers each one's cosines to its nearest known words towards the usual, keeping their order.

    A real vector has a part that it shares with no other word. A mean or a regression lacks that
    part, and so is too near to everything. It is supplied at right angles to the nearest words, as
    a random but smooth function of the vector, so that new words that are alike stay alike.
    """
    dimensions, noise = vectors.shape[1], np.random.default_rng(0)
    count = min(NEAREST_KEPT, dimensions // 2, len(known))
    cosines, rows = faiss.knn(vectors, known, count, faiss.METRIC_INNER_PRODUCT)
    shared = (USUAL_COSINE / cosines[:, :10].mean(axis=1, keepdims=True)).clip(LEAST_SHARED, 1)
    waves = SHARPNESS * noise.standard_normal((dimensions, dimensions), dtype=np.float32)
    own = np.cos(vectors @ waves + 2 * np.pi * noise.random(dimensions, dtype=np.float32))
    for start in range(0, len(vectors), ROWS_AT_ONCE):
        block = slice(start, start + ROWS_AT_ONCE)
        near = np.concatenate([known[rows[block]], vectors[block, None]], axis=1)
        gram = near @ near.mT + 1e-4 * np.eye(count + 1, dtype=np.float32)
        own[block] -= (near.mT @ np.linalg.solve(gram, near @ own[block, :, None]))[..., 0]
    return unit(shared * vectors + np.sqrt(1 - shared**2) * unit(own))
