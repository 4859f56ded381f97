"""English pronouns."""

from typing import NamedTuple


class Pronoun(NamedTuple):
    referent: str
    """The subject form: pronouns that share it may corefer. ANYONE for "who" and "someone"."""
    free: bool
    """Neither possessive nor reflexive, so that it can be a participant of its own."""


ANYONE = "anyone"
SPEAKERS = frozenset({"i", "we", "you"})
PRONOUNS = {
    form: Pronoun(referent, form in free.split())
    for referent, (free, bound) in {
        "he": ("he him", "his himself"),
        "she": ("she her", "herself"),
        "they": ("they them", "their themselves"),
        "it": ("it", ""),
        "i": ("i me", "my myself"),
        "we": ("we us", "our ourselves"),
        "you": ("you", "your yourself"),
        ANYONE: ("who whom someone somebody everyone anyone nobody", ""),
    }.items()
    for form in f"{free} {bound}".split()
}


def free_referent(word: str) -> str | None:
    pronoun = PRONOUNS.get(word)
    return pronoun.referent if pronoun and pronoun.free else None
