"""The slow stage: raw shards to cached dependency parses."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple
from warnings import catch_warnings

import numpy as np
import spacy
from spacy.tokens import DocBin
from spacy.vocab import Vocab

from verbspace.building.corpus.cluster import Cluster
from verbspace.building.settings import Package
from verbspace.building.sources import fetch
from verbspace.languages import language_of
from verbspace.languages.base import Language
from verbspace.languages.network import WordVectors
from verbspace.languages.parser import Parser
from verbspace.languages.syntax import Grammar, Sentence
from verbspace.readers.conllu import sentence_of, text_of
from verbspace.readers.corpus import Corpus
from verbspace.readers.shards import Shard


class Parsed(NamedTuple):
    text: str
    """What its tokens' offsets refer to: the paragraph that it is in."""
    tokens: Sentence


def load_pipeline(grammar: Grammar, package: Package, cache: Path) -> Any:
    config = next(fetch(package, cache).rglob("config.cfg"))
    unused = {*spacy.util.load_config(config)["nlp"]["pipeline"]} - {*grammar.components}
    with catch_warnings(action="ignore"):  # of an older spaCy, whose parsers still load whole
        return spacy.load(config.parent, exclude=[*unused, "strings"])


def load_parser(grammar: Grammar, package: Package, cache: Path) -> Parser:
    pipeline = load_pipeline(grammar, package, cache)
    weights = np.frombuffer(pipeline.to_bytes(exclude=["vocab"]), dtype=np.uint8)
    return Parser(pipeline.config.to_str(), weights, _word_vectors(pipeline))


def _word_vectors(pipeline: Any) -> WordVectors | None:
    """Projected once here, they take a sixth of the room."""
    layers = (layer for _, part in pipeline.pipeline for layer in part.model.walk())
    first = next((layer for layer in layers if layer.name == "static_vectors"), None)
    if first is None:
        return None
    table = pipeline.vocab.vectors
    keys = np.fromiter(table.key2row, np.uint64)
    rows, order = np.fromiter(table.key2row.values(), np.int32), keys.argsort()
    projected = table.data @ first.get_param("W").T
    return WordVectors(keys[order], rows[order], projected.astype(np.float16))


def parse_shard(code: str, parser: Parser, shard: Shard) -> bytes:
    if shard.annotated:
        return b""
    grammar = language_of(code).require_grammar()
    docs = parser.docs(grammar, chain.from_iterable(shard.documents))
    return DocBin(
        attrs=["TAG", "POS", "MORPH", "LEMMA", "NORM", "HEAD", "DEP"], docs=docs
    ).to_bytes()


def parse_key(language: Language, parser: Package) -> str:
    """Keeps apart, in the cache, what different parsers make of the same text."""
    return f"{language.code}-{parser.key}"


def parsed_shards(
    corpus: Corpus, parser: Package, cluster: Cluster
) -> Iterator[tuple[Shard, bytes]]:
    loaded = load_parser(corpus.language.require_grammar(), parser, cluster.cache)
    work = partial(parse_shard, corpus.language.code, loaded)
    stage = f"parses-{parse_key(corpus.language, parser)}"
    for shard, path in cluster.run(stage, work, corpus.shards(), lambda shard: shard.key):
        yield shard, path.read_bytes()


def documents_of(grammar: Grammar, shard: Shard, parse: bytes) -> Iterator[list[Parsed]]:
    if shard.annotated:
        for blocks in shard.documents:
            yield [_from_treebank(grammar, block) for block in blocks]
        return
    docs = DocBin().from_bytes(parse).get_docs(Vocab())
    for paragraphs in shard.documents:
        yield [
            Parsed(paragraph, sentence)
            for paragraph, doc in zip(paragraphs, docs, strict=False)
            for sentence in grammar.sentences(doc)
        ]


def _from_treebank(grammar: Grammar, block: str) -> Parsed:
    """Its words are looked for in its text. One that the text fuses with another is not there."""
    text, sentence, position = text_of(block), sentence_of(block), 0
    for token in sentence:
        token.start = text.find(token.form, position)
        if token.start < 0:
            text, token.start = "", 0
        position = token.end
    return Parsed(text, grammar.adopt(sentence))
