"""What the adapters share: annotating a text under the tool's own label names."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from typing import Any

from lxml import etree
from marshmallow import EXCLUDE, Schema, fields, validate

from verbspace.api import parameters
from verbspace.api.limits import MAX_TEXT_CHARACTERS
from verbspace.api.parameters import Arguments, about
from verbspace.errors import BadInput
from verbspace.semantics.annotate.labels import RENAMINGS, RENAMINGS_ADVICE, renamings, tool_label
from verbspace.semantics.annotate.spans import annotate
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

EXAMPLE = {"model": "ru", "layer": "aspect"}
EXAMPLE_TEXT = "Он читал книгу."
HAS_DOCTYPE = "Has a DOCTYPE, which is not accepted. Remove it."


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
        validate=validate.Regexp(RENAMINGS, error=RENAMINGS_ADVICE),
        **about(
            "The tool's names for our labels, split by semicolons or commas:"
            " `perfective:Perf;imperfective:Imp`."
        ),
    )


def checked_spans(release: Release, layer: str, text: str, **options: Any) -> list[Answer]:
    if len(text) > MAX_TEXT_CHARACTERS:
        raise BadInput(
            "text", f"Longer than {MAX_TEXT_CHARACTERS:,} characters. Split the document."
        )
    return annotate(release.model, text, layer, **options)


def namer(offered: Collection[str], labels: str) -> Callable[[str], str | None]:
    """From our label to the tool's, if it has one. With none `offered`, any label will do."""
    renamed = renamings(labels)
    return cache(lambda ours: renamed.get(ours) or tool_label(ours, offered))


def tool_spans(
    release: Release,
    layer: str,
    text: str,
    offered: Collection[str] = (),
    labels: str = "",
    **options: Any,
) -> Iterator[Answer]:
    """Each distinct span that the tool has a label for."""
    name, seen = namer(offered, labels), set()
    for span in checked_spans(release, layer, text, **options):
        label = name(span["label"])
        if label is not None and (identity := (span["start"], span["end"], label)) not in seen:
            seen.add(identity)
            yield {**span, "label": label}


def safe_xml(text: str, part: str) -> Any:
    """The root element. Refuses any DTD, which rules out entities and external files."""
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False)
    try:
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise BadInput(part, f"Is not well-formed XML: {error.msg}.") from None
    if root.getroottree().docinfo.doctype:
        raise BadInput(part, HAS_DOCTYPE)
    return root
