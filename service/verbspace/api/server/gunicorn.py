"""Runs a Flask app under gunicorn."""

import ctypes
import gc
import logging
import socket
import struct
import threading
import time
from collections.abc import Callable
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from verbspace.api.server.telemetry import JsonFormatter
from verbspace.api.server.worker import CONNECTIONS, Worker, close_if_full, discard_body
from verbspace.errors import VerbspaceError

SILENCE_SECONDS = 20
BACKLOG = 2048
TRIM_SECONDS = 1
M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8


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


def _keep_trimming() -> None:
    """glibc gives back by itself only what is free at the very end of its heap."""
    malloc_trim = getattr(ctypes.CDLL(None), "malloc_trim", None)

    def trim() -> None:
        while malloc_trim:
            time.sleep(TRIM_SECONDS)
            malloc_trim(0)

    threading.Thread(target=trim, name="trim", daemon=True).start()


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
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

    def start_worker(_: object) -> None:
        in_worker()
        _keep_trimming()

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
        "pre_request": close_if_full,
        "post_request": lambda _, request: discard_body(request),
        "when_ready": lambda _: on_ready(),
        "post_worker_init": start_worker,
    }

    class Application(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

    _return_freed_memory()
    gc.freeze()  # or each worker's collector would touch, and so copy, every shared object
    Application().run()
