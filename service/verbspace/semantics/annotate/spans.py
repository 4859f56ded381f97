"""Labels a running text. Offsets always refer to the text as it was sent."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Any

import regex

from verbspace.languages.base import Language
from verbspace.languages.draft import Draft
from verbspace.semantics.annotate.batches import Joined, batches
from verbspace.semantics.annotate.classes import class_spans
from verbspace.semantics.annotate.roles import role_spans
from verbspace.semantics.annotate.tidy import tidy
from verbspace.semantics.model import Model
from verbspace.semantics.space.search import Answer

PARAGRAPH = regex.compile(r".+")
ADDRESS = regex.compile(r"(?:https?://|www\.)[!-~]+|(?<![!-~])[!-?A-~]++@[!-~]+|(?<!\S)[#@]\w+")
"""Of a page, a mailbox, a topic or a user."""


def annotations(
    model: Model,
    texts: Iterable[str],
    layer: str,
    min_confidence: float = 0.0,
    offsets: str = "codepoints",
) -> Iterator[Answer]:
    """For each text its `spans`, and a `note` if it is in another language."""
    model.layer_labels(layer)
    for batch in batches(texts, len):
        drafts, notes = zip(*(readable(text, model.language) for text in batch), strict=True)
        found = _spans_of_each(model, layer, [draft.text for draft in drafts])
        for draft, note, spans in zip(drafts, notes, found, strict=True):
            sure = [span for span in spans if span["confidence"] >= min_confidence]
            sure.sort(key=lambda span: (span["start"], span["end"]))
            _place_in_source(draft, _extents(sure), offsets)
            yield {"spans": sure, "note": note} if note else {"spans": sure}


def annotation(model: Model, text: str, layer: str, **options: Any) -> Answer:
    return next(annotations(model, [text], layer, **options))


def annotate(model: Model, text: str, layer: str, **options: Any) -> list[Answer]:
    """The spans alone, for those who have nowhere to show a note."""
    spans: list[Answer] = annotation(model, text, layer, **options)["spans"]
    return spans


def readable(text: str, language: Language) -> tuple[Draft, str | None]:
    """What the layers read of a text, and a note if some of it is left out."""
    draft = tidy(text, language)
    return draft, _drop_other_languages(draft, language)


def shift(spans: Sequence[Answer], distance: int) -> None:
    for extent in _extents(spans):
        extent["start"] += distance
        extent["end"] += distance


def _extents(spans: Sequence[Answer]) -> list[Answer]:
    return [*spans, *(span["verb"] for span in spans if "verb" in span)]


def _spans_of_each(model: Model, layer: str, texts: Sequence[str]) -> list[list[Answer]]:
    if layer != "roles":
        return class_spans(model, model.classifier(layer), texts)
    joined = Joined(texts)
    found: list[list[Answer]] = [[] for _ in texts]
    for span in role_spans(model, joined.text):
        index, start = joined.origin(span["start"])
        shift([span], -start)
        found[index].append(span)
    return found


def _place_in_source(draft: Draft, extents: Sequence[Answer], offsets: str) -> None:
    for extent in extents:
        extent["start"], extent["end"] = draft.source_span(extent["start"], extent["end"])
        extent["text"] = draft.source[extent["start"] : extent["end"]]
    if offsets == "utf16":
        units = utf16_offsets(draft.source)
        for extent in extents:
            extent["start"], extent["end"] = units[extent["start"]], units[extent["end"]]


def _drop_other_languages(draft: Draft, language: Language) -> str | None:
    """Returns the note. A text that passes as a whole is not judged by its short paragraphs."""

    def is_foreign(text: str) -> bool:
        prose = ADDRESS.sub("", text)
        return bool(Language.letters.search(prose)) and not language.is_language_of(prose)

    if not is_foreign(draft.text):
        return None
    draft.replace(PARAGRAPH, lambda paragraph: "" if is_foreign(paragraph[0]) else paragraph[0])
    what = "Part of the text" if Language.letters.search(draft.text) else "The text"
    return (
        f"{what} does not seem to be in this model's language, '{language.code}', and has no spans."
    )


def utf16_offsets(text: str) -> list[int]:
    """Of each character, and of the text's end."""
    return [0, *accumulate(1 + (character > "\uffff") for character in text)]
