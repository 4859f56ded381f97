"""Labelled words and word pairs."""

from collections import Counter
from pathlib import Path

from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.readers.table import columns, read_table

WORD = (
    "word",
    "words",
    "lemma",
    "verb",
    "noun",
    "term",
    "form",
    "слово",
    "лемма",
    "глагол",
    "単語",
    "語",
    "動詞",
)
LABEL = ("label", "class", "category", "tag", "type", "метка", "класс", "вид", "ラベル", "分類")
SOURCE = ("source", "word1", *WORD)
TARGET = ("target", "word2", "partner", "answer", "пара")


def read_labels(path: Path, language: Language, name: str = "") -> dict[str, str]:
    """Normalised words and their labels. `name` may head the label column."""
    table = read_table(path, language, (*WORD, *LABEL, name.lower()))
    rows = columns(path, table, WORD, (*LABEL, name.lower()))
    sizes = Counter(row.cells[1].lower() for row in rows)
    if not table.header and len(sizes) > 2 and sizes[rows[0].cells[1].lower()] == 1:
        rows = rows[1:]  # a label that only the first row has is a heading
    labels: dict[str, tuple[str, int]] = {}
    for line, (typed, label) in rows:
        word, label = language.normalise(typed), " ".join(label.lower().split())
        first, where = labels.setdefault(word, (label, line))
        if first != label:
            cause = f"'{typed}' is '{label}' here and '{first}' on line {where}. Keep one label."
            raise BadFile(path, cause, line)
    return {word: label for word, (label, _) in labels.items()}


def read_pairs(
    path: Path, language: Language, source: str = "", target: str = ""
) -> list[tuple[str, str]]:
    """Normalised pairs. `source` and `target` may head their columns; `/` splits answers."""
    sources, targets = (source.lower(), *SOURCE), (target.lower(), *TARGET)
    table = read_table(path, language, {*sources, *targets} - {""}, target)
    pairs = (
        (language.normalise(word), language.normalise(partner))
        for _, (word, partners) in columns(path, table, sources, targets)
        for partner in partners.split("/")
        if partner.strip()
    )
    return list(dict.fromkeys(pairs))
