"""The classifier inside LRCos: does a word belong with the examples' right-hand sides?

scikit-learn fits the same model, but it cannot say what it would have made of an example that it
had not seen, and `auto` needs that to judge how far to trust it.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.linalg import cho_factor, cho_solve

from verbspace.arrays import Array, sigmoid

NEWTON_STEPS = 4


@dataclass
class TargetClass:
    weights: Array
    bias: float
    held_out: Array
    """[positives, dimensions + 1]: weights and bias as they would be without each positive."""

    @classmethod
    def fit(cls, positives: Array, negatives: Array, strength: float = 1.0) -> Self:
        """Class-balanced L2 logistic regression. `strength` is scikit-learn's C."""
        count = len(positives)
        points = np.vstack([positives, negatives]).astype(np.float64)
        points = np.hstack([points, np.ones((len(points), 1))])
        labels = np.arange(len(points)) < count
        costs = strength * len(points) / (2 * np.where(labels, count, len(negatives)))
        # Newton's method in the dual: there are fewer examples than dimensions.
        kernel = points @ points.T
        logits = np.zeros(len(points))
        for _ in range(NEWTON_STEPS):
            chances = sigmoid(logits)
            slopes = (chances * (1 - chances)).clip(1e-6)
            system = cho_factor(kernel + np.diag(1 / (costs * slopes)), check_finite=False)
            duals = cho_solve(system, logits + (labels - chances) / slopes, check_finite=False)
            logits = kernel @ duals
        weights = duals @ points
        inverse = cho_solve(system, np.eye(len(points), count), check_finite=False).T
        held_out = weights - (duals[:count] / inverse.diagonal())[:, None] * (inverse @ points)
        return cls(weights[:-1].astype(np.float32), float(weights[-1]), held_out.astype(np.float32))

    def logits(self, vectors: Array) -> Array:
        return np.asarray(vectors @ self.weights + self.bias)
