"""The classifier inside LRCos: does a word belong with the examples' right-hand sides?

scikit-learn fits the same model, but it cannot say what it would have made of an example that it
had not seen, and `auto` needs that to judge how far to trust it.
"""

from functools import cached_property

import numpy as np
from scipy.linalg import cho_factor, cho_solve

from verbspace.arrays import Array, sigmoid

NEWTON_STEPS = 3


class TargetClass:
    """Class-balanced L2 logistic regression, by Newton's method in the dual.

    There are fewer examples than dimensions, so the dual is the smaller problem.
    """

    def __init__(self, positives: Array, negatives: Array) -> None:
        self._count = count = len(positives)
        points = np.vstack([positives, negatives])
        self._points = points = np.hstack([points, np.ones((len(points), 1), dtype=np.float32)])
        labels = (np.arange(len(points)) < count).astype(np.float32)
        penalties = np.where(labels, count, len(negatives)).astype(np.float32) * 2 / len(points)
        kernel = points @ points.T
        logits = np.zeros(len(points), dtype=np.float32)
        for _ in range(NEWTON_STEPS):
            chances = sigmoid(logits)
            slopes = (chances * (1 - chances)).clip(1e-4)
            self._system = cho_factor(kernel + np.diag(penalties / slopes), check_finite=False)
            self._duals = cho_solve(
                self._system, logits + (labels - chances) / slopes, check_finite=False
            )
            logits = kernel @ self._duals
        solution = self._duals @ points
        self.weights: Array = solution[:-1]
        self.bias = float(solution[-1])

    @cached_property
    def held_out(self) -> Array:
        """[positives, dimensions + 1]: weights and bias as they would be without each positive."""
        inverse = cho_solve(
            self._system, np.eye(len(self._points), self._count, dtype=np.float32)
        ).T
        influence = (self._duals[: self._count] / inverse.diagonal())[:, None] * (
            inverse @ self._points
        )
        return np.asarray(self._duals @ self._points - influence)

    def logits(self, vectors: Array) -> Array:
        return np.asarray(vectors @ self.weights + self.bias)
