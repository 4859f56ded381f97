"""Tells what kind of text a corpus's file holds, and reads it as documents."""

import html
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import TextIO

from verbspace.languages.base import Language
from verbspace.readers import conllu, records
from verbspace.readers.files import Source, kind_of
from verbspace.readers.markup import prose_of, without_html, without_wiki
from verbspace.readers.records import Titled
from verbspace.readers.shards import SHARD_CHARACTERS, Document, paragraphs
from verbspace.readers.spreadsheet import first_sheet
from verbspace.readers.text import decoded, decoding

JSON, TABLES = (".jsonl", ".ndjson", ".json"), (".csv", ".tsv")
TREEBANK = "CoNLL-U"
START_BYTES = 1 << 16
JSON_START = re.compile(r'(?:\[\s*)?\{\s*["}]')
DUMP_START = re.compile(r"(?:<\?xml[^>]*>\s*)?<mediawiki\b")
PAGE_START = re.compile(r"<(?:!doctype|html|\?xml)\b", re.IGNORECASE)


@dataclass
class Contents:
    format: str
    documents: Iterator[Document]
    removed: set[str] = field(default_factory=set)
    """The kinds of markup met so far."""


@contextmanager
def contents_of(source: Source, language: Language) -> Iterator[Contents]:
    """Raises NoText, by the first document at the latest, for a file of some other kind."""
    if source.is_spreadsheet:
        texts = records.column_texts(source.path, first_sheet(source))
        yield _each_a_document("a workbook's 'text' column", texts)
        return
    with decoded(source, language) as file:

        def checked(document: Iterable[str]) -> Iterator[str]:
            with decoding(source.path, file.encoding):  # it is read later, outside this block
                yield from document

        contents = _text_contents(source, file)
        documents = (Document(checked(found), found.title) for found in contents.documents)
        yield replace(contents, documents=documents)


def _text_contents(source: Source, file: TextIO) -> Contents:
    path, kind = source.path, kind_of(source.path)
    start = source.head[:START_BYTES].decode(file.encoding, "ignore").lstrip()
    if conllu.is_conllu(source):
        return Contents(TREEBANK, map(Document, conllu.documents_of(conllu.blocks_of(path, file))))
    if JSON_START.match(start) or kind in JSON:
        return _each_a_document('JSON\'s "text" fields', records.json_texts(path, file))
    if start.startswith("<doc "):
        articles = map(html.unescape, records.extracted_articles(file))
        return _each_a_document("WikiExtractor's articles", articles)
    if DUMP_START.match(start):
        articles = map(without_wiki, records.dumped_articles(source))
        return _each_a_document("a MediaWiki dump's articles", articles)
    if PAGE_START.match(start):
        return _each_a_document("the text of HTML or XML", map(without_html, iter(file.read, "")))
    if kind in TABLES or records.starts_as_table(start):
        texts = records.column_texts(path, records.csv_rows(path, file))
        return _each_a_document("a table's 'text' column", texts)
    blocks = _each_a_document(
        "plain text", iter(lambda: file.read(SHARD_CHARACTERS) + file.readline(), "")
    )
    return replace(blocks, documents=iter([Document(chain.from_iterable(blocks.documents))]))


def _each_a_document(name: str, texts: Iterator[str | Titled]) -> Contents:
    removed: set[str] = set()
    titled = (Titled(text) if isinstance(text, str) else text for text in texts)
    documents = (Document(paragraphs(prose_of(text, removed)), title) for text, title in titled)
    return Contents(name, documents, removed)
