"""Label Studio's exports, JSON and JSON-MIN. Predictions, drafts and skipped tasks are not read."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from verbspace.readers.exports.marks import Mark, MarkedText, placed


def is_task(record: dict[str, Any]) -> bool:
    return isinstance(record.get("data"), dict) or "annotation_id" in record


def marked_texts(origin: str, task: dict[str, Any]) -> Iterator[MarkedText]:
    if "annotation_id" in task:
        regions = (
            (name, value) for name in task if isinstance(task[name], list) for value in task[name]
        )
        yield from _placed(origin, task, "text", [m for found in regions for m in _marks(*found)])
        return
    for annotation in task.get("annotations") or task.get("completions") or ():
        if annotation.get("was_cancelled") or _is_unreviewed(annotation):
            continue
        by_text: dict[str, list[Mark]] = defaultdict(list)
        for region in annotation.get("result") or ():
            by_text[region.get("to_name", "")] += _marks(
                region.get("from_name", ""), region.get("value")
            )
        for name, marks in by_text.items():
            yield from _placed(origin, task["data"], name, marks)


def _is_unreviewed(annotation: dict[str, Any]) -> bool:
    """As "Create Annotations From Predictions" leaves it. Saving one would count its results."""
    is_copy = annotation.get("parent_prediction") is not None
    return is_copy and annotation.get("result_count") == 0 and not annotation.get("lead_time")


def _marks(field: str, value: Any) -> list[Mark]:
    if not isinstance(value, dict) or "start" not in value:
        return []
    quote = value["text"] if isinstance(value.get("text"), str) else None
    labels = value.get("labels") or value.get("choices") or ()
    return [Mark(int(value["start"]), int(value["end"]), str(x), field, quote) for x in labels]


def _placed(
    origin: str, data: dict[str, Any], name: str, marks: list[Mark]
) -> Iterator[MarkedText]:
    """An export lacks the config that says which field was shown, so it is the one that fits."""
    if marks:
        texts = [
            *_strings([data.get(name), data.get("text")]),
            *sorted(_strings(data), key=len)[::-1],
            "",
        ]
        found = (placed(origin, text, marks, utf16=False) for text in dict.fromkeys(texts))
        yield min(found, key=lambda marked: marked.misplaced)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)
