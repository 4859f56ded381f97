"""Derives the lexicon and the usage counts that ship in `models/` from a corpus."""

import lzma
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import cast

import lemminflect
import orjson
import wordfreq

from verbspace.building.corpus.cluster import Cluster
from verbspace.building.progress import tracked
from verbspace.building.roles.evidence import Evidence
from verbspace.languages import language_of
from verbspace.languages.ja.language import Japanese
from verbspace.languages.parser import INFLECTED, POS_OF_TAG
from verbspace.readers.corpus import Corpus
from verbspace.readers.shards import Shard

MIN_USES = 3
OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")
SUBORDINATORS = frozenset(("because if although though unless whether while whereas that").split())


def write_table(path: Path, rows: Iterable[Iterable[object]]) -> None:
    lines = sorted("\t".join(map(str, row)) for row in rows)
    path.write_bytes(lzma.compress("\n".join(lines).encode()))


def english_lexicon(tagged: dict[str, Counter[str]]) -> Iterator[list[str]]:
    """lemminflect's readings of each form, ordered and extended by how the corpus tags it."""
    known = wordfreq.get_frequency_dict("en")
    for form in known:
        tags = tagged.get(form, Counter())
        readings: Counter[tuple[str, str]] = Counter()
        listed = lemminflect.getAllLemmas(form)
        for pos, lemmas in listed.items():
            if pos != "AUX" or "VERB" not in listed:
                readings.update(dict.fromkeys(((pos, lemma) for lemma in lemmas), 1))
        for tag, count in tags.items():
            pos = "SCONJ" if form in SUBORDINATORS and tag == "IN" else POS_OF_TAG.get(tag)
            # The tagger errs often on rare words, so a reading that only it offers must be common.
            unlisted = pos not in listed and count < (0.3 if pos != "VERB" else 0.6) * tags.total()
            if pos and pos != "PUNCT" and not unlisted:
                readings[pos, _lemma(form, pos, tag in INFLECTED, known)] += 2 * count
        if readings:
            yield [form, *(f"{pos} {lemma}" for (pos, lemma), _ in readings.most_common())]


def _lemma(form: str, pos: str, inflected: bool, known: dict[str, float]) -> str:
    if pos not in OPEN_CLASSES:
        return form
    listed = lemminflect.getAllLemmas(form, pos).get(pos, ())
    if not inflected:
        return form if form in listed or not listed else str(listed[0])
    guesses = listed or lemminflect.getAllLemmasOOV(form, pos).get(pos, ())
    return next((lemma for lemma in guesses if lemma != form and lemma in known), form)


def tags_of(evidence: Evidence) -> dict[str, Counter[str]]:
    forms, names = list(evidence.forms), list(evidence.tag_names)
    tagged: dict[str, Counter[str]] = defaultdict(Counter)
    table = evidence.tags.tocoo()
    for form, tag, count in zip(table.row, table.col, table.data.tolist(), strict=True):
        tagged[forms[form]][names[tag]] = count
    return tagged


def english_usage(evidence: Evidence) -> Iterator[list[object]]:
    for verb, counts in zip(evidence.verbs, evidence.usage.tolist(), strict=True):
        if counts[0] >= MIN_USES and verb.isalpha():
            yield [verb, *counts]


def _count_japanese_verbs(shard: Shard) -> bytes:
    japanese = cast(Japanese, language_of("ja"))
    return orjson.dumps(
        [
            (group.lemma, group.particle, group.passive)
            for document in shard.documents
            for paragraph in document
            for group in japanese.segmenter.verb_groups(paragraph)
            if not group.causative
        ]
    )


def japanese_usage(corpus: Corpus, cluster: Cluster) -> Iterator[list[object]]:
    """Each verb's uses, and how many follow を, が or に or are passive."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    shards = cluster.run("verb-frames", _count_japanese_verbs, corpus.shards(), lambda s: s.key)
    for _, path in tracked("count verb frames (shards)", shards):
        for lemma, particle, passive in orjson.loads(path.read_bytes()):
            counts[lemma].update(["uses", "passive" if passive else particle])
    for lemma, traits in counts.items():
        if traits["uses"] >= 2:
            yield [lemma, *(traits[trait] for trait in ("uses", "を", "が", "に", "passive"))]
