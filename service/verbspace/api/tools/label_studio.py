"""Label Studio's ML backend protocol."""

from statistics import fmean
from typing import Any, NamedTuple

from marshmallow import Schema, fields

from verbspace.api import parameters
from verbspace.api.limits import MAX_TEXT_CHARACTERS
from verbspace.api.parameters import Batch
from verbspace.api.resource import Resource
from verbspace.api.tools.common import (
    EXAMPLE,
    EXAMPLE_TEXT,
    Ignored,
    Lenient,
    ToolOptions,
    safe_xml,
    tool_label,
    tool_spans,
)
from verbspace.errors import BadInput
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

resource = Resource("label-studio")
BASE = "tools/label-studio/<layer>"
MAX_BATCH_CHARACTERS = 25 * MAX_TEXT_CHARACTERS
EXAMPLE_CONFIG = (
    '<View><Labels name="aspect" toName="text"><Label value="Perf"/><Label value="Imp"/></Labels>'
    '<Text name="text" value="$text"/></View>'
)


class StatusSchema(Schema):
    status = fields.String(required=True)
    model_class = fields.String()
    model_version = fields.String(required=True)


class TaskSchema(Lenient):
    data = fields.Dict(required=True)


class LabelStudioRequest(Lenient, ToolOptions):
    tasks = Batch(fields.Nested(TaskSchema), required=True)
    label_config = parameters.text(required=True)


class PredictionSchema(Schema):
    model_version = fields.String(required=True)
    score = fields.Float(required=True)
    result = fields.List(fields.Dict(), required=True)


class PredictionsSchema(Schema):
    results = parameters.listed(PredictionSchema)


class Control(NamedTuple):
    """A <Labels> tag and the <Text> that it labels."""

    name: str
    text_name: str
    data_key: str
    labels: dict[str, str]
    """Each name that a label answers to, and the value that Label Studio stores for it."""


def _status(release: Release, layer: str, status: str) -> Answer:
    release.model.layer_labels(layer)
    version = f"{release.name}-{layer}-{release.id}"
    return {"status": status, "model_class": "verbspace", "model_version": version}


@resource.route("GET", f"{BASE}/health", Ignored, StatusSchema, example=EXAMPLE)
def label_studio_health(release: Release, layer: str) -> Answer:
    """Label Studio's check before each batch."""
    return _status(release, layer, "UP")


@resource.route("POST", f"{BASE}/setup", Ignored, StatusSchema, example=EXAMPLE)
@resource.route(
    "POST", f"{BASE}/webhook", Ignored, StatusSchema, example=EXAMPLE, name="label_studio_webhook"
)
@resource.route(
    "POST", f"{BASE}/train", Ignored, StatusSchema, example=EXAMPLE, name="label_studio_train"
)
def label_studio_setup(release: Release, layer: str) -> Answer:
    """Gives the model's version. The model is fixed, so nothing is stored or learnt."""
    return _status(release, layer, "ok")


@resource.route(
    "POST",
    f"{BASE}/predict",
    LabelStudioRequest,
    PredictionsSchema,
    example={
        **EXAMPLE,
        "label_config": EXAMPLE_CONFIG,
        "tasks": [{"data": {"text": EXAMPLE_TEXT}}],
    },
)
def label_studio_predict(
    release: Release, layer: str, tasks: list[Answer], label_config: str, **options: Any
) -> Answer:
    """One prediction for each task, under the names that the labelling config uses."""
    control = _control(label_config, release.model.layer_labels(layer))
    texts = [_text(task["data"], control.data_key, number) for number, task in enumerate(tasks)]
    if sum(map(len, texts)) > MAX_BATCH_CHARACTERS:
        raise BadInput(
            "tasks", f"Hold over {MAX_BATCH_CHARACTERS:,} characters. Send fewer at a time."
        )
    version = _status(release, layer, "")["model_version"]
    predictions = []
    for text in texts:
        spans = tool_spans(release, layer, text, control.labels, **options)
        regions = [_region(control, span) for span in spans]
        score = fmean([region["score"] for region in regions] or [0])
        predictions.append({"model_version": version, "score": score, "result": regions})
    return {"results": predictions}


def _region(control: Control, span: Answer) -> Answer:
    label = control.labels.get(span["label"], span["label"])
    return {
        "id": f"{span['start']}-{span['end']}-{label}",
        "from_name": control.name,
        "to_name": control.text_name,
        "type": "labels",
        "score": span["confidence"],
        "value": {
            "start": span["start"],
            "end": span["end"],
            "text": span["text"],
            "labels": [label],
        },
    }


def _control(config: str, ours: list[str]) -> Control:
    """Of the config's <Labels> tags, the one that knows most of our labels."""
    view = safe_xml(config, "label_config")
    keys = {text.get("name"): text.get("value", "").removeprefix("$") for text in view.iter("Text")}
    controls = [
        Control(
            tag.get("name", ""),
            target,
            keys[target],
            {
                name.strip(): label.get("alias") or label.get("value", "")
                for label in tag.iter("Label")
                for name in (
                    label.get("value", ""),
                    label.get("alias", ""),
                    *label.get("predicted_values", "").split(","),
                )
                if name.strip()
            },
        )
        for tag in view.iter("Labels")
        if (target := tag.get("toName", "")) in keys
    ]
    if not controls:
        raise BadInput("label_config", "Needs a <Labels> tag whose toName is a <Text> tag.")
    return max(
        controls, key=lambda c: sum(tool_label(label, c.labels) is not None for label in ours)
    )


def _text(data: Answer, key: str, number: int) -> str:
    # Plain-text imports store their one field as $undefined$, and $a.b reaches into an object.
    nested: Any = data
    for name in key.split("."):
        nested = nested.get(name) if isinstance(nested, dict) else None
    text = data.get(key, data.get("$undefined$", nested))
    if not isinstance(text, str):
        raise BadInput(
            f"tasks.{number}.data", f"Has no text under '{key}', which the config names."
        )
    return text
