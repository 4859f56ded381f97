"""A text's verbs and their participants."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from verbspace.errors import UnknownWord
from verbspace.languages.passages import verb_clauses
from verbspace.semantics.model import Model
from verbspace.semantics.roles.features import slot_features
from verbspace.semantics.roles.fit import SlotFit
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot
from verbspace.semantics.space.search import Answer

FEATURES_SHOWN = 5


def role_spans(model: Model, text: str) -> Iterator[Answer]:
    """The parser gives no probabilities, so a label's confidence is its usual precision."""
    roles, grammar = model.require_roles(), model.language.require_grammar()

    @cache
    def typical(slot: Slot) -> list[Answer]:
        found = slot_features(roles.tables, slot, 2 * FEATURES_SHOWN, listed=roles.listed)
        shown = (feature for feature in found if model.space.vocabulary.is_shown(feature["word"]))
        return list(shown)[:FEATURES_SHOWN]

    @cache
    def fit_of(slot: Slot, noun: str) -> float | None:
        if slot.verb in roles.tables.verbs:
            with suppress(UnknownWord):
                row = model.space.vocabulary.require(noun)
                return SlotFit(model.space, roles.tables, roles.fit, slot).score(row)
        return None

    for clause in verb_clauses(grammar, model.require_parser(), text):
        if clause.lemma in grammar.copulas:
            continue
        start, end = grammar.verb_extent(clause)
        verb = {"start": start, "end": end, "key": clause.lemma}
        yield {**verb, "label": "verb", "confidence": grammar.precision["verb"]}
        for role, head, _ in clause.arguments:
            if role and role in FEATURE_ROLES:
                slot, noun = Slot(clause.lemma, role), grammar.noun_for(head)
                start, end = grammar.phrase_extent(head)
                yield {
                    "start": start,
                    "end": end,
                    "label": role,
                    "confidence": grammar.precision[role],
                    "key": head.lemma,
                    "verb": dict(verb),
                    "fit": fit_of(slot, noun) if noun else None,
                    "features": typical(slot),
                }
