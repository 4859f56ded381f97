"""How requests take turns: in a queue that a client may leave, or at a shared pace."""

import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from werkzeug.exceptions import ServiceUnavailable

T = TypeVar("T")
CHECK_SECONDS = 0.2


class Busy(ServiceUnavailable):
    def __init__(self) -> None:
        super().__init__("The server has no room for a request of this size just now.", None, 5)


class ClientLeft(Exception):
    pass


class Client(NamedTuple):
    connection: socket.socket | None

    def check(self) -> None:
        """Raises ClientLeft once nobody waits for the answer."""
        try:
            if self.connection and not self.connection.recv(
                1, socket.MSG_PEEK | socket.MSG_DONTWAIT
            ):
                raise ClientLeft
        except BlockingIOError:
            pass
        except OSError:
            raise ClientLeft from None


class Lane:
    """First come, first served. The first `width` in the line are at work."""

    def __init__(self, width: int, length: int) -> None:
        self._width, self._length = width, length
        self._line: deque[threading.Lock] = deque()
        self._lock = threading.Lock()

    def run(self, client: Client, work: Callable[..., T], *arguments: object) -> T:
        called = threading.Lock()
        with self._lock:
            if len(self._line) >= self._length:
                raise Busy
            if waits := len(self._line) >= self._width:
                called.acquire()
            self._line.append(called)
        try:
            while waits:
                waits = not called.acquire(timeout=CHECK_SECONDS)
                client.check()
            return work(*arguments)
        finally:
            with self._lock:
                place = self._line.index(called)
                del self._line[place]
                if place < self._width <= len(self._line):
                    self._line[self._width - 1].release()


class Pace:
    """Shares so many bytes a second among all who read. One who is slow holds up nobody."""

    def __init__(self, bytes_a_second: int) -> None:
        self._rate, self._free_at = bytes_a_second, 0.0
        self._lock = threading.Lock()

    def keep(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        for number, chunk in enumerate(chunks):
            yield chunk
            if number:  # a short body never waits
                with self._lock:
                    now = time.monotonic()
                    wait = max(self._free_at - now, 0)
                    self._free_at = now + wait + len(chunk) / self._rate
                time.sleep(wait)
