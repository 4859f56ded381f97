from typing import Any

from marshmallow import Schema, ValidationError, fields, validates_schema

from verbspace.api import parameters
from verbspace.api.limits import MAX_TEXT_CHARACTERS
from verbspace.api.parameters import Arguments, Batch, about
from verbspace.api.resource import Resource
from verbspace.api.routes.features import FeatureSchema
from verbspace.semantics.annotate.spans import annotation, annotations
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

resource = Resource("annotate")
OFFSETS = ("codepoints", "utf16")
MAX_TEXTS_CHARACTERS = 5 * MAX_TEXT_CHARACTERS


class AnnotateQuery(Arguments):
    text = parameters.text()
    texts = Batch(parameters.text(), **about("In place of `text`. The reply then has `items`."))
    layer = parameters.word("A classifier's name, or `roles`.")
    min_confidence = parameters.confidence(0)
    offsets = parameters.choice(OFFSETS, "What `start` and `end` count.", load_default="codepoints")

    @validates_schema
    def check_texts(self, given: Answer, **_: Any) -> None:
        if ("text" in given) == ("texts" in given):
            raise ValidationError("Give either `text` or `texts`.", "text")
        if sum(map(len, given.get("texts", ()))) > MAX_TEXTS_CHARACTERS:
            raise ValidationError(
                f"Have over {MAX_TEXTS_CHARACTERS:,} characters in all. Split the request,"
                " or use `verbspace annotate`.",
                "texts",
            )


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


class ItemSchema(SpansSchema):
    index = fields.Integer(required=True, **about("Of its text in `texts`, from 0."))


class AnnotatedSchema(SpansSchema):
    spans = fields.List(fields.Nested(SpanSchema), **about("Given for `text`."))
    items = fields.List(fields.Nested(ItemSchema), **about("Given for `texts`, in their order."))


@resource.route(
    "POST",
    "annotate",
    AnnotateQuery,
    AnnotatedSchema,
    example={"model": "ru", "layer": "aspect", "text": "Он читал книгу."},
)
def annotate(release: Release, **arguments: Any) -> Answer:
    """Labels the verbs of a text, or of many."""
    if "text" in arguments:
        return annotation(release.model, **arguments)
    found = annotations(release.model, **arguments)
    return {"items": [{"index": index, **item} for index, item in enumerate(found)]}
