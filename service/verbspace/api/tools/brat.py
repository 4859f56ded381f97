"""brat's automatic annotators."""

import re
from typing import Any

from marshmallow import Schema

from verbspace.api import parameters
from verbspace.api.resource import Resource
from verbspace.api.tools.common import EXAMPLE, EXAMPLE_TEXT, ToolOptions, tool_spans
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
def brat(release: Release, **arguments: Any) -> Answer:
    """Text-bound annotations for brat, by id. The body is the plain text."""
    annotations = {}
    for number, span in enumerate(tool_spans(release, **arguments), 1):
        # brat keeps each annotation on one line, so a span across lines goes in fragments.
        fragments = list(LINE.finditer(arguments["text"], span["start"], span["end"]))
        annotations[f"T{number}"] = {
            "type": span["label"],
            "offsets": [fragment.span() for fragment in fragments],
            "texts": [fragment.group() for fragment in fragments],
        }
    return annotations
