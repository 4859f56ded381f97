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
    safe_xml,
    tool_spans,
)
from verbspace.errors import BadInput
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

resource = Resource("inception")
BASE = "tools/inception/<layer>"
SEGMENTS = "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type"
ANCHORS = {"characters": None, "singleToken": "Token", "tokens": "Token", "sentences": "Sentence"}
PREDICTED = "inception_internal_predicted"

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
    cas = _load(type_system, document["xmi"])
    suggestion, feature = _suggestion_type(cas, metadata), metadata["feature"]
    target = {"type": metadata["layer"], "feature": feature}
    offered = [
        tag["tag"]
        for tagset in tagsets or ()
        if target in tagset["targets"]
        for tag in tagset["tags"]
    ]
    text = cas.sofa_string or ""
    spans = tool_spans(release, layer, text, offered, **options)
    first, last = _wanted_range(text, metadata["range"])
    for begin, end, span in _anchored(cas, metadata["anchoring"], spans):
        if begin < last and end > first:
            values = {
                feature: span["label"],
                PREDICTED: True,
                f"{feature}_score": span["confidence"],
            }
            if "source" in span:
                values[f"{feature}_score_explanation"] = f"{span['key']}, by the {span['source']}"
            known = {name: value for name, value in values.items() if suggestion.get_feature(name)}
            annotation = suggestion(begin=begin, end=end)
            for name, value in known.items():
                annotation.set(suggestion.get_feature(name).name, value)
            cas.add(annotation)
    return {"document": cas.to_xmi()}


def _load(type_system: str, xmi: str) -> Any:
    import cassis  # with lxml, it would slow every start for the sake of one tool

    safe_xml(type_system, "typeSystem")
    safe_xml(xmi, "document.xmi")
    part = "typeSystem"
    try:
        types = cassis.load_typesystem(io.BytesIO(type_system.encode()))
        part = "document.xmi"
        return cassis.load_cas_from_xmi(io.BytesIO(xmi.encode()), typesystem=types)
    except Exception as error:  # cassis lets many kinds through
        raise BadInput(part, f"Is not what UIMA writes: {str(error)[:200]}") from None


def _suggestion_type(cas: Any, metadata: Answer) -> Any:
    types, name = cas.typesystem, metadata["layer"]
    if not types.contains_type(name) or not types.is_instance_of(
        types.get_type(name).name, "uima.tcas.Annotation"
    ):
        raise BadInput("metadata.layer", f"The type system has no span layer '{name}'.")
    layer = types.get_type(name)
    feature = layer.get_feature(metadata["feature"])
    if feature is None or not types.is_instance_of(feature.rangeType.name, "uima.cas.String"):
        raise BadInput(
            "metadata.feature", f"'{name}' has no string feature '{metadata['feature']}'."
        )
    if layer.get_feature(PREDICTED) is None:
        raise BadInput(
            "typeSystem", f"'{name}' lacks {PREDICTED}, so suggestions would be ignored."
        )
    return layer


def _wanted_range(text: str, wanted: Answer | None) -> tuple[int, int]:
    """INCEpTION counts the range in UTF-16 units, and cassis counts code points."""
    if wanted is None:
        return 0, len(text)
    units = text.encode("utf-16-le")
    begin, end = (
        len(units[: 2 * max(wanted[edge], 0)].decode("utf-16-le", "ignore"))
        for edge in ("begin", "end")
    )
    return begin, end


def _anchored(cas: Any, mode: str, spans: Iterator[Answer]) -> Iterator[tuple[int, int, Answer]]:
    """Widens spans to the tool's own tokens: it drops a suggestion that covers no whole one."""
    kind = f"{SEGMENTS}.{ANCHORS[mode]}"
    segments = cas.select(kind) if cas.typesystem.contains_type(kind) else []
    begins, ends = sorted(s.begin for s in segments), sorted(s.end for s in segments)
    for span in spans:
        first, last = bisect_right(ends, span["start"]), bisect_left(begins, span["end"]) - 1
        if first > last:
            yield span["start"], span["end"], span
        else:
            yield begins[first], ends[first if mode == "singleToken" else last], span
