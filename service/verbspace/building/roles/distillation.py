"""What a masked language model believes of each verb's participants."""

import tomllib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from verbspace.arrays import Array, softmax
from verbspace.building.ids import Ids
from verbspace.building.roles.masked_model import MaskedModel
from verbspace.building.roles.verbs import Verb
from verbspace.languages.base import Language
from verbspace.languages.narrative import GOES_TO, NEEDS, Construction
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles.feature_tables import PHASES
from verbspace.semantics.roles.tables import FillerSpace
from verbspace.semantics.space.words import Words
from verbspace.shipped import SHIPPED

RANK = 192
COMMON_NOUNS = 3_000
FLOOR = 3e-7
"""Below this, differences in probability are noise."""


class Template(NamedTuple):
    subject: str
    """`agent`, `patient`, or `thing` for a patient that is seldom a person."""
    phase: str
    kind: str
    text: str

    def suits(self, verb: Verb) -> bool:
        return self.subject in (
            "agent",
            {"person": "patient", "thing": "thing", None: ""}[verb.patient],
        )


def read_templates(language: Language) -> tuple[list[Template], dict[str, list[str]]]:
    written = tomllib.loads(
        (SHIPPED / language.code / "templates.toml").read_text(encoding="utf-8")
    )
    fillers = written.pop("fillers")
    return [
        Template(subject, phase, kind, text)
        for subject, phases in written.items()
        for phase, kinds in phases.items()
        for kind, texts in kinds.items()
        for text in texts
    ], fillers


class Distiller:
    def __init__(self, language: Language, model: MaskedModel, verbs: Sequence[Verb]) -> None:
        self.model, self.verbs = model, verbs
        self.templates, self.filler_templates = read_templates(language)
        self.narrative = language.require_grammar().narrative()
        self.constructions, self._fillers = Ids[Construction](), Ids[Construction]()
        self._blanks = {}
        for kind in ("state", "action", NEEDS, GOES_TO, "filler"):
            read = (
                (token, self.narrative.read_blank(word, kind))
                for word, token in model.whole_words().items()
            )
            found = [(token, construction) for token, construction in read if construction]
            tokens, names = zip(
                *found[: COMMON_NOUNS if kind in (NEEDS, GOES_TO) else None], strict=True
            )
            ids = self._fillers if kind == "filler" else self.constructions
            self._blanks[kind] = tokens, ids.of(names)

    def prepare(self) -> None:
        """All the slow work, under one progress bar."""
        shared = [text for texts in self.filler_templates.values() for text in texts]
        self.model.prepare(
            [
                self.narrative.complete(text, *verb)
                for verb in self.verbs
                for text in (*shared, *(t.text for t in self.templates if t.suits(verb)))
            ]
        )

    def probabilities(self, verbs: Sequence[Verb], text: str, kind: str) -> tuple[Array, Array]:
        """The constructions that can fill the blank, and their chances [verbs, those]."""
        tokens, constructions = self._blanks[kind]
        columns, merged = np.unique(constructions, return_inverse=True)
        forms = sparse.csr_array(
            (np.ones(len(tokens), np.float32), (np.arange(len(tokens)), merged))
        )
        chances = softmax(
            self.model.logits([self.narrative.complete(text, *verb) for verb in verbs], tokens)
        )
        return columns, np.asarray(chances @ forms)

    def features(self, role: str) -> Array:
        """[phases, verbs, constructions]: the mean root chance over the templates that suit each.

        Roots favour what many templates agree on over what one is sure of.
        """
        roots = np.zeros((len(PHASES), len(self.verbs), len(self.constructions)), dtype=np.float32)
        asked = np.zeros((len(PHASES), len(self.verbs), 1), dtype=np.float32)
        for template in self.templates:
            rows = [row for row, verb in enumerate(self.verbs) if template.suits(verb)]
            if rows and (template.subject == "agent") == (role == "agent"):
                columns, chances = self.probabilities(
                    [self.verbs[row] for row in rows], template.text, template.kind
                )
                roots[PHASES.index(template.phase)][np.array(rows)[:, None], columns] += np.sqrt(
                    chances
                )
                asked[PHASES.index(template.phase), rows] += 1
        roots /= np.maximum(asked, 1)
        return roots

    def filler_space(self) -> FillerSpace:
        odds = []
        for role in ROLES:
            answers = [
                self.probabilities(self.verbs, text, "filler")
                for text in self.filler_templates[role]
            ]
            odds.append(np.mean([np.log(chances + FLOOR) for _, chances in answers], axis=0))
        by_slot = np.stack(odds, axis=1).reshape(len(self.verbs) * len(ROLES), -1)
        by_slot -= np.log(np.exp(by_slot).mean(axis=0))
        left, strengths, right = randomized_svd(by_slot, RANK, random_state=0)
        nouns = Words.of(filler.word for filler in self._fillers)
        scale = np.sqrt(strengths)
        return FillerSpace(nouns, _coarse(right.T * scale), _coarse(left * scale))


def _coarse(factors: Array) -> Array:
    """Steps of 1/128 lose nothing that matters, and halve the size of the shipped file."""
    return np.asarray((factors * 128).round() / 128, dtype=np.float16)
