"""A text's verbs and their participants."""

from collections.abc import Iterator
from functools import cache, lru_cache, partial

from verbspace.languages.passages import verb_clauses
from verbspace.semantics.model import Model
from verbspace.semantics.roles.fit import SlotFit, score_of
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot
from verbspace.semantics.space.search import Answer

SLOTS_KEPT = 100


def role_spans(model: Model, text: str) -> Iterator[Answer]:
    """The parser gives no probabilities, so a label's confidence is its usual precision."""
    roles, grammar = model.require_roles(), model.language.require_grammar()
    parser = model.require_parser()

    scorer = lru_cache(SLOTS_KEPT)(partial(SlotFit, model.fit_sources()))

    @cache
    def fit_of(slot: Slot, noun: str) -> float | None:
        row = model.space.vocabulary.find(noun)
        if row is None or slot.verb not in roles.tables.verbs:
            return None
        return score_of(scorer(slot).logit(row))

    # A word that is read as two verbs, `look` and then `look after`, is shown as the last.
    clauses = {found.predicate: found for found in verb_clauses(grammar, parser, text)}
    for clause in clauses.values():
        if clause.lemma in grammar.copulas:
            continue
        start, end = grammar.verb_extent(clause)
        verb = {"start": start, "end": end, "key": clause.lemma}
        yield {**verb, "label": "verb", "confidence": grammar.precision["verb"]}
        for role, head, _ in clause.arguments:
            if role is not None:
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
                    "features": model.top_features(slot) if role in FEATURE_ROLES else [],
                }
