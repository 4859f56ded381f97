"""INCEpTION's external recommender protocol."""

import io
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Any

from marshmallow import Schema, fields

from verbspace.api import parameters
from verbspace.api.resource import Resource
from verbspace.api.tools.common import (
    EXAMPLE,
    EXAMPLE_TEXT,
    Ignored,
    Lenient,
    ToolOptions,
    checked_spans,
    namer,
    safe_xml,
    tool_spans,
)
from verbspace.api.tools.inception_ends import ANY_ANNOTATION, Ends
from verbspace.api.tools.xmi import STRING_ARRAY, Xmi
from verbspace.errors import BadInput
from verbspace.readers.exports.inception import PREDICTED
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

resource = Resource("inception")
BASE = "tools/inception/<layer>"
SEGMENTS = "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type"
ANCHORS = {"characters": None, "singleToken": "Token", "tokens": "Token", "sentences": "Sentence"}
GOVERNOR, DEPENDENT = "Governor", "Dependent"

Placed = Iterator[tuple[Answer, dict[str, str]]]
"""Spans, each with the features that say where its suggestion stands."""

EXAMPLE_REQUEST = {
    "typeSystem": (
        '<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier"><types>'
        "<typeDescription><name>webanno.custom.Aspect</name>"
        "<supertypeName>uima.tcas.Annotation</supertypeName><features>"
        "<featureDescription><name>value</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>"
        f"<featureDescription><name>{PREDICTED}</name><rangeTypeName>uima.cas.Boolean</rangeTypeName></featureDescription>"
        "</features></typeDescription></types></typeSystemDescription>"
    ),
    "document": {
        "xmi": '<xmi:XMI xmlns:xmi="http://www.omg.org/XMI"'
        ' xmlns:cas="http:///uima/cas.ecore" xmi:version="2.0">'
        f'<cas:Sofa xmi:id="1" sofaNum="1" sofaID="_InitialView" sofaString="{EXAMPLE_TEXT}"/>'
        '<cas:View sofa="1" members=""/></xmi:XMI>'
    },
    "metadata": {
        "layer": "webanno.custom.Aspect",
        "feature": "value",
        "anchoringMode": "characters",
    },
}


class DocumentSchema(Lenient):
    xmi = fields.String(required=True)


class RangeSchema(Lenient):
    begin = fields.Integer(required=True)
    end = fields.Integer(required=True)


class MetadataSchema(Lenient):
    layer = fields.String(required=True)
    feature = fields.String(required=True)
    anchoring = parameters.choice(ANCHORS, "", data_key="anchoringMode", load_default="characters")
    range = fields.Nested(RangeSchema, load_default=None)


class TagSchema(Lenient):
    tag = fields.String(required=True)


class TargetSchema(Lenient):
    type = fields.String(required=True)
    feature = fields.String(required=True)


class TagsetSchema(Lenient):
    tags = fields.List(fields.Nested(TagSchema), load_default=list)
    targets = fields.List(fields.Nested(TargetSchema), load_default=list)


class InceptionRequest(Lenient, ToolOptions):
    type_system = fields.String(required=True, data_key="typeSystem")
    document = fields.Nested(DocumentSchema, required=True)
    metadata = fields.Nested(MetadataSchema, required=True)
    tagsets = fields.List(fields.Nested(TagsetSchema), load_default=None)


class SuggestedSchema(Schema):
    document = fields.String(required=True)


@resource.route("POST", f"{BASE}/train", Ignored, None, example=EXAMPLE)
def inception_train(release: Release, layer: str) -> None:
    """The model is fixed, so nothing is learnt."""
    release.model.layer_labels(layer)


