"""The verbs of an English text, with the clues that their clauses give to their classes."""

from collections.abc import Iterator
from functools import partial

from verbspace.languages.base import Mention
from verbspace.languages.en.pronouns import free_referent
from verbspace.languages.en.surface import AUXILIARY, surface_clause
from verbspace.languages.syntax import Clause, Sentence, Token

NAMED_RELATIONS = ("aux", "aux:pass", "advmod", "mark", "prep", "compound:prt")
"""Dependents that are few enough in kind to be named."""
EVENTS = frozenset(
    (
        "breakfast brunch lunch dinner supper meal snack tea coffee drink beer bite sip sandwich"
        " pizza soup salad cake bath shower wash shave nap rest sleep break walk run swim ride"
        " dance drive trip holiday vacation picnic party meeting chat talk conversation discussion"
        " argument fight quarrel row laugh cry look try go fun lesson interview accident operation"
        " surgery baby smoke game"
    ).split()
)
"""Things that one does or consumes by having them."""


def mentions(sentence: Sentence) -> Iterator[Mention]:
    for token in sentence:
        if token.pos == "VERB" and token.relation not in (*AUXILIARY, "amod"):
            clause = surface_clause(token)
            yield Mention(token.start, token.end, {clause.lemma: 1.0}, 1.0, partial(_clues, clause))


def _clues(clause: Clause) -> list[str]:
    """Each clue also comes with the verb, since "look at" and "laugh at" say different things."""
    shared = [*_form(clause), *_participants(clause), *_dependents(clause.predicate)]
    return [*shared, *(f"{clause.predicate.lemma}: {clue}" for clue in shared)]


def _form(clause: Clause) -> Iterator[str]:
    verb = clause.predicate
    helpers = verb.dependents("aux", "aux:pass")
    tense = next((word.tag for word in helpers), verb.tag).replace("VBP", "VBZ")
    progressive = verb.tag == "VBG" and verb.governs("aux", "be")
    yield f"tense {tense}"
    yield f"form {verb.tag} {tense} progressive {progressive} passive {clause.passive}"
    yield f"serves as {verb.relation}"
    if progressive:
        yield "progressive"
    if clause.negated:
        yield "negated"


def _participants(clause: Clause) -> Iterator[str]:
    verb = clause.predicate
    has_patient = clause.passive or any(role == "patient" for role, *_ in clause.arguments)
    has_patient = has_patient or verb.governs("obj")
    complements = sorted({_complement(word) for word in verb.dependents("ccomp", "xcomp")})
    yield f"takes patient {has_patient}"
    yield f"takes patient {has_patient}, complement {' '.join(complements) or 'none'}"
    for role, head, _ in clause.arguments:
        if role in ("agent", "patient"):
            yield f"{role} is {_kind(head)}"
            yield f"{role} {head.lemma}"


def _complement(head: Token) -> str:
    return head.relation if head.pos == "VERB" else "property"


def _kind(head: Token) -> str:
    person = free_referent(head.lemma) not in (None, "it") or head.lemma == "who"
    if person or head.pos == "PROPN":
        return "person"
    return "event" if head.lemma in EVENTS else head.pos


def _dependents(verb: Token) -> Iterator[str]:
    for child in verb.children:
        if child.relation in NAMED_RELATIONS:
            yield f"with {child.lemma}"
        elif child.relation.startswith("obl"):
            yield from (f"with {case.lemma}" for case in child.dependents("case"))
        elif child.relation in ("npadvmod", "expl", "iobj"):
            yield f"has {child.relation}"
