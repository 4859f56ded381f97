"""Which nouns fill each role of each verb."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from verbspace.arrays import Array
from verbspace.building.roles.evidence import Evidence
from verbspace.languages.base import Language
from verbspace.languages.syntax import NAME, NOUN_KINDS, PERSON, ROLES, THING
from verbspace.semantics.roles.slots import Slot, SlotRows
from verbspace.semantics.roles.tables import of_people

MIN_PATIENT_SHARE = 0.04
"""The parser finds an object for any verb now and then."""
COMMON_USES, RARE_ROLE_SHARE = 100, 0.25
"""A noun that is seen once, in a rare role of a common verb, is more often a slip than not."""
MAX_PATIENT_LEAD = 20
ABSTRACT, USUAL_KIND_SHARE = ("abstract", "time"), 0.4


@dataclass
class FillerCounts:
    language: Language
    evidence: Evidence
    slots: SlotRows

    @cached_property
    def _all(self) -> Any:
        """[slots, the evidence's nouns], with pronouns and names."""
        return self.evidence.fillers[self.evidence.rows(self.slots)]

    @cached_property
    def occurrences(self) -> Array:
        return np.asarray(self._all.sum(axis=1), np.int32)

    @cached_property
    def uses(self) -> Array:
        return np.asarray(self.evidence.usage[self.evidence.verb_rows(self.slots.verbs), 0])

    @cached_property
    def nouns(self) -> dict[str, int]:
        """Those that may be shown, with their columns in the evidence."""
        language, grammar = self.language, self.language.require_grammar()
        return {
            noun: column
            for noun, column in self.evidence.nouns.items()
            if noun not in (PERSON, NAME, THING)
            and grammar.is_common_word(noun.partition(" ")[0])
            and (not language.names_group(noun) or language.has_plain_sense(noun))
        }

    @cached_property
    def kinds(self) -> Array:
        grammar = self.language.require_grammar()
        named = {noun: grammar.noun_kind(noun) for noun in self.nouns} | {PERSON: "person"}
        columns = [(self.evidence.nouns[n], NOUN_KINDS.index(k)) for n, k in named.items() if k]
        shape = len(self.evidence.nouns), len(NOUN_KINDS)
        of_kind = sparse.csr_array((np.ones(len(columns)), np.array(columns).T), shape)
        counts = (self._all @ of_kind).toarray()
        shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        return np.asarray(shares.round(2), np.float16)

    @cached_property
    def has_role(self) -> Array:
        has = np.ones(len(self.occurrences), dtype=bool)
        patients = self.slots.of_role("patient")
        has[patients] = self.occurrences[patients] >= MIN_PATIENT_SHARE * self.uses
        return has

    @cached_property
    def counts(self) -> Any:
        """[slots, nouns]"""
        return self.shown(self._all, np.array(list(map(of_people, self.kinds))))

    @cached_property
    def trusted(self) -> Any:
        """`counts`, less what is probably the parser's error."""
        uses, cells = np.repeat(self.uses, len(self.slots.roles)), sparse.coo_array(self.counts)
        is_rare = (uses >= COMMON_USES) & (self.occurrences < RARE_ROLE_SHARE * uses)
        kept = self.has_role[cells.row] & ~(is_rare[cells.row] & (cells.data == 1))
        weights = kept * self._credibility_of_agents(cells)
        trusted = sparse.csr_array((cells.data * weights, (cells.row, cells.col)), cells.shape)
        trusted.eliminate_zeros()
        return trusted

    def _credibility_of_agents(self, cells: Any) -> Array:
        """For each cell. Doors seldom open anything, and an injury cuts only in "cut short"."""
        weights, width = np.ones(cells.nnz, np.float32), len(self.slots.roles)
        agents = (cells.row % width == ROLES.index("agent")).nonzero()[0]
        if not len(agents):
            return weights
        rows, nouns = cells.row[agents], cells.col[agents]
        patient_rows = rows + ROLES.index("patient") - ROLES.index("agent")
        is_slip = self.counts[patient_rows, nouns] > MAX_PATIENT_LEAD * cells.data[agents]
        kinds = list(map(self.language.require_grammar().noun_kind, self.nouns))
        is_abstract = np.array([kind in ABSTRACT for kind in kinds])[nouns]
        abstract_share = self.kinds[rows][:, list(map(NOUN_KINDS.index, ABSTRACT))].sum(axis=1)
        takes_object = 2 * self.occurrences[patient_rows] > self.uses[rows // width]
        discount = np.minimum(abstract_share / USUAL_KIND_SHARE, 1)
        weights[agents] = ~is_slip * np.where(is_abstract & takes_object, discount, 1)
        return weights

    def of_listed(self, listed: Mapping[Slot, Sequence[str]]) -> Any:
        """[slots, nouns]: 1 for the listed nouns that the corpus has there too."""
        columns = {noun: column for column, noun in enumerate(self.nouns)}
        pairs = [
            (self.slots.row(slot), columns[noun])
            for slot, nouns in listed.items()
            for noun in filter(columns.__contains__, nouns)
        ]
        cells = np.ones(len(pairs)), np.array(pairs, np.int32).reshape(-1, 2).T
        return sparse.csr_array(cells, self.counts.shape).multiply(self.counts > 0)

    def shown(self, counts: Any, are_people: Array) -> Any:
        """The columns of `nouns`. Where people fill the row, "whites" are people, and left out."""
        cells = sparse.coo_array(counts[:, list(self.nouns.values())])
        cells.data *= ~(are_people[cells.row] & self._two_faced[cells.col])
        cells.eliminate_zeros()
        return sparse.csr_array(cells)

    @cached_property
    def _two_faced(self) -> Array:
        return np.fromiter(map(self.language.has_plain_sense, self.nouns), bool)
