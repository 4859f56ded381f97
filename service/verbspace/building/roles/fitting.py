"""Ties role tables to a model's vectors, so that fit can score any noun that has one."""

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge

from verbspace.arrays import Array, unit
from verbspace.building.roles.weights import shipped_weights
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles.fit import SIGNALS, Fit
from verbspace.semantics.roles.slots import SlotRows
from verbspace.semantics.roles.tables import FillerSpace, RoleTables
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.words import Words


def fit_for(tables: RoleTables, space: Space) -> Fit:
    rows = _rows(space, tables.nouns)
    frequency = np.bincount(tables.fillers.ids, minlength=len(rows)) * (rows >= 0)
    centre = (frequency @ space.vectors[rows] / max(frequency.sum(), 1)).astype(np.float32)
    cells = np.sqrt(tables.fillers.scores), tables.fillers.ids, tables.fillers.starts
    fillers = sparse.csr_array(cells, (len(tables.occurrences), len(rows)))
    prototypes = unit(fillers @ ((space.vectors[rows] - centre) * (rows >= 0)[:, None]))
    distilled = tables.distilled
    factors = (
        _factors(space, tables.slots, distilled, centre)
        if distilled
        else np.zeros((3, 0, 0), np.float32)
    )
    weights = shipped_weights(
        space.vocabulary.language, "fit" if distilled else "corpus_fit", SIGNALS
    )
    by_role = {
        role: {signal: float(weights[signal][column]) for signal in SIGNALS}
        for column, role in enumerate(ROLES)
    }
    return Fit(centre, prototypes, rows, factors[0], factors[1], factors[2], by_role)


def _factors(
    space: Space, slot_rows: SlotRows, distilled: FillerSpace, centre: Array
) -> tuple[Array, Array, Array]:
    nouns, slots = (
        part.astype(np.float32) for part in (distilled.noun_factors, distilled.slot_factors)
    )
    rows = _rows(space, distilled.nouns)
    known = (rows >= 0)[:, None]
    inputs = np.c_[space.vectors[rows] - centre, known] * known
    estimator = Ridge(fit_intercept=False).fit(inputs, nouns * known).coef_.T
    roles = np.array([slots[slot_rows.of_role(role)].mean(axis=0) for role in ROLES])
    deviations = np.sqrt(((slots @ np.cov(nouns.T)) * slots).sum(axis=1)) + 1e-6
    return estimator.astype(np.float32), roles, np.c_[slots @ nouns.mean(axis=0), deviations]


def _rows(space: Space, words: Words) -> Array:
    return np.array(list(map(space.vocabulary.row_spelt, words)), np.int32)
