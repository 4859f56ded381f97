"""What a corpus and a language model say of each verb's roles."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property

from verbspace.arrays import Array
from verbspace.errors import UnknownWord
from verbspace.languages import language_of
from verbspace.languages.base import Language
from verbspace.languages.syntax import NOUN_KINDS, ROLES
from verbspace.semantics.roles.feature_tables import FeatureTables
from verbspace.semantics.roles.frame_table import Frames
from verbspace.semantics.roles.sightings import Sightings
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot, SlotRows
from verbspace.semantics.space.search import Answer
from verbspace.semantics.space.spelling import SUGGESTIONS, near_rows
from verbspace.semantics.space.words import HashIndex, Rankings, Words

THIN_EVIDENCE = 50
"""A role seen fewer times than this in the corpus is reported as thin."""
MIN_SHARE_OF_PEOPLE = 0.25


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
    kinds: Array | None
    """[slots, NOUN_KINDS]: the share of its fillers of each kind, pronouns included."""
    lenders: Rankings | None
    """The verbs whose evidence eked out a slot's own."""
    frames: Frames | None
    sightings: Sightings | None

    @cached_property
    def language(self) -> Language:
        return language_of(self.language_code)

    @cached_property
    def slots(self) -> SlotRows:
        return SlotRows(self.verbs, ROLES)

    @cached_property
    def feature_slots(self) -> SlotRows:
        return SlotRows(self.verbs, FEATURE_ROLES)

    def names(self) -> list[str]:
        """Of the routes under `roles/` that not every model can answer."""
        parts = {"frames": self.frames, "examples": self.sightings, "features": self.features}
        return ["fillers", *(name for name, part in parts.items() if part is not None)]

    def slot(self, typed: str, role: str, other_verbs: Container[str] = ()) -> Slot:
        return Slot(self.verb(typed, other_verbs), role)

    def verb(self, typed: str, other_verbs: Container[str] = ()) -> str:
        """The key of a verb that is typed in any form."""
        spelling = self.language.verb_spelling(self.language.as_verb(typed))
        for verb in self.language.verb_keys(spelling):
            if verb in other_verbs or verb in self.verbs:
                return verb
        word = self.language.normalise(typed)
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
        row = self.slots.row(slot) if slot.verb in self.verbs else None
        evidence = evidence_of(0 if row is None else int(self.occurrences[row]))
        lenders = self.lenders[row][0] if self.lenders and row is not None else ()
        if len(lenders):
            evidence["lent_by"] = self.verbs.take(lenders)
        return {"verb": typed, "key": slot.verb, "role": slot.role, "evidence": evidence}

    def share(self, slot: Slot) -> float:
        """How often the role is filled, beside the verb's most often filled one."""
        seen = self.occurrences[self.slots.of_verb(slot.verb)].tolist()
        return float(seen[ROLES.index(slot.role)] / max(*seen, 1))

    def takes_people(self, slot: Slot) -> bool:
        return self.kinds is None or of_people(self.kinds[self.slots.row(slot)])


def evidence_of(occurrences: int) -> Answer:
    return {"occurrences": occurrences, "thin": occurrences < THIN_EVIDENCE}


def of_people(kinds: Array) -> bool:
    return bool(kinds[NOUN_KINDS.index("person")] > MIN_SHARE_OF_PEOPLE)
