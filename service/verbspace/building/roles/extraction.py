"""What one parsed shard says of verbs: their fillers, frames, chains and sentences."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import orjson

from verbspace.building.corpus.tally import Pairs, pack
from verbspace.building.roles.chains import Event, mark_entities, near_pairs
from verbspace.building.roles.parsing import Parsed, documents_of
from verbspace.building.roles.quotes import Quoter
from verbspace.languages import language_of
from verbspace.languages.narrative import RELATION_OF_ROLE
from verbspace.languages.syntax import Clause, Grammar
from verbspace.readers.shards import Shard
from verbspace.semantics.roles.slots import Frame, Slot

VERSION = 3
"""Part of the cache key. Raise it when the same parse would give other counts."""

TABLES = ("fillers", "frames", "frame_fillers", "modifiers", "sequence", "overlap", "usage")


def extract(code: str, window: int, quoting: bool, job: tuple[Shard, bytes]) -> bytes:
    """Two lines of JSON: the counts, then the quotes."""
    language = language_of(code)
    counter = ShardCounter(language.require_grammar(), window)
    quoter = Quoter(language) if quoting else None
    for number, document in enumerate(documents_of(counter.grammar, *job)):
        clauses, chains = counter.count(document)
        if quoter:
            quoter.read(number, document, clauses, chains)
    counts = {name: pack(pairs) for name, pairs in counter.tables.items()}
    return orjson.dumps(counts) + b"\n" + orjson.dumps(quoter.quotes if quoter else [], tuple)


@dataclass
class ShardCounter:
    grammar: Grammar
    window: int
    tables: dict[str, Pairs] = field(default_factory=lambda: {name: Counter() for name in TABLES})

    def count(self, document: Sequence[Parsed]) -> tuple[list[list[Clause]], list[list[Event]]]:
        """Returns each sentence's clauses, and each participant's events."""
        grammar = self.grammar
        clauses = [
            [clause for clause in grammar.clauses(tokens) if not grammar.is_name(clause.predicate)]
            for _, tokens in document
        ]
        for of_sentence in clauses:
            for clause in of_sentence:
                self._count_roles(clause)
                if clause.predicate.pos == "VERB":
                    self._count_use(clause)
        return clauses, self._count_chains(document, clauses) if grammar.has_narrative else []

    def _count_roles(self, clause: Clause) -> None:
        for role, noun, _ in clause.arguments:
            if role is not None:
                slot = str(Slot(clause.lemma, role))
                self.tables["fillers"][slot, self.grammar.filler(noun)] += 1
                if self.grammar.has_narrative:
                    adjectives = (word for word in noun.dependents("amod") if word.pos == "ADJ")
                    self.tables["modifiers"].update((slot, word.lemma) for word in adjectives)

    def _count_use(self, clause: Clause) -> None:
        verb, tables = clause.lemma, self.tables
        for trait in ("uses", *self.grammar.usage(clause)):
            tables["usage"][verb, trait] += 1
        marked = [(marker, head) for _, head, marker in clause.arguments if marker]
        for marker in dict(marked):  # once, however many conjuncts have it
            tables["frames"][verb, marker] += 1
        for marker, head in marked:
            tables["frame_fillers"][str(Frame(verb, marker)), self.grammar.filler(head)] += 1

    def _count_chains(
        self, document: Sequence[Parsed], clauses: Sequence[Sequence[Clause]]
    ) -> list[list[Event]]:
        narrative = self.grammar.narrative()
        mark_entities(narrative, [tokens for _, tokens in document])
        chains: dict[object, list[Event]] = defaultdict(list)
        for number, of_sentence in enumerate(clauses):
            for clause in of_sentence:
                for role, noun, _ in clause.arguments:
                    if role and role in RELATION_OF_ROLE and not clause.negated:
                        event = Event(Slot(clause.lemma, role), clause, noun, number)
                        chains[noun.entity or noun].append(event)
        for events in chains.values():
            for first, second in near_pairs(events, self.window):
                timing = narrative.timing(first.clause.predicate, second.clause.predicate)
                earlier, later = (second, first) if timing == "after" else (first, second)
                table = self.tables["overlap" if timing == "during" else "sequence"]
                table[str(earlier.slot), str(later.slot)] += 1
        return list(chains.values())
