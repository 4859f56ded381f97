"""From the scores of all constructions to the few that may be a slot's features."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from verbspace.arrays import Array, sigmoid
from verbspace.building.ids import Ids
from verbspace.building.roles.features.analogues import Analogues
from verbspace.building.roles.features.attested import Attested, Signals, rival_of
from verbspace.building.roles.features.lessons import COARSE_FOLDS
from verbspace.building.roles.features.linear import Scored
from verbspace.building.roles.features.opposites import Opposites
from verbspace.building.roles.features.vetoes import Vetoes
from verbspace.languages.narrative import RELATION_OF_ROLE, Construction
from verbspace.semantics.roles.feature_tables import PHASES
from verbspace.semantics.roles.slots import FEATURE_ROLES

CANDIDATES = 24
"""For each phase of a slot."""
MIN_CHANCE = 0.15
NO_VERB = -1.0
TREES = {"max_iter": 140, "learning_rate": 0.1, "max_features": 0.3, "min_samples_leaf": 60}


class Candidates(NamedTuple):
    """Parallel arrays."""

    roles: Array
    """Positions in FEATURE_ROLES."""
    phases: Array
    verbs: Array
    columns: Array


class Ranker(ABC):
    """It is shown every slot, and then gives its candidates' chances."""

    def __init__(self, vetoes: Vetoes) -> None:
        self.vetoes = vetoes
        self._parts: list[Candidates] = []

    @abstractmethod
    def see(self, scored: Scored) -> None: ...

    @abstractmethod
    def chances(self) -> Array:
        """Of each of `candidates`. Zero for one that it is not confident of."""

    def candidates(self) -> Candidates:
        return Candidates(*map(np.concatenate, zip(*self._parts, strict=True)))

    def _shortlist(self, scored: Scored, scores: Array) -> tuple[Array, Array, Array]:
        """Keeps the best that are allowed, and says where they are in `scores`."""
        scores = np.where(self.vetoes.allowed(scored.role, scored.rows), scores, -np.inf)
        k = min(CANDIDATES, scores.shape[-1])
        best = np.argpartition(-scores, k - 1)[..., :k]
        phases, verbs, ranks = np.isfinite(np.take_along_axis(scores, best, -1)).nonzero()
        columns = best[phases, verbs, ranks]
        roles = np.full(len(columns), FEATURE_ROLES.index(scored.role))
        self._parts.append(Candidates(roles, phases, scored.rows[verbs], columns))
        return phases, verbs, columns


class CorpusRanker(Ranker):
    """Only what the corpus itself says of the participant: twice, or once if it is likely."""

    def __init__(self, vetoes: Vetoes, attested: Attested) -> None:
        super().__init__(vetoes)
        self.attested, self._chances = attested, list[Array]()
        empty = attested.inventory.narrative.empty_words
        self._telling = np.array([c.head not in empty for c in attested.inventory.constructions])

    def see(self, scored: Scored) -> None:
        counts = self.attested.total[scored.role].own(scored.rows)
        confident = self._telling & (counts >= np.where(scored.whether > 0, 1, 2))
        in_phase = scored.when.argmax(axis=0) == np.arange(len(scored.when))[:, None, None]
        scores = np.where(confident & in_phase, scored.whether, -np.inf)
        self._chances.append(sigmoid(scores[self._shortlist(scored, scores)]))

    def chances(self) -> Array:
        return np.concatenate(self._chances)


