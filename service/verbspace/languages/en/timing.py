"""The order of two events in an English story."""

from verbspace.languages.narrative import Timing
from verbspace.languages.syntax import Token

EARLIER = frozenset({"after", "because", "since", "once", "for"})
LATER = frozenset({"before", "until", "till", "so", "to"})
MEANWHILE = frozenset({"while", "whilst", "as"})


def timing(first: Token, second: Token) -> Timing:
    """Events happened in the order told, unless a connective or a pluperfect says otherwise."""
    for inner, outer in ((first, second), (second, first)):
        if _governor(inner) is outer:
            marks = _connectives(inner)
            if marks & EARLIER:
                return "before" if inner is first else "after"
            if marks & MEANWHILE or (inner.tag == "VBG" and not marks):
                return "during"
            if marks & LATER:
                return "after" if inner is first else "before"
    flashback = _pluperfect(second) and not _pluperfect(first)
    return "after" if flashback else "before"


def _connectives(verb: Token) -> set[str]:
    marks = {mark.lemma for mark in verb.dependents("mark", "aux", "case")}
    return marks | {verb.head.lemma} if verb.relation == "pcomp" and verb.head else marks


def _governor(verb: Token) -> Token | None:
    return verb.head.head if verb.relation == "pcomp" and verb.head else verb.head


def _pluperfect(verb: Token) -> bool:
    return any(aux.form.lower() in ("had", "having") for aux in verb.dependents("aux"))
