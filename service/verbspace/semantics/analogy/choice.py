"""Learns to pick the right candidate from a list: a conditional logit with a Gaussian prior."""

import numpy as np

from verbspace.arrays import Array, softmax

NEWTON_STEPS = 12
ABSENT = -1e4


def fit_choice(features: Array, present: Array, right: Array, prior: Array, spread: Array) -> Array:
    """Weights for `features` [questions, candidates, signals].

    `present` and `right` are masks [questions, candidates]; a question may have several right
    answers. With few questions the weights stay near `prior`, within about `spread`.
    """
    flat = features.reshape(-1, features.shape[-1])
    precision = np.diag(1 / spread**2)

    def evaluate(weights: Array) -> tuple[float, Array]:
        chances = softmax(np.where(present, features @ weights, ABSENT))
        loss = -np.log((chances * right).sum(axis=1) + 1e-30).sum()
        return float(loss + (weights - prior) @ precision @ (weights - prior) / 2), chances

    weights = prior.astype(features.dtype)
    loss, chances = evaluate(weights)
    for _ in range(NEWTON_STEPS):
        wanted = (chances + 1e-30) * right
        wanted /= wanted.sum(axis=1, keepdims=True)
        gradient = (chances - wanted).ravel() @ flat + precision @ (weights - prior)
        means = np.einsum("qc,qcs->qs", chances, features)
        hessian = (flat.T * chances.ravel()) @ flat - means.T @ means + precision
        step = np.linalg.solve(hessian, gradient).astype(features.dtype)
        while (trial := evaluate(weights - step))[0] > loss and np.abs(step).max() > 1e-4:
            step /= 2
        weights, gain, (loss, chances) = weights - step, loss - trial[0], trial
        if gain < 0.01:
            break
    return weights
