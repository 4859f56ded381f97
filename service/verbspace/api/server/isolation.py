"""Answers a large request in a process of its own.

There it holds none of the worker's locks, its memory is measured rather than guessed, and it can
be killed. A process with threads cannot fork safely, so each worker first forks a launcher, which
has none and shares the models with it. The launcher forks a process for each request.
"""

import gc
import logging
import os
import signal
import socket
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection, Pipe
from typing import IO, TYPE_CHECKING, Any, NamedTuple

import psutil
from marshmallow import ValidationError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, ServiceUnavailable

from verbspace.api.limits import MAX_REQUEST_MEMORY
from verbspace.api.question import Question, Reply
from verbspace.api.registry import Registry
from verbspace.api.server.lane import CHECK_SECONDS, Client
from verbspace.api.server.spool import MAX_BYTES, Body, Spool
from verbspace.errors import VerbspaceError
from verbspace.semantics.space.search import Answer
from verbspace.validation import flat_errors

if TYPE_CHECKING:
    from verbspace.api.endpoint import Endpoint

MEASURE_SECONDS = 0.005
log = logging.getLogger("verbspace")


class Job(NamedTuple):
    """A question, less what the launcher has already."""

    route: tuple[str, str]
    model: str
    variables: dict[str, str]
    query: Answer
    media: str
    body: bytes | None
    """None if it comes as a file."""


class Failure(NamedTuple):
    """An exception in parts, because pickle cannot rebuild one that has arguments of its own."""

    kind: type[Exception]
    arguments: tuple[Any, ...]
    attributes: dict[str, Any]

    @classmethod
    def of(cls, error: Exception) -> "Failure":
        return cls(type(error), error.args, vars(error))

    def error(self) -> Exception:
        error = self.kind.__new__(self.kind, *self.arguments)
        vars(error).update(self.attributes)
        return error


class Isolation:
    def __init__(self, endpoints: Iterable["Endpoint"], registry: Registry) -> None:
        self._endpoints = {(endpoint.method, endpoint.path): endpoint for endpoint in endpoints}
        self._registry = registry
        self._launcher: socket.socket
        self.is_started = False

    def start(self) -> None:
        """Call it in each worker, before any thread."""
        self._launcher, worker = socket.socketpair()

        def launcher() -> None:
            self._launcher.close()
            # It ends with the worker, which may first want to finish a request.
            for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGHUP):
                signal.signal(number, signal.SIG_IGN)
            while descriptors := socket.recv_fds(worker, 1, 3)[1]:
                self._launch(*descriptors)

        with worker:
            _fork(launcher)
        self.is_started = True

    def reply(self, question: Question, spool: Spool, client: Client) -> Reply:
        """One at a time. Leaving this call for any reason kills the request's process."""
        with spool.new_file() as reply, self._hand_over(question, reply) as line:
            while not line.poll(CHECK_SECONDS):
                client.check()
            try:
                outcome: str | Failure = line.recv()
            except (EOFError, ConnectionError):
                log.error("The process of a large request died.")
                raise ServiceUnavailable("The work was cut short.", retry_after=5) from None
            if isinstance(outcome, Failure):
                raise outcome.error()
        return Reply(outcome, Body(reply))

    def _hand_over(self, question: Question, reply: IO[bytes]) -> "Connection[Any, Any]":
        endpoint, body = question.endpoint, question.body.held
        in_memory, files = (body, [reply]) if isinstance(body, bytes) else (None, [reply, body])
        job = Job(
            (endpoint.method, endpoint.path),
            question.release.name,
            question.variables,
            question.query,
            question.media,
            in_memory,
        )
        ours, theirs = Pipe()
        try:
            with theirs:
                descriptors = [theirs.fileno(), *(file.fileno() for file in files)]
                socket.send_fds(self._launcher, [b"."], descriptors)
            ours.send(job)
        except ConnectionError:
            log.error("The launcher of large requests died. Its worker will be replaced.")
            os.kill(os.getpid(), signal.SIGTERM)
        return ours

    def _launch(self, line_descriptor: int, *descriptors: int) -> None:
        with ExitStack() as stack:
            line: Connection[Any, Any] = stack.enter_context(Connection(line_descriptor))
            files = [stack.enter_context(os.fdopen(file, "r+b")) for file in descriptors]
            job = line.recv()
            self._registry.try_refresh()
            with suppress(Exception):  # the request's own process will meet it, and report it
                if parser := self._registry.get(job.model).model.parser:
                    parser.load()  # once, not for each request
            _oversee(_fork(lambda: line.send(self._work(job, *files))), line)

    def _work(self, job: Job, reply: IO[bytes], upload: IO[bytes] | None = None) -> str | Failure:
        """Writes the reply, and returns the release that gave it."""
        gc.freeze()  # or the collector would touch, and so copy, what the launcher has loaded
        try:
            release, body = self._registry.get(job.model), Body(upload or job.body or b"")
            question = Question(
                self._endpoints[job.route], release, job.variables, job.query, job.media, body
            )
            for chunk in question.chunks(question.arguments(), Client(None)):
                reply.write(chunk)
                if reply.tell() > MAX_BYTES:
                    raise _too_large(f"Its reply would be over {MAX_BYTES >> 20} MB.")
            reply.flush()
        except ValidationError as error:  # it holds all that was sent, which must stay here
            faults = {name: [why] for name, why in flat_errors(error.messages).items()}
            return Failure.of(ValidationError(faults))
        except (VerbspaceError, HTTPException, OSError) as error:
            return Failure.of(error)
        except Exception:
            log.exception("A large request failed.")
            return Failure.of(RuntimeError())
        return release.id


def _fork(run: Callable[[], None]) -> int:
    if pid := os.fork():
        return pid
    try:
        with suppress(ConnectionError, EOFError):  # the worker has gone
            run()
    except Exception:
        log.exception("A process for large requests failed.")
    finally:
        os._exit(0)


def _oversee(pid: int, line: "Connection[Any, Any]") -> None:
    """Until the worker hangs up, or the process ends or grows too large."""
    process, most = psutil.Process(pid), _own_memory(psutil.Process()) + MAX_REQUEST_MEMORY
    grown = False
    with suppress(psutil.NoSuchProcess):
        while not (grown or line.poll(MEASURE_SECONDS) or process.status() == psutil.STATUS_ZOMBIE):
            grown = _own_memory(process) > most
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
    if grown:
        with suppress(ConnectionError):
            why = f"It needs over {MAX_REQUEST_MEMORY >> 20} MB of memory."
            line.send(Failure.of(_too_large(why)))


def _own_memory(process: psutil.Process) -> int:
    """Without the models' files, which all processes map."""
    memory = process.memory_info()
    return int(memory.rss - getattr(memory, "shared", 0))


def _too_large(why: str) -> HTTPException:
    return RequestEntityTooLarge(f"This request is too large. {why} Split it.")
