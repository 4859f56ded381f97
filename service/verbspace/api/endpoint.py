"""What every query route does around its view: pick the release, cache, admit, reply."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from typing import Any, cast
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Request, Response, request
from marshmallow import Schema, fields

from verbspace.api import replies
from verbspace.api.parameters import Arguments
from verbspace.api.question import Question, Reply
from verbspace.api.reading import body_chunks, query_arguments
from verbspace.api.server.cache import MAX_REPLY_BYTES
from verbspace.api.server.lane import Client, ClientLeft
from verbspace.api.server.metrics import CLIENT_LEFT
from verbspace.api.server.spool import Body
from verbspace.api.state import State, state
from verbspace.semantics.space.search import Answer

VERSION = version("verbspace")
LISTS_IN_A_MAPPING = 4

View = Callable[..., Answer | None]
Headers = list[tuple[str, str]]


class WholeResponse(Response):
    """Needs none of werkzeug's last corrections, which cost a cheap request a tenth of its time."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        start_response(self.status, self.headers.to_wsgi_list())
        return () if environ["REQUEST_METHOD"] == "HEAD" else cast(list[bytes], self.response)


@dataclass
class Endpoint:
    method: str
    path: str
    view: View
    arguments: Arguments
    reply: type[Schema] | None
    example: dict[str, Any]
    """Values for the path's variables and for the arguments."""
    name: str = ""
    item: type[Schema] | None = None
    """The schema of each of the reply's `items` that is not an error."""
    costly: bool = False
    """Whether its replies are worth caching."""
    text_body: bool = False

    @cached_property
    def lists(self) -> int:
        """About how many lists of results the answer to one query holds."""
        schema = self.item or self.reply or Schema
        return max(sum(map(_lists_in, schema().fields.values())), 1)

    def __call__(self, model: str, **variables: str) -> Response:
        http: Request = request._get_current_object()  # type: ignore[attr-defined]
        service, client = state(), Client(http.environ.get("gunicorn.socket"))
        release = service.registry.get(model)
        http.environ["verbspace.release"] = f"{model}/{release.id}"
        query, media = query_arguments(http, self.arguments.repeatable), replies.media_type(http)
        # All of it first: a slow upload must not hold a turn.
        body = Body(b"") if self.method == "GET" else service.admission.receive(body_chunks(http))
        question = Question(self, release, variables, query, media, body)
        try:
            if self.costly:
                reply, headers = _cached(service, question, client)
            else:
                reply, headers = service.admission.answer(question, client), []
        except ClientLeft:
            return Response(status=CLIENT_LEFT)
        finally:
            body.close()
        return self._respond(http, reply, media, headers)

    def _respond(self, http: Request, reply: Reply, media: str, headers: Headers) -> Response:
        release, body = reply
        if not body:
            body.close()
            return Response(status=204)
        headers += [("X-Verbspace-Release", release), ("Vary", "Accept")]
        if self.method == "GET":
            tag = f"{release}-{VERSION}-{'json' if media == replies.JSON else 'csv'}"
            headers += [("ETag", f'"{tag}"'), ("Cache-Control", "no-cache")]
            if "HTTP_IF_NONE_MATCH" in http.environ and http.if_none_match.contains_weak(tag):
                body.close()
                return Response(status=304, headers=headers)
        if isinstance(body.held, bytes):
            return WholeResponse(body.held, headers=headers, content_type=media)
        headers.append(("Content-Length", str(len(body))))
        return Response(body, headers=headers, content_type=media)


def _lists_in(field: fields.Field[Any] | None) -> int:
    if isinstance(field, fields.Dict):
        return LISTS_IN_A_MAPPING * _lists_in(field.value_field)
    return isinstance(field, fields.List) and isinstance(field.inner, fields.Nested)


def _cached(service: State, question: Question, client: Client) -> tuple[Reply, Headers]:
    """By the bytes of the request, so that a hit waits for no turn."""
    release, cache = question.release, service.cache
    asked = VERSION, question.endpoint.path, question.variables, question.query, question.media
    digest = hashlib.sha256(orjson.dumps(asked))
    for chunk in question.body:
        digest.update(chunk)
    key = f"verbspace:reply:{release.name}:{release.id}:{digest.hexdigest()}"
    if found := cache.get(key):
        return Reply(release.id, service.admission.replies.keep([found])), [("X-Cache", "hit")]
    reply = service.admission.answer(question, client)
    if reply.release == release.id and len(reply.body) <= MAX_REPLY_BYTES:
        cache.put(key, reply.body.read())
    return reply, [("X-Cache", "miss")]
