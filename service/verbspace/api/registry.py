"""The releases being served, kept in step with the pointers on disk."""

import logging
import threading
import time

from werkzeug.exceptions import NotFound

from verbspace.errors import DamagedRelease
from verbspace.store.home import Home
from verbspace.store.release import Release

POLL_SECONDS = 0.5
RETRY_SECONDS = 30
log = logging.getLogger("verbspace")


class Registry:
    def __init__(self, home: Home) -> None:
        self.home = home
        self.releases: dict[str, Release] = {}
        """Replaced whole and never changed, so that a request sees one release throughout."""
        self.refused: dict[str, str] = {}
        self._retry_at: dict[tuple[str, str], float] = {}
        self.refresh()

    def get(self, name: str) -> Release:
        releases = self.releases
        if name not in releases:
            raise NotFound(
                f"There is no model '{name}'. The models are: {', '.join(releases) or 'none'}."
            )
        return releases[name]

    def refresh(self) -> None:
        releases, refused = {}, {}
        for name, wanted in self.home.pointers().items():
            served = self.releases.get(name)
            if served is None or served.id != wanted:
                served = self._open(name, wanted) or served or self._last_good(name, wanted)
            if served is not None:
                releases[name] = served
            if served is None or served.id != wanted:
                refused[name] = wanted
        self.releases, self.refused = releases, refused

    def watch(self) -> None:
        """Call once in each worker: threads do not survive a fork."""

        def poll() -> None:
            while True:
                time.sleep(POLL_SECONDS)
                try:
                    self.refresh()
                except Exception:
                    log.exception("Could not look for new releases.")

        self.refresh()
        threading.Thread(target=poll, name="releases", daemon=True).start()

    def _last_good(self, name: str, wanted: str) -> Release | None:
        earlier = [other for other in self.home.releases(name) if other < wanted]
        return next(filter(None, (self._open(name, other) for other in reversed(earlier))), None)

    def _open(self, name: str, release: str) -> Release | None:
        if time.monotonic() < self._retry_at.get((name, release), 0):
            return None
        try:
            opened = self.home.open(name, release)
        except DamagedRelease as error:
            self._retry_at[name, release] = time.monotonic() + RETRY_SECONDS
            log.error("%s", error)
            return None
        opened.model.language.load()
        log.info("Serving %s/%s.", name, release)
        return opened
