"""What one parsed shard says of roles: fillers, narrative chains, and how verbs are used."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import orjson

from verbspace.building.corpus.tally import Pairs, pack
from verbspace.building.roles.parsing import documents_of
from verbspace.languages import language_of
from verbspace.languages.narrative import RELATION_OF_ROLE, Narrative
from verbspace.languages.syntax import Grammar, Sentence, Token
from verbspace.readers.shards import Shard
from verbspace.semantics.roles.slots import Slot

VERSION = 2
"""Part of the cache key. Raise it when the same parse would give other counts."""

TABLES = ("fillers", "sequence", "overlap", "usage", "tags")
MAX_EVENTS_IN_WINDOW = 40

Tables = dict[str, Pairs]


class Event(NamedTuple):
    slot: Slot
    predicate: Token
    sentence: int


def extract(code: str, window: int, job: tuple[Shard, bytes]) -> bytes:
    grammar = language_of(code).require_grammar()
    tables: Tables = {name: Counter() for name in TABLES}
    for document in documents_of(grammar, *job):
        count_document(grammar, document, window, tables)
    return orjson.dumps({name: pack(pairs) for name, pairs in tables.items()})


def count_document(
    grammar: Grammar, document: Sequence[Sentence], window: int, tables: Tables
) -> None:
    narrative = grammar.narrative()
    if not any(token.entity for sentence in document for token in sentence):
        _mark_entities(narrative, document)
    chains: dict[object, list[Event]] = defaultdict(list)
    for number, sentence in enumerate(document):
        tables["tags"].update((t.form.lower(), t.tag) for t in sentence if t.form.isalpha())
        for clause in grammar.clauses(sentence):
            if grammar.is_name(clause.predicate):
                continue
            if clause.predicate.pos == "VERB":
                traits = ("uses", *grammar.usage(clause))
                tables["usage"].update((clause.lemma, trait) for trait in traits)
            for role, noun, _ in clause.arguments:
                if role is None:
                    continue
                slot = Slot(clause.lemma, role)
                tables["fillers"][str(slot), grammar.filler(noun)] += 1
                if role in RELATION_OF_ROLE and not clause.negated:
                    chains[noun.entity or noun].append(Event(slot, clause.predicate, number))
    for events in chains.values():
        for first, second in _near_pairs(events, window):
            timing = narrative.timing(first.predicate, second.predicate)
            earlier, later = (second, first) if timing == "after" else (first, second)
            table = tables["overlap" if timing == "during" else "sequence"]
            table[str(earlier.slot), str(later.slot)] += 1


def _mark_entities(narrative: Narrative, document: Sequence[Sentence]) -> None:
    for number, (mention, antecedent) in enumerate(narrative.links(document)):
        antecedent.entity = mention.entity = antecedent.entity or str(number)


def _near_pairs(events: Sequence[Event], window: int) -> Iterator[tuple[Event, Event]]:
    """One participant's events, two at a time, at most `window` sentences apart."""
    for position, first in enumerate(events):
        for second in events[position + 1 : position + MAX_EVENTS_IN_WINDOW]:
            if second.sentence - first.sentence > window:
                break
            if first.predicate is not second.predicate:
                yield first, second
