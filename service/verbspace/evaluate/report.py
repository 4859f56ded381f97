"""The one short table that an evaluation ends in."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import orjson
from scipy.stats import spearmanr

from verbspace.errors import BadFile

Row = dict[str, Any]


@dataclass
class Report:
    title: str
    rows: list[Row]

    def as_json(self) -> str:
        return orjson.dumps(self, option=orjson.OPT_INDENT_2 | orjson.OPT_SERIALIZE_NUMPY).decode()

    def as_table(self) -> str:
        names = list(dict.fromkeys(name for row in self.rows for name in row))
        cells = [names, *([_cell(row.get(name)) for name in names] for row in self.rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = ("  ".join(map(str.ljust, line, widths)).rstrip() for line in cells)
        return "\n".join([self.title, "", *lines])


def _cell(value: Any) -> str:
    return "-" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)


def mean(values: Collection[Any]) -> float | None:
    return round(float(np.mean(list(values))), 4) if len(values) else None


def correlation(scores: Sequence[float | None], ratings: Sequence[float]) -> Row:
    """Over the covered items, and over all with the others given the median score."""
    covered = [
        (score, rating) for score, rating in zip(scores, ratings, strict=True) if score is not None
    ]
    middle = float(np.median([score for score, _ in covered])) if covered else 0.0
    filled = [
        (middle if score is None else score, rating)
        for score, rating in zip(scores, ratings, strict=True)
    ]
    return {
        "spearman": _spearman(filled),
        "on covered": _spearman(covered),
        "coverage": mean([score is not None for score in scores]),
        "items": len(scores),
    }


def _spearman(pairs: Sequence[tuple[float, float]]) -> float | None:
    columns = list(zip(*pairs, strict=True))
    varied = columns and all(len(set(column)) > 1 for column in columns)
    return round(float(spearmanr(*columns).statistic), 4) if varied else None


def gold_files(path: Path) -> Iterator[Path]:
    files = [file for file in sorted(path.rglob("*")) if file.suffix in (".txt", ".tsv", ".csv")]
    if path.is_dir() and not files:
        raise BadFile(path, "holds no .txt, .tsv or .csv file.")
    yield from files or [path]


def number(path: Path, line: int, cell: str) -> float:
    try:
        value = float(cell.replace(",", "."))
    except ValueError:
        value = np.nan
    if not np.isfinite(value):
        raise BadFile(path, f"has '{cell}' where a rating is due.", line)
    return value
