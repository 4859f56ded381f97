"""Answers as JSON, or as CSV for those who ask."""

import codecs
import csv
import pickle
import re
from array import array
from collections.abc import Iterator
from itertools import chain
from tempfile import SpooledTemporaryFile
from types import SimpleNamespace
from typing import Any

import numpy as np
import orjson
from flask import Request

from verbspace.api.problems import unknown_word
from verbspace.batching import batches
from verbspace.errors import UnknownWord
from verbspace.semantics.space.search import Answer

JSON, CSV = "application/json", "text/csv; charset=utf-8"
TABLES = ("results", "spans", "models")
CHUNK_BYTES, CSV_BYTES_IN_MEMORY = 256 << 10, 4 << 20
FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")


def media_type(request: Request) -> str:
    if "csv" not in request.environ.get("HTTP_ACCEPT", ""):
        return JSON
    return (
        JSON if request.accept_mimetypes.best_match([JSON, "text/csv", CSV], JSON) == JSON else CSV
    )


def chunks(answer: Answer, media: str) -> Iterator[bytes]:
    """The answer's `items` may be an iterator. No more than one of them is written at a time."""
    if media == JSON and "items" not in answer:
        return iter([_json(answer, orjson.OPT_APPEND_NEWLINE)])
    parts = _json_parts(answer) if media == JSON else _csv_lines(answer)
    return map(b"".join, batches(parts, len, CHUNK_BYTES))


def _json(value: Any, options: int = 0) -> bytes:
    return orjson.dumps(value, _failed_item, orjson.OPT_SERIALIZE_NUMPY | options)


def _json_parts(answer: Answer) -> Iterator[bytes]:
    gap = orjson.Fragment(b"\0")  # JSON has no such byte
    before, after = _json(answer | {"items": [gap]}, orjson.OPT_APPEND_NEWLINE).split(b"\0")
    yield before
    for number, item in enumerate(answer["items"]):
        yield b"," + _json(item) if number else _json(item)
    yield after


def _csv_lines(answer: Answer) -> Iterator[bytes]:
    """Any row may bring a new column, so the lines are put aside until the header is known."""
    names: dict[str, None] = {}
    widths = array("I")
    line_of = csv.writer(SimpleNamespace(write=str.encode)).writerow

    def lines() -> Iterator[bytes]:
        for row in _rows(answer):
            if not row.keys() <= names.keys():
                names.update(dict.fromkeys(row))
            widths.append(len(names))
            yield line_of([_cell(row.get(name)) for name in names])

    with SpooledTemporaryFile(CSV_BYTES_IN_MEMORY) as aside:
        is_ascii = []
        for batch in batches(lines(), len, CHUNK_BYTES):
            pickle.dump(batch, aside)
            is_ascii.append(all(map(bytes.isascii, batch)))
        header = line_of(map(_cell, names or ("word", "score")))
        if not (header.isascii() and all(is_ascii)):
            yield codecs.BOM_UTF8  # Excel needs the mark
        yield header
        aside.seek(0)
        kept = chain.from_iterable(pickle.load(aside) for _ in is_ascii)
        for line, width in zip(kept, widths, strict=True):
            yield line[:-2] + b"," * (len(names) - width) + b"\r\n"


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
