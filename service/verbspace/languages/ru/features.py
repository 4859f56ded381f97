"""A token's morphology, as the dictionary confirms it, in a form that rules can use."""

from functools import lru_cache
from typing import NamedTuple

from verbspace.languages.syntax import Token

# Our own features, beside those of Universal Dependencies.
POSSIBLE_CASE, SUBJECT_NUMBER = "PossibleCase", "SubjectNumber"
TRANSITIVE, HAS_TWIN = "Subcat=Tran", "Twin=Tran"
UNLISTED, OLD, PLACE_NAME = "Unlisted=Yes", "Style=Arch", "NameType=Geo"


class Features(NamedTuple):
    case: str | None
    """The likeliest."""
    cases: frozenset[str]
    """All that the form can have."""
    number: str | None
    subject_numbers: frozenset[str]
    """Its number if it is a nominative: руки is then plural, whatever the tagger says."""
    gender: str | None
    person: str | None
    verb_form: str | None
    animate: bool
    imperative: bool
    passive: bool
    short: bool
    transitive: bool
    has_twin: bool
    """Whether it is a transitive verb with -ся added."""


def features(token: Token) -> Features:
    return _features(token.morphology)


@lru_cache(maxsize=20_000)
def _features(morphology: frozenset[str]) -> Features:
    def values(name: str) -> frozenset[str]:
        return frozenset(f.partition("=")[2] for f in morphology if f.startswith(f"{name}="))

    def value(name: str) -> str | None:
        return min(values(name), default=None)

    return Features(
        case=value("Case"),
        cases=values(POSSIBLE_CASE),
        number=value("Number"),
        subject_numbers=values(SUBJECT_NUMBER),
        gender=value("Gender"),
        person=value("Person"),
        verb_form=value("VerbForm"),
        animate="Animacy=Anim" in morphology,
        imperative="Mood=Imp" in morphology,
        passive="Voice=Pass" in morphology,
        short="Variant=Short" in morphology,
        transitive=TRANSITIVE in morphology,
        has_twin=HAS_TWIN in morphology,
    )
