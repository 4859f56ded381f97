"""Narrative chains: the events that one participant goes through, in the order that they happen."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from verbspace.languages.narrative import Narrative
from verbspace.languages.syntax import Clause, Sentence, Token
from verbspace.semantics.roles.slots import Slot

MAX_EVENTS_IN_WINDOW = 40


class Event(NamedTuple):
    slot: Slot
    clause: Clause
    participant: Token
    sentence: int


def mark_entities(narrative: Narrative, document: Sequence[Sentence]) -> None:
    """Unless the document came with its own coreference."""
    if not any(token.entity for sentence in document for token in sentence):
        for number, (mention, antecedent) in enumerate(narrative.links(document)):
            antecedent.entity = mention.entity = antecedent.entity or str(number)


def near_pairs(events: Sequence[Event], window: int) -> Iterator[tuple[Event, Event]]:
    """One participant's events, two at a time, at most `window` sentences apart."""
    for position, first in enumerate(events):
        for second in events[position + 1 : position + MAX_EVENTS_IN_WINDOW]:
            if second.sentence - first.sentence > window:
                break
            if first.clause.predicate is not second.clause.predicate:
                yield first, second
