"""Cuts a stream of documents into units of work that are the same on every run."""

import hashlib
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

import orjson

SHARD_CHARACTERS = 1_000_000
PARAGRAPH_CHARACTERS = 10_000

# A line break inside a sentence is hard wrapping, not the end of a paragraph.
PARAGRAPH_BREAK = re.compile(r'\n\s*\n|(?<=[.!?"”»。」])[^\S\n]*\n')

Document = list[str]
"""Paragraphs of raw text, or the sentences of a treebank as CoNLL-U blocks."""


@dataclass
class Shard:
    annotated: bool
    documents: list[Document] = field(default_factory=list)

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(orjson.dumps(self.documents)).hexdigest()[:32]


def paragraphs(text: str) -> Iterator[str]:
    for block in PARAGRAPH_BREAK.split(text):
        paragraph = " ".join(block.split())
        if len(paragraph) > PARAGRAPH_CHARACTERS:
            yield from textwrap.wrap(paragraph, PARAGRAPH_CHARACTERS, break_on_hyphens=False)
        elif paragraph:
            yield paragraph


def shards(documents: Iterable[Iterable[str]], annotated: bool) -> Iterator[Shard]:
    """A document that overflows a shard, such as a novel, carries on in the next."""
    shard, size = Shard(annotated), 0
    for document in documents:
        piece: Document = []
        for part in document:
            piece.append(part)
            size += len(part)
            if size >= SHARD_CHARACTERS:
                shard.documents.append(piece)
                yield shard
                shard, size, piece = Shard(annotated), 0, []
        if piece:
            shard.documents.append(piece)
    if shard.documents:
        yield shard
