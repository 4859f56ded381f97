"""The slow stage: raw English shards to cached dependency parses."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
import spacy
from spacy.tokens import DocBin
from spacy.vocab import Vocab

from verbspace.building.corpus.cluster import Cluster
from verbspace.building.sources import Package, fetch
from verbspace.languages.parser import Parser, sentences_of
from verbspace.languages.syntax import Sentence
from verbspace.readers.conllu import sentence_of
from verbspace.readers.corpus import Corpus
from verbspace.readers.shards import Shard

PARSER = Package(
    "spacy-model-en_core_web_sm",
    "3.8.0",
    "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
)
UNUSED = ["ner", "senter", "attribute_ruler", "lemmatizer"]


def default_parser(cache: Path) -> Parser:
    folder = next(fetch(PARSER, cache).rglob("config.cfg")).parent
    pipeline = spacy.load(folder, exclude=UNUSED)
    weights = np.frombuffer(pipeline.to_bytes(exclude=["vocab"]), dtype=np.uint8)
    return Parser(pipeline.config.to_str(), weights)


def parse_shard(parser: Parser, shard: Shard) -> bytes:
    if shard.annotated:
        return b""
    docs = parser.docs(paragraph for document in shard.documents for paragraph in document)
    return DocBin(attrs=["TAG", "HEAD", "DEP"], docs=docs).to_bytes()


def parsed_shards(corpus: Corpus, cluster: Cluster) -> Iterator[tuple[Shard, bytes]]:
    work = partial(parse_shard, default_parser(cluster.cache))
    for shard, path in cluster.run("parses", work, corpus.shards(), lambda shard: shard.key):
        yield shard, path.read_bytes()


def documents_of(shard: Shard, parse: bytes) -> Iterator[list[Sentence]]:
    if shard.annotated:
        yield from (list(map(sentence_of, document)) for document in shard.documents)
        return
    docs = DocBin().from_bytes(parse).get_docs(Vocab())
    for paragraphs in shard.documents:
        yield [sentence for doc in islice(docs, len(paragraphs)) for sentence in sentences_of(doc)]
