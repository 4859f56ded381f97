"""Runs a Flask app under gunicorn."""

import contextlib
import ctypes
import gc
import logging
import re
import select
import socket
import struct
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import quote

import orjson
from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from gunicorn.http.errors import ParseException
from gunicorn.http.message import Request
from gunicorn.http.parser import RequestParser
from gunicorn.util import close_graceful
from gunicorn.workers.gthread import ThreadWorker

from verbspace.api import problems
from verbspace.api.server.telemetry import JsonFormatter
from verbspace.errors import VerbspaceError

CONNECTIONS = 1000
"""A worker has a thread for each, started on demand, so a slow client holds up only itself."""
SILENCE_SECONDS = 20
M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8
BUSY_MILLISECONDS = 20
ACCEPT_PAUSE_SECONDS = 0.0003
NOT_ASCII = re.compile(rb"[\x80-\xff]+")
MALFORMED = (
    "The request is not valid HTTP, or its URL or headers are too long. Write a space as %20."
)


class RawUtf8Request(Request):  # type: ignore[misc]
    """curl sends `?word=читать` unescaped, which gunicorn refuses."""

    def parse_request_line(self, line: bytes) -> None:
        if not line.isascii():
            line = NOT_ASCII.sub(lambda run: quote(run[0]).encode(), line)
        super().parse_request_line(line)


class Worker(ThreadWorker):  # type: ignore[misc]
    def accept(self, listener: Any) -> None:
        """A busy worker hangs back, or the first to wake would take a client's whole pool."""
        if self.nr_conns > 2:
            time.sleep(ACCEPT_PAUSE_SECONDS)
        super().accept(listener)

    def handle(self, connection: Any) -> Any:
        """Stays with a busy connection: handing it back costs as much as a cheap request."""
        incoming = select.poll()
        incoming.register(connection.sock, select.POLLIN)
        while (keep := super().handle(connection)) is True:
            if not (self.alive and incoming.poll(BUSY_MILLISECONDS)):
                break
        if keep is False:
            # Closing waits for the client. gunicorn would do it in the loop that accepts others.
            with contextlib.suppress(OSError):
                close_graceful(connection.sock.dup())
                connection.sock.shutdown(socket.SHUT_RD)
        return keep

    def handle_error(
        self, request: Any, client: socket.socket, address: Any, error: Exception
    ) -> None:
        """gunicorn would answer in HTML, and log the user's text."""
        if isinstance(error, ParseException):
            found = problems.problem(400, MALFORMED)
        else:
            self.log.error("A connection failed.", exc_info=error)
            found = problems.problem(500, "The fault is ours. The log has it.")
        body = orjson.dumps(found)
        head = (
            f"HTTP/1.1 {found['status']} {found['title']}\r\nConnection: close\r\n"
            f"Content-Type: {problems.MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with contextlib.suppress(OSError):
            client.sendall(head.encode() + body)


class JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, settings: Any) -> None:
        super().setup(settings)
        for handler in self.error_log.handlers:
            handler.setFormatter(JsonFormatter())


def log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(handlers=[handler])
    logging.getLogger("verbspace").setLevel(logging.INFO)
    logging.captureWarnings(True)


def _return_freed_memory() -> None:
    """By default glibc keeps a heap for each thread, as large as the largest request it served."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(M_ARENA_MAX, 1)
        mallopt(M_MMAP_THRESHOLD, 1 << 20)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise VerbspaceError(
            f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --host or --port."
        ) from error
    # Connections inherit these, which frees the thread of a client that falls silent.
    for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
        listener.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", SILENCE_SECONDS, 0))
    return listener


def run(
    app: Flask,
    listener: socket.socket,
    workers: int,
    on_ready: Callable[[], None] = lambda: None,
    in_worker: Callable[[], None] = lambda: None,
) -> None:
    """The app is built before the fork, so workers share its memory. It must not have searched."""
    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": Worker,
        "threads": CONNECTIONS,
        "worker_connections": 2 * CONNECTIONS,
        "http_parser": "python",
        "keepalive": 5,
        "timeout": 120,
        "limit_request_line": 8190,
        "forwarded_allow_ips": "",
        "control_socket_disable": True,
        "logger_class": JsonLogger,
        "when_ready": lambda _: on_ready(),
        "post_worker_init": lambda _: in_worker(),
    }

    class Application(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

    RequestParser.mesg_class = RawUtf8Request
    _return_freed_memory()
    gc.freeze()  # or each worker's collector would touch, and so copy, every shared object
    Application().run()
