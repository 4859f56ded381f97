"""Label Studio's ML backend protocol."""

import logging
from statistics import fmean
from typing import Any

from flask import Blueprint, request
from marshmallow import Schema, fields
from werkzeug.exceptions import RequestEntityTooLarge

from verbspace.api import parameters
from verbspace.api.limits import MAX_TEXT_CHARACTERS
from verbspace.api.parameters import about
from verbspace.api.resource import Resource
from verbspace.api.state import state
from verbspace.api.tools.common import (
    EXAMPLE,
    EXAMPLE_TEXT,
    Ignored,
    Lenient,
    ToolOptions,
    checked_spans,
    namer,
)
from verbspace.api.tools.label_config import Control, best_control, is_blank
from verbspace.errors import BadInput
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

log = logging.getLogger("verbspace")
BASE = "tools/label-studio/<layer>"
MAX_BATCH_CHARACTERS = 10 * MAX_TEXT_CHARACTERS
MAX_BATCH_TASKS = 100_000
EXAMPLE_CONFIG = (
    '<View><Labels name="aspect" toName="text"><Label value="Perf"/><Label value="Imp"/></Labels>'
    '<Text name="text" value="$text"/></View>'
)


class LabelStudio(Resource):
    def blueprint(self) -> Blueprint:
        blueprint = super().blueprint()
        blueprint.register_error_handler(RequestEntityTooLarge, _ask_one_by_one)
        return blueprint


def _ask_one_by_one(_: RequestEntityTooLarge) -> Answer:
    """Label Studio hides a refusal. Given one result for many tasks, it asks for each in turn."""
    log.warning("A Label Studio request is too large to read. It gets one empty prediction.")
    path = request.view_args or {}
    status = _status(state().registry.get(path["model"]), path["layer"], "ok")
    empty = {"model_version": status["model_version"], "score": 0, "result": []}
    return {**status, "results": [empty]}


resource = LabelStudio("label-studio")


class StatusSchema(Schema):
    status = fields.String(required=True)
    model_class = fields.String()
    model_version = fields.String(required=True)


class LabelStudioSetup(Ignored):
    schema = parameters.text(load_default=None, **about("The labelling config."))
    label_config = parameters.text(load_default=None, **about("The same, as `predict` names it."))


class LabelStudioRequest(Lenient, ToolOptions):
    tasks = fields.List(
        fields.Raw(allow_none=True),
        required=True,
        **about("Objects with `data`. One without a usable text gets an empty prediction."),
    )
    label_config = parameters.text(required=True)


class PredictionSchema(Schema):
    model_version = fields.String(required=True)
    score = fields.Float(required=True)
    result = fields.List(fields.Dict(), required=True)


class PredictionsSchema(Schema):
    results = parameters.listed(PredictionSchema)


def _status(release: Release, layer: str, status: str) -> Answer:
    release.model.layer_labels(layer)
    version = f"{release.name}-{layer}-{release.id}"
    return {"status": status, "model_class": "verbspace", "model_version": version}


@resource.route("GET", f"{BASE}/health", Ignored, StatusSchema, example=EXAMPLE)
def label_studio_health(release: Release, layer: str) -> Answer:
    """Label Studio's check before each batch."""
    return _status(release, layer, "UP")


@resource.route("POST", f"{BASE}/setup", LabelStudioSetup, StatusSchema, example=EXAMPLE)
def label_studio_setup(release: Release, layer: str, **configs: str | None) -> Answer:
    """Checks the labelling config: this is the one call whose failure Label Studio shows."""
    try:
        for part, config in configs.items():
            if config and not is_blank(config, part):
                best_control(config, part, release.model.layer_labels(layer))
    except BadInput as error:
        # Label Studio shows only the status, and sends its user to our log.
        log.warning("Refused a Label Studio config. %s", error)
        raise
    return _status(release, layer, "ok")


@resource.route(
    "POST", f"{BASE}/webhook", Ignored, StatusSchema, example=EXAMPLE, name="label_studio_webhook"
)
@resource.route("POST", f"{BASE}/train", Ignored, StatusSchema, example=EXAMPLE)
def label_studio_train(release: Release, layer: str) -> Answer:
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
    release: Release, layer: str, tasks: list[Any], label_config: str, labels: str, **options: Any
) -> Answer:
    """One prediction for each task, under the names that the labelling config uses."""
    control = best_control(label_config, "label_config", release.model.layer_labels(layer))
    batch = [_texts(control, task) for task in tasks[:MAX_BATCH_TASKS]]
    characters = sum(len(text) for texts in batch for text in texts.values())
    if len(tasks) > MAX_BATCH_TASKS or characters > MAX_BATCH_CHARACTERS:
        batch = batch[:1]  # given one result for many tasks, Label Studio asks for each in turn
    if unread := [number for number, texts in enumerate(batch) if not texts]:
        log.warning(
            "%d of %d Label Studio tasks, first that at position %d, have no text of up to %d"
            " characters under %r. Their predictions are empty.",
            len(unread), len(batch), unread[0], MAX_TEXT_CHARACTERS, control.template[:100],
        )  # fmt: skip
    version = _status(release, layer, "")["model_version"]
    predictions = []
    for texts in batch:
        results = [
            result
            for start, text in texts.items()
            for result in _results(
                control, checked_spans(release, layer, text, **options), start, labels
            )
        ]
        score = fmean([result["score"] for result in results if "score" in result] or [0])
        predictions.append({"model_version": version, "score": score, "result": results})
    return {"results": predictions}


def _texts(control: Control, task: Any) -> dict[int, str]:
    """Empty for a bad task. An error would cost the whole batch, and nobody would see it."""
    data = task.get("data") if isinstance(task, dict) else None
    texts = control.texts(data) if isinstance(data, dict) else {}
    return texts if sum(map(len, texts.values())) <= MAX_TEXT_CHARACTERS else {}


def _results(control: Control, spans: list[Answer], shift: int, labels: str) -> list[Answer]:
    """A region for each distinct span, then a relation from each verb to each participant."""
    name_label, name_relation = namer(control.labels, labels), namer(control.relations, labels)
    regions: dict[str, Answer] = {}
    verbs, participants = {}, []
    for span in spans:
        relation = name_relation(span["label"]) if "verb" in span else None
        # A config may keep the roles for its relations, with one label for all participants.
        if label := name_label(span["label"]) or (relation and name_label("participant")):
            region = _region(control, span, label, shift)
            regions.setdefault(region["id"], region)
            if relation:
                participants.append((span["verb"]["start"], region["id"], relation))
            elif span["label"] == "verb":
                verbs[span["start"]] = region["id"]
    relations = [
        {
            "type": "relation",
            "from_id": verbs[verb],
            "to_id": participant,
            "direction": "right",
            "labels": [control.relations.get(relation, relation)],
        }
        for verb, participant, relation in dict.fromkeys(participants)
        if verb in verbs
    ]
    return [*regions.values(), *relations]


def _region(control: Control, span: Answer, name: str, shift: int) -> Answer:
    label = control.labels.get(name, name)
    start, end = span["start"] + shift, span["end"] + shift
    return {
        "id": f"{start}-{end}-{label}",
        "from_name": control.name,
        "to_name": control.text_name,
        "type": "labels",
        "score": span["confidence"],
        "value": {"start": start, "end": end, "text": span["text"], "labels": [label]},
    }