@resource.route(
    "POST", f"{BASE}/predict", InceptionRequest, SuggestedSchema, example=EXAMPLE | EXAMPLE_REQUEST
)
def inception_predict(
    release: Release,
    layer: str,
    type_system: str,
    document: Answer,
    metadata: Answer,
    tagsets: list[Answer] | None,
    **options: Any,
) -> Answer:
    """The document as it came, with suggestions added."""
    types, xmi = _types(type_system), Xmi(document["xmi"], "document.xmi")
    suggestion, feature = _suggestion_type(types, metadata), metadata["feature"]
    target = {"type": metadata["layer"], "feature": feature}
    offered = [
        tag["tag"]
        for tagset in tagsets or ()
        if target in tagset["targets"]
        for tag in tagset["tags"]
    ]
    if suggestion.get_feature(GOVERNOR) is not None:
        ends = Ends(xmi, _end_type(types, suggestion, layer))
        name = namer(offered, options.pop("labels"))
        spans = checked_spans(release, layer, xmi.text, offsets="utf16", **options)
        named = ({**span, "label": name(span["label"])} for span in spans if "verb" in span)
        placed = _relations(ends, (span for span in named if span["label"]), metadata)
    else:
        found = tool_spans(release, layer, xmi.text, offered, offsets="utf16", **options)
        placed = _anchored(xmi, types, found, metadata)
    for span, place in placed:
        values = {**place, PREDICTED: "true"}
        values |= {feature: span["label"], f"{feature}_score": str(span["confidence"])}
        if "source" in span:
            values[f"{feature}_score_explanation"] = f"{span['key']}, by the {span['source']}"
        xmi.add(suggestion, values)
    return {"document": xmi.written()}


def _types(type_system: str) -> Any:
    import cassis  # it would slow every start for the sake of one tool

    safe_xml(type_system, "typeSystem")
    try:
        return cassis.load_typesystem(io.BytesIO(type_system.encode()))
    except Exception as error:  # cassis lets many kinds through
        raise BadInput("typeSystem", f"Is not what UIMA writes: {str(error)[:200]}") from None


def _suggestion_type(types: Any, metadata: Answer) -> Any:
    name = metadata["layer"]
    if not types.contains_type(name) or not types.is_instance_of(
        types.get_type(name).name, ANY_ANNOTATION
    ):
        raise BadInput("metadata.layer", f"The type system has no span layer '{name}'.")
    layer = types.get_type(name)
    feature = layer.get_feature(metadata["feature"]) or layer.get_feature(f"{metadata['feature']}_")
    if feature is None or not any(
        types.is_instance_of(feature.rangeType.name, kind)
        for kind in ("uima.cas.String", STRING_ARRAY)
    ):
        raise BadInput(
            "metadata.feature", f"'{name}' has no string feature '{metadata['feature']}'."
        )
    if layer.get_feature(PREDICTED) is None:
        raise BadInput(
            "typeSystem", f"'{name}' lacks {PREDICTED}, so suggestions would be ignored."
        )
    return layer


def _end_type(types: Any, relation: Any, layer: str) -> Any:
    """That of the annotations which a relation layer joins."""
    name = relation.get_feature(GOVERNOR).rangeType.name
    if layer != "roles" or not types.is_instance_of(name, ANY_ANNOTATION):
        raise BadInput(
            "metadata.layer",
            f"'{relation.name}' is a relation layer, and only our layer 'roles' has relations,"
            " between spans. Choose a span layer.",
        )
    return types.get_type(name)


def _is_wanted(begin: int, end: int, metadata: Answer) -> bool:
    wanted = metadata["range"]
    return wanted is None or (begin < wanted["end"] and end > wanted["begin"])


def _anchored(xmi: Xmi, types: Any, spans: Iterator[Answer], metadata: Answer) -> Placed:
    """Widens spans to the tool's own tokens: it drops a suggestion that covers no whole one."""
    mode = metadata["anchoring"]
    name = f"{SEGMENTS}.{ANCHORS[mode]}"
    kinds = types.get_type(name).descendants if types.contains_type(name) else ()
    segments = xmi.annotations(kind.name for kind in kinds)
    begins, ends = sorted(s.begin for s in segments), sorted(s.end for s in segments)
    for span in spans:
        begin, end = span["start"], span["end"]
        first, last = bisect_right(ends, begin), bisect_left(begins, end) - 1
        if first <= last:
            begin, end = begins[first], ends[first if mode == "singleToken" else last]
        if _is_wanted(begin, end, metadata):
            yield span, {"begin": str(begin), "end": str(end)}


def _relations(ends: Ends, participants: Iterator[Answer], metadata: Answer) -> Placed:
    """From verb to participant. A relation takes its dependent's offsets."""
    for span in participants:
        if _is_wanted(span["start"], span["end"], metadata):
            verb, participant = ends.of(span["verb"]), ends.of(span)
            if verb != participant:
                place = {"begin": str(participant.begin), "end": str(participant.end)}
                yield span, {**place, GOVERNOR: verb.id, DEPENDENT: participant.id}
