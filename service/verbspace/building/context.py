"""Trains a context model from uses of verbs whose class is known."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from sklearn.feature_extraction.text import CountVectorizer

from verbspace.arrays import Array, softmax
from verbspace.languages.base import Probabilities
from verbspace.semantics.annotate.use import Use
from verbspace.semantics.classes.context import Context
from verbspace.semantics.space.words import Words

SURE = 0.999
MIN_WEIGHT = 0.02
MIN_TEXT_CLUE_USES, TEXT_PENALTY = 10, 3.0
LEANING_ROUNDS, EVEN_USES = 30, 25.0
"""A verb's leaning starts from this many uses, so that a few say little."""
MAX_USES = 100
"""More count as this many, so that a leaning never drowns the context."""


class Lesson(NamedTuple):
    clues: Sequence[str]
    prior: Probabilities
    label: str


def untrained(labels: Sequence[str], doubt: float = 0.0) -> Context:
    return Context(list(labels), Words.of([]), np.zeros((0, len(labels)), np.float32), doubt)


def fit_context(
    blank: Context, lessons: Sequence[Lesson], penalty: float, min_uses: int = 1
) -> Context:
    """A logistic regression that starts each lesson from its prior, which scikit-learn's cannot."""
    counter = CountVectorizer(analyzer=list, min_df=min_uses, dtype=np.float64)
    matrix = counter.fit_transform(lesson.clues for lesson in lessons)
    priors = [[lesson.prior.get(label, 1e-9) for label in blank.labels] for lesson in lessons]
    offsets = np.log(priors)
    right = np.array([[lesson.label == label for label in blank.labels] for lesson in lessons])
    shape = matrix.shape[1], len(blank.labels)

    def loss(flat: Array) -> tuple[float, Array]:
        chances = softmax(offsets + matrix @ flat.reshape(shape))
        gradient = (matrix.T @ (chances - right)).ravel() + penalty * flat
        return float(penalty * flat @ flat / 2 - np.log(chances[right]).sum()), gradient

    best = minimize(loss, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B", tol=1e-7)
    weights = best.x.reshape(shape).astype(np.float32)
    kept = np.abs(weights).max(axis=1) >= MIN_WEIGHT
    clues = Words.of(counter.get_feature_names_out()[kept])
    return replace(blank, clues=clues, weights=weights[kept])


def context_from_text(labels: Sequence[str], uses: Iterable[Use], prefix: str = "") -> Context:
    """With no labelled text: verbs that have only one class show what its contexts look like.

    Only clues that start with `prefix` get a weight.
    """
    blank = untrained(labels)
    known: list[tuple[list[str], str]] = []
    two_way: dict[str, list[tuple[Probabilities, list[str]]]] = defaultdict(list)
    for use in uses:
        if use.verdicts[0][0]["source"] != "dictionary" or len(use.verdicts) > 1:
            continue
        own_clue, *others = use.clues()
        prior, clues = use.prior(blank), [clue for clue in others if clue.startswith(prefix)]
        if len(prior) > 1:
            if own_clue.startswith(prefix):
                two_way[own_clue].append((prior, clues))
        elif (use.mention.certainty or 0) > SURE and (label := min(prior)) in labels:
            known.append((clues, label))
    sizes = Counter(label for _, label in known)
    usual = {label: size / len(known) for label, size in sizes.items()}
    lessons = [Lesson(clues, usual, label) for clues, label in known]
    context = fit_context(blank, lessons, TEXT_PENALTY, MIN_TEXT_CLUE_USES)
    leanings = [_leaning(context, found) for found in two_way.values()]
    weights = np.vstack([context.weights, *leanings], dtype=np.float32)
    return replace(context, clues=Words.of([*context.clues, *two_way]), weights=weights)


def _leaning(context: Context, uses: Sequence[tuple[Probabilities, list[str]]]) -> Array:
    """The weights that make a verb's prior the mix of classes that its own contexts suggest."""
    even = dict.fromkeys(context.labels, 1.0)
    evidence = np.array([list(context.posterior(even, clues).values()) for _, clues in uses])
    start = np.mean([[prior.get(label, 0.0) for label in even] for prior, _ in uses], axis=0)
    mix = start
    for _ in range(LEANING_ROUNDS):
        shares = evidence * mix
        counts = (shares / shares.sum(axis=1, keepdims=True)).sum(axis=0)
        counts *= min(1.0, MAX_USES / len(uses))
        mix = (counts + EVEN_USES * start) / (counts.sum() + EVEN_USES)
    return np.asarray(np.log(mix / start))
