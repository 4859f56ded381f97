"""The routes that are about the service rather than one model."""

from pathlib import Path

from flask import Blueprint, Response, redirect, request, send_from_directory
from marshmallow import Schema, fields
from prometheus_client import CONTENT_TYPE_LATEST
from swagger_ui_bundle import swagger_ui_path
from werkzeug.exceptions import ServiceUnavailable
from werkzeug.wrappers import Response as Redirect

from verbspace.api import parameters, replies
from verbspace.api.state import state
from verbspace.semantics.space.search import Answer

blueprint = Blueprint("service", __name__)
STATIC = Path(__file__).parent.parent / "static"
PAGE_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'"
PUBLIC_SOURCE_FIELDS = ("name", "licence", "credit", "for", "sha256")


def _names() -> fields.List[str]:
    return fields.List(fields.String(), required=True)


class ModelSchema(Schema):
    name = fields.String(required=True)
    release = fields.String(required=True)
    language = fields.String(required=True)
    words = fields.Integer(required=True)
    dimensions = fields.Integer(required=True)
    classifiers = _names()
    labels = fields.Dict(fields.String(), fields.List(fields.String()), required=True)
    relations = _names()
    roles = _names()
    tables = _names()
    layers = _names()
    sources = fields.List(fields.Dict(fields.String(), fields.String()), required=True)


class ModelsSchema(Schema):
    models = parameters.listed(ModelSchema)


def _reply(answer: Answer) -> Response:
    media = replies.media_type(request)
    body = b"".join(replies.chunks(answer, media))
    return Response(body, content_type=media, headers={"Vary": "Accept"})


@blueprint.get("/v1/models")
def models() -> Response:
    parameters.Arguments().read(request.args.to_dict())
    described = [
        {
            "name": release.name,
            "release": release.id,
            **release.model.summary(),
            "sources": [
                {name: source[name] for name in PUBLIC_SOURCE_FIELDS if name in source}
                for source in release.manifest.get("sources", [])
            ],
        }
        for release in state().registry.releases.values()
    ]
    response = _reply({"models": described})
    response.add_etag()
    response.make_conditional(request)
    return response


@blueprint.get("/health")
def health() -> Response:
    return _reply({"status": "ok"})


@blueprint.get("/ready")
def ready() -> Response:
    (served, refused), redis = state().registry.status(), state().redis
    if not served:
        raise ServiceUnavailable("No model is loaded. Run `verbspace build`, and see the log.")
    if awaited := state().registry.awaited:
        raise ServiceUnavailable(
            f"Serving {', '.join(served)}, and still building {', '.join(awaited)}.", retry_after=15
        )
    return _reply(
        {
            "status": "ready",
            "releases": served,
            "refused": refused,
            "redis": "off" if redis is None else "up" if redis.answers() else "down",
        }
    )


@blueprint.get("/metrics")
def metrics() -> Response:
    return Response(state().metrics.exposition(), content_type=CONTENT_TYPE_LATEST)


@blueprint.get("/", defaults={"page": "explorer.html"})
@blueprint.get("/docs", defaults={"page": "docs.html"})
def page(page: str) -> Response:
    response = send_from_directory(STATIC, page)
    response.headers["Content-Security-Policy"] = PAGE_POLICY
    return response


@blueprint.get("/docs/")
def reference_with_slash() -> Redirect:
    """The page's links are relative, to work under any prefix. A slash would shift them."""
    return redirect("../docs")


@blueprint.get("/docs/<any('swagger-ui.css', 'swagger-ui-bundle.js'):name>")
def swagger_asset(name: str) -> Response:
    return send_from_directory(swagger_ui_path, name)
