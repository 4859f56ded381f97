"""Who may ask, and how often."""

import hashlib
import hmac
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from verbspace.api.server.rate_limit import RateLimiter

KEY_IN_PATH = re.compile(r"(/v1/[^/]+/tools/[^/]+/[^/]+)/key/(.+)")
GUARDED = ("/v1/", "/metrics")


class Keys:
    def __init__(self, keys: Iterable[str]) -> None:
        # WSGI reads the UTF-8 of a header or a path as Latin-1.
        spellings = {spelt for key in keys for spelt in (key, key.encode().decode("latin-1"))}
        # Digests have one length, so comparing them does not give away a key's.
        self._digests = list(map(_digest, spellings))

    def __bool__(self) -> bool:
        return bool(self._digests)

    def __contains__(self, key: str) -> bool:
        offered = _digest(key)
        return sum(hmac.compare_digest(offered, digest) for digest in self._digests) > 0


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


def guard(app: Flask, keys: Keys, limiter: RateLimiter | None) -> None:
    def check() -> None:
        if request.method == "OPTIONS" or not request.path.startswith(GUARDED):
            return
        key = _offered_key()
        valid = key in keys
        refused = bool(keys) and not valid
        if limiter is not None and (refused or request.path != "/metrics"):
            limiter.count(f"key {key}" if valid else f"address {request.remote_addr}")
        if refused:
            raise Unauthorized(
                "Send a valid API key, as `Authorization: Bearer KEY` or `X-API-Key: KEY`.",
                www_authenticate=WWWAuthenticate("bearer"),
            )

    if keys or limiter:
        app.before_request(check)


def _offered_key() -> str:
    if key := request.headers.get("X-API-Key"):
        return key
    # Not `authorization.token`, which takes a key with "=" inside it for a list of parameters.
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "basic":
        return token.strip()
    return (request.authorization and request.authorization.password) or ""


def accept_key_in_tool_path(app: WSGIApplication, keys: Keys) -> WSGIApplication:
    """INCEpTION and brat cannot send a header, so a tool's base URL may end in `/key/KEY`."""

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if match := KEY_IN_PATH.fullmatch(environ.get("PATH_INFO", "")):
            base, tail = match.groups()
            # A key may hold slashes, and the tool may add `/predict` or `/predict/` to it.
            readings = (tail.rsplit("/", added)[0] for added in range(3))
            key = next((key for key in readings if key in keys), tail.partition("/")[0])
            environ["PATH_INFO"], environ["HTTP_X_API_KEY"] = base + tail[len(key) :], key
        return app(environ, start_response)

    return middleware
