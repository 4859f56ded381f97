"""Ties role tables to a model's vectors, so that fit can score any noun that has one."""

import tomllib

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge

from verbspace.arrays import Array, unit
from verbspace.building.roles.association import strongest
from verbspace.building.roles.verbs import verb_vectors
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles.fit_tables import SIGNALS, Fit
from verbspace.semantics.roles.participants import Participants
from verbspace.semantics.roles.slots import FEATURE_ROLES, SlotRows
from verbspace.semantics.roles.tables import FillerSpace, RoleTables
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.words import Rankings, Words
from verbspace.shipped import SHIPPED

WEIGHTS = SHIPPED / "fit.toml"
LIKE_VERBS, LIKENESS_POWER = 10, 4
AXIS_RIDGE = 0.5


def fit_for(tables: RoleTables, space: Space, listed: Participants | None = None) -> Fit:
    rows = _rows(space, tables.nouns)
    frequency = np.bincount(tables.fillers.ids, minlength=len(rows)) * (rows >= 0)
    centre = (frequency @ space.vectors[rows] / max(frequency.sum(), 1)).astype(np.float32)
    nouns = _centred(space, rows, centre)
    prototypes = unit(_matrix(tables.fillers, np.sqrt(tables.fillers.scores), len(rows)) @ nouns)
    factors = (
        _factors(space, tables.slots, tables.distilled, centre)
        if tables.distilled
        else np.zeros((3, 0, 0), np.float32)
    )
    like_verbs = agent_axis = None
    if listed:
        means = _listed_means(space, listed, centre)
        like_verbs = _like_verbs(space, tables, prototypes, listed, means).astype(np.float16)
        agent_axis = _agent_axis(listed, means)
    return Fit(
        centre=centre,
        prototypes=prototypes.astype(np.float16),
        noun_rows=rows,
        noun_factors=factors[0],
        role_factors=factors[1],
        slot_spread=factors[2],
        role_axes=_role_axes(tables, nouns),
        agent_axis=agent_axis,
        like_verbs=like_verbs,
        weights=shipped_weights(weight_set(tables, listed)),
    )


def weight_set(tables: RoleTables, listed: Participants | None) -> str:
    """Each set of weights is fitted with just the sources that such a model has."""
    return "corpus" + "_model" * bool(tables.distilled) + "_list" * bool(listed)


def shipped_weights(name: str) -> dict[str, dict[str, float]]:
    table = tomllib.loads(WEIGHTS.read_text("utf-8"))[name]
    return {
        role: {signal: table[signal][column] for signal in SIGNALS}
        for column, role in enumerate(table["roles"])
    }


def _centred(space: Space, rows: Array, centre: Array) -> Array:
    return np.asarray((space.vectors[rows] - centre) * (rows >= 0)[:, None])


def _matrix(ranked: Rankings, values: Array, width: int) -> sparse.csr_array:
    return sparse.csr_array((values, ranked.ids, ranked.starts), (len(ranked.starts) - 1, width))


def _role_axes(tables: RoleTables, nouns: Array) -> Array:
    """By regression, so that a noun that the corpus lacks has a place on them too."""
    counts = _matrix(tables.fillers, np.log1p(tables.filler_counts), len(nouns))
    by_role = np.array([counts[tables.slots.of_role(role)].sum(axis=0) for role in ROLES]).T
    totals = by_role.sum(axis=1)
    if not totals.any():
        return np.zeros((len(ROLES), nouns.shape[1]), np.float32)
    usual = (by_role.sum(axis=0) + 1) / totals.sum()
    surprise = np.log((by_role + 0.5) / (np.outer(totals, usual) + 0.5))
    return np.asarray(Ridge().fit(nouns, surprise, np.sqrt(totals)).coef_, np.float32)


def _listed_means(space: Space, listed: Participants, centre: Array) -> Array:
    nouns = _centred(space, listed.noun_rows, centre)
    ones = np.ones(len(listed.ranked.ids), np.float32)
    return unit(_matrix(listed.ranked, ones, len(nouns)) @ nouns)


def _agent_axis(listed: Participants, means: Array) -> Array:
    """Verbs whose patients are like agents count most, or it would only tell people from things."""
    agents, patients = (means[listed.slots.of_role(role)] for role in FEATURE_ROLES)
    alike = (agents * patients).sum(axis=1).clip(0) ** 2 + 1e-6
    sides = np.repeat([1, -1], len(agents))
    ridge = Ridge(AXIS_RIDGE).fit(np.r_[agents, patients], sides, np.tile(alike, 2))
    return np.asarray(ridge.coef_, np.float32)


def _like_verbs(
    space: Space, tables: RoleTables, prototypes: Array, listed: Participants, means: Array
) -> Array:
    """Verbs are alike by their vectors and by the nouns that the corpus gives them in the role."""
    known = [row for row, verb in enumerate(listed.verbs) if verb in tables.verbs]
    lenders = [tables.verbs.rows(verb)[0] for verb in listed.verbs.take(known)]
    vectors = verb_vectors(space, list(tables.verbs))
    as_words = vectors @ vectors[lenders].T
    lent = np.zeros_like(prototypes)
    for role in ROLES:
        own, theirs = (
            prototypes[tables.slots.of_role(role)],
            means[listed.slots.of_role(role)][known],
        )
        likeness = (as_words + own @ own[lenders].T).clip(0) ** LIKENESS_POWER * theirs.any(axis=1)
        likeness[lenders, range(len(lenders))] = 0
        lent[tables.slots.of_role(role)] = unit(strongest(likeness, LIKE_VERBS) @ theirs)
    return lent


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
