"""brat's automatic annotators."""

import re
from typing import Any

from marshmallow import Schema

from verbspace.api import parameters
from verbspace.api.resource import Resource
from verbspace.api.tools.common import EXAMPLE, EXAMPLE_TEXT, ToolOptions, renamings, tool_spans
from verbspace.errors import BadInput
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

resource = Resource("brat")
LINE = re.compile(r"[^\r\n]+")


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
        # brat keeps each annotation on one line, so a span across lines goes in fragments.
        fragments = list(LINE.finditer(arguments["text"], span["start"], span["end"]))
        annotations[f"T{number}"] = {
            "type": "_".join(span["label"].split()),  # a space would end the type
            "offsets": [fragment.span() for fragment in fragments],
            "texts": [fragment.group() for fragment in fragments],
        }
    return annotations
