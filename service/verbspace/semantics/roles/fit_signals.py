"""What speaks for and against a noun in a slot."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache

from verbspace.arrays import Array, unit
from verbspace.languages.syntax import NOUN_KINDS, ROLES
from verbspace.semantics.roles.fit_tables import Fit
from verbspace.semantics.roles.participants import Participants
from verbspace.semantics.roles.slots import Slot
from verbspace.semantics.roles.tables import RoleTables
from verbspace.semantics.space.search import Space

FILLERS_COMPARED, NEAREST_FILLERS, NEAREST_LISTED = 40, 3, 2
LEAST_KIND_SHARE, UNKNOWN_KIND_SHARE = 0.03, 0.15
AXES = 3
CASTS_KEPT, NOUNS_KEPT = 200, 500


class Noun(NamedTuple):
    row: int
    vector: Array
    """Less the mean noun."""
    entry: int | None
    """Among the tables' nouns."""
    kind: str | None
    factors: Array | None
    """The language model's, or an estimate of them."""


@dataclass
class Sources:
    space: Space
    tables: RoleTables
    fit: Fit
    listed: Participants | None
    casts: "LRUCache[Slot, Cast]" = field(default_factory=lambda: LRUCache(CASTS_KEPT))
    nouns: LRUCache[int, Noun] = field(default_factory=lambda: LRUCache(NOUNS_KEPT))

    def cast(self, slot: Slot) -> "Cast":
        """A verb's agent and patient each need the other's too."""
        if (found := self.casts.get(slot)) is None:
            found = self.casts[slot] = Cast(self, slot)
        return found

    def noun(self, row: int) -> Noun:
        if (found := self.nouns.get(row)) is None:
            found = self.nouns[row] = self._noun(row)
        return found

    def _noun(self, row: int) -> Noun:
        tables, fit, factors = self.tables, self.fit, None
        vector = self.space.vectors[row] - fit.centre
        keys = tables.noun_keys(self.space.vocabulary.words[row])
        if distilled := tables.distilled:
            if (known := distilled.nouns.first_row(keys)) is not None:
                factors = distilled.noun_factors[known].astype(np.float32)
            else:
                factors = vector @ fit.noun_factors[:-1] + fit.noun_factors[-1]
        kind = tables.language.require_grammar().noun_kind(keys[0])
        return Noun(row, vector, tables.nouns.first_row(keys), kind, factors)


class Cast:
    """The nouns that fill one slot, by the corpus and by the list."""

    def __init__(self, sources: Sources, slot: Slot) -> None:
        self.tables, fit, listed = sources.tables, sources.fit, sources.listed
        self.row = self.tables.slots.row(slot)
        self.entries = self.tables.fillers.entries(self.row)
        self.nouns = self.tables.fillers.ids[self.entries]
        self.listed_rows = listed.rows_of(slot) if listed else []
        fillers = fit.noun_rows.take(self.nouns[:FILLERS_COMPARED]).tolist()
        rows = [0] * AXES + self.listed_rows + [row for row in fillers if row >= 0]
        # All that a noun is compared with, as one matrix: the axes, the listed nouns, the fillers.
        self.compared = sources.space.vectors.take(rows, axis=0)
        self.compared[0] = fit.prototypes[self.row]
        self.compared[1] = 0 if fit.like_verbs is None else fit.like_verbs[self.row]
        self.compared[2] = 0 if fit.role_axes is None else fit.role_axes[ROLES.index(slot.role)]
        self.compared[AXES : AXES + len(self.listed_rows)] -= fit.centre

    def signals(self, noun: Noun) -> tuple[float, ...]:
        """In the order of CAST_SIGNALS."""
        cosines, listed = self.compared.dot(noun.vector).tolist(), self.listed_rows
        # Without the noun itself, so that these mean the same whether it is listed or not.
        others = [cosines[at] for at, row in enumerate(listed, AXES) if row != noun.row]
        return (
            *cosines[:AXES],
            _mean_of_best(cosines[AXES + len(listed) :], NEAREST_FILLERS),
            *self._seen(noun.entry),
            self._kind_share(noun.kind),
            len(others) < len(listed),
            _mean_of_best(others, NEAREST_LISTED),
            sum(others) / max(len(others), 1),
        )

    def _seen(self, noun: int | None) -> tuple[float, float]:
        for entry in () if noun is None else (self.nouns == noun).nonzero()[0]:
            if count := int(self.tables.filler_counts[self.entries.start + entry]):
                score = self.tables.fillers.scores[self.entries.start + entry]
                return math.log1p(count), math.log1p(score / count)
        return 0, 0

    def _kind_share(self, kind: str | None) -> float:
        kinds = self.tables.kinds
        if kinds is None or kind is None or not any(shares := kinds[self.row].tolist()):
            return math.log(UNKNOWN_KIND_SHARE)
        return math.log(LEAST_KIND_SHARE + shares[NOUN_KINDS.index(kind)])


def _mean_of_best(cosines: list[float], count: int) -> float:
    return sum(sorted(cosines)[-count:]) / count


class SlotSignals:
    """What can be worked out for a slot before the noun is known."""

    def __init__(self, sources: Sources, slot: Slot, context: Sequence[int] = ()) -> None:
        space, tables, fit = sources.space, sources.tables, sources.fit
        self.sources = sources
        self.own, self.rival = sources.cast(slot), sources.cast(slot.rival)
        verb = space.vocabulary.find(slot.verb.partition(" ")[0])
        self.verb = 0 * fit.centre if verb is None else space.vectors[verb] - fit.centre
        seen, role = (
            tables.occurrences[tables.slots.of_verb(slot.verb)].tolist(),
            ROLES.index(slot.role),
        )
        self.role_share = math.log((seen[role] + 1) / (max(seen) + 1))
        towards = {"agent": 1, "patient": -1}.get(slot.role, 0)
        self.side_axis = 0 * fit.centre if fit.agent_axis is None else towards * fit.agent_axis
        self.context = unit(space.vectors[list(context)] - fit.centre) if context else None
        if tables.distilled is not None:
            own, rival = tables.distilled.slot_factors.take([self.own.row, self.rival.row], axis=0)
            self.factors = np.array([own, fit.role_factors[role], rival], dtype=np.float32)

    def of(self, row: int) -> list[float]:
        """In the order of SIGNALS."""
        noun = self.sources.noun(row)
        vector = noun.vector
        others = [] if self.context is None else (self.context @ vector).tolist()
        return [
            *self._log_odds(noun),
            *self.own.signals(noun),
            *self.rival.signals(noun),
            float(self.side_axis.dot(vector)),
            self.role_share,
            math.log((row + 50) / 5000),
            float(self.verb.dot(vector)),
            *((fmean(others), max(others), 1) if others else (0, 0, 0)),
            1,
        ]

    def _log_odds(self, noun: Noun) -> list[float]:
        if noun.factors is None:
            return [0, 0, 0, 0]
        odds: list[float] = self.factors.dot(noun.factors).tolist()
        mean, deviation = self.sources.fit.slot_spread[self.own.row].tolist()
        return [*odds, (odds[0] - mean) / deviation]
