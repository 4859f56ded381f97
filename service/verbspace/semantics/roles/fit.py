"""Thematic fit: how well a noun suits a verb's role, on one scale for all verbs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

import numpy as np

from verbspace.arrays import Array, unit
from verbspace.errors import OutdatedModel
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles.slots import Slot
from verbspace.semantics.roles.tables import RoleTables
from verbspace.semantics.space.batch import Outcome, one_by_one
from verbspace.semantics.space.search import Answer, Space

SIGNALS = (
    "model_slot",  # the language model's log odds of the noun here
    "model_role",  # in this role, whatever the verb
    "model_rival",
    "model_standard",  # in standard deviations of the slot's nouns
    "prototype",  # cosine to the corpus's mean filler
    "prototype_rival",
    "nearest_fillers",
    "count",
    "association",
    "count_rival",
    "association_rival",
    "role_share",  # how usual it is for the verb to have the role at all
    "rarity",
    "verb_cosine",
    "context",  # mean cosine to the event's other participants
    "context_nearest",
    "context_given",
    "constant",
)
FILLERS_COMPARED, NEAREST_FILLERS = 40, 3


@dataclass
class Fit:
    """The role tables, tied to one model's vectors."""

    centre: Array
    """The mean noun. What all nouns share says nothing about fit."""
    prototypes: Array
    """[slots, dimensions]"""
    noun_rows: Array
    """The row in the space of each of the tables' nouns, or -1."""
    noun_factors: Array
    """[dimensions + 1, rank]: estimates the factors of a noun that the language model lacks."""
    role_factors: Array
    """[roles, rank]: the mean of each role's slots."""
    slot_spread: Array
    """[slots, 2]: the mean and standard deviation of the log odds."""
    weights: dict[str, dict[str, float]]
    """By role and signal. A signal that changes its meaning must change its name."""

    @cached_property
    def weight_vectors(self) -> dict[str, Array]:
        """In the order of SIGNALS. One that is newer than the weights counts for nothing."""
        if any(weights.keys() - SIGNALS for weights in self.weights.values()):
            raise OutdatedModel("Its fit was trained on signals that this version lacks.")
        return {
            role: np.array([weights.get(signal, 0.0) for signal in SIGNALS])
            for role, weights in self.weights.items()
        }


class SlotFit:
    """What can be worked out for a slot before the noun is known."""

    def __init__(
        self, space: Space, tables: RoleTables, fit: Fit, slot: Slot, context: Sequence[int] = ()
    ):
        self.space, self.tables, self.fit = space, tables, fit
        self.rows = tables.slots.row(slot), tables.slots.row(slot.rival)
        self.weights = fit.weight_vectors[slot.role]
        verb = space.vocabulary.find(slot.verb.partition(" ")[0])
        self.verb = 0 * fit.centre if verb is None else space.vectors[verb] - fit.centre
        seen = tables.occurrences[tables.slots.of_verb(slot.verb)].tolist()
        role = ROLES.index(slot.role)
        self.role_share = math.log((seen[role] + 1) / (max(seen) + 1))
        self.prototypes = fit.prototypes.take(self.rows, axis=0)
        rows = fit.noun_rows[tables.fillers[self.rows[0]][0][:FILLERS_COMPARED]]
        self.fillers = space.vectors[rows[rows >= 0]]
        self.context = unit(space.vectors[list(map(self.neutral, context))] - fit.centre)
        if tables.distilled is not None:
            own, rival = tables.distilled.slot_factors.take(self.rows, axis=0)
            self.factors = np.array([own, fit.role_factors[role], rival], dtype=np.float32)

    def signals(self, row: int) -> list[float]:
        word, vector = self.space.vocabulary.words[row], self.space.vectors[row] - self.fit.centre
        nearest = sorted((self.fillers @ vector).tolist())[-NEAREST_FILLERS:]
        keys = self.tables.noun_keys(word)
        noun = self.tables.nouns.first_row(keys)
        others = (self.context @ vector).tolist()
        return [
            *self._log_odds(keys, vector),
            *(self.prototypes @ vector).tolist(),
            sum(nearest) / NEAREST_FILLERS,
            *self._seen(self.rows[0], noun),
            *self._seen(self.rows[1], noun),
            self.role_share,
            math.log((row + 50) / 5000),
            float(self.verb @ vector),
            *((fmean(others), max(others), 1) if others else (0, 0, 0)),
            1,
        ]

    def score(self, row: int) -> float:
        return round(0.5 + 0.5 * math.tanh(self.weights @ self.signals(self.neutral(row)) / 2), 6)

    def neutral(self, row: int) -> int:
        """A group of people fits a role as well as any person does, and no better."""
        vocabulary, language = self.space.vocabulary, self.tables.language
        if language.names_group(language.fold(vocabulary.words[row])):
            return vocabulary.require(language.require_grammar().person)
        return row

    def _seen(self, slot_row: int, noun: int | None) -> tuple[float, float]:
        ids, scores = self.tables.fillers[slot_row]
        for entry in () if noun is None else (ids == noun).nonzero()[0]:
            count = int(self.tables.filler_counts[self.tables.fillers.starts[slot_row] + entry])
            return math.log1p(count), math.log1p(scores[entry] / count)
        return 0, 0

    def _log_odds(self, keys: Sequence[str], vector: Array) -> list[float]:
        distilled = self.tables.distilled
        if distilled is None:
            return [0, 0, 0, 0]
        if (noun := distilled.nouns.first_row(keys)) is not None:
            factors = distilled.noun_factors[noun]
        else:
            factors = vector @ self.fit.noun_factors[:-1] + self.fit.noun_factors[-1]
        odds: list[float] = (self.factors @ factors).tolist()
        mean, deviation = self.fit.slot_spread[self.rows[0]].tolist()
        return [*odds, (odds[0] - mean) / deviation]


def fit(
    space: Space,
    tables: RoleTables,
    model: Fit,
    verb: str,
    role: str,
    words: Sequence[str],
    context: Sequence[str] = (),
) -> list[Outcome]:
    """`context` names other participants: a camera suits "capture" if an image is captured."""
    vocabulary, slot = space.vocabulary, tables.slot(verb, role)
    others = list(map(vocabulary.require, context))
    scorer = SlotFit(space, tables, model, slot, others)
    heading = {**tables.heading(verb, slot), "verb_key": slot.verb}

    def answer(word: str) -> Answer:
        row = vocabulary.require(word)
        key = vocabulary.key(scorer.neutral(row))
        return {"word": word, **heading, "key": key, "score": scorer.score(row)}

    return one_by_one(words, answer)
