"""What every query route does around its view: validate, pick the release, cache, serialise."""

import hashlib
import threading
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

import orjson
from flask import Request, Response, request
from marshmallow import Schema
from werkzeug.exceptions import RequestEntityTooLarge

from verbspace.api import parameters, replies
from verbspace.api.limits import MAX_BODY_BYTES
from verbspace.api.parameters import Arguments
from verbspace.api.reading import decoded, json_arguments, query_arguments
from verbspace.api.state import state
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

VERSION = version("verbspace")
LARGE_RESULTS, LARGE_BODY_BYTES = 20_000, 500_000

View = Callable[..., Answer | None]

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
        query = query_arguments(http, self.arguments.repeatable)
        if self.method == "GET":
            return self._answer(http, release, variables, query)
        body = http.get_data(cache=False)  # read first: a slow upload must not hold the turn
        if len(body) >= MAX_BODY_BYTES and http.content_length is None:
            raise RequestEntityTooLarge
        with _large_request if len(body) > LARGE_BODY_BYTES else nullcontext():
            given = {"text": decoded(body)} if self.text_body else json_arguments(body)
            return self._answer(http, release, variables, query | given)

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
