"""Logistic regressions that score every construction: whether it describes a slot, and when."""

import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Protocol, Self

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from verbspace.arrays import Array
from verbspace.building.roles.features.attested import Signals
from verbspace.building.roles.features.inventory import Inventory
from verbspace.building.roles.features.lessons import COARSE_FOLDS, Lessons
from verbspace.semantics.roles.feature_tables import PHASES
from verbspace.semantics.roles.slots import FEATURE_ROLES
from verbspace.shipped import SHIPPED

CORPUS_WEIGHTS = "features/corpus-weights.toml"
CONSTANT = "constant"
NEGATIVES = 2
"""For each listed feature."""
GENERAL = frozenset(
    (
        "cosine commonness chain_surprise like_the_chains modifier_count like_the_modifiers"
        " blank_surprise attribute_surprise like_the_expected"
    ).split()
)
"""The signals that judge any word. The others would learn which words the list happens to use."""
SHRINKAGE = {"whether": 1.5, "when": 0.001}
"""Words from outside the list are judged better by all the signals than by the list's favourite."""

Weights = dict[str, float]


class Source(Protocol):
    def signals(self, role: str, rows: Array) -> Signals:
        """[verbs, constructions]"""

    def timing(self, role: str, rows: Array) -> Signals:
        """[phases, verbs, constructions]"""


class Scored(NamedTuple):
    """One role of a few verbs. The scores are logits, and `when` has a mean of zero."""

    role: str
    rows: Array
    signals: Signals
    timing: Signals
    whether: Array
    when: Array


@dataclass
class LinearScorer:
    sources: Sequence[Source]
    folds: Array
    """For each verb, a position in `weights`."""
    weights: Sequence[dict[str, dict[str, Weights]]]
    """Then by role, and by `whether` or `when`."""

    @classmethod
    def shipped(cls, inventory: Inventory, source: Source) -> Self:
        """For a corpus alone, however small."""
        path = SHIPPED / inventory.language.code / CORPUS_WEIGHTS
        weights = tomllib.loads(path.read_text("utf-8"))
        return cls([source], np.zeros(len(inventory.verbs), int), [weights])

    @classmethod
    def trained(cls, lessons: Lessons, sources: Sequence[Source]) -> Self:
        samples = {role: Samples(lessons, sources, role) for role in FEATURE_ROLES}
        weights = [
            {role: samples[role].weights(lessons.coarse_folds != fold) for role in FEATURE_ROLES}
            for fold in range(COARSE_FOLDS)
        ]
        return cls(sources, lessons.coarse_folds, weights)

    def scored(self, inventory: Inventory) -> Iterator[Scored]:
        for fold, by_role in enumerate(self.weights):
            for role, weights in by_role.items():
                for rows in inventory.blocks(np.flatnonzero(self.folds == fold)):
                    signals, timing = _gathered(self.sources, role, rows)
                    whether = _weighed(signals, weights["whether"])
                    when = _weighed(timing, weights["when"])
                    yield Scored(role, rows, signals, timing, whether, when - when.mean(axis=0))


class Samples:
    """A role's listed features, beside random constructions and beside their other phases."""

    def __init__(self, lessons: Lessons, sources: Sequence[Source], role: str) -> None:
        self._chance = np.random.default_rng(0)
        self._parts: dict[str, list[tuple[Array, Array, Array]]] = {"whether": [], "when": []}
        self._names: dict[str, list[str]] = {}
        for rows in lessons.inventory.blocks(np.flatnonzero(lessons.teaches[role])):
            signals, timing = _gathered(sources, role, rows)
            general = {name: signal for name, signal in signals.items() if name in GENERAL}
            self._add(rows, lessons.truth(role, rows), general, timing)

    def weights(self, teaching: Array) -> dict[str, Weights]:
        """From the verbs that are marked."""
        found = {}
        for question, parts in self._parts.items():
            rows, inputs, labels = map(np.concatenate, zip(*parts, strict=True))
            weights = _fitted(inputs[teaching[rows]], labels[teaching[rows]], SHRINKAGE[question])
            found[question] = dict(zip([*self._names[question], CONSTANT], weights, strict=True))
        return found

    def _add(self, rows: Array, truth: Array, signals: Signals, timing: Signals) -> None:
        self._names = {"whether": list(signals), "when": list(timing)}
        listed = np.asarray(truth.any(axis=0))
        verbs, columns = listed.nonzero()
        when = np.stack([signal[:, verbs, columns] for signal in timing.values()], axis=-1)
        when = (when - when.mean(axis=0)).reshape(-1, len(timing))
        labels = truth[:, verbs, columns].ravel()
        self._parts["when"].append((np.tile(rows[verbs], len(PHASES)), when, labels))

        others = self._chance.integers(listed.shape[1], size=NEGATIVES * len(verbs))
        verbs, columns = np.tile(verbs, 1 + NEGATIVES), np.r_[columns, others]
        whether = np.stack([signal[verbs, columns] for signal in signals.values()], axis=-1)
        self._parts["whether"].append((rows[verbs], whether, listed[verbs, columns]))


def _fitted(inputs: Array, labels: Array, shrinkage: float) -> list[float]:
    """The weights, then the constant. A second fit restores the scale that shrinkage takes."""
    model = partial(LogisticRegression, class_weight="balanced", solver="newton-cholesky")
    scaler = StandardScaler().fit(inputs.astype(float))
    shrunk = model(C=1 / (shrinkage * len(labels))).fit(scaler.transform(inputs), labels)
    direction = shrunk.coef_[0] / scaler.scale_
    rescaled = model().fit((inputs @ direction)[:, None], labels)
    return [*(direction * rescaled.coef_.item()).tolist(), rescaled.intercept_.item()]


def _gathered(sources: Sequence[Source], role: str, rows: Array) -> tuple[Signals, Signals]:
    signals: Signals = {}
    timing: Signals = {}
    for source in sources:
        signals |= source.signals(role, rows)
        timing |= source.timing(role, rows)
    return signals, timing


def _weighed(signals: Signals, weights: Weights) -> Array:
    total = np.full(next(iter(signals.values())).shape, weights[CONSTANT], np.float32)
    for name in sorted(weights.keys() - {CONSTANT}):
        total += weights[name] * signals[name]
    return total
