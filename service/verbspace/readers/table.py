"""Small tables, such as word lists, as people save them from editors and spreadsheets."""

import csv
import logging
import re
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.readers.files import only_source
from verbspace.readers.spreadsheet import first_sheet
from verbspace.readers.text import decoded

log = logging.getLogger(__name__)

HEADER_ROWS = 5
"""How far down a title may push the header."""
DELIMITERS = "\t;,|"


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    header: list[str]
    """In lower case. Empty if the file has none."""
    rows: list[Row]


def read_table(
    path: Path, language: Language, column_names: Iterable[str], title: str = ""
) -> Table:
    """The header is a row near the top with two of `column_names`, or a first row with `title`."""
    names = set(column_names)

    def is_header(cells: list[str], is_first: bool) -> bool:
        titled = is_first and bool(title) and title.lower() in cells
        return titled or len(names.intersection(cells)) >= 2

    return split_header(path, read_rows(path, language), is_header)


def read_rows(path: Path, language: Language) -> list[Row]:
    """Without comments, and without the rows and columns that are empty."""
    with only_source(path) as source:
        if source.is_spreadsheet:
            rows = [Row(number, _trimmed(cells)) for number, cells in first_sheet(source)]
        else:
            with decoded(source, language) as file:
                rows = _delimited(path, list(file))
    used = sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})
    return [
        Row(line, [cells[column] for column in used if column < len(cells)])
        for line, cells in rows
        if cells
    ]


def split_header(
    path: Path, rows: list[Row], is_header: Callable[[list[str], bool], bool]
) -> Table:
    """`is_header` takes a row's cells in lower case, and whether it is the table's first."""
    tabular = [position for position, row in enumerate(rows) if sum(map(bool, row.cells)) > 1]
    if not tabular:
        raise BadFile(
            path, "has no row with two columns. Separate them by tabs, commas or semicolons."
        )
    start, table = tabular[0], Table([], rows[tabular[0] :])
    for position in tabular[:HEADER_ROWS]:
        header = [cell.lower() for cell in rows[position].cells]
        if is_header(header, position == tabular[0]):
            body = [row for row in rows[position + 1 :] if row.cells != rows[position].cells]
            start, table = position, Table(header, body)
            break
    for line, cells in rows[:start]:
        log.warning("%s, line %d: skipped as a title: %s", path, line, " ".join(cells)[:60])
    return table


def _delimited(path: Path, lines: list[str]) -> list[Row]:
    for number, line in enumerate(lines, 1):
        if line.lstrip().startswith(("#", "sep=")):
            lines[number - 1] = ""
            if re.match(rf"\s*#\w+[{DELIMITERS}]", line):
                log.warning("%s, line %d: skipped as a comment. Quote a word with #.", path, number)
    candidates = [_rows(path, lines, delimiter) for delimiter in DELIMITERS]
    rows = max(candidates, key=lambda rows: sum(len(row.cells) > 1 for row in rows))
    if any(len(row.cells) > 1 for row in rows):
        return rows
    return [Row(number, line.split()) for number, line in enumerate(lines, 1)]


def _trimmed(cells: list[str]) -> list[str]:
    cells = [cell.replace("\0", "").strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _rows(path: Path, lines: list[str], delimiter: str) -> list[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        return [Row(reader.line_num, _trimmed(cells)) for cells in reader]
    except csv.Error as error:
        raise BadFile(
            path, f"is not a table: {error}. Is a quote left open?", reader.line_num
        ) from error


def columns(path: Path, table: Table, *choices: Iterable[str]) -> list[Row]:
    """One column for each set of names: the first that the header has, else the next free one."""
    named = [
        next((table.header.index(n) for n in names if n in table.header), None) for names in choices
    ]
    free = (position for position in range(2 * len(choices)) if position not in named)
    return cells_at(path, table, [next(free) if found is None else found for found in named])


def cells_at(path: Path, table: Table, positions: list[int]) -> list[Row]:
    width = Counter(len(row.cells) for row in table.rows).most_common(1)
    picked = []
    for line, cells in table.rows:
        values = [cells[position] if position < len(cells) else "" for position in positions]
        if not all(values):
            raise BadFile(
                path,
                f"lacks column {positions[values.index('')] + 1}. Fill it in or remove the row.",
                line,
            )
        if any("\n" in value for value in values):
            raise BadFile(path, "ends a value that spans lines. Is a quote left open?", line)
        if len(cells) > max(len(table.header), width[0][0]) and not table.header:
            raise BadFile(
                path,
                "has more columns than the other rows. Quote the value, or add a header.",
                line,
            )
        picked.append(Row(line, values))
    if not picked:
        raise BadFile(path, "has a header and no rows.")
    return picked
