#!/usr/bin/env python
"""Fits the weights in `models/fit.toml`, and scores them on verbs that are left out of the fit."""

import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
import typer
from scipy.optimize import minimize, nnls
from scipy.stats import spearmanr
from sklearn.linear_model import Ridge

from tables.common import HOME
from verbspace.arrays import Array, unit
from verbspace.building.roles.fitting import WEIGHTS, fit_for, weight_set
from verbspace.errors import UnknownWord
from verbspace.evaluate.fit import read_ratings
from verbspace.languages.syntax import ROLES
from verbspace.semantics.model import Model
from verbspace.semantics.roles.fit import side_penalty
from verbspace.semantics.roles.fit_signals import SlotSignals, Sources
from verbspace.semantics.roles.fit_tables import CAST_SIGNALS, SIDE, SIGNALS, weights_name
from verbspace.semantics.roles.participants import Participants
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot

FOLDS, RIDGE, ROLE_FREEDOM = 10, 30, 0.7
BEST, WORST = 3.5, -3.5
"""The logits of the two ends of a rating scale."""
LISTED, OF_OTHER_VERB, LIST_WEIGHT = 2.5, -2.0, 0.02
"""What the list teaches of a role's own noun and of any other, and how much that counts."""
LISTED_SIDE = 3.0
"""The log odds that a noun gains on the side where it is listed. The list cannot teach this."""
LISTED_LEAD = 0.7
"""Added to its fit there, and taken from its fit on the other side. Ratings seldom have both."""
CONTEXT = [column for column, name in enumerate(SIGNALS) if name.startswith("context")]
EITHER_WAY = ("model_role", "role_share", "rarity", "constant")
OPPOSED = [
    ("model_slot", "model_rival"),
    ("listed_side", None),
    *((signal, f"{signal}_rival") for signal in CAST_SIGNALS if signal != "listed"),
]
HEADER = """\
# How much each signal counts towards fit, as scripts/train_fit.py fitted it on English.
# A table is for models with those sources: a corpus, a language model, a list of participants.
# The ratings are by the crowd workers of SP-10K and DTFit, and the list is model-labelled.
"""


class Lesson(NamedTuple):
    source: str
    slot: Slot
    row: int
    logit: float
    context: tuple[int, ...] = ()


def rated(model: Model, path: Path) -> Iterator[Lesson]:
    ratings, vocabulary = read_ratings(path, model.language), model.space.vocabulary
    scale = min(r.value for r in ratings), max(r.value for r in ratings)
    for verb, role, noun, value, context in ratings:
        try:
            slot, row = model.require_roles().tables.slot(verb, role), vocabulary.require(noun)
        except UnknownWord:
            continue
        others = tuple(row for row in map(vocabulary.find, context.values()) if row is not None)
        logit = float(np.interp(value, scale, (WORST, BEST)))
        yield Lesson(f"{path.name} {role}", slot, row, logit, others)


def from_list(listed: Participants) -> Iterator[Lesson]:
    """Rated nouns are mostly common ones, and none is a recipient."""
    chance = random.Random(0)
    everything = [row for slot in listed.slots for row in listed.rows_of(slot)]
    for slot in listed.slots:
        if own := listed.rows_of(slot):
            yield Lesson("list", slot, chance.choice(own), LISTED)
            if (other := chance.choice(everything)) not in own:
                yield Lesson("list", slot, other, OF_OTHER_VERB)


def direction(*signs: tuple[str | None, float]) -> Array:
    return np.array([dict(signs).get(signal, 0.0) for signal in SIGNALS])


BY_LIST = direction(("listed", 1), ("listed_rival", -1))


def side_weights(sources: Sources, listed: Participants) -> Array:
    """Each signal counts as much for the slot as its rival's counts against it."""
    axes = np.array([direction((own, 1), (rival, -1)) for own, rival in OPPOSED])
    rows: list[list[float]] = []
    trust: list[float] = []
    for slot in (slot for slot in listed.slots if slot.role in FEATURE_ROLES):
        own, rivals = listed.rows_of(slot), listed.rows_of(slot.rival)
        if own and rivals and slot.verb in sources.tables.verbs:
            signals = SlotSignals(sources, slot)
            rows += map(signals.of, own[::2])
            # A verb whose two parties are alike teaches most.
            vectors, centre = sources.space.vectors, sources.fit.centre
            mean, other = (unit(vectors[of].mean(axis=0) - centre) for of in (own, rivals))
            trust += [max(float(mean @ other), 0) ** 2] * len(own[::2])
    inputs, shares = np.array(rows) @ axes.T, np.array(trust) / sum(trust)

    def loss(weights: Array) -> float:
        return float(shares @ np.logaddexp(0, -inputs @ weights) + 1e-4 * weights @ weights)

    best = minimize(loss, np.zeros(len(axes)), bounds=[(0, None)] * len(axes)).x
    return np.asarray(best @ axes + BY_LIST * LISTED_SIDE)


