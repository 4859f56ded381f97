"""Files to annotate, as a stream of short passages that keep every character of their text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePath
from typing import Any, NamedTuple, TextIO

import ijson
import regex

from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.readers import conllu, records
from verbspace.readers.documents import DUMP_START, JSON, JSON_START, START_BYTES, TABLES
from verbspace.readers.files import Source, kind_of, sources
from verbspace.readers.markup import without_wiki
from verbspace.readers.spreadsheet import first_sheet
from verbspace.readers.text import decoded

PASSAGE_CHARACTERS = 25_000
CUTS = [
    regex.compile(place, regex.REVERSE)
    for place in (
        r"\n[^\S\n]*\n|</(?:p|div|li|tr)>",
        r"[.!?][\"'”’»)]*\s+(?=[^\s\p{Ll}])|[。！？][」』]*",
        r"\n",
        r"\s(?!\n)|[、,;]",
    )
]
"""Where a passage may end, best first. Each finds the last such place."""


@dataclass(eq=False)
class Document:
    """A file's text, or one record of a file that holds many."""

    path: PurePath
    number: int | None = None
    """A record's, from 1."""
    fields: dict[str, Any] = field(default_factory=dict)
    """A JSON record's own."""


class Passage(NamedTuple):
    document: Document
    text: str
    block: str = ""
    """The CoNLL-U sentence that the text was made of."""
    failure: BadFile | None = None
    """Why the document's file can be read no further."""


def passages(path: Path, language: Language) -> Iterator[Passage]:
    """Of a file, or of each file in an archive. An empty document has one, with no text."""
    try:
        for source in sources(path):
            whole = Document(source.path)
            try:
                yield from _of_source(source, whole, language)
            except BadFile as error:
                yield Passage(whole, "", failure=error)
    except BadFile as error:
        yield Passage(Document(path), "", failure=error)


def _of_source(source: Source, whole: Document, language: Language) -> Iterator[Passage]:
    path, kind = source.path, kind_of(source.path)
    if source.is_spreadsheet:
        yield from _of_records(path, _bare(records.column_texts(path, first_sheet(source))))
        return
    with decoded(source, language, newline="") as file:
        start = source.head[:START_BYTES].decode(file.encoding, "ignore").lstrip()
        if conllu.is_conllu(source):
            for block in conllu.blocks_of(path, file):
                yield Passage(whole, f"{conllu.spelt_out(block, language).text}\n", block)
        elif JSON_START.match(start) or kind in JSON:
            yield from _of_records(path, _json(path, file, start.startswith("[")))
        elif DUMP_START.match(start):
            yield from _of_records(path, _bare(map(without_wiki, records.dumped_articles(source))))
        elif kind in TABLES:
            yield from _of_records(
                path, _bare(records.column_texts(path, records.csv_rows(path, file)))
            )
        else:
            chunks = iter(partial(file.read, PASSAGE_CHARACTERS), "")
            yield from (Passage(whole, text) for text in cut(chunks))


Record = tuple[str, dict[str, Any]]


def _bare(texts: Iterable[str]) -> Iterator[Record]:
    return ((text, {}) for text in texts)


def _json(path: PurePath, file: TextIO, is_array: bool) -> Iterator[Record]:
    for line, record in _items(path, file) if is_array else records.json_records(path, file):
        fields = record if isinstance(record, dict) else {records.TEXT: record}
        text = next((fields[key] for key in fields if key.strip().lower() == records.TEXT), ...)
        if not isinstance(text, str | None):
            raise BadFile(path, 'has no "text" field with a string. Add or rename one.', line)
        yield text or "", fields


def _items(path: PurePath, file: TextIO) -> Iterator[tuple[None, Any]]:
    """Those of a JSON array, which may be too large to hold. They have no line numbers."""
    chunks = (chunk.encode() for chunk in iter(partial(file.read, PASSAGE_CHARACTERS), ""))
    try:
        for item in ijson.items(
            ijson.from_iter(chunks), "item", use_float=True, multiple_values=True
        ):
            yield None, item
    except ijson.JSONError as error:
        cause = str(error).splitlines()[0].rstrip(".")
        raise BadFile(path, f"is not a whole JSON array ({cause}). Export it again.") from error


def _of_records(path: PurePath, found: Iterable[Record]) -> Iterator[Passage]:
    for number, (text, fields) in enumerate(found, 1):
        document, size = Document(path, number, fields), PASSAGE_CHARACTERS
        chunks = (text[start : start + size] for start in range(0, len(text), size))
        yield from (Passage(document, piece) for piece in cut(chunks))


def cut(chunks: Iterable[str]) -> Iterator[str]:
    """The same text, in pieces that end with a paragraph or a sentence where they can."""
    rest = ""
    for chunk in chunks:
        rest += chunk
        while len(rest) > PASSAGE_CHARACTERS:
            places = (way.search(rest, PASSAGE_CHARACTERS // 2, PASSAGE_CHARACTERS) for way in CUTS)
            end = next((place.end() for place in places if place), PASSAGE_CHARACTERS)
            yield rest[:end]
            rest = rest[end:]
    yield rest