class TaughtRanker(Ranker):
    """Boosted trees that learn from the list. They choose among the list's own wordings."""

    def __init__(self, vetoes: Vetoes, analogues: Analogues, opposites: Opposites) -> None:
        super().__init__(vetoes)
        self.analogues, self.opposites = analogues, opposites
        self.lessons, self.inventory = analogues.lessons, analogues.inventory
        self._inputs, self._labels = list[Array](), list[Array]()
        constructions = self.inventory.constructions
        self._relations = Ids[str]().of([relation for relation, _ in constructions])
        rows = {verb: row for row, verb in enumerate(self.inventory.verbs)}
        columns, verbs = self.inventory.columns, self.inventory.verbs
        self._own_columns = {
            role: np.array([columns.get(Construction(relation, verb), -1) for verb in verbs])
            for role, relation in RELATION_OF_ROLE.items()
        }
        """By role, the construction that each verb's slot is, or -1."""
        self._verb_rows = {
            role: np.array(
                [rows.get(w, -1) if r == RELATION_OF_ROLE[role] else -1 for r, w in constructions]
            )
            for role in FEATURE_ROLES
        }
        """By role, the verb whose slot each construction is: `release` for "is released"."""

    def see(self, scored: Scored) -> None:
        role, rows = scored.role, scored.rows
        rough = scored.timing["expected_then"] + 0.2 * (scored.whether + scored.when)
        cells = self._shortlist(scored, np.where(scored.signals["usual"] > 0, rough, -np.inf))
        signals = [rough, *scored.signals.values(), *scored.timing.values()]
        signals += [scored.whether, scored.when, *self._contrasts(role, rows).values()]
        inputs = [np.broadcast_to(signal, rough.shape)[cells] for signal in signals]
        inputs += self._of_the_features_verb(role, cells[0], rows[cells[1]], cells[2])
        inputs += [cells[0], self._relations[cells[2]], self._parts[-1].roles]
        self._inputs.append(np.array(inputs, np.float32).T)
        self._labels.append(self.lessons.truth(role, rows)[cells])

    def chances(self) -> Array:
        inputs, labels = np.concatenate(self._inputs), np.concatenate(self._labels)
        found, lessons = self.candidates(), self.lessons
        teaching = np.array([lessons.teaches[role] for role in FEATURE_ROLES])
        teaches, folds = teaching[found.roles, found.verbs], lessons.coarse_folds[found.verbs]
        chances = np.zeros(len(labels))
        for fold in range(COARSE_FOLDS):
            trees = HistGradientBoostingClassifier(
                l2_regularization=5, early_stopping=False, random_state=0, **TREES
            )
            trees.fit(inputs[teaches & (folds != fold)], labels[teaches & (folds != fold)])
            chances[folds == fold] = trees.predict_proba(inputs[folds == fold])[:, 1]
        return chances * (chances >= MIN_CHANCE)

    def _contrasts(self, role: str, rows: Array) -> Signals:
        """With the other phases, the other role and the opposites. `[::-1]` swaps the phases."""
        analogues, rival = self.analogues, rival_of(role)
        expected, nearest = analogues.expected(role, rows), analogues.of_nearest(role, rows)
        opposed = analogues.of_opposites(role, rows)
        support = analogues.support(role, rows)[:, None]
        contrary = (
            expected.reshape(-1, expected.shape[-1]) @ self.opposites.constructions
        ).reshape(expected.shape)
        return {
            "expected_at_the_other_end": expected[::-1],
            "lead_over_other_phases": 2 * expected - expected.sum(axis=0),
            "share_of_the_best": expected / (expected.max(axis=-1, keepdims=True) + 1e-6),
            "lead_over_rival": expected - analogues.expected(rival, rows),
            "nearest": nearest / (support + 1e-6),
            "nearest_at_any_time": nearest.sum(axis=0),
            "support": support,
            "of_opposites": opposed,
            "of_opposites_reversed": opposed[::-1],
            "of_converses": analogues.of_opposites(rival, rows),
            "contrary_expected": contrary,
            "contrary_at_the_other_end": contrary[::-1],
            "undoes_the_verb": self.opposites.undoing[rows].toarray(),
        }

    def _of_the_features_verb(
        self, role: str, phases: Array, verbs: Array, columns: Array
    ) -> Iterator[Array]:
        """How like ours it is, and whether its list has ours: the released were arrested before."""
        width, ours = len(self.inventory.constructions), self._own_columns[role][verbs]
        alike, mentions = np.full((2, len(verbs)), NO_VERB)
        for its_role, verb_rows in self._verb_rows.items():
            others = verb_rows[columns]
            known = others >= 0
            alike[known] = self.analogues.likeness[role][verbs[known], others[known]]
            known &= (ours >= 0) & self.lessons.teaches[its_role][others]
            if known.any():
                mirrored = (len(PHASES) - 1 - phases) * width + ours
                mentions[known] = self.lessons.cells[its_role][others[known], mirrored[known]]
        yield from (alike, mentions)
