"""Slots: the roles of particular verbs, and the rows that tables keep them in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from verbspace.languages.narrative import RELATION_OF_ROLE, Construction
from verbspace.languages.syntax import ROLES
from verbspace.semantics.space.words import Words

FEATURE_ROLES = ROLES[:2]
"""The roles that have features."""


class Slot(NamedTuple):
    verb: str
    """Or the adjective or noun of a property."""
    role: str

    @classmethod
    def parse(cls, written: str) -> Self:
        role, _, verb = written.partition(":")
        return cls(verb, role)

    def __str__(self) -> str:
        return f"{self.role}:{self.verb}"

    @property
    def rival(self) -> "Slot":
        """The slot that it is most easily confused with."""
        return Slot(self.verb, "patient" if self.role == "agent" else "agent")

    @property
    def construction(self) -> Construction | None:
        """What filling it says of a participant: the patient of "release" is released."""
        relation = RELATION_OF_ROLE.get(self.role)
        return Construction(relation, self.verb) if relation else None


class Frame(NamedTuple):
    verb: str
    marker: str

    def __str__(self) -> str:
        return f"{self.marker}:{self.verb}"


@dataclass(frozen=True)
class SlotRows:
    """Numbers the slots verb by verb, and within a verb role by role."""

    verbs: Words
    roles: Sequence[str]

    def __iter__(self) -> Iterator[Slot]:
        return (Slot(verb, role) for verb in self.verbs for role in self.roles)

    def __getitem__(self, row: int) -> Slot:
        verb, role = divmod(row, len(self.roles))
        return Slot(self.verbs[verb], self.roles[role])

    def row(self, slot: Slot) -> int:
        return self.of_verb(slot.verb).start + self.roles.index(slot.role)

    def of_verb(self, verb: str) -> "slice[int, int, int | None]":
        first = self._verb_rows[verb] * len(self.roles)
        return slice(first, first + len(self.roles))

    @cached_property
    def _verb_rows(self) -> dict[str, int]:
        return {verb: row for row, verb in enumerate(self.verbs)}

    def of_role(self, role: str) -> slice:
        return slice(self.roles.index(role), None, len(self.roles))
