"""doccano's custom REST request."""

from typing import Any

from marshmallow import Schema, fields

from verbspace.api import parameters
from verbspace.api.resource import Resource
from verbspace.api.routes.annotate import OFFSETS
from verbspace.api.tools.common import EXAMPLE, EXAMPLE_TEXT, ToolOptions, tool_spans
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

resource = Resource("doccano")


class DoccanoRequest(ToolOptions):
    text = parameters.text(required=True)
    offsets = parameters.choice(
        OFFSETS, "doccano counts UTF-16 units by default.", load_default="utf16"
    )


class DoccanoSpanSchema(Schema):
    label = fields.String(required=True)
    start_offset = fields.Integer(required=True)
    end_offset = fields.Integer(required=True)


class DoccanoSpansSchema(Schema):
    spans = parameters.listed(DoccanoSpanSchema)


@resource.route(
    "POST",
    "tools/doccano/<layer>",
    DoccanoRequest,
    DoccanoSpansSchema,
    example={**EXAMPLE, "text": EXAMPLE_TEXT},
)
def doccano(release: Release, **arguments: Any) -> Answer:
    """Spans for doccano's auto-labelling."""
    return {
        "spans": [
            {"label": span["label"], "start_offset": span["start"], "end_offset": span["end"]}
            for span in tool_spans(release, **arguments)
        ]
    }
