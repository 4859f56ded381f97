"""What a corpus and a language model say of each verb's roles."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property

from verbspace.arrays import Array
from verbspace.errors import UnknownWord
from verbspace.languages import language_of
from verbspace.languages.base import Language
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles.feature_tables import FeatureTables
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot, SlotRows
from verbspace.semantics.space.search import Answer
from verbspace.semantics.space.spelling import SUGGESTIONS, near_rows
from verbspace.semantics.space.words import HashIndex, Rankings, Words

THIN_EVIDENCE = 50
"""A role seen fewer times than this in the corpus is reported as thin."""


@dataclass
class FillerSpace:
    """A language model's log odds of each noun in each slot, as two thin factors."""

    nouns: Words
    noun_factors: Array
    slot_factors: Array


@dataclass
class RoleTables:
    language_code: str
    verbs: Words
    spelling: HashIndex
    occurrences: Array
    """[slots]: how often the corpus fills it."""
    features: FeatureTables | None
    """Only a language with a `Narrative` has them."""
    nouns: Words
    fillers: Rankings
    """Nouns by pLMI, by row of `slots`."""
    filler_counts: Array
    """Of each entry of `fillers`."""
    slots_of_nouns: Rankings
    distilled: FillerSpace | None

    @cached_property
    def language(self) -> Language:
        return language_of(self.language_code)

    @cached_property
    def slots(self) -> SlotRows:
        return SlotRows(self.verbs, ROLES)

    @cached_property
    def feature_slots(self) -> SlotRows:
        return SlotRows(self.verbs, FEATURE_ROLES)

    def slot(self, typed: str, role: str, other_verbs: Container[str] = ()) -> Slot:
        """The role of a verb that is typed in any form."""
        word = self.language.normalise(typed)
        for verb in self.language.verb_keys(word):
            if verb in other_verbs or verb in self.verbs:
                return Slot(verb, role)
        found = near_rows(word.partition(" ")[0], self.verbs, self.spelling, self.language)
        near = self.verbs.take(row for _, row in found[:SUGGESTIONS])
        raise UnknownWord(typed, near, "is not a verb that this model has role tables for")

    def noun_keys(self, typed: str) -> tuple[str, ...]:
        """What the tables may call a noun, best first."""
        word = self.language.normalise(typed)
        lemma, pos = self.language.reading(word)
        return (lemma if pos == "NOUN" else word, word, *self.language.variants(word))

    def heading(self, typed: str, slot: Slot) -> Answer:
        """How every reply about a slot begins."""
        seen = int(self.occurrences[self.slots.row(slot)]) if slot.verb in self.verbs else 0
        evidence = {"occurrences": seen, "thin": seen < THIN_EVIDENCE}
        return {"verb": typed, "key": slot.verb, "role": slot.role, "evidence": evidence}
