"""All that we change of gunicorn's internals. Each change has a test or a benchmark."""

import contextlib
import re
import resource
import select
import socket
import time
from typing import Any
from urllib.parse import quote

import orjson
import psutil
from gunicorn.http.errors import ParseException
from gunicorn.http.message import Request
from gunicorn.http.parser import RequestParser
from gunicorn.http.unreader import SocketUnreader
from gunicorn.workers.gthread import ThreadWorker

from verbspace.api import problems
from verbspace.api.reading import CHUNK_BYTES
from verbspace.api.server.lane import Pace
from verbspace.api.server.spool import MAX_FILES

CONNECTIONS = 1000
"""A worker has a thread for each, started on demand, so a slow client holds up only itself."""
SPARE_FILES = 2 * MAX_FILES + 100
"""For uploads and replies, then for Redis and a new release."""
HEADER_BYTES = 32 << 10
BUSY_MILLISECONDS, CLOSING_MILLISECONDS = 20, 2_000
FIRST_BYTE_SECONDS, DISCARD_SECONDS = 10, 60
DISCARDING = Pace(80 << 20)
"""Or the threads of refused uploads would spin, and keep small requests waiting."""
ACCEPT_PAUSE_SECONDS, NO_FILES_PAUSE_SECONDS = 0.0003, 0.01
NOT_ASCII = re.compile(rb"[\x80-\xff]+")
MALFORMED = (
    "The request is not valid HTTP, or its URL or headers are too long. Write a space as %20."
)


class OurRequest(Request):  # type: ignore[misc]
    def parse_request_line(self, line: bytes) -> None:
        self.max_buffer_headers = HEADER_BYTES  # or each connection could hold 800 kB
        if not line.isascii():  # curl sends `?word=читать` unescaped, which gunicorn refuses
            line = NOT_ASCII.sub(lambda run: quote(run[0]).encode(), line)
        super().parse_request_line(line)

    def should_close(self) -> bool:
        """gunicorn closes after a broken body, but would tell the client to keep the connection."""
        return bool(self.body.failed or super().should_close())


def discard_body(request: Request) -> None:
    """Most clients read an early refusal only once they have sent it all. gunicorn takes 64 kB."""
    deadline = time.monotonic() + DISCARD_SECONDS
    with contextlib.suppress(OSError, ParseException):
        chunks = iter(lambda: b"" if request.body.failed else request.body.read(CHUNK_BYTES), b"")
        for _ in DISCARDING.keep(chunks):
            if time.monotonic() > deadline:
                break


def close_if_full(worker: ThreadWorker, request: Request) -> None:
    """Or those who wait to be accepted would wait for as long as the others stay."""
    if worker.nr_conns >= worker.worker_connections:
        request.force_close()


class Worker(ThreadWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        RequestParser.mesg_class = OurRequest
        SocketUnreader.max_body_chunk = CHUNK_BYTES  # or each upload would hold megabytes
        self.worker_connections = min(self.cfg.worker_connections, _files_for_connections())
        super().init_process()

    def accept(self, listener: Any) -> None:
        """A busy worker hangs back, or the first to wake would take a client's whole pool."""
        if self.nr_conns > 2:
            time.sleep(ACCEPT_PAUSE_SECONDS)
        try:
            super().accept(listener)
        except OSError:  # out of files: the client waits in the kernel's queue
            time.sleep(NO_FILES_PAUSE_SECONDS)

    def handle(self, connection: Any) -> bool:
        """Whether to keep the connection."""
        incoming = select.poll()
        incoming.register(connection.sock, select.POLLIN)
        if connection.initialized or self._speaks(incoming):
            connection.data_ready = True
            # It stays with a busy connection: handing it back costs as much as a cheap request.
            while super().handle(connection):
                if not (self.alive and incoming.poll(BUSY_MILLISECONDS)):
                    return True
        # Closing waits for the client. gunicorn would do it in the loop that accepts others.
        with contextlib.suppress(OSError):
            connection.sock.shutdown(socket.SHUT_WR)
            incoming.poll(CLOSING_MILLISECONDS)
            connection.sock.shutdown(socket.SHUT_RD)
        return False

    def _speaks(self, incoming: "select.poll") -> bool:
        """gunicorn's own wait for a first byte opens a second file for each connection."""
        for _ in range(FIRST_BYTE_SECONDS):
            if (spoke := incoming.poll(1000)) or not self.alive:
                break
        return bool(spoke)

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


def _files_for_connections() -> int:
    """Raises the limit on open files as far as is needed and allowed."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    used: int = psutil.Process().num_fds()
    wanted = max(soft, 2 * (used + SPARE_FILES + CONNECTIONS))
    limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
    return max(limit - used - SPARE_FILES, (limit - used) // 2, 1)
