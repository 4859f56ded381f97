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

KEY_IN_PATH = re.compile(r"(/v1/[^/]+/tools/[^/]+/[^/]+)/key/([^/]+)(.*)")
GUARDED = ("/v1/", "/metrics")


def guard(app: Flask, keys: Iterable[str], limiter: RateLimiter | None) -> None:
    # Digests have one length, so comparing them does not give away a key's.
    digests = [_digest(key) for key in keys]

    def check() -> None:
        if request.method == "OPTIONS" or not request.path.startswith(GUARDED):
            return
        offered = _digest(_offered_key())
        valid = sum(hmac.compare_digest(offered, digest) for digest in digests) > 0
        if limiter is not None and request.path != "/metrics":
            limiter.count(offered.hex() if valid else request.remote_addr or "")
        if digests and not valid:
            raise Unauthorized(
                "Send a valid API key, as `Authorization: Bearer KEY` or `X-API-Key: KEY`.",
                www_authenticate=WWWAuthenticate("bearer"),
            )

    if digests or limiter:
        app.before_request(check)


def _digest(key: str) -> bytes:
    return hashlib.sha256(key.encode()).digest()


def _offered_key() -> str:
    credentials = request.authorization
    from_credentials = credentials and (credentials.token or credentials.password)
    return request.headers.get("X-API-Key") or from_credentials or ""


def accept_key_in_tool_path(app: WSGIApplication) -> WSGIApplication:
    """INCEpTION and brat cannot send a header, so a tool's base URL may end in `/key/KEY`."""

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if match := KEY_IN_PATH.fullmatch(environ.get("PATH_INFO", "")):
            environ["PATH_INFO"], environ["HTTP_X_API_KEY"] = match[1] + match[3], match[2]
        return app(environ, start_response)

    return middleware
