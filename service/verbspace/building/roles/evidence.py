"""The corpus pass: every shard parsed and counted, and the counts added up."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import orjson

from verbspace.building.corpus.cluster import Cluster
from verbspace.building.corpus.tally import Packed, Tally
from verbspace.building.ids import Ids
from verbspace.building.progress import tracked
from verbspace.building.roles import extraction
from verbspace.building.roles.parsing import parse_key, parsed_shards
from verbspace.building.roles.quotes import Quote, Sighting
from verbspace.building.settings import Package, RoleSettings
from verbspace.languages.syntax import NAME, PERSON, THING, Grammar
from verbspace.readers.corpus import Corpus
from verbspace.readers.shards import Origin
from verbspace.semantics.roles.slots import Slot


class Evidence:
    def __init__(self, grammar: Grammar, shards: Iterable[dict[str, Packed]]) -> None:
        slots, traits = Ids[str](), Ids[str]()
        self.nouns, self.verbs, self.adjectives = Ids[str](), Ids[str](), Ids[str]()
        self.markers, self.frame_rows = Ids[str](), Ids[str]()
        traits.of(["uses", *grammar.traits])
        self.nouns.of([PERSON, NAME, THING])
        tallies = {
            "fillers": Tally(slots, self.nouns),
            "frames": Tally(self.verbs, self.markers),
            "frame_fillers": Tally(self.frame_rows, self.nouns),
            "modifiers": Tally(slots, self.adjectives),
            "sequence": Tally(slots, slots),
            "overlap": Tally(slots, slots),
            "usage": Tally(self.verbs, traits),
        }
        for shard in shards:
            for name, packed in shard.items():
                tallies[name].add(packed)
        self.nowhere = slots[""]
        """An empty row, for slots that the corpus never shows. Verbs and frames have one too."""
        self.verbs.of([""])
        self.frame_rows.of([""])
        self.slots = {Slot.parse(written): row for written, row in slots.items()}
        self.fillers = tallies["fillers"].matrix()
        self.frames = tallies["frames"].matrix()
        self.frame_fillers = tallies["frame_fillers"].matrix()
        self.modifiers = tallies["modifiers"].matrix()
        """[slots, adjectives]: what is said of its fillers, as "ripe" in "ate a ripe pear"."""
        self.sequence = tallies["sequence"].matrix()
        """[earlier slot, later slot] of one participant."""
        self.overlap = tallies["overlap"].matrix()
        self.usage = tallies["usage"].matrix().toarray()
        self.quoted: list[tuple[Path, list[Origin]]] = []
        """Each shard's cached result, with its documents' origins. Quotes are too many to hold."""

    def chains(self) -> Any:
        """[slots, slots]: how often one participant has both, in any order."""
        either = self.sequence + self.overlap
        return (either + either.T).tocsr()

    def rows(self, slots: Iterable[Slot]) -> list[int]:
        return [self.slots.get(slot, self.nowhere) for slot in slots]

    def verb_rows(self, verbs: Iterable[str]) -> list[int]:
        return [self.verbs.get(verb, self.verbs[""]) for verb in verbs]

    def quotes(self) -> Iterator[tuple[Quote, Origin]]:
        for path, origins in self.quoted:
            for text, document, seen in orjson.loads(path.read_bytes().partition(b"\n")[2]):
                yield Quote(text, document, list(map(Sighting._make, seen))), origins[document]


def gather_evidence(
    corpus: Corpus, parser: Package, cluster: Cluster, settings: RoleSettings
) -> Evidence:
    language, quoted = corpus.language, []
    stage = f"role-counts-{extraction.VERSION}-{parse_key(language, parser)}"
    counted = cluster.run(
        f"{stage}-window-{settings.window}{'-quotes' * settings.examples}",
        partial(extraction.extract, language.code, settings.window, settings.examples),
        parsed_shards(corpus, parser, cluster),
        lambda job: job[0].key,
    )

    def counts() -> Iterator[dict[str, Packed]]:
        for (shard, _), path in tracked("parse and count (shards)", counted):
            quoted.append((path, shard.origins))
            yield orjson.loads(path.read_bytes().partition(b"\n")[0])

    evidence = Evidence(language.require_grammar(), counts())
    evidence.quoted = quoted
    return evidence
