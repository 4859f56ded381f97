"""An English verb's prepositional phrases: which are arguments, and what roles they have."""

from collections.abc import Iterator
from typing import NamedTuple

from verbspace.languages.en.nouns import ANIMATE, OBJECTS, PLURALS, kind_of, kinds_of
from verbspace.languages.en.surface import heads_of, wholes
from verbspace.languages.en.verbs import verb_lists
from verbspace.languages.syntax import Argument, Token

PLACES = frozenset("in at on inside outside near aboard within under beneath beside behind".split())
MARKERS = PLACES | {
    *"about above across against along among around as below between beyond for from".split(),
    *"into like of off onto over past through to toward with down up".split(),
    "out of",
}
"""The others bring times and reasons, unless a verb governs them: "look after"."""
SPELLINGS = {"upon": "on", "towards": "toward", "amongst": "among", "round": "around"}
DIRECTIONS = frozenset("back away up down over out off forward around along on in".split())
"""Adverbs that may carry the verb's preposition: "away from home"."""
PARTS = frozenset(
    "middle center centre edge end top bottom front back side corner foot head heart part".split()
)
"""The middle of a room is a place, and the middle of a year is not."""


class Phrase(NamedTuple):
    preposition: str
    head: Token


class Verb(NamedTuple):
    """What the role of a phrase depends on."""

    token: Token
    lemma: str
    patients: list[Token]


def phrases_of(verb: Token) -> Iterator[Phrase]:
    """From spaCy's trees and from treebanks, which differ over gerunds and "out of"."""
    for child in verb.children:
        if child.relation == "obl" or (child.relation == "advcl" and child.tag == "VBG"):
            if preposition := preposition_of(child):
                yield Phrase(preposition, child)
        elif child.relation in ("prep", "advmod", "compound:prt") and child.children:
            yield from _phrases_under(child)


def preposition_of(noun: Token) -> str | None:
    cases = noun.dependents("case", "mark")
    words = [word.lemma for case in cases for word in (case, *case.dependents("fixed"))]
    if words[:2] == ["out", "of"]:
        return "out of"
    return SPELLINGS.get(words[0], words[0]) if words else None


def _phrases_under(word: Token) -> Iterator[Phrase]:
    for child in word.children:
        if child.relation == "pcomp" and child.tag == "VBG":
            yield Phrase(SPELLINGS.get(word.lemma, word.lemma), child)
        elif child.relation in ("nmod", "obl") and (inner := preposition_of(child)):
            if (word.lemma, inner) == ("out", "of") and word.relation != "compound:prt":
                yield Phrase("out of", child)
            elif word.lemma in DIRECTIONS:
                yield Phrase(inner, child)


def arguments_of(verb: Verb, phrase: Phrase) -> Iterator[Argument]:
    """A time, a manner or a set phrase gives none."""
    preposition, head = phrase
    governed = f"{verb.lemma} {preposition}" in verb_lists().governed
    if not governed and preposition not in MARKERS:
        return
    if head.pos == "VERB":
        if head.tag == "VBG" and preposition not in ("as", "like") and not head.governs("nsubj"):
            yield Argument(None, head, preposition)
        return
    if head.lemma in PARTS and preposition in PLACES:
        head = next(iter(wholes(head)), head)
    sets_scene = head.index < verb.token.index and head.head is verb.token and head.pos != "PRON"
    for noun in heads_of(head):
        if governed:
            yield Argument(None, noun, preposition)
        elif not _is_adverbial(preposition, noun):
            role = _role(verb, preposition, noun)
            if role or not sets_scene or head.relation not in ("obl", "nmod"):
                yield Argument(role, noun, preposition)


def misattached(verb: Verb, direct_object: Token) -> Iterator[Argument]:
    """The parser may hang a phrase on the object: "cut [the bread with a knife]"."""
    for noun in direct_object.dependents("nmod"):
        preposition = preposition_of(noun)
        if preposition == "with" and verb.lemma in verb_lists().handling:
            if "tool" in kinds_of(noun) and _is_instrument(verb, noun):
                yield Argument("instrument", noun, preposition)
        elif preposition == "to" or (preposition == "for" and kind_of(direct_object) in OBJECTS):
            found = arguments_of(verb, Phrase(preposition, noun))
            yield from (argument for argument in found if argument.role)


def _is_adverbial(preposition: str, noun: Token) -> bool:
    if noun.pos == "NUM" or f"{preposition} {noun.lemma}" in verb_lists().set_phrases:
        return True
    if noun.form == "place" and not noun.dependents("det", "amod", "nmod:poss", "nummod"):
        return True  # "in place of"
    kind = kind_of(noun)
    if kind == "quality":
        return preposition in ("with", "in")
    return kind == "time" or (kind == "measure" and preposition != "for")


def _role(verb: Verb, preposition: str, noun: Token) -> str | None:
    if preposition in PLACES:
        return "location" if _is_place(preposition, noun) else None
    if preposition == "with":
        return "instrument" if _is_instrument(verb, noun) else None
    lists = verb_lists()
    if preposition == "to" and verb.lemma in lists.sending:
        sends_thing = verb.patients and not any(map(_is_someone, verb.patients))
        receives = sends_thing and _is_someone(noun) and "place" not in kinds_of(noun)
    elif preposition == "to":
        receives = verb.lemma in lists.giving and can_receive(noun)
    else:
        provides = preposition == "for" and verb.lemma in lists.providing and verb.patients
        receives = provides and _is_someone(noun)
    return "recipient" if receives else None


def can_receive(noun: Token) -> bool:
    """A museum can be given a painting, though it is first of all a place."""
    kinds = kinds_of(noun)
    if not kinds:
        return noun.pos == "PROPN" or noun.lemma in PLURALS or noun.lemma == "other"
    return not ANIMATE.isdisjoint(kinds)


def _is_someone(noun: Token) -> bool:
    return can_receive(noun) and kind_of(noun) != "place"


def _is_place(preposition: str, noun: Token) -> bool:
    kinds = kinds_of(noun)
    if not kinds:  # most unknown names are places here, but after "on" they are shows and albums
        return noun.pos == "PROPN" and preposition in ("in", "at", "near")
    if kinds[0] == "place":
        return True
    if "place" in kinds:
        return preposition != "on" or kinds[0] != "group"
    return "holder" in kinds and (kinds[0] == "holder" or preposition == "on")


def _is_instrument(verb: Verb, noun: Token) -> bool:
    accompanies = verb.lemma in verb_lists().with_no_instrument or _tells_posture(noun)
    return not accompanies and can_serve(verb, noun)


def can_serve(verb: Verb, noun: Token) -> bool:
    """A tool serves any verb, and other things serve a verb that handles something."""
    lists, kinds = verb_lists(), kinds_of(noun)
    if not kinds or noun.pos != "NOUN":
        return False
    if "tool" in kinds or "device" in kinds:
        return not lists.is_intransitive(verb.lemma) or kinds[0] == "tool"
    handles = verb.lemma in lists.handling and bool(verb.patients)
    return handles and kinds[0] in OBJECTS and kinds[0] != "body"


def _tells_posture(noun: Token) -> bool:
    """As "with a knife in his hand" and "with his hands in his pockets" do."""
    is_limb = kind_of(noun) == "body"
    for word in noun.dependents("nmod", "acl", "advmod"):
        if preposition_of(word) != "of" and (is_limb or kind_of(word) == "body"):
            return True
    return False
