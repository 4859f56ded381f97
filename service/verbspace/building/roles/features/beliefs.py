"""What a masked language model believes of each verb's participants."""

from typing import NamedTuple

import numpy as np

from verbspace.arrays import Array, unit
from verbspace.building.roles.blanks import Blank, read_templates
from verbspace.building.roles.features.attested import Signals, likeness, rival_of
from verbspace.building.roles.features.constructions import matching
from verbspace.building.roles.features.inventory import Inventory
from verbspace.building.roles.masked_model import MaskedModel
from verbspace.semantics.roles.feature_tables import PHASES
from verbspace.semantics.roles.slots import FEATURE_ROLES

TIMES = (*PHASES, "always")
ROOT_FLOOR = 2e-3


class Question(NamedTuple):
    """One template, completed for the verbs that have its role."""

    role: str
    time: str
    kind: str
    rows: Array
    sentences: list[str]


class Beliefs:
    def __init__(self, inventory: Inventory, model: MaskedModel) -> None:
        self.inventory, self.model = inventory, model
        self.questions = [
            self._question(role, time, kind, template)
            for role, times in read_templates(inventory.language)["features"].items()
            for time, kinds in times.items()
            for kind, templates in kinds.items()
            for template in templates
        ]
        model.prepare([sentence for asked in self.questions for sentence in asked.sentences])
        self._roots = self._root_chances()
        self._usual = {
            role: roots.sum(axis=1, dtype=np.float32) / max(inventory.has_role[role].sum(), 1)
            for role, roots in self._roots.items()
        }

    def verb_likeness(self, role: str) -> Array:
        """[verbs, verbs]: how alike the model's states at the blanks are."""
        questions = [asked for asked in self.questions if asked.role == role]
        total = np.zeros((len(self.inventory.verbs),) * 2, np.float32)
        for asked in questions:
            states = self.model.states(asked.sentences)
            states = unit((states - states.mean(axis=0)) / (states.std(axis=0) + 1e-6))
            total[np.ix_(asked.rows, asked.rows)] += states @ states.T
        return total / len(questions)

    def signals(self, role: str, rows: Array) -> Signals:
        roots, surprise = self._answers(role, rows)
        words = self.inventory.word_vectors
        return {
            "blank_chance": np.log1p(roots.mean(axis=0) / ROOT_FLOOR),
            "blank_surprise": surprise[:-1].max(axis=0),
            "attribute_surprise": surprise[-1],
            "like_the_blanks": likeness((roots * surprise.clip(0)).sum(axis=0), words),
            "rival_blank_surprise": self._answers(rival_of(role), rows)[1].mean(axis=0),
        }

    def timing(self, role: str, rows: Array) -> Signals:
        roots, surprise = (part[: len(PHASES)] for part in self._answers(role, rows))
        return {
            "blank_chance_then": np.log1p(roots / ROOT_FLOOR),
            "blank_surprise_then": surprise,
            "like_the_blanks_then": likeness(roots * surprise.clip(0), self.inventory.word_vectors),
        }

    def _answers(self, role: str, rows: Array) -> tuple[Array, Array]:
        """[times, verbs, constructions]: root chances, and their log lead over other verbs'."""
        roots = self._roots[role][:, rows].astype(np.float32)
        odds = (roots + ROOT_FLOOR) / (self._usual[role][:, None] + ROOT_FLOOR)
        return roots, np.log(odds) * self.inventory.has_role[role][rows, None]

    def _question(self, role: str, time: str, kind: str, template: str) -> Question:
        inventory = self.inventory
        rows, has_patient = np.flatnonzero(inventory.has_role[role]), inventory.has_role["patient"]
        sentences = [
            inventory.narrative.complete(
                template, inventory.verbs[row], "person" if has_patient[row] else None
            )
            for row in rows
        ]
        return Question(role, time, kind, rows, sentences)

    def _root_chances(self) -> dict[str, Array]:
        """By role, [times, verbs, constructions]. Roots favour what several templates agree on."""
        narrative, constructions = self.inventory.narrative, self.inventory.constructions
        shape = len(TIMES), len(self.inventory.verbs), len(constructions)
        roots = {role: np.zeros(shape, np.float16) for role in FEATURE_ROLES}
        for kind in sorted({asked.kind for asked in self.questions}):
            blank = Blank(narrative, self.model, kind)
            ours = matching(narrative, blank.constructions, len(blank.constructions), constructions)
            for asked in (asked for asked in self.questions if asked.kind == kind):
                chances = blank.chances(asked.sentences) @ ours
                roots[asked.role][TIMES.index(asked.time), asked.rows] += np.sqrt(chances)
        return roots
