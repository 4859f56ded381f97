"""The texts of files that hold many: JSON, tables, Wikipedia dumps and WikiExtractor's output."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import PurePath
from typing import Any, NamedTuple

import orjson
from lxml import etree

from verbspace.errors import BadFile
from verbspace.readers.files import Source
from verbspace.readers.table import DELIMITERS, HEADER_ROWS
from verbspace.readers.text import NoText

TEXT = "text"
COLUMN_NAME = re.compile(r"(?:[^\W\d][\w.-]*)?")
MAX_CELL_CHARACTERS = (1 << 31) - 1

NumberedRows = Iterator[tuple[int, list[str]]]


class Titled(NamedTuple):
    text: str
    title: str = ""


def json_texts(path: PurePath, lines: Iterable[str]) -> Iterator[Titled]:
    for position, (number, record) in enumerate(json_records(path, iter(lines))):
        fields = record.items() if isinstance(record, dict) else [(TEXT, record)]
        text = next((value for key, value in fields if key.strip().lower() == TEXT), ...)
        if not isinstance(text, str | None):  # null is how an export writes an empty cell
            failure = BadFile if position else NoText
            raise failure(path, 'has no "text" field with a string. Add or rename one.', number)
        yield Titled(text or "", str(dict(fields).get("title") or dict(fields).get("id") or ""))


def json_records(path: PurePath, lines: Iterator[str]) -> Iterator[tuple[int | None, Any]]:
    """One on each line, or those of a single array or object that is spread over lines."""
    is_first = True
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        spread = is_first and line.rstrip().endswith(("{", "[", ","))
        try:
            value = orjson.loads(line + "".join(lines) if spread else line)
        except orjson.JSONDecodeError as error:
            cause = f"is not JSON ({error.msg}). Put one whole object on each line."
            raise BadFile(path, cause, number + (error.lineno - 1) * spread) from error
        for record in value if isinstance(value, list) else [value]:
            yield None if spread else number, record
        is_first = False


def starts_as_table(start: str) -> bool:
    """With names of columns, over rows of that width."""
    lines = [line for line in start.splitlines(keepends=True) if line.strip()]
    for delimiter in DELIMITERS:
        if lines and delimiter in lines[0]:
            header, *rows = islice(csv.reader(lines, delimiter=delimiter), HEADER_ROWS)
            named = len(header) > 1 and all(map(COLUMN_NAME.fullmatch, header))
            if named and rows and all(len(row) == len(header) for row in rows[:-1] or rows):
                return True
    return False


def csv_rows(path: PurePath, lines: Iterator[str]) -> NumberedRows:
    """Split at whichever delimiter gives a `text` column."""
    head = list(islice(lines, 4 * HEADER_ROWS))
    csv.field_size_limit(MAX_CELL_CHARACTERS)  # a cell may hold a novel

    def fitness(delimiter: str) -> tuple[bool, int]:
        rows = list(csv.reader(head, delimiter=delimiter))
        header = next((row for row in rows if _text_column(row) is not None), None)
        return header is not None, len(header or next(iter(rows), []))

    delimiter = max(DELIMITERS, key=fitness)
    # Tab-separated text often has bare quotes, which are no fault until one swallows a row.
    is_tabbed = delimiter == "\t"
    reader = csv.reader(
        chain(head, lines), delimiter=delimiter, skipinitialspace=True, strict=not is_tabbed
    )
    try:
        for cells in reader:
            if is_tabbed and any("\n" in cell and "\t" in cell for cell in cells):
                raise csv.Error("a value runs on over other rows")
            yield reader.line_num, cells
    except csv.Error as error:
        cause = f"is not a table: {error}. Is a quote left open?"
        raise BadFile(path, cause, reader.line_num) from error


def _text_column(header: list[str]) -> int | None:
    return next((at for at, name in enumerate(header) if name.strip().lower() == TEXT), None)


def column_texts(path: PurePath, rows: NumberedRows) -> Iterator[str]:
    rows = (row for row in rows if any(map(str.strip, row[1])))
    above = []
    for _, header in islice(rows, HEADER_ROWS):
        if (column := _text_column(header)) is not None:
            break
        above.append(header)
    else:
        if not above:
            return
        names = ", ".join(repr(name[:30]) for name in above[0][:10])
        cause = f"is a table with no 'text' column (it starts {names}). Head the right one 'text'."
        raise NoText(path, cause)
    for number, cells in rows:
        if any(map(str.strip, cells[len(header) :])):
            raise BadFile(path, "has more columns than the header. Quote the text.", number)
        if column < len(cells) and cells != header:
            yield cells[column]


def extracted_articles(lines: Iterable[str]) -> Iterator[str]:
    """WikiExtractor wraps each in <doc> and </doc>, and repeats its title on the first line."""
    article: list[str] = []
    opening = ""
    for line in lines:
        if line.startswith(("<doc ", "</doc>")):
            yield "".join(article)
            article, opening = [], line
        elif article or f'title="{line.strip()}"' not in opening:
            article.append(line)
    yield "".join(article)


def dumped_articles(source: Source) -> Iterator[str]:
    """The wiki markup of a MediaWiki dump's articles: no redirects, talk or templates."""
    try:
        for _, page in etree.iterparse(source.stream, tag="{*}page", resolve_entities=False):
            if page.findtext("{*}ns", "0") == "0" and page.find("{*}redirect") is None:
                yield page.findtext("{*}revision[last()]/{*}text", "")
            page.clear()
            del page.getparent()[: page.getparent().index(page)]
    except etree.XMLSyntaxError as error:
        raise BadFile(source.path, f"is not whole XML: {error.msg}. Fetch it again.") from error
