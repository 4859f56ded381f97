"""Ties role tables to a model's vectors, so that fit can score any noun that has one."""

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge

from verbspace.arrays import Array, unit
from verbspace.build.roles.blend import shipped_weights
from verbspace.languages.clauses import ROLES
from verbspace.semantics.fit import SIGNALS, Fit
from verbspace.semantics.roles import RoleTables
from verbspace.semantics.space import Space
from verbspace.semantics.words import Words

SLOTS_AT_ONCE = 2_000


def fit_for(tables: RoleTables, space: Space) -> Fit:
    nouns, known = _vectors(space, tables.nouns)
    frequency = np.bincount(tables.fillers.ids, minlength=len(nouns)) * known
    centre = (frequency @ nouns / max(frequency.sum(), 1)).astype(np.float32)
    slots, dimensions = len(tables.occurrences), space.vectors.shape[1]
    prototypes = np.zeros((slots, 2, dimensions), dtype=np.float16)
    fillers = np.sqrt(tables.fillers.scores), tables.fillers.ids, tables.fillers.starts
    prototypes[:, 1] = unit(
        sparse.csr_array(fillers, (slots, len(nouns))) @ ((nouns - centre) * known[:, None])
    )
    noun_factors, role_factors = np.zeros((2, 0, 0), dtype=np.float32)
    if (distilled := tables.distilled) is not None:
        nouns, known = _vectors(space, distilled.nouns)
        nouns = (nouns - centre) * known[:, None]
        factors = distilled.noun_factors.astype(np.float32)
        slot_factors = distilled.slot_factors.astype(np.float32)
        noun_factors = (
            Ridge(fit_intercept=False).fit(np.c_[nouns, known], factors * known[:, None]).coef_.T
        )
        role_factors = slot_factors.reshape(-1, len(ROLES), factors.shape[1]).mean(axis=0)
        for start in range(0, slots, SLOTS_AT_ONCE):
            odds = slot_factors[start : start + SLOTS_AT_ONCE] @ factors.T
            prototypes[start : start + SLOTS_AT_ONCE, 0] = unit(np.exp(odds.clip(max=8)) @ nouns)
    weights = shipped_weights("corpus_fit" if distilled is None else "fit")
    ordered = np.array([weights.get(name, 0) for name in SIGNALS], dtype=np.float32)
    return Fit(prototypes, noun_factors.astype(np.float32), role_factors, centre, ordered)


def _vectors(space: Space, words: Words) -> tuple[Array, Array]:
    rows = np.array(
        [next(iter(space.vocabulary.spelt(word)), -1) for word in words], dtype=np.int64
    )
    return space.vectors[rows], rows >= 0
