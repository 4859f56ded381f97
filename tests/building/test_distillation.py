"""The distiller, with a language model that knows only a few sentences."""

import numpy as np
import pytest

from verbspace.building.roles import distillation
from verbspace.building.roles.distillation import Distiller
from verbspace.building.roles.verbs import Verb
from verbspace.languages.en.language import LANGUAGE as ENGLISH

WORDS = "guilty thief soup knife jail".split()
BELIEFS = {"They arrested the _.": "thief", "They ate the _.": "soup"}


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
    assert {*BELIEFS, "She picked it up with a _."} <= asked
    assert "She ate him with a _." not in asked


def test_a_preposition_stays_before_its_pronoun():
    sentence = ENGLISH.grammar.narrative().complete("She {past} {them}.", "look after", "person")
    assert sentence == "She looked after them."


def test_the_factors_keep_each_slots_favourite_noun(distiller, monkeypatch):
    monkeypatch.setattr(distillation, "RANK", 4)
    space = distiller.filler_space()
    odds = space.slot_factors.astype("f4") @ space.noun_factors.T
    assert [space.nouns[odds[row].argmax()] for row in (1, 6)] == ["thief", "soup"]
