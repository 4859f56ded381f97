from typing import Any

from marshmallow import Schema, fields

from verbspace.api import parameters
from verbspace.api.parameters import Arguments, about
from verbspace.api.resource import Resource
from verbspace.api.routes.features import FeatureSchema
from verbspace.semantics.annotate.spans import annotation
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

resource = Resource("annotate")
OFFSETS = ("codepoints", "utf16")


class AnnotateQuery(Arguments):
    text = parameters.text(required=True)
    layer = parameters.word("A classifier's name, or `roles`.")
    min_confidence = parameters.confidence(0)
    offsets = parameters.choice(OFFSETS, "What `start` and `end` count.", load_default="codepoints")


class ExtentSchema(Schema):
    start = fields.Integer(required=True)
    end = fields.Integer(required=True, **about("Exclusive."))
    text = fields.String(required=True)
    key = fields.String(required=True, **about("The lemma that was looked up."))


class SpanSchema(ExtentSchema):
    label = fields.String(required=True)
    confidence = fields.Float(required=True)
    source = fields.String()
    verb = fields.Nested(ExtentSchema)
    fit = fields.Float(allow_none=True)
    features = fields.List(fields.Nested(FeatureSchema))


class SpansSchema(Schema):
    spans = parameters.listed(SpanSchema)
    note = fields.String(**about("Given if the text, or part of it, is in another language."))


@resource.route(
    "POST",
    "annotate",
    AnnotateQuery,
    SpansSchema,
    example={"model": "ru", "layer": "aspect", "text": "Он читал книгу."},
)
def annotate(release: Release, **arguments: Any) -> Answer:
    """Labels the verbs of a text."""
    return annotation(release.model, **arguments)
