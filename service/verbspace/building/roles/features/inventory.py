"""The verbs to describe, and the constructions to describe them with."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from verbspace.arrays import Array, centred, top, unit
from verbspace.building.ids import Ids
from verbspace.building.roles.evidence import Evidence
from verbspace.building.roles.features.constructions import is_presentable
from verbspace.languages.base import POS_TAGS
from verbspace.languages.narrative import DOES, IS, UNDERGOES, Construction
from verbspace.readers.word_lists import read_labels
from verbspace.semantics.roles.feature_tables import ListedFeatures
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.words import Words
from verbspace.shipped import SHIPPED

COMMON_VERBS, COMMON_ADJECTIVES, COMMON_IN_CORPUS = 2_000, 3_000, 5_000
MIN_OBJECT_SHARE, ENOUGH_SUBJECTS = 0.1, 30
VERBS_AT_ONCE = 32


class Inventory:
    def __init__(
        self, evidence: Evidence, verbs: Words, space: Space, listed: ListedFeatures
    ) -> None:
        self.evidence, self.space, self.listed = evidence, space, listed
        self.language = space.vocabulary.language
        self.narrative = self.language.require_grammar().narrative()
        self.verbs = list(dict.fromkeys([*verbs, *listed.verbs]))
        self.kept = len(verbs)
        """How many of them are the tables'. The rest are here only to teach."""
        self.transitivity = read_labels(
            SHIPPED / self.language.code / "transitivity.tsv", self.language
        )
        self.columns = Ids[Construction]()
        self.columns.of(list(self.listed_glosses))
        for construction in self._common_constructions():
            is_new = self.columns.keys().isdisjoint(self.narrative.worded_alike(construction))
            if is_new and self._can_be_said(construction):
                self.columns.of([construction])
        self.constructions = list(self.columns)

    def slots(self, role: str) -> list[Slot]:
        return [Slot(verb, role) for verb in self.verbs]

    def blocks(self, rows: Array) -> Iterator[Array]:
        """A few verbs at a time, since each has a dense row of every signal."""
        return (rows[start : start + VERBS_AT_ONCE] for start in range(0, len(rows), VERBS_AT_ONCE))

    @cached_property
    def listed_glosses(self) -> dict[Construction, str]:
        """The list's commonest wording of each of its constructions."""
        glosses: dict[Construction, str] = {}
        for row, _ in Counter(self.listed.features.ranked.ids.tolist()).most_common():
            construction = Construction.parse(self.listed.constructions[row])
            glosses.setdefault(construction, self.listed.glosses[row])
        return glosses

    @cached_property
    def fillers(self) -> dict[str, Any]:
        """By role, [verbs, nouns]."""
        evidence = self.evidence
        return {role: evidence.fillers[evidence.rows(self.slots(role))] for role in FEATURE_ROLES}

    @cached_property
    def has_role(self) -> dict[str, Array]:
        """By role, for each verb. The corpus overrules the dictionary only where it is clear."""
        agents, patients = (self.fillers[role].sum(axis=1) for role in FEATURE_ROLES)
        labels = np.array([self.transitivity.get(verb, "") for verb in self.verbs])
        seldom = (agents >= ENOUGH_SUBJECTS) & (patients < MIN_OBJECT_SHARE * agents)
        has_patient = np.where(
            labels == "intransitive", patients > agents, (labels == "transitive") | ~seldom
        )
        return {"agent": np.ones(len(self.verbs), bool), "patient": has_patient}

    @cached_property
    def verb_vectors(self) -> Array:
        return self._vectors([self._forms(verb) for verb in self.verbs])

    @cached_property
    def word_vectors(self) -> Array:
        """Of the constructions."""
        return self._vectors(
            [
                self._forms(word) if relation in (DOES, UNDERGOES) else word.split()
                for relation, word in self.constructions
            ]
        )

    def _forms(self, verb: str) -> list[str]:
        """Together they mean the verb, where "duck" alone would mean the bird."""
        head = verb.partition(" ")[0]
        return [head, *self.narrative.verbal_forms(head)]

    def _vectors(self, phrases: Sequence[Sequence[str]]) -> Array:
        """Less what all of them share. Zeros for one without a known word."""
        vectors = np.zeros((len(phrases), self.space.vectors.shape[1]), np.float32)
        for vector, words in zip(vectors, phrases, strict=True):
            rows = [row for row in map(self.space.vocabulary.find, words) if row is not None]
            vector += self.space.vectors[rows].sum(axis=0)
        return centred(unit(vectors))

    def _common_constructions(self) -> Iterator[Construction]:
        evidence, vocabulary = self.evidence, self.space.vocabulary
        slots, adjectives = list(evidence.slots), list(evidence.adjectives)
        in_chains = top(evidence.chains().sum(axis=0), COMMON_IN_CORPUS).tolist()
        yield from filter(None, (slots[row].construction for row in in_chains))
        modifying = top(evidence.modifiers.sum(axis=0), COMMON_ADJECTIVES).tolist()
        in_vectors = np.flatnonzero(vocabulary.pos == POS_TAGS.index("ADJ"))[:COMMON_ADJECTIVES]
        yield from (Construction(IS, adjectives[column]) for column in modifying)
        yield from (Construction(IS, vocabulary.dictionary_form(row)) for row in in_vectors)
        for verb in islice(self.verbs, COMMON_VERBS):
            yield from (Construction(DOES, verb), Construction(UNDERGOES, verb))

    def _can_be_said(self, construction: Construction) -> bool:
        """Nobody "is died", whatever the parser made of a sentence."""
        relation, word = construction
        no_passive = relation == UNDERGOES and self.transitivity.get(word) == "intransitive"
        return is_presentable(self.language, word) and not no_passive
