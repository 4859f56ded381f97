"""Bodies of requests and replies. Long ones wait on disk, so a slow client costs no memory."""

import errno
import logging
import os
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import IO
from weakref import WeakSet

from verbspace.api.server.lane import Busy

BYTES_IN_MEMORY = 64 << 10
BYTES_SENT_AT_ONCE = 256 << 10
MAX_FILES, MAX_BYTES = 64, 1 << 30
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EMFILE, errno.ENFILE)
log = logging.getLogger("verbspace")


@dataclass
class Body:
    held: bytes | IO[bytes]

    def __len__(self) -> int:
        held = self.held
        return len(held) if isinstance(held, bytes) else os.fstat(held.fileno()).st_size

    def read(self) -> bytes:
        held = self.held
        return held if isinstance(held, bytes) else os.pread(held.fileno(), len(self), 0)

    def __iter__(self) -> Iterator[bytes]:
        if isinstance(held := self.held, bytes):
            yield held
            return
        for start in range(0, len(self), BYTES_SENT_AT_ONCE):
            yield os.pread(held.fileno(), BYTES_SENT_AT_ONCE, start)

    def close(self) -> None:
        if not isinstance(self.held, bytes):
            self.held.close()


class Spool:
    """Room in the temporary folder, for so many files and bytes."""

    def __init__(self) -> None:
        self._files: WeakSet[IO[bytes]] = WeakSet()
        self._lock = threading.Lock()

    def keep(self, chunks: Iterable[bytes]) -> Body:
        start, chunks = b"", iter(chunks)
        for chunk in chunks:
            start += chunk
            if len(start) > BYTES_IN_MEMORY:
                with self.new_file() as file:
                    file.write(start)
                    file.writelines(chunks)
                return Body(file)
        return Body(start)

    @contextmanager
    def new_file(self) -> Iterator[IO[bytes]]:
        """It stays open, and takes room until it is closed, unless writing it fails."""
        try:
            with ExitStack() as on_failure:
                yield (file := on_failure.enter_context(self._open()))
                file.flush()
                on_failure.pop_all()
        except OSError as error:
            if error.errno not in NO_ROOM:
                raise
            log.error("Could not keep a body in %s: %s.", tempfile.gettempdir(), error.strerror)
            raise Busy from error

    def _open(self) -> IO[bytes]:
        with self._lock:
            sizes = list(map(_size, self._files))
            if len(sizes) - sizes.count(None) >= MAX_FILES or sum(filter(None, sizes)) >= MAX_BYTES:
                raise Busy
            self._files.add(file := tempfile.TemporaryFile())  # noqa: SIM115
        return file


def _size(file: IO[bytes]) -> int | None:
    """None once it is closed."""
    try:
        return os.fstat(file.fileno()).st_size
    except (ValueError, OSError):
        return None
