"""The corpus pass: every shard parsed and counted, and the counts added up."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import orjson

from verbspace.building.corpus.cluster import Cluster
from verbspace.building.corpus.tally import Ids, Packed, Tally
from verbspace.building.progress import tracked
from verbspace.building.roles import extraction
from verbspace.building.roles.parsing import parsed_shards
from verbspace.readers.corpus import Corpus


class Evidence:
    def __init__(self, shards: Iterable[dict[str, Packed]]) -> None:
        self.slots, self.nouns, self.verbs, self.traits = Ids(), Ids(), Ids(), Ids()
        self.forms, self.tag_names = Ids(), Ids()
        self.traits.of(["uses", *extraction.TRAITS])
        self.nouns.of([extraction.PERSON, extraction.NAME, extraction.THING])
        tallies = {
            "fillers": Tally(self.slots, self.nouns),
            "sequence": Tally(self.slots, self.slots),
            "overlap": Tally(self.slots, self.slots),
            "usage": Tally(self.verbs, self.traits),
            "tags": Tally(self.forms, self.tag_names),
        }
        for shard in shards:
            for name, packed in shard.items():
                tallies[name].add(packed)
        self.nowhere = self.slots[""]
        """An empty row, for the slots that the corpus never shows."""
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

    def slot_rows(self, verbs: Iterable[str], roles: Sequence[str]) -> list[int]:
        return [self.slots.get(f"{role}:{verb}", self.nowhere) for verb in verbs for role in roles]


def gather_evidence(corpus: Corpus, cluster: Cluster, window: int) -> Evidence:
    counted = cluster.run(
        f"role-counts-{extraction.VERSION}-window-{window}",
        partial(extraction.extract, window),
        parsed_shards(corpus, cluster),
        lambda job: job[0].key,
    )
    shards = tracked("parse and count (shards)", counted)
    return Evidence(orjson.loads(path.read_bytes()) for _, path in shards)
