"""Cuts a stream of documents into units of work that are the same on every run."""

import hashlib
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import orjson

SHARD_CHARACTERS = 1_000_000
PARAGRAPH_CHARACTERS = 10_000

# A line break inside a sentence is hard wrapping, not the end of a paragraph.
PARAGRAPH_BREAK = re.compile(r'\n\s*\n|(?<=[.!?"”»。」])[^\S\n]*\n')


class Origin(NamedTuple):
    file: str
    """Its name alone: a path would tell of the machine."""
    title: str


@dataclass
class Document:
    parts: Iterable[str]
    """Paragraphs of raw text, or the sentences of a treebank as CoNLL-U blocks."""
    title: str = ""
    file: str = ""

    def __iter__(self) -> Iterator[str]:
        return iter(self.parts)


@dataclass
class Shard:
    annotated: bool
    documents: list[list[str]] = field(default_factory=list)
    origins: list[Origin] = field(default_factory=list)
    """Of each document."""

    def add(self, parts: list[str], document: Document) -> None:
        self.documents.append(parts)
        self.origins.append(Origin(document.file, document.title))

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


def shards(documents: Iterable[Document], annotated: bool) -> Iterator[Shard]:
    """A document that overflows a shard, such as a novel, carries on in the next."""
    shard, size = Shard(annotated), 0
    for document in documents:
        piece: list[str] = []
        for part in document:
            piece.append(part)
            size += len(part)
            if size >= SHARD_CHARACTERS:
                shard.add(piece, document)
                yield shard
                shard, size, piece = Shard(annotated), 0, []
        if piece:
            shard.add(piece, document)
    if shard.documents:
        yield shard
