"""Labelled words and word pairs."""

import logging
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from verbspace.errors import BadFile
from verbspace.languages.base import INVISIBLE, Language
from verbspace.readers.table import Row, Table, cells_at, read_rows, split_header
from verbspace.shipped import SHIPPED

log = logging.getLogger(__name__)

WORD = (
    "word words lemma verb noun term form text token"
    " слово слова лемма глагол текст 単語 語 動詞 見出し語"
).split()
LABEL = "label labels метка ラベル".split()
CATEGORY = "class category tag type класс категория тип вид 分類".split()
"""These head a label too, but as often something else about the word."""
SOURCE = ("source", "word1", *WORD)
TARGET = ("target", "word2", "partner", "answer", "пара")


def read_labels(path: Path, language: Language, name: str = "") -> dict[str, str]:
    """Normalised words and their labels. `name` may head the label column."""
    labels: dict[str, tuple[str, int]] = {}
    for line, (typed, label) in labelled_rows(path, language, name):
        first, where = labels.setdefault(language.normalise(typed), (label, line))
        if first != label:
            cause = f"'{typed}' is '{label}' here and '{first}' on line {where}. Keep one label."
            raise BadFile(path, cause, line)
    return {word: label for word, (label, _) in labels.items()}


def labelled_rows(path: Path, language: Language, name: str) -> list[Row]:
    """Each word as it was typed, and its label."""
    table = _labelled_table(path, read_rows(path, language), name.lower())
    free = _data_columns(table)
    word_column = _take_named(table, free, [title for title in WORD if title != name.lower()])
    label_column = _take_named(table, free, (name.lower(), *LABEL))
    if word_column is None:
        word_column = min(free, key=lambda column: _title(table, column) in CATEGORY)
        free.remove(word_column)
    if label_column is None:
        label_column = _label_column(path, table, free)
    rows = _picked(path, table, word_column, label_column, "labels")
    return [Row(line, [word, plain_label(label)]) for line, (word, label) in rows]


def read_pairs(
    path: Path, language: Language, source: str = "", target: str = ""
) -> list[tuple[str, str]]:
    """Normalised pairs. `source` and `target` may head their columns; `/` splits answers."""
    sources, targets = (source.lower(), *SOURCE), (target.lower(), *TARGET)

    def is_header(cells: list[str], is_first: bool) -> bool:
        named = {*cells} - {""}
        if is_first:
            return target.lower() in named or len(named & {*sources, *targets}) >= 2
        return not named.isdisjoint(sources) and not named.isdisjoint(targets)

    table = split_header(path, read_rows(path, language), is_header)
    free = _data_columns(table)
    named = _take_named(table, free, targets), _take_named(table, free, sources)
    first, second = (free.pop(0) if column is None else column for column in reversed(named))
    pairs = (
        (language.normalise(word), language.normalise(partner))
        for _, (word, partners) in _picked(path, table, first, second, "partners")
        for partner in partners.split("/")
        if partner.strip()
    )
    return list(dict.fromkeys(pairs))


def plain_label(label: str) -> str:
    """So that labels which look the same are the same."""
    return " ".join(unicodedata.normalize("NFC", label).translate(INVISIBLE).lower().split())


def _labelled_table(path: Path, rows: list[Row], name: str) -> Table:
    """`form,noun` may be a header or a word. A header's cells do not come again as labels."""
    word_titles, label_titles = {*WORD} - {name}, {name, *LABEL, *CATEGORY} - {""}

    def is_label(title: str, header: list[str]) -> bool:
        lowered = ([cell.lower() for cell in row.cells] for row in rows)
        return any(title in cells[1:] and cells != header for cells in lowered)

    def names_both(cells: list[str]) -> bool:
        titles = (title for title in label_titles.intersection(cells) if not is_label(title, cells))
        return not word_titles.isdisjoint(cells) and any(titles)

    def names_one(cells: list[str]) -> bool:
        names_words = cells[0] in word_titles or (len(cells) > 2 and word_titles & {*cells})
        named = label_titles & {*cells} or (names_words and not word_titles.issuperset(cells))
        return bool(named) and not any(is_label(cell, cells) for cell in cells[1:] if cell)

    table = split_header(path, rows, lambda cells, _: names_both(cells))
    if not table.header and names_one(first := [cell.lower() for cell in table.rows[0].cells]):
        return Table(first, [row for row in table.rows if row.cells != table.rows[0].cells])
    return table


def _values(table: Table, column: int) -> list[str]:
    return [cells[column] for _, cells in table.rows if column < len(cells) and cells[column]]


def _title(table: Table, column: int) -> str:
    return table.header[column] if column < len(table.header) else ""


def _data_columns(table: Table) -> list[int]:
    """All but a first column that only numbers the rows."""
    width = max(len(table.header), *(len(row.cells) for row in table.rows), 2)
    ids = _values(table, 0)
    numbered = width > 2 and all(map(str.isdecimal, ids)) and len(set(ids)) == len(ids)
    return list(range(1 if numbered or (width > 2 and _title(table, 0) == "id") else 0, width))


def _take_named(table: Table, free: list[int], titles: Sequence[str]) -> int | None:
    """Removes from `free` the column with the first of the titles that the header has."""
    for title in filter(None, titles):
        for column in free:
            if _title(table, column) == title:
                free.remove(column)
                return column
    return None


def _label_column(path: Path, table: Table, free: list[int]) -> int:
    """Labels fill their column and repeat, as notes and counts do not."""

    def could_be_labels(column: int) -> bool:
        values = _values(table, column)
        return 2 * len(values) > len(table.rows) and 1 < len(set(values)) < len(values)

    titled = [column for column in free if _title(table, column) in CATEGORY]
    likely = titled or list(filter(could_be_labels, free)) or free[:1]
    if len(likely) > 1:
        names = " and ".join(_described(table, column) for column in likely)
        cause = (
            f"{names} could each be the label. Head the right one 'label', and the words 'word'."
        )
        raise BadFile(path, cause)
    return likely[0]


def _described(table: Table, column: int) -> str:
    title = _title(table, column)
    return f"column '{title}'" if title else f"column {column + 1}"


def _picked(path: Path, table: Table, first: int, second: int, what: str) -> list[Row]:
    rows = cells_at(path, table, [first, second])
    if not path.is_relative_to(SHIPPED):
        start = "" if table.header else f" (no header: the first is '{rows[0].cells[0]}')"
        columns = f"words in {_described(table, first)}, {what} in {_described(table, second)}"
        log.info("%s: %s rows%s, %s", path, f"{len(rows):,}", start, columns)
    return rows
