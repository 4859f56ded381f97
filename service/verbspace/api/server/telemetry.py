"""JSON logs. They name routes by their pattern, so no user's text or key is in them."""

import logging
import os
import re
import sys
import time
import traceback
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson

from verbspace.api.server.metrics import METHODS, UNMATCHED, Metrics

REQUEST_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


def observe(app: WSGIApplication, metrics: Metrics) -> WSGIApplication:
    """Gives each request an id, a line in the log and its place in the metrics."""

    def middleware(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = time.perf_counter()
        given = environ.get("HTTP_X_REQUEST_ID", "")
        request_id = given if REQUEST_ID.fullmatch(given) else os.urandom(8).hex()
        environ["verbspace.request_id"] = request_id

        def finish(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            seconds = time.perf_counter() - started
            rule = environ["werkzeug.request"].url_rule
            route = rule.rule if rule else UNMATCHED
            method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in METHODS else "other"
            metrics.count(method, route, int(status[:3]), seconds)
            entry = {
                "time": round(time.time(), 3),
                "level": "info",
                "request_id": request_id,
                "method": method,
                "route": route,
                "release": environ.get("verbspace.release"),
                "status": int(status[:3]),
                "ms": round(1000 * seconds, 2),
            }
            # Not through `logging`, which would cost a cheap request a tenth of its time.
            with suppress(OSError):  # a full disk loses the line, not the request
                sys.stderr.write(orjson.dumps(entry, option=orjson.OPT_APPEND_NEWLINE).decode())
            headers += [("X-Request-ID", request_id), ("X-Content-Type-Options", "nosniff")]
            return start_response(status, headers, error)

        return app(environ, finish)

    return middleware


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": round(record.created, 3),
            "level": record.levelname.lower(),
            "request_id": getattr(record, "request_id", None),
            "message": record.getMessage(),
        }
        if record.exc_info and record.exc_info[0]:
            # An exception's own message may quote the request.
            frames = traceback.extract_tb(record.exc_info[2])
            entry["exception"] = record.exc_info[0].__name__
            entry["stack"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return orjson.dumps(entry).decode()
