"""The nouns that a recipe's own lists give for each role."""

from dataclasses import dataclass
from functools import cached_property

from verbspace.arrays import Array
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles.slots import Slot, SlotRows
from verbspace.semantics.space.words import Rankings, Words


@dataclass
class Participants:
    verbs: Words
    nouns: Words
    noun_rows: Array
    """The row in the space of each noun, or -1."""
    ranked: Rankings
    """Nouns in the list's order, each with its pLMI in the corpus, by row of `slots`."""
    counts: Array
    """Of each entry of `ranked`, in the corpus."""

    @cached_property
    def slots(self) -> SlotRows:
        return SlotRows(self.verbs, ROLES)

    def rows_of(self, slot: Slot) -> list[int]:
        """In the space, for those of the slot's nouns that it has."""
        if slot.verb not in self.verbs:
            return []
        rows = self.noun_rows[self.ranked[self.slots.row(slot)][0]].tolist()
        return [row for row in rows if row >= 0]
