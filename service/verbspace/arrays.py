"""Array types and the few operations that every layer needs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def unit(vectors: Array) -> Array:
    """Scales along the last axis. A zero vector stays zero."""
    lengths = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))[..., None]
    return np.asarray(vectors / np.maximum(lengths, 1e-30), dtype=np.float32)


def centred(vectors: Array) -> Array:
    """Unit vectors, less their mean. Zeros mean unknown, and stay."""
    known = vectors.any(axis=1, keepdims=True)
    return unit((vectors - vectors.sum(axis=0) / max(known.sum(), 1)) * known)


def top(scores: Array, k: int) -> Array:
    """Positions of the k highest scores of a vector, best first."""
    if k >= len(scores):
        return np.argsort(-scores, kind="stable")
    best = np.sort(np.argpartition(-scores, k)[:k])
    return best[np.argsort(-scores[best], kind="stable")]


def softmax(logits: Array) -> Array:
    powers: Array = np.exp(logits - logits.max(axis=-1, keepdims=True))
    powers /= powers.sum(axis=-1, keepdims=True)
    return powers


def sigmoid(logits: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))


def rounded(scores: Array) -> Any:
    """Nested lists of floats, without the digits that float32 never had."""
    return scores.astype(np.float64).round(6).tolist()
