"""The formats that hold all documents in one stream."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import BinaryIO

import orjson

from verbspace.annotating.workers import Annotated
from verbspace.readers.passages import Document
from verbspace.semantics.annotate.spans import shift
from verbspace.semantics.space.search import Answer

LINE_CHARACTERS = 200_000
"""A longer file goes on in further lines, so that neither writer nor reader holds all of it."""


def _name(document: Document) -> str:
    """A file's name need not be Unicode."""
    return str(document.path).encode(errors="replace").decode()


@dataclass
class JsonLines:
    stream: BinaryIO

    def write(self, document: Document, parts: Iterator[Annotated]) -> None:
        offset = 0
        for group in _lines(document, parts):
            place = {"offset": offset} if document.number is None else {"record": document.number}
            merged = _merged(group)
            line = {"file": _name(document), **place, **document.fields, **merged}
            self.stream.write(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE))
            offset += len(merged["text"])


def _lines(document: Document, parts: Iterator[Annotated]) -> Iterator[list[Annotated]]:
    """A record stays whole, and so does a treebank's sentence."""
    group: list[Annotated] = []
    size = 0
    for passage, annotation in parts:
        size += len(passage.text)
        if group and document.number is None and (passage.block or size > LINE_CHARACTERS):
            yield group
            group, size = [], len(passage.text)
        group.append((passage, annotation))
    yield group


def _merged(group: list[Annotated]) -> Answer:
    merged: Answer = {"text": "".join(passage.text for passage, _ in group), "spans": []}
    start = 0
    for passage, annotation in group:
        shift(annotation["spans"], start)
        merged |= annotation | {"spans": merged["spans"] + annotation["spans"]}
        start += len(passage.text)
    return merged


@dataclass
class Conllu:
    stream: BinaryIO
    sentences: int = 0

    def write(self, document: Document, parts: Iterator[Annotated]) -> None:
        """A treebank's sentences get no comments but their own."""
        name = " ".join(_name(document).split()) + (
            f"#{document.number}" if document.number else ""
        )
        heading = f"# newdoc id = {name}\n"
        for passage, annotation in parts:
            for block in annotation["blocks"]:
                if not passage.block:
                    self.sentences += 1
                    block, heading = f"{heading}# sent_id = {self.sentences}\n{block}", ""
                self.stream.write(f"{block}\n\n".encode())
