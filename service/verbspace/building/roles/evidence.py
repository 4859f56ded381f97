"""The corpus pass: every shard parsed and counted, and the counts added up."""

from collections.abc import Iterable
from functools import partial
from typing import Any

import orjson

from verbspace.building.corpus.cluster import Cluster
from verbspace.building.corpus.tally import Packed, Tally
from verbspace.building.ids import Ids
from verbspace.building.progress import tracked
from verbspace.building.roles import extraction
from verbspace.building.roles.parsing import parse_key, parsed_shards
from verbspace.building.settings import Package
from verbspace.languages.syntax import NAME, PERSON, THING, Grammar
from verbspace.readers.corpus import Corpus
from verbspace.semantics.roles.slots import Slot


class Evidence:
    def __init__(self, grammar: Grammar, shards: Iterable[dict[str, Packed]]) -> None:
        slots, traits = Ids[str](), Ids[str]()
        self.nouns, self.verbs = Ids[str](), Ids[str]()
        self.forms, self.tag_names = Ids[str](), Ids[str]()
        traits.of(["uses", *grammar.traits])
        self.nouns.of([PERSON, NAME, THING])
        tallies = {
            "fillers": Tally(slots, self.nouns),
            "sequence": Tally(slots, slots),
            "overlap": Tally(slots, slots),
            "usage": Tally(self.verbs, traits),
            "tags": Tally(self.forms, self.tag_names),
        }
        for shard in shards:
            for name, packed in shard.items():
                tallies[name].add(packed)
        self.nowhere = slots[""]
        """An empty row, for the slots that the corpus never shows."""
        self.slots = {Slot.parse(written): row for written, row in slots.items()}
        self.fillers = tallies["fillers"].matrix()
        self.sequence = tallies["sequence"].matrix()
        """[earlier slot, later slot] of one participant."""
        self.overlap = tallies["overlap"].matrix()
        self.usage = tallies["usage"].matrix().toarray()
        self.tags = tallies["tags"].matrix()

    def chains(self) -> Any:
        """[slots, slots]: how often one participant has both, in any order."""
        either = self.sequence + self.overlap
        return (either + either.T).tocsr()

    def rows(self, slots: Iterable[Slot]) -> list[int]:
        return [self.slots.get(slot, self.nowhere) for slot in slots]


def gather_evidence(corpus: Corpus, parser: Package, cluster: Cluster, window: int) -> Evidence:
    language = corpus.language
    counted = cluster.run(
        f"role-counts-{extraction.VERSION}-{parse_key(language, parser)}-window-{window}",
        partial(extraction.extract, language.code, window),
        parsed_shards(corpus, parser, cluster),
        lambda job: job[0].key,
    )
    shards = tracked("parse and count (shards)", counted)
    return Evidence(
        language.require_grammar(), (orjson.loads(path.read_bytes()) for _, path in shards)
    )
