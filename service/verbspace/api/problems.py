"""Every error as an RFC 9457 problem."""

import logging
from http import HTTPStatus
from typing import Any

import orjson
from flask import Flask, Response, request
from marshmallow import Schema, ValidationError, fields
from werkzeug.exceptions import HTTPException

from verbspace.api.registry import Registry
from verbspace.errors import BadInput, MissingFeature, OutdatedModel, UnknownWord
from verbspace.validation import flat_errors

MEDIA_TYPE = "application/problem+json"
log = logging.getLogger("verbspace")


class ProblemSchema(Schema):
    type = fields.String(required=True)
    title = fields.String(required=True)
    status = fields.Integer(required=True)
    detail = fields.String(required=True)
    word = fields.String(metadata={"description": "The word that is unknown."})
    suggestions = fields.List(fields.String())
    errors = fields.Dict(
        fields.String(), fields.String(), metadata={"description": "By parameter."}
    )
    models = fields.List(fields.String(), metadata={"description": "Those that have the feature."})


def problem(status: int, detail: str, **more: Any) -> dict[str, Any]:
    title = HTTPStatus(status).phrase
    return {"type": "about:blank", "title": title, "status": status, "detail": detail, **more}


def unknown_word(error: UnknownWord) -> dict[str, Any]:
    return problem(404, str(error), word=error.word, suggestions=error.suggestions)


def _invalid(errors: dict[str, str]) -> dict[str, Any]:
    return problem(422, " ".join(f"{name}: {why}" for name, why in errors.items()), errors=errors)


def _missing_feature(error: MissingFeature, registry: Registry) -> dict[str, Any]:
    summaries = {name: release.model.summary() for name, release in registry.releases.items()}
    having = [
        name for name, summary in summaries.items() if error.name in summary[f"{error.kind}s"]
    ]
    own = summaries.get((request.view_args or {}).get("model", ""), {}).get(f"{error.kind}s")
    elsewhere = f"These models have it: {', '.join(having)}." if having else "No model has it."
    instead = f" This one has: {', '.join(own)}." if own else ""
    return problem(404, f"{error} {elsewhere}{instead}", models=having)


def _describe(error: Exception, registry: Registry) -> dict[str, Any]:
    match error:
        case UnknownWord():
            return unknown_word(error)
        case BadInput():
            return _invalid({error.field: str(error)})
        case ValidationError():
            return _invalid(flat_errors(error.messages))
        case MissingFeature():
            return _missing_feature(error, registry)
        case OutdatedModel():
            return problem(409, str(error))
        case HTTPException():
            return problem(error.code or 500, error.description or "")
    request_id = request.environ.get("verbspace.request_id")
    log.error("A request failed.", exc_info=error, extra={"request_id": request_id})
    return problem(500, f"The fault is ours. The log has it under request id {request_id}.")


def handle_problems(app: Flask, registry: Registry) -> None:
    @app.errorhandler(Exception)
    def respond(error: Exception) -> Response:
        body = _describe(error, registry)
        headers = error.get_headers() if isinstance(error, HTTPException) else None
        return Response(orjson.dumps(body), body["status"], headers, content_type=MEDIA_TYPE)
