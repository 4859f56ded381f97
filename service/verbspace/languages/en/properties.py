"""What an English sentence says that someone or something is: "the letter is famous"."""

from verbspace.languages.en.surface import (
    REACH,
    governor,
    heads_of,
    is_negated,
    lender_of,
    subjects_of,
)
from verbspace.languages.syntax import PROPERTY, Argument, Clause, Token

LINKING_VERBS = frozenset(("be become seem remain feel look appear grow get stay sound").split())


def property_clause(predicate: Token) -> Clause | None:
    if not (bearers := _bearers(predicate)):
        return None
    arguments = [Argument(PROPERTY, head) for bearer in bearers for head in heads_of(bearer)]
    head = governor(predicate)
    negated = is_negated(predicate) or (head is not None and is_negated(head))
    return Clause(predicate, predicate.lemma, arguments, False, negated)


def _bearers(predicate: Token) -> list[Token]:
    """What a predicate adjective or noun is said of."""
    for _ in range(REACH):
        if predicate.children and predicate.dependents("cop"):
            return [] if predicate.governs("case") else subjects_of(predicate, lender_of)
        if predicate.relation not in ("xcomp", "conj") or not (head := governor(predicate)):
            break
        if predicate.relation == "xcomp":
            return subjects_of(head, lender_of) if head.lemma in LINKING_VERBS else []
        if head.pos != predicate.pos:
            break
        predicate = head
    return []
