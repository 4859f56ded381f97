"""The Japanese usage counts."""

from collections import Counter, defaultdict
from pathlib import Path

import orjson

from tables.common import HOME, write_table
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.progress import tracked
from verbspace.languages.ja.language import LANGUAGE, USAGE_TRAITS
from verbspace.readers.corpus import Corpus
from verbspace.readers.shards import Shard
from verbspace.shipped import SHIPPED

MIN_USES = 2


def usage(corpus: list[Path], scheduler: str | None = None, out: Path = SHIPPED / "ja") -> None:
    """How often each Japanese verb is used, and with which particle before it."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    with Cluster(HOME.cache, scheduler) as cluster:
        shards = Corpus(corpus, LANGUAGE).shards()
        counted = cluster.run("verb-traits-ja", _verb_traits, shards, lambda shard: shard.key)
        for _, path in tracked("count verbs (shards)", counted):
            for lemma, trait in orjson.loads(path.read_bytes()):
                counts[lemma].update(["uses", trait])
    rows = (
        [lemma, *(traits[trait] for trait in ("uses", *USAGE_TRAITS))]
        for lemma, traits in counts.items()
        if traits["uses"] >= MIN_USES
    )
    write_table(out / "usage.tsv.xz", rows)


def _verb_traits(shard: Shard) -> bytes:
    return orjson.dumps(
        [
            (group.lemma, "passive" if group.passive else group.particle)
            for document in shard.documents
            for paragraph in document
            for group in LANGUAGE.segmenter.verb_groups(paragraph)
            if not group.causative
        ]
    )
