"""How far a home is with the default models that its first start builds."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from verbspace.languages import CODES
from verbspace.store.home import Home


class FirstBuild:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._unfinished = home.root / "first-build-unfinished"
        self._lock = home.root / ".first-build.lock"

    def is_due(self) -> bool:
        return not self._home.pointers() or self._unfinished.exists()

    @contextmanager
    def under_way(self) -> Iterator[list[str]]:
        """Yields the models to build. Replicas that share the folder take turns."""
        with FileLock(self._lock):
            if not self.is_due():
                yield []
                return
            self._unfinished.touch()
            yield [name for name in CODES if name not in self._home.pointers()]
            self._unfinished.unlink()

    def is_under_way(self) -> bool:
        if not self._unfinished.exists():
            return False
        try:
            with FileLock(self._lock, timeout=0):
                return False
        except OSError as error:  # or the folder is read-only
            return isinstance(error, Timeout)
