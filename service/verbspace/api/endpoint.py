"""What every query route does around its view: validate, pick the release, cache, serialise."""

import codecs
import hashlib
import threading
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any
from urllib.parse import parse_qsl

import orjson
from flask import Blueprint, Request, Response, request
from marshmallow import Schema
from werkzeug.exceptions import RequestEntityTooLarge

from verbspace.api import parameters, replies
from verbspace.api.limits import MAX_BODY_BYTES, MAX_JSON_VALUES
from verbspace.api.parameters import Arguments
from verbspace.api.state import state
from verbspace.errors import BadInput
from verbspace.semantics.batch import Outcome, answered
from verbspace.semantics.space import Answer
from verbspace.store.release import Release

VERSION = version("verbspace")
LARGE_RESULTS, LARGE_BODY_BYTES = 20_000, 500_000

View = Callable[..., Answer | None]
BatchView = Callable[..., list[Outcome]]

# Large requests take turns, which bounds a worker's memory and leaves room for small ones.
_large_request = threading.RLock()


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
    text_body: bool = False

    def __call__(self, model: str, **variables: str) -> Response:
        http: Request = request._get_current_object()  # type: ignore[attr-defined]
        release = state().registry.get(model)
        http.environ["verbspace.release"] = f"{model}/{release.id}"
        if self.method == "GET":
            return self._answer(http, release, variables, _query(http))
        body = http.get_data(cache=False)  # read first: a slow upload must not hold the turn
        if len(body) >= MAX_BODY_BYTES and http.content_length is None:
            raise RequestEntityTooLarge
        with _large_request if len(body) > LARGE_BODY_BYTES else nullcontext():
            given = {"text": _decoded(body)} if self.text_body else _json(body)
            return self._answer(http, release, variables, _query(http) | given)

    def _answer(
        self, http: Request, release: Release, variables: dict[str, str], given: Answer
    ) -> Response:
        arguments = self.arguments.read(given) | variables
        media = replies.media_type(http)
        headers = [("X-Verbspace-Release", release.id), ("Vary", "Accept")]
        key = self._cache_key(release, arguments, media) if self.costly else None
        body = state().cache.get(key) if key else None
        if key:
            headers.append(("X-Cache", "hit" if body else "miss"))
        if body is None:
            with (
                _large_request
                if parameters.result_count(arguments) > LARGE_RESULTS
                else nullcontext()
            ):
                answer = self.view(release, **arguments)
                if answer is None:
                    return Response(status=204)
                body = replies.serialise(answer, media)
            if key:
                state().cache.put(key, body)
        if self.method == "GET":
            tag = f"{release.id}-{VERSION}-{'json' if media == replies.JSON else 'csv'}"
            headers += [("ETag", f'"{tag}"'), ("Cache-Control", "no-cache")]
            if "HTTP_IF_NONE_MATCH" in http.environ and http.if_none_match.contains_weak(tag):
                return Response(status=304, headers=headers)
        return Response(body, headers=headers, content_type=media)

    def _cache_key(self, release: Release, arguments: Answer, media: str) -> str:
        question = hashlib.sha256(orjson.dumps([VERSION, self.path, media, arguments])).hexdigest()
        return f"verbspace:reply:{release.name}:{release.id}:{question}"


def _decoded(raw: bytes, part: str = "body") -> str:
    try:
        return raw.decode()
    except UnicodeDecodeError:
        raise BadInput(part, "Is not UTF-8. Encode it as UTF-8.") from None


def _query(http: Request) -> Answer:
    try:
        given = parse_qsl(
            _decoded(http.query_string, "query"), keep_blank_values=True, errors="strict"
        )
    except UnicodeDecodeError:
        raise BadInput("query", "Has a percent-escape that is not UTF-8.") from None
    arguments: Answer = {}
    for name, value in given:
        if name in arguments:
            raise BadInput(name, "Is given twice. To ask about several words, use POST.")
        arguments[name] = value
    return arguments


def _json(body: bytes) -> Answer:
    # Parsed, a body of tiny values would take thirty times its size.
    if len(body) > MAX_JSON_VALUES and sum(map(body.count, (b",", b"[", b"{"))) > MAX_JSON_VALUES:
        raise RequestEntityTooLarge(
            f"A body may hold {MAX_JSON_VALUES:,} values at most. Split the request."
        )
    try:
        given = orjson.loads(body.removeprefix(codecs.BOM_UTF8) or b"{}")
    except orjson.JSONDecodeError as error:
        raise BadInput("body", f"Is not JSON in UTF-8: {error}.") from None
    if not isinstance(given, dict):
        raise BadInput("body", "Must be a JSON object.")
    return given


@dataclass
class Resource:
    """A blueprint that also keeps what the OpenAPI document needs."""

    name: str
    endpoints: list[Endpoint] = field(default_factory=list)

    def route(
        self,
        method: str,
        path: str,
        arguments: type[Arguments],
        reply: type[Schema] | None,
        **details: Any,
    ) -> Callable[[View], View]:
        """The view takes the release, then the path's variables and the arguments by name."""

        def register(view: View) -> View:
            details.setdefault("name", view.__name__)
            self.endpoints.append(
                Endpoint(method, f"/v1/<model>/{path}", view, arguments(), reply, **details)
            )
            return view

        return register

    def words(
        self,
        path: str,
        options: type[Arguments],
        reply: type[Schema],
        example: Answer,
        one: str = "word",
    ) -> Callable[[BatchView], BatchView]:
        """A GET for one word and its POST twin for many, from one view of a batch."""
        many = f"{one}s"

        def register(view: BatchView) -> BatchView:
            def single(release: Release, **arguments: Any) -> Answer:
                return answered(view(release, [arguments.pop(one)], **arguments)[0])

            def batch(release: Release, **arguments: Any) -> Answer:
                return {"items": view(release, arguments.pop(many), **arguments)}

            single.__doc__ = batch.__doc__ = view.__doc__
            title = view.__name__.title().replace("_", "")
            for_one = type(f"{title}Query", (options,), {one: parameters.word()})
            for_many = type(f"{title}Batch", (options,), {many: parameters.words(required=True)})
            batch_example = {**example, many: [example[one]]}
            del batch_example[one]
            name = view.__name__
            self.route("GET", path, for_one, reply, example=example, name=name)(single)
            self.route(
                "POST",
                path,
                for_many,
                Schema,
                example=batch_example,
                name=f"{name}_batch",
                item=reply,
            )(batch)
            return view

        return register

    def blueprint(self) -> Blueprint:
        blueprint = Blueprint(self.name, __name__)
        for endpoint in self.endpoints:
            blueprint.add_url_rule(
                endpoint.path, endpoint.name, endpoint.__call__, methods=[endpoint.method]
            )
        return blueprint
