"""What kind of thing an English noun, name or pronoun stands for."""

import tomllib
from functools import cache

from verbspace.languages.en.pronouns import PRONOUNS
from verbspace.languages.en.surface import REACH
from verbspace.languages.syntax import NounKind, Token
from verbspace.shipped import SHIPPED, shipped_table

Kinds = tuple[str, ...]
"""The main one first. They are finer than NounKind. Empty for a word that could be anything."""

BROAD_KINDS: dict[str, NounKind] = {
    "person": "person",
    "animal": "animal",
    "group": "group",
    "place": "place",
    "tool": "tool",
    "device": "tool",
    "holder": "thing",
    "body": "thing",
    "stuff": "thing",
    "thing": "thing",
    "time": "time",
    "measure": "abstract",
    "quality": "abstract",
    "abstract": "abstract",
}
ALIVE = frozenset({"person", "animal"})
ANIMATE = ALIVE | {"group"}
OBJECTS = frozenset({"tool", "device", "holder", "body", "stuff", "thing"})

PEOPLE = frozenset(
    [form for form, pronoun in PRONOUNS.items() if pronoun.referent not in ("it", "they")]
    + "anybody everybody whoever oneself yourselves thou thee ye".split()
)
PLURALS = frozenset({"they", "them", "themselves"})
THINGS = frozenset(
    "it itself this that what which something anything nothing everything whatever".split()
)
STAND_INS = frozenset({"one", "other", "another", "none"})
"""Tagged as nouns, they only stand in for one."""
HEADWORDS = {"leaves": "leaf", "lives": "life", "bases": "base"} | {
    plural: plural for plural in "data media goods glasses pants shorts".split()
}
"""Plurals that the lexicon takes for another word's."""
NAME_PARTS = ("compound", "flat", "nmod:desc")


@cache
def noun_kinds() -> dict[str, Kinds]:
    """Names are capitalised."""
    table = shipped_table("en/roles/noun-kinds.tsv.xz")
    shared = {row: tuple(row.split()) for row in set(table.values())}
    kinds = {noun: shared[row] for noun, row in table.items()}
    lists = tomllib.loads((SHIPPED / "en/roles/nouns.toml").read_text("utf-8"))
    for kind, nouns in (*lists["main"].items(), *lists["names"].items()):
        kinds |= dict.fromkeys(nouns.split(), (kind,))
    for kind, nouns in lists["also"].items():
        kinds |= {noun: (*kinds.get(noun, ()), kind) for noun in nouns.split()}
    return kinds


def headword(noun: Token) -> str:
    return HEADWORDS.get(noun.form.lower(), noun.lemma)


def kinds_of(head: Token) -> Kinds:
    if head.pos == "PROPN":
        return _kinds_of_name(head)
    if head.lemma in PEOPLE:
        return ("person",)
    if head.lemma in THINGS:
        return ("unnamed",)
    if head.lemma in ("%", "percent"):
        return ("measure",)
    if head.pos != "NOUN" or head.lemma in STAND_INS:
        return ()
    return noun_kinds().get(headword(head), ())


def kind_of(head: Token) -> str | None:
    kinds = kinds_of(head)
    return kinds[0] if kinds else None


def may_be_animate(head: Token) -> bool:
    """Names of places count, since countries and cities act."""
    kinds = kinds_of(head)
    return not kinds or not ANIMATE.isdisjoint(kinds) or (head.pos == "PROPN" and "place" in kinds)


def _kinds_of_name(head: Token) -> Kinds:
    """By a title, or by how it ends: "Mr Hill", "New York", "Oak Street", "the Museum"."""
    known = noun_kinds()
    parts = head.dependents(*NAME_PARTS) if len(head.children) <= REACH else []
    words = [word.form.title() for word in sorted([*parts, head], key=lambda word: word.index)]
    if known.get(words[0]) == ("person",):
        return ("person",)
    if listed := known.get("_".join(words[-2:])) or known.get(words[-1]):
        return listed
    common = known.get(words[-1].lower(), ()) if parts or head.governs("det") else ()
    return common if "place" in common or "group" in common else ()
