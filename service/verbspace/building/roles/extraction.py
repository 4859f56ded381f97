"""What one parsed shard says of roles: their fillers, their narrative chains, their verbs' usage.

A slot is a predicate and a role, written `patient:arrest` or `property:famous`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import orjson

from verbspace.building.corpus.tally import Pairs, pack
from verbspace.building.roles.parsing import documents_of
from verbspace.languages.en import coreference
from verbspace.languages.en.clauses import PROPERTY, Clause, clauses
from verbspace.languages.syntax import Sentence, Token
from verbspace.readers.shards import Shard

VERSION = 1
"""Part of the cache key. Raise it when the same parse would give other counts."""

TABLES = ("fillers", "sequence", "overlap", "usage", "tags")
PERSON, NAME, THING = "<person>", "<name>", "<thing>"
PERSONAL = frozenset(
    ("i me we us you he him she her who whom someone somebody everyone anyone nobody").split()
)
CHAINED_ROLES = ("agent", "patient", PROPERTY)
EARLIER = frozenset({"after", "because", "since", "once", "for"})
LATER = frozenset({"before", "until", "till", "so", "to"})
MEANWHILE = frozenset({"while", "whilst", "as"})
MAX_EVENTS_IN_WINDOW = 40
TRAITS = ("object", "passive", "clause", "progressive", "present", "past", "imperative", "manner")


class Event(NamedTuple):
    slot: str
    predicate: Token
    sentence: int


def extract(window: int, job: tuple[Shard, bytes]) -> bytes:
    tables: dict[str, Pairs] = {name: Counter() for name in TABLES}
    for document in documents_of(*job):
        count_document(document, window, tables)
    return orjson.dumps({name: pack(pairs) for name, pairs in tables.items()})


def count_document(document: Sequence[Sentence], window: int, tables: dict[str, Pairs]) -> None:
    if not any(token.entity for sentence in document for token in sentence):
        coreference.resolve(document)
    chains: dict[object, list[Event]] = defaultdict(list)
    for number, sentence in enumerate(document):
        tables["tags"].update(_tagged(sentence))
        for clause in clauses(sentence):
            if _is_name(clause.predicate):
                continue
            if clause.predicate.pos == "VERB":
                tables["usage"].update((clause.lemma, trait) for trait in _traits(clause))
            for role, noun in clause.arguments:
                slot = f"{role}:{clause.lemma}"
                tables["fillers"][slot, _filler(noun)] += 1
                if role in CHAINED_ROLES and not clause.negated:
                    chains[noun.entity or noun].append(Event(slot, clause.predicate, number))
    for events in chains.values():
        for position, first in enumerate(events):
            for second in events[position + 1 : position + MAX_EVENTS_IN_WINDOW]:
                if second.sentence - first.sentence > window:
                    break
                if first.predicate is not second.predicate:
                    table, pair = _ordered(first, second)
                    tables[table][pair] += 1


def _is_name(token: Token) -> bool:
    return token.index > 0 and token.form[0].isupper()


def _tagged(sentence: Sentence) -> Iterator[tuple[str, str]]:
    return ((token.form.lower(), token.tag) for token in sentence if token.form.isalpha())


def _filler(noun: Token) -> str:
    if noun.pos == "NOUN" and not _is_name(noun):
        return noun.lemma
    if noun.form.lower() in PERSONAL:
        return PERSON
    return NAME if noun.pos in ("NOUN", "PROPN") else THING


def _ordered(first: Event, second: Event) -> tuple[str, tuple[str, str]]:
    """Events happened in the order told, unless a connective or a pluperfect says otherwise."""
    forward, backward = (first.slot, second.slot), (second.slot, first.slot)
    for inner, outer, inner_first, outer_first in (
        (first, second, forward, backward),
        (second, first, backward, forward),
    ):
        if inner.predicate.head is not None and _governor(inner.predicate) is outer.predicate:
            marks = {mark.lemma for mark in inner.predicate.dependents("mark", "aux", "case")}
            if inner.predicate.relation == "pcomp":
                marks.add(inner.predicate.head.lemma)
            if marks & EARLIER:
                return "sequence", inner_first
            if marks & MEANWHILE or (inner.predicate.tag == "VBG" and not marks):
                return "overlap", forward
            if marks & LATER:
                return "sequence", outer_first
    flashback = _pluperfect(second.predicate) and not _pluperfect(first.predicate)
    return "sequence", backward if flashback else forward


def _governor(verb: Token) -> Token | None:
    return verb.head.head if verb.relation == "pcomp" and verb.head else verb.head


def _pluperfect(verb: Token) -> bool:
    return any(aux.form.lower() in ("had", "having") for aux in verb.dependents("aux"))


def _traits(clause: Clause) -> Iterator[str]:
    verb = clause.predicate
    yield "uses"
    if clause.passive:
        yield "passive"
    elif any(role == "patient" for role, _ in clause.arguments):
        yield "object"
    if verb.governs("ccomp") or verb.governs("xcomp"):
        yield "clause"
    if verb.tag == "VBG" and verb.governs("aux", "be"):
        yield "progressive"
    if verb.tag in ("VBZ", "VBP"):
        yield "present"
    if verb.tag == "VBD":
        yield "past"
    if verb.tag == "VB" and verb.index == 0:
        yield "imperative"
    if any(adverb.form.endswith("ly") for adverb in verb.dependents("advmod")):
        yield "manner"
