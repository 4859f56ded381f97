"""Small tables, such as word lists, as people save them from editors and spreadsheets."""

import csv
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.readers.text import open_text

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
    with open_text(path, language) as file:
        lines = ["" if line.lstrip().startswith(("#", "sep=")) else line for line in file]
    candidates = [_rows(path, lines, delimiter) for delimiter in DELIMITERS]
    rows = max(candidates, key=lambda rows: sum(len(row.cells) > 1 for row in rows))
    if not any(len(row.cells) > 1 for row in rows):
        rows = [Row(number, line.split()) for number, line in enumerate(lines, 1) if line.strip()]
    used = sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})
    rows = [
        Row(line, [cells[column] for column in used if column < len(cells)]) for line, cells in rows
    ]
    names = set(column_names)
    tabular = [position for position, row in enumerate(rows) if sum(map(bool, row.cells)) > 1]
    if not tabular:
        raise BadFile(
            path, "has no row with two columns. Separate them by tabs, commas or semicolons."
        )
    for position in tabular[:5]:
        header = [cell.lower() for cell in rows[position].cells]
        titled = position == tabular[0] and title and title.lower() in header
        if titled or len(names.intersection(header)) >= 2:
            body = rows[position + 1 :]
            return Table(header, [row for row in body if row.cells != rows[position].cells])
    return Table([], rows[tabular[0] :])  # any lone cells above are a title


def _rows(path: Path, lines: list[str], delimiter: str) -> list[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows = []
    try:
        for cells in reader:
            cells = [cell.strip() for cell in cells]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows.append(Row(reader.line_num, cells))
    except csv.Error as error:
        raise BadFile(
            path, f"is not a table: {error}. Is a quote left open?", reader.line_num
        ) from error
    return rows


def columns(path: Path, table: Table, *choices: Iterable[str]) -> list[Row]:
    """One column for each set of names: the first that the header has, else the next free one."""
    named = [
        next((table.header.index(n) for n in names if n in table.header), None) for names in choices
    ]
    free = (position for position in range(2 * len(choices)) if position not in named)
    positions = [next(free) if position is None else position for position in named]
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