class Regression:
    """Weights that all roles share, plus a more tightly held addition for each role.

    Evidence for the slot can only help a noun, and evidence for its rival only harm it. Left free,
    signals that are nearly the same take large opposite weights, which fail on fresh nouns.
    """

    sharing = np.c_[np.ones(len(ROLES)), ROLE_FREEDOM * np.eye(len(ROLES))]
    axes = np.array(
        [
            *(direction((name, -1 if name.endswith("rival") else 1)) for name in SIGNALS),
            *(direction((name, -1)) for name in EITHER_WAY),
        ]
    )
    signs = np.array(
        [
            [-1 if s.endswith("rival") and r not in FEATURE_ROLES else 1 for s in SIGNALS]
            for r in ROLES
        ]
    )
    """An agent is no rival of a place or a tool: likeness to it shows that the topic is right."""
    # SP-10K's good nouns are commoner than its bad ones, which would make "eat an idea" pass.
    signs[: len(FEATURE_ROLES), SIGNALS.index("rarity")] = 0

    def __init__(self, sources: Sources, lessons: list[Lesson], side: Array) -> None:
        self.signals = np.array(
            [SlotSignals(sources, slot, others).of(row) for _, slot, row, _, others in lessons]
        )
        self.roles = np.array([ROLES.index(lesson.slot.role) for lesson in lessons])
        self.logits = np.array([lesson.logit for lesson in lessons])
        self.sources = np.array([lesson.source for lesson in lessons])
        self.folds = np.array([crc32(lesson.slot.verb.encode()) % FOLDS for lesson in lessons])
        has_sides = self.roles < len(FEATURE_ROLES)
        self.penalties = has_sides * np.array(list(map(side_penalty, self.signals @ side)))
        # Or the list would teach that whatever it lacks is implausible.
        self.signals[self.sources == "list", SIGNALS.index("listed")] = 0
        self.alone = self.signals.copy()
        self.alone[:, CONTEXT] = 0

    def weights(self, rows: Array) -> Array:
        """[roles, signals]. Context comes afterwards, so that it cannot bend the rest."""
        spread = self.alone.std(axis=0)
        scale = np.where(spread > 1e-6, spread, np.inf)
        scale[SIGNALS.index("constant")] = 0.05
        axes, targets = self.axes / scale, self.logits - self.penalties
        signed = (self.alone * self.signs[self.roles])[rows] @ axes.T
        inputs = self.sharing[self.roles[rows]][:, :, None] * signed[:, None]
        trust = np.where(self.sources[rows] == "list", LIST_WEIGHT, 1)
        found = nonnegative_ridge(inputs.reshape(len(inputs), -1), targets[rows], trust)
        weights: Array = self.sharing @ found.reshape(-1, len(axes)) @ axes * self.signs
        weights[: len(FEATURE_ROLES)] += LISTED_LEAD * BY_LIST * self.signals.any(axis=0)
        given = rows & self.signals[:, CONTEXT].any(axis=1)
        left_over = targets - (weights[self.roles] * self.alone).sum(axis=1)
        context = Ridge(0.1, fit_intercept=False)
        weights[:, CONTEXT] = context.fit(self.signals[given][:, CONTEXT], left_over[given]).coef_
        return weights

    def report(self, title: str) -> None:
        scores = np.array([self.penalties, self.penalties])
        for fold in range(FOLDS):
            held = self.folds == fold
            weights = self.weights(~held)[self.roles[held]]
            scores[:, held] += [(weights * x[held]).sum(axis=1) for x in (self.alone, self.signals)]
        for source in np.unique(self.sources[self.sources != "list"]):
            rows = self.sources == source
            alone, in_context = (spearmanr(s[rows], self.logits[rows]).statistic for s in scores)
            print(f"{title}, {source}: {alone:.3f}, in context {in_context:.3f}")


def nonnegative_ridge(inputs: Array, targets: Array, trust: Array) -> Array:
    """Exact, where scikit-learn's iterates and stops early."""
    weighed = inputs.T * trust
    root = np.linalg.cholesky(weighed @ inputs + RIDGE * np.eye(inputs.shape[1]))
    return np.asarray(nnls(root.T, np.linalg.solve(root, weighed @ targets), maxiter=10_000)[0])


def fitted_table(full: Sources, lessons: list[Lesson], with_model: bool, with_list: bool) -> str:
    tables = full.tables if with_model else replace(full.tables, distilled=None)
    listed = full.listed if with_list else None
    name, fit = weight_set(tables, listed), fit_for(tables, full.space, listed)
    columns, teacher = {}, full.listed
    assert teacher is not None
    for is_listed in (False, True) if with_list else (False,):
        sources = Sources(full.space, tables, fit, listed if is_listed else None)
        side = columns[weights_name(SIDE, is_listed)] = side_weights(sources, teacher)
        regression = Regression(sources, lessons, side)
        regression.report(name + ", the verb's own nouns aside" * (with_list and not is_listed))
        weights = regression.weights(np.ones(len(lessons), dtype=bool))
        columns |= {weights_name(r, is_listed): w for r, w in zip(ROLES, weights, strict=True)}
    by_signal = (np.array(list(columns.values())).T.round(3) + 0.0).tolist()
    lines = (f"{signal} = {row}" for signal, row in zip(SIGNALS, by_signal, strict=True))
    return "\n".join([f"\n[{name}]", f"roles = {list(columns)}", *lines, ""])


def main(ratings: list[Path]) -> None:
    """RATINGS are files whose licence allows weights made from them to be shipped."""
    model = HOME.open("en").model
    roles = model.require_roles()
    assert roles.participants is not None
    lessons = [lesson for path in ratings for lesson in rated(model, path)]
    lessons += [x for x in from_list(roles.participants) if x.slot.verb in roles.tables.verbs]
    sets = [(with_model, with_list) for with_model in (True, False) for with_list in (True, False)]
    tables = [fitted_table(model.fit_sources(), lessons, *sources) for sources in sets]
    WEIGHTS.write_text(HEADER + "".join(tables), "utf-8")


if __name__ == "__main__":
    typer.run(main)
