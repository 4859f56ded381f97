"""Ekes out a seldom seen role with the fillers of the verb's aspect partner and of like verbs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse

from verbspace.arrays import Array, top
from verbspace.building.roles.association import plmi, strongest
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot, SlotRows
from verbspace.semantics.roles.tables import THIN_EVIDENCE

SIMILAR_VERBS, MIN_COSINE, MIN_AGREEING = 5, 0.45, 3
TYPICAL_FILLERS = 30
MIN_ROLE_SHARE = 0.2
PARTNER_WEIGHT, SIMILAR_WEIGHT = 0.5, 0.15
"""What a lent sighting counts for, beside the verb's own."""

Partners = Mapping[str, Sequence[str]]
"""Verbs that differ only in aspect, and so have the same participants."""


@dataclass
class Lending:
    slots: SlotRows
    counts: Any
    """[slots, nouns]"""
    occurrences: Array
    uses: Array
    verb_vectors: Array
    partners: Partners

    def lent(self) -> tuple[Any, Any]:
        """The counts to add, and [slots, verbs] for who lent them."""
        partners, similar = self._links(self._partner_rows), self._links(self._similar_rows)
        # No partner outweighs what a well attested role would show.
        scale = np.minimum(PARTNER_WEIGHT, THIN_EVIDENCE / np.maximum(self.occurrences, 1))
        from_partners = partners @ sparse.diags_array(scale) @ self.counts
        typical = (strongest(plmi(self.counts), TYPICAL_FILLERS) > 0).astype(np.float32)
        votes = similar @ typical
        agreed = votes.multiply(votes >= MIN_AGREEING)
        heard = sparse.diags_array((agreed.sum(axis=1) > 0).astype(np.float32)) @ similar
        slots, lenders = (partners + heard).nonzero()
        cells = np.ones(len(slots)), (slots, lenders // len(self.slots.roles))
        shape = len(self.occurrences), len(self.uses)
        return from_partners + SIMILAR_WEIGHT * agreed, sparse.csr_array(cells, shape)

    def _links(self, lenders_of: Callable[[int], Iterator[int]]) -> Any:
        thin = (self.occurrences < THIN_EVIDENCE).nonzero()[0].tolist()
        pairs = [(row, lender) for row in thin for lender in lenders_of(row)]
        cells = np.ones(len(pairs), np.float32), np.array(pairs, np.int32).reshape(-1, 2).T
        return sparse.csr_array(cells, (len(self.occurrences),) * 2)

    def _partner_rows(self, row: int) -> Iterator[int]:
        verb, role = self.slots[row]
        for partner in self.partners.get(verb, ()):
            if partner in self.slots.verbs:
                lender = self.slots.row(Slot(partner, role))
                if self.counts.indptr[lender] < self.counts.indptr[lender + 1]:
                    yield lender

    def _similar_rows(self, row: int) -> Iterator[int]:
        """Only for a role that the verb is seen to have: a like verb may be its causative."""
        verb, role = divmod(row, len(self.slots.roles))
        if self.slots.roles[role] not in FEATURE_ROLES:
            return
        if self.occurrences[row] < max(2, MIN_ROLE_SHARE * self.uses[verb]):
            return
        attested = self.occurrences[role :: len(self.slots.roles)] >= THIN_EVIDENCE
        cosines = self.verb_vectors @ self.verb_vectors[verb] * attested
        for other in top(cosines, SIMILAR_VERBS).tolist():
            if cosines[other] >= MIN_COSINE:
                yield other * len(self.slots.roles) + role
