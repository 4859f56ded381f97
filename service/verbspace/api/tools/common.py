"""What the adapters share: annotating a text under the tool's own label names."""

from collections.abc import Collection, Iterator
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree
from marshmallow import EXCLUDE, Schema, fields, validate

from verbspace.api import parameters
from verbspace.api.limits import MAX_TEXT_CHARACTERS
from verbspace.api.parameters import Arguments, about
from verbspace.errors import BadInput
from verbspace.semantics.annotate.spans import annotate
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

EXAMPLE = {"model": "ru", "layer": "aspect"}
EXAMPLE_TEXT = "Он читал книгу."
ABBREVIATIONS = {"perfective": ("pf", "pfv", "св"), "imperfective": ("impf", "ipf", "ipfv", "нсв"),
                 "transitive": ("vt",), "intransitive": ("vi",)}  # fmt: skip


class Lenient(Schema):
    """Tools send many fields that we have no use for."""

    class Meta:
        unknown = EXCLUDE


class Ignored(Lenient, Arguments):
    pass


class ToolOptions(Arguments):
    min_confidence = parameters.confidence(0)
    labels = fields.String(
        load_default="",
        validate=validate.Regexp(
            r"^([^:,]+:[^:,]+(,[^:,]+:[^:,]+)*)?$",
            error="Write it as perfective:Perf,imperfective:Imp.",
        ),
        **about("The tool's names for our labels: `perfective:Perf,imperfective:Imp`."),
    )


def tool_spans(
    release: Release,
    layer: str,
    text: str,
    offered: Collection[str] = (),
    labels: str = "",
    **options: Any,
) -> Iterator[Answer]:
    """Each distinct span that the tool has a label for. With none `offered`, any label will do."""
    if len(text) > MAX_TEXT_CHARACTERS:
        raise BadInput(
            "text", f"Longer than {MAX_TEXT_CHARACTERS:,} characters. Split the document."
        )
    pairs = (pair.split(":") for pair in labels.split(",") if pair)
    renamed = {ours.strip(): theirs.strip() for ours, theirs in pairs}
    seen = set()
    for span in annotate(release.model, text, layer, **options):
        label = renamed.get(span["label"]) or tool_label(span["label"], offered)
        if label is not None and (identity := (span["start"], span["end"], label)) not in seen:
            seen.add(identity)
            yield {**span, "label": label}


def tool_label(ours: str, offered: Collection[str]) -> str | None:
    """The same word in any letter case, or an abbreviation such as Perf or IMP."""
    if not offered:
        return ours
    folded = {name.casefold().rstrip("."): name for name in offered}
    spellings = (*(ours[:size] for size in range(len(ours), 1, -1)), *ABBREVIATIONS.get(ours, ()))
    return next((folded[spelling] for spelling in spellings if spelling in folded), None)


def safe_xml(text: str, part: str) -> Element:
    """Refuses any DTD, which rules out entities and external files."""
    try:
        return ElementTree.fromstring(text.encode(), forbid_dtd=True)
    except DefusedXmlException:
        raise BadInput(part, "Has a DOCTYPE, which is not accepted. Remove it.") from None
    except (ParseError, LookupError, ValueError) as error:
        raise BadInput(part, f"Is not well-formed XML: {error}.") from None
