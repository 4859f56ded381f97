"""doccano's exports of sequence labelling, with or without relations."""

from collections.abc import Iterator
from typing import Any

from verbspace.readers.exports.marks import Mark, MarkedText, placed

TEXTS, SPANS = ("text", "data"), ("label", "labels", "entities")
"""Their names differ with the version."""


def is_example(record: dict[str, Any]) -> bool:
    has_text = any(isinstance(record.get(name), str) for name in TEXTS)
    return has_text and any(isinstance(record.get(name), list) for name in SPANS)


def marked_texts(origin: str, example: dict[str, Any]) -> Iterator[MarkedText]:
    text = next(example[name] for name in TEXTS if isinstance(example.get(name), str))
    lists = (example[name] for name in SPANS if isinstance(example.get(name), list))
    # A bare string is a label of the whole text.
    marks = [_mark(span) for spans in lists for span in spans if not isinstance(span, str)]
    yield placed(origin, text, marks, utf16=True)


def _mark(span: Any) -> Mark:
    if isinstance(span, dict):
        span = span["start_offset"], span["end_offset"], span["label"]
    start, end, label = span
    return Mark(int(start), int(end), str(label))
