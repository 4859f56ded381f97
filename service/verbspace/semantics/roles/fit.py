"""Thematic fit: how well a noun suits a verb's role, on one scale for all verbs."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from verbspace.semantics.roles.fit_signals import SlotSignals, Sources
from verbspace.semantics.roles.fit_tables import SIDE, weights_name
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot
from verbspace.semantics.space.batch import Outcome, one_by_one
from verbspace.semantics.space.search import Answer

WRONG_SIDE = 1.3
"""The most that it costs a noun to be likelier in the other role of agent and patient."""
REVERSED = 0.8
"""What it costs an event, for each unit of log odds that its two parties should swap."""
MIN_LISTED_PEOPLE = 0.6


class SlotFit:
    def __init__(self, sources: Sources, slot: Slot, context: Sequence[int] = ()) -> None:
        self.sources, self.slot = sources, slot
        self.signals = SlotSignals(sources, slot, list(map(self.neutral, context)))
        is_listed, weights = bool(self.signals.own.listed_rows), sources.fit.weight_vectors
        has_sides = slot.role in FEATURE_ROLES
        self.weights = weights[weights_name(slot.role, is_listed)]
        self.side_weights = weights.get(weights_name(SIDE, is_listed)) if has_sides else None

    def logit(self, row: int) -> float:
        plausible, side = self.parts(row)
        return plausible + side_penalty(side)

    def parts(self, row: int) -> tuple[float, float]:
        """The log odds that the noun suits the slot, and that it is not rather the rival's."""
        signals = np.array(self.signals.of(self.neutral(row)), np.float32)
        side = math.inf if self.side_weights is None else float(signals.dot(self.side_weights))
        return float(signals.dot(self.weights)), side

    def neutral(self, row: int) -> int:
        """A group of people fits a role as well as any person does, and no better."""
        vocabulary, tables = self.sources.space.vocabulary, self.sources.tables
        language, word = tables.language, tables.language.fold(vocabulary.words[row])
        if not language.names_group(word):
            return row
        if language.has_plain_sense(word) and not self._takes_people():
            return row
        return vocabulary.require(language.require_grammar().person)

    def _takes_people(self) -> bool:
        """By the list, which has the verb's everyday sense: in books, people are whisked away."""
        tables, listed = self.sources.tables, self.sources.listed
        if listed and self.slot.verb in listed.verbs:
            nouns = listed.nouns.take(listed.ranked[listed.slots.row(self.slot)][0])
            kinds = list(map(tables.language.require_grammar().noun_kind, nouns))
            if kinds:
                return kinds.count("person") / len(kinds) > MIN_LISTED_PEOPLE
        return tables.takes_people(self.slot)


def side_penalty(side: float) -> float:
    return WRONG_SIDE * (math.tanh(side / 4) - 1) / 2


def score_of(logit: float) -> float:
    return round(0.5 + 0.5 * math.tanh(logit / 2), 6)


class EventFit:
    """For an agent whose patient is known, or the reverse: the two are judged together."""

    def __init__(self, own: SlotFit, other: int) -> None:
        self.own = own
        self.other, self.other_side = SlotFit(own.sources, own.slot.rival).parts(other)

    def logit(self, row: int) -> float:
        """As good as the worse of the two, and worse still if they would do better to swap."""
        plausible, side = self.own.parts(row)
        worse = math.log(2) - float(np.logaddexp(-plausible, -self.other))
        return worse - REVERSED * float(np.logaddexp(0, -side - self.other_side))


def fit(
    sources: Sources,
    verb: str,
    role: str,
    words: Sequence[str],
    context: Mapping[str, str] | None = None,
) -> list[Outcome]:
    """`context` names other participants: a camera suits "capture" if an image is captured."""
    vocabulary, slot = sources.space.vocabulary, sources.tables.slot(verb, role)
    others = {its_role: vocabulary.require(word) for its_role, word in (context or {}).items()}
    scorer: SlotFit | EventFit
    if role in FEATURE_ROLES and slot.rival.role in others and SIDE in sources.fit.weights:
        alone = SlotFit(sources, slot)
        scorer = EventFit(alone, others[slot.rival.role])
    else:
        scorer = alone = SlotFit(sources, slot, list(others.values()))
    heading = {**sources.tables.heading(verb, slot), "verb_key": slot.verb}

    def answer(word: str) -> Answer:
        row = alone.neutral(vocabulary.require(word))
        return {
            "word": word,
            **heading,
            "key": vocabulary.key(row),
            "score": score_of(scorer.logit(row)),
            "source": "dictionary" if row in alone.signals.own.listed_rows else "model",
        }

    return one_by_one(words, answer)
