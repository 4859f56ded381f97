"""The distiller, with a language model that knows only a few sentences."""

import numpy as np
import pytest

from verbspace.building.roles import distillation
from verbspace.building.roles.distillation import Distiller
from verbspace.building.roles.verbs import Verb
from verbspace.languages.en.language import LANGUAGE as ENGLISH
from verbspace.languages.narrative import Construction
from verbspace.semantics.roles.feature_tables import PHASES

WORDS = "guilty hungry released escape escaped chew thief soup knife jail".split()
BELIEFS = {
    "They arrested him because he was _.": "guilty",
    "He was arrested and later _.": "released",
    "She ate it because she was _.": "hungry",
    "They arrested the _.": "thief",
    "They ate the _.": "soup",
}


class Believer:
    def whole_words(self):
        return {word: token for token, word in enumerate(WORDS)}

    def logits(self, sentences, tokens):
        return np.array([[9.0 * (BELIEFS.get(s) == WORDS[t]) for t in tokens] for s in sentences])

    def prepare(self, sentences):
        self.asked = sentences


@pytest.fixture
def distiller():
    verbs = [Verb("arrest", "person"), Verb("eat", "thing"), Verb("pick up", "thing")]
    return Distiller(ENGLISH, Believer(), verbs)


def test_templates_become_sentences_that_suit_each_verb(distiller):
    distiller.prepare()
    asked = set(distiller.model.asked)
    assert {*BELIEFS, "She picked it up because she was _."} <= asked
    assert "They ate him because he was _." not in asked


@pytest.mark.parametrize(
    ("verb", "role", "phase", "construction"),
    [
        (0, "patient", "before", "prd-1:guilty"),
        (0, "patient", "after", "obj-1:release"),
        (1, "agent", "before", "prd-1:hungry"),
    ],
)
def test_a_belief_counts_for_its_own_verb_role_and_phase(
    distiller, verb, role, phase, construction, monkeypatch
):
    column = distiller.constructions[Construction.parse(construction)]
    believed = distiller.features(role)[:, :, column]
    monkeypatch.setattr(
        distiller.model, "logits", lambda s, tokens: np.zeros((len(s), len(tokens)))
    )
    gain = believed - distiller.features(role)[:, :, column]
    assert np.argwhere(gain > 0.01).tolist() == [[PHASES.index(phase), verb]]


def test_the_factors_keep_each_slots_favourite_noun(distiller, monkeypatch):
    monkeypatch.setattr(distillation, "RANK", 4)
    space = distiller.filler_space()
    odds = space.slot_factors.astype("f4") @ space.noun_factors.T
    assert [space.nouns[odds[row].argmax()] for row in (1, 6)] == ["thief", "soup"]
