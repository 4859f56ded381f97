"""What the list says of the verbs that are like a verb, and of its opposites."""

from typing import Any

import numpy as np
from scipy import linalg, sparse

from verbspace.arrays import Array, centred, unit
from verbspace.building.roles.association import plmi, strongest
from verbspace.building.roles.features.attested import Signals, likeness, rival_of
from verbspace.building.roles.features.beliefs import Beliefs
from verbspace.building.roles.features.inventory import Inventory
from verbspace.building.roles.features.lessons import FOLDS, Lessons, by_phase
from verbspace.building.roles.features.opposites import Opposites
from verbspace.semantics.roles.slots import FEATURE_ROLES
from verbspace.shipped import SHIPPED

SHARES = {"senses": 0.3, "vectors": 0.17, "fillers": 0.08, "blanks": 0.3, "rival_blanks": 0.15}
"""Of each view of two verbs, in their likeness."""
RIDGE, NEAREST = 0.5, 12
FLOOR = 0.01


class Analogues:
    """No verb borrows from its own fold, so a listed verb is predicted as if it were not."""

    def __init__(self, lessons: Lessons, beliefs: Beliefs, opposites: Opposites) -> None:
        self.lessons, self.inventory = lessons, lessons.inventory
        self.likeness = _verb_likeness(lessons.inventory, beliefs)
        self._regression, self._nearest, self._opposite, self._usual = {}, {}, {}, {}
        self._folds = np.where(lessons.is_listed, lessons.folds, FOLDS)
        self._last: dict[str, tuple[Array, Array]] = {}
        for role, alike in self.likeness.items():
            by_fold = lessons.teaches[role] & (self._folds != np.arange(FOLDS + 1)[:, None])
            lends = by_fold[self._folds]
            self._regression[role] = self._regressed(alike, by_fold)
            self._nearest[role] = strongest((alike * lends).clip(0) ** 3, NEAREST)
            self._opposite[role] = sparse.csr_array(opposites.verbs.multiply(lends))
            shares = by_fold / np.maximum(by_fold.sum(axis=1, keepdims=True), 1)
            self._usual[role] = by_phase(shares.astype(np.float32) @ lessons.cells[role])

    def expected(self, role: str, rows: Array) -> Array:
        """[phases, verbs, constructions]: roughly the chance that the list would have it."""
        if role not in self._last or self._last[role][0] is not rows:  # many signals ask
            self._last[role] = rows, self._borrowed(self._regression, role, rows).clip(0)
        return self._last[role][1]

    def of_nearest(self, role: str, rows: Array) -> Array:
        return self._borrowed(self._nearest, role, rows)

    def of_opposites(self, role: str, rows: Array) -> Array:
        return self._borrowed(self._opposite, role, rows)

    def usual(self, role: str, rows: Array) -> Array:
        """The share of all verbs that have it."""
        return np.asarray(self._usual[role][:, self._folds[rows]])

    def support(self, role: str, rows: Array) -> Array:
        """For each verb, how near its nearest listed verbs are."""
        return np.asarray(self._nearest[role][rows].sum(axis=1))

    def signals(self, role: str, rows: Array) -> Signals:
        own, rival = (self.expected(whose, rows).sum(axis=0) for whose in (role, rival_of(role)))
        usual, words = self.usual(role, rows).sum(axis=0), self.inventory.word_vectors
        return {
            "expected": np.log1p(own / FLOOR),
            "expected_of_rival": np.log1p(rival / FLOOR),
            "usual": np.log1p(usual / FLOOR),
            "like_the_expected": likeness(own**2, words),
            "like_the_rivals": likeness(rival**2, words),
        }

    def timing(self, role: str, rows: Array) -> Signals:
        expected, usual = self.expected(role, rows), self.usual(role, rows)
        return {
            "expected_then": np.log1p(expected / FLOOR),
            "usual_then": np.log1p(usual / FLOOR**1.5),
            "like_the_expected_then": likeness(expected**2, self.inventory.word_vectors),
        }

    def _borrowed(self, weights: dict[str, Any], role: str, rows: Array) -> Array:
        cells = weights[role][rows] @ self.lessons.cells[role]
        return by_phase(cells.toarray() if sparse.issparse(cells) else cells)

    def _regressed(self, alike: Array, lenders_by_fold: Array) -> Array:
        """[borrowers, lenders]: the weights of kernel ridge regression."""
        kernel = 0.8 * alike**2 + 0.2 * alike + 0.1  # squaring favours the near ones
        weights = np.zeros(kernel.shape, np.float32)
        for fold in np.unique(self._folds):
            borrowers = np.flatnonzero(self._folds == fold)
            lenders = np.flatnonzero(lenders_by_fold[fold])
            system = kernel[np.ix_(lenders, lenders)] + RIDGE * np.eye(len(lenders), dtype="f4")
            solved = linalg.solve(system, kernel[np.ix_(lenders, borrowers)], assume_a="pos")
            weights[np.ix_(borrowers, lenders)] = solved.T
        return weights


def _verb_likeness(inventory: Inventory, beliefs: Beliefs) -> dict[str, Array]:
    """By role, [verbs, verbs]."""
    blanks = {role: beliefs.verb_likeness(role) for role in FEATURE_ROLES}
    shared = SHARES["senses"] * _cosines(_senses(inventory))
    shared += SHARES["vectors"] * _cosines(inventory.verb_vectors)
    return {
        role: shared
        + SHARES["fillers"] * _cosines(_mean_fillers(inventory, role))
        + SHARES["blanks"] * blanks[role]
        + SHARES["rival_blanks"] * blanks[rival_of(role)]
        for role in FEATURE_ROLES
    }


def _cosines(vectors: Array) -> Array:
    return np.asarray(vectors @ vectors.T)


def _senses(inventory: Inventory) -> Array:
    """The shipped vectors of the verbs' definitions. A phrase may make do with its verb's."""
    with np.load(SHIPPED / inventory.language.code / "features/senses.npz") as stored:
        vectors = dict(
            zip(stored["verbs"].item().decode().split("\n"), stored["vectors"], strict=True)
        )
    unknown = 0 * next(iter(vectors.values()))
    found = (vectors.get(v, vectors.get(v.partition(" ")[0], unknown)) for v in inventory.verbs)
    return centred(unit(np.array(list(found), np.float32)))


def _mean_fillers(inventory: Inventory, role: str) -> Array:
    space = inventory.space
    rows = np.array(list(map(space.vocabulary.row_spelt, inventory.evidence.nouns)))
    association = plmi(inventory.fillers[role]).sqrt()[:, rows >= 0]
    return centred(unit(association @ space.vectors[rows[rows >= 0]]))
