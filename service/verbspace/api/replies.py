"""Answers as JSON, or as CSV for those who ask."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Any

import numpy as np
import orjson
from flask import Request

from verbspace.api.problems import unknown_word
from verbspace.errors import UnknownWord
from verbspace.semantics.space.search import Answer

JSON, CSV = "application/json", "text/csv; charset=utf-8"
TABLES = ("results", "spans", "models")
FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")


def media_type(request: Request) -> str:
    if "csv" not in request.environ.get("HTTP_ACCEPT", ""):
        return JSON
    return (
        JSON if request.accept_mimetypes.best_match([JSON, "text/csv", CSV], JSON) == JSON else CSV
    )


def serialise(answer: Answer, media: str) -> bytes:
    if media == JSON:
        return orjson.dumps(
            answer, _failed_item, orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_APPEND_NEWLINE
        )
    rows = list(_rows(answer))
    table = io.StringIO()
    names = dict.fromkeys(name for row in rows for name in row) or ("word", "score")
    writer = csv.writer(table)
    writer.writerow(map(_cell, names))
    writer.writerows([_cell(row.get(name)) for name in names] for row in rows)
    text = table.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark


def _failed_item(error: object) -> Answer:
    if not isinstance(error, UnknownWord):
        raise TypeError(type(error))
    return {"word": error.word, "error": unknown_word(error)}


def _rows(answer: Answer) -> Iterator[Answer]:
    if "items" not in answer:
        for row in next((answer[name] for name in TABLES if name in answer), [answer]):
            yield _flat(row)
        return
    for item in answer["items"]:
        if isinstance(item, UnknownWord):
            yield {"query": item.word, "error": str(item)}
        else:
            query = item.get("word") or item.get("verb") or item.get("a") or item.get("index")
            for row in list(_rows(item)) or [{}]:
                yield {"query": query, **row}


def _flat(row: Answer) -> Answer:
    flat: Answer = {}
    for name, value in row.items():
        if isinstance(value, np.ndarray):
            flat |= {f"{name}.{position}": part for position, part in enumerate(value)}
        elif isinstance(value, dict):
            flat |= {f"{name}.{key}": part for key, part in value.items()}
        else:
            flat[name] = value
    return flat


def _cell(value: Any) -> Any:
    if isinstance(value, list | dict):
        return orjson.dumps(value).decode()
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value
