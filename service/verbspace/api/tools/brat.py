"""brat's automatic annotators."""

from typing import Any

from marshmallow import Schema

from verbspace.api import parameters
from verbspace.api.resource import Resource
from verbspace.api.tools.common import EXAMPLE, EXAMPLE_TEXT, ToolOptions, tool_spans
from verbspace.errors import BadInput
from verbspace.semantics.annotate.brat import fragments, type_name
from verbspace.semantics.annotate.labels import renamings
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

resource = Resource("brat")


class BratRequest(ToolOptions):
    text = parameters.text(required=True)


@resource.route(
    "POST",
    "tools/brat/<layer>",
    BratRequest,
    Schema,
    text_body=True,
    example={**EXAMPLE, "text": EXAMPLE_TEXT},
)
def brat(release: Release, layer: str, labels: str, **arguments: Any) -> Answer:
    """Text-bound annotations for brat, by id. The body is the plain text."""
    # brat writes whatever it gets into the document, so a mapping lists all that it may get.
    declared, ours = renamings(labels), release.model.layer_labels(layer)
    if declared and declared.keys().isdisjoint(ours):
        raise BadInput("labels", f"Names none of this layer's labels: {', '.join(ours)}.")
    spans = tool_spans(release, layer, offered=declared.values(), labels=labels, **arguments)
    annotations = {}
    for number, span in enumerate(spans, 1):
        pieces = fragments(arguments["text"], span["start"], span["end"])
        annotations[f"T{number}"] = {
            "type": type_name(span["label"]),
            "offsets": [piece.span() for piece in pieces],
            "texts": [piece.group() for piece in pieces],
        }
    return annotations
