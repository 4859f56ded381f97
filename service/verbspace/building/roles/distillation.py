"""Which nouns a masked language model expects in each verb's roles."""

from collections.abc import Sequence

import numpy as np
from sklearn.utils.extmath import randomized_svd

from verbspace.arrays import Array
from verbspace.building.roles.blanks import Blank, read_templates
from verbspace.building.roles.masked_model import MaskedModel
from verbspace.building.roles.verbs import Verb
from verbspace.languages.base import Language
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles.tables import FillerSpace
from verbspace.semantics.space.words import Words

RANK = 192
FLOOR = 3e-7
"""Below this, differences in probability are noise."""


class Distiller:
    def __init__(self, language: Language, model: MaskedModel, verbs: Sequence[Verb]) -> None:
        self.model, self.verbs = model, verbs
        self.templates: dict[str, list[str]] = read_templates(language)["fillers"]
        self.narrative = language.require_grammar().narrative()
        self._blank = Blank(self.narrative, model, "filler")

    def prepare(self) -> None:
        """All the slow work, under one progress bar."""
        texts = [text for texts in self.templates.values() for text in texts]
        self.model.prepare([sentence for text in texts for sentence in self._sentences(text)])

    def filler_space(self) -> FillerSpace:
        odds = []
        for role in ROLES:
            answers = [self._blank.chances(self._sentences(text)) for text in self.templates[role]]
            odds.append(np.mean([np.log(chances + FLOOR) for chances in answers], axis=0))
        by_slot = np.stack(odds, axis=1).reshape(len(self.verbs) * len(ROLES), -1)
        by_slot -= np.log(np.exp(by_slot).mean(axis=0))
        left, strengths, right = randomized_svd(by_slot, RANK, random_state=0)
        nouns = Words.of(filler.word for filler in self._blank.constructions)
        scale = np.sqrt(strengths)
        return FillerSpace(nouns, _coarse(right.T * scale), _coarse(left * scale))

    def _sentences(self, template: str) -> list[str]:
        return [self.narrative.complete(template, *verb) for verb in self.verbs]


def _coarse(factors: Array) -> Array:
    """Steps of 1/128 lose nothing that matters, and halve the size of the shipped file."""
    return np.asarray((factors * 128).round() / 128, dtype=np.float16)
