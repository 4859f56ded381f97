"""Reads a masked language model's guesses at a blank as constructions."""

import tomllib
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from verbspace.arrays import Array, softmax
from verbspace.building.ids import Ids
from verbspace.building.roles.masked_model import MaskedModel
from verbspace.languages.base import Language
from verbspace.languages.narrative import Construction, Narrative
from verbspace.shipped import SHIPPED


def read_templates(language: Language) -> dict[str, Any]:
    return tomllib.loads((SHIPPED / language.code / "templates.toml").read_text("utf-8"))


class Blank:
    """One kind of blank: a `state`, an `action` or a `filler`."""

    def __init__(self, narrative: Narrative, model: MaskedModel, kind: str) -> None:
        found = {
            token: construction
            for word, token in model.whole_words().items()
            if (construction := narrative.read_blank(word, kind))
        }
        self.model, self.tokens, self.constructions = model, list(found), Ids[Construction]()
        cells = np.arange(len(found)), self.constructions.of(list(found.values()))
        self._forms = sparse.csr_array((np.ones(len(found), np.float32), cells))

    def chances(self, sentences: Sequence[str]) -> Array:
        """[sentences, constructions]. The forms of one word add up."""
        return np.asarray(softmax(self.model.logits(sentences, self.tokens)) @ self._forms)
