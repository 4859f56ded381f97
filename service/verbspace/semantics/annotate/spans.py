"""Labels a running text. Offsets always refer to the text as it was sent."""

from collections.abc import Iterable
from itertools import accumulate

import regex

from verbspace.languages.base import Language
from verbspace.languages.draft import Draft
from verbspace.semantics.annotate.classes import class_spans
from verbspace.semantics.annotate.roles import role_spans
from verbspace.semantics.annotate.tidy import tidy
from verbspace.semantics.model import Model
from verbspace.semantics.space.search import Answer

PARAGRAPH = regex.compile(r".+")
ADDRESS = regex.compile(r"(?:https?://|www\.)[!-~]+|(?<![!-~])[!-?A-~]++@[!-~]+|(?<!\S)[#@]\w+")
"""Of a page, a mailbox, a topic or a user."""


def annotation(
    model: Model, text: str, layer: str, min_confidence: float = 0.0, offsets: str = "codepoints"
) -> Answer:
    """The `spans`, and a `note` if the text is in another language."""
    model.layer_labels(layer)
    draft = tidy(text, model.language)
    note = _drop_other_languages(draft, model.language)
    found = (
        role_spans(model, draft.text)
        if layer == "roles"
        else class_spans(model, model.classifier(layer), draft.text)
    )
    spans = [span for span in found if span["confidence"] >= min_confidence]
    spans.sort(key=lambda span: (span["start"], span["end"]))
    extents = [*spans, *(span["verb"] for span in spans if "verb" in span)]
    for extent in extents:
        extent["start"], extent["end"] = draft.source_span(extent["start"], extent["end"])
        extent["text"] = text[extent["start"] : extent["end"]]
    if offsets == "utf16":
        _count_in_utf16(text, extents)
    return {"spans": spans, "note": note} if note else {"spans": spans}


def annotate(
    model: Model, text: str, layer: str, min_confidence: float = 0.0, offsets: str = "codepoints"
) -> list[Answer]:
    """The spans alone, for those who have nowhere to show a note."""
    spans: list[Answer] = annotation(model, text, layer, min_confidence, offsets)["spans"]
    return spans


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


def _count_in_utf16(text: str, extents: Iterable[Answer]) -> None:
    units = [0, *accumulate(1 + (character > "\uffff") for character in text)]
    for extent in extents:
        extent["start"], extent["end"] = units[extent["start"]], units[extent["end"]]
