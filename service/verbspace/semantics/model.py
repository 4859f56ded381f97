"""Everything that one release can answer from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from verbspace.errors import MissingFeature
from verbspace.languages.base import Language
from verbspace.languages.parser import Parser
from verbspace.languages.syntax import ROLES
from verbspace.semantics.classes.classifier import Classifier
from verbspace.semantics.classes.discovery import Discoveries
from verbspace.semantics.relations import Relation
from verbspace.semantics.roles.feature_tables import ListedFeatures
from verbspace.semantics.roles.features import slot_features
from verbspace.semantics.roles.fit_signals import Sources
from verbspace.semantics.roles.fit_tables import Fit
from verbspace.semantics.roles.participants import Participants
from verbspace.semantics.roles.slots import Slot
from verbspace.semantics.roles.tables import RoleTables
from verbspace.semantics.space.ratings import USUAL_TOLERANCE
from verbspace.semantics.space.search import Answer, Space
from verbspace.semantics.space.terms import Term

TOP_FEATURES, SLOTS_REMEMBERED = 5, 2_000
T = TypeVar("T")


@dataclass
class Roles:
    tables: RoleTables
    fit: Fit
    listed: ListedFeatures | None = None
    participants: Participants | None = None


@dataclass
class Model:
    space: Space
    classifiers: dict[str, Classifier] = field(default_factory=dict)
    discoveries: dict[str, Discoveries] = field(default_factory=dict)
    relations: dict[str, Relation] = field(default_factory=dict)
    roles: Roles | None = None
    parser: Parser | None = None

    @property
    def language(self) -> Language:
        return self.space.vocabulary.language

    def load(self) -> None:
        """Makes now what would be made on first use, so that forked workers share it."""
        vocabulary = self.space.vocabulary
        for words in vocabulary.words, vocabulary.aliases:
            words.starting_with("")
        if self.parser:
            self.parser.load()
        if self.roles:
            grammar = self.language.require_grammar()
            grammar.noun_kind(grammar.person)

    def classifier(self, name: str) -> Classifier:
        return _named(self.classifiers, "classifier", name)

    def discovered(self, name: str) -> Discoveries:
        return _named(self.discoveries, "classifier", name)

    def relation(self, name: str) -> Relation:
        return _named(self.relations, "relation", name)

    def partner_lemmas(self, names: Sequence[str]) -> Callable[[Term], set[int]]:
        """From a term to the ids of its listed partners' lemmas, in these relations."""
        relations, vocabulary = list(map(self.relation, names)), self.space.vocabulary

        def partners(term: Term) -> set[int]:
            word = self.language.normalise(term.spelling(vocabulary))
            keys = word, self.language.reading(word).lemma
            listed = (partner for relation in relations for partner in relation.listed_for(keys))
            rows = (row for row in map(vocabulary.find, listed) if row is not None)
            return {int(vocabulary.lemma_ids[row]) for row in rows}

        return partners

    def require_roles(self) -> Roles:
        if self.roles is None:
            raise MissingFeature("layer", "roles")
        return self.roles

    @cached_property
    def top_features(self) -> Callable[[Slot], list[Answer]]:
        """For running text, which has the same few verbs again and again. Do not change a list."""
        roles, vocabulary = self.require_roles(), self.space.vocabulary

        @lru_cache(SLOTS_REMEMBERED)
        def of_slot(slot: Slot) -> list[Answer]:
            found = slot_features(roles.tables, slot, 2 * TOP_FEATURES, listed=roles.listed)
            return vocabulary.shown(found, USUAL_TOLERANCE)[:TOP_FEATURES]

        return of_slot

    def fit_sources(self, use_dictionary: bool = True) -> Sources:
        roles = self.require_roles()
        listed = roles.participants if use_dictionary else None
        return Sources(self.space, roles.tables, roles.fit, listed)

    def require_parser(self) -> Parser:
        if self.parser is None:
            raise MissingFeature("layer", "roles")
        return self.parser

    def layers(self) -> list[str]:
        return [*self.classifiers, *(["roles"] if self.roles and self.parser else [])]

    def layer_labels(self, layer: str) -> list[str]:
        if layer not in self.layers():
            raise MissingFeature("layer", layer)
        return ["verb", *ROLES] if layer == "roles" else self.classifiers[layer].labels

    def summary(self) -> dict[str, Any]:
        return {
            "language": self.language.code,
            "words": len(self.space.vocabulary),
            "dimensions": self.space.vectors.shape[1],
            "classifiers": list(self.classifiers),
            "labels": {name: found.labels for name, found in self.classifiers.items()},
            "relations": list(self.relations),
            "roles": list(ROLES) if self.roles else [],
            "tables": self.roles.tables.names() if self.roles else [],
            "layers": self.layers(),
        }


def _named(features: Mapping[str, T], kind: str, name: str) -> T:
    if name not in features:
        raise MissingFeature(kind, name)
    return features[name]
