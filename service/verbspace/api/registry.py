"""The releases being served, kept in step with the disk."""

import logging
import os
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from werkzeug.exceptions import NotFound, ServiceUnavailable

from verbspace.errors import DamagedRelease
from verbspace.languages import CODES
from verbspace.store.first_build import FirstBuild
from verbspace.store.home import Home
from verbspace.store.release import Release

POLL_SECONDS = 0.5
RETRY_SECONDS = 30
log = logging.getLogger("verbspace")


class Stamp(NamedTuple):
    size: int
    changed: int


def _stamps(folder: Path) -> dict[int, Stamp]:
    """By inode: a mapped file is safe from being deleted or replaced, but not from a write."""
    stamps = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                about = entry.stat()
                stamps[about.st_ino] = Stamp(about.st_size, about.st_ctime_ns)
    return stamps


@dataclass(frozen=True)
class Attempt:
    """What came of opening a release, and how its files stood just before."""

    folder: Path
    stamps: dict[int, Stamp]
    release: Release | None
    time: float

    def holds(self) -> bool:
        now = _stamps(self.folder)
        if self.release is None:
            return now == self.stamps and time.monotonic() < self.time + RETRY_SECONDS
        return all(now.get(inode, stamp) == stamp for inode, stamp in self.stamps.items())

    def is_cut_short(self) -> bool:
        """Reading past the new end of a mapped file would kill the process."""
        now = _stamps(self.folder)
        return any(now.get(inode, stamp).size < stamp.size for inode, stamp in self.stamps.items())


class Registry:
    def __init__(self, home: Home) -> None:
        self.home = home
        self.releases: dict[str, Release] = {}
        """Replaced whole and never changed, so that a request sees one release throughout."""
        self.awaited: list[str] = []
        """The default models that the first start has yet to serve."""
        self._wanted: dict[str, str] = {}
        self._attempts: dict[str, dict[str, Attempt]] = {}
        """For each model, the releases that were tried, up to the one that is served."""
        self._replacing = threading.Lock()
        self.refresh()

    def get(self, name: str) -> Release:
        releases = self.releases
        if name in releases:
            return releases[name]
        if name in self._wanted:
            raise ServiceUnavailable(
                f"The model '{name}' has no whole release just now. The log says why.",
                retry_after=5,
            )
        if name in self.awaited:
            raise ServiceUnavailable(
                f"The model '{name}' is still being built. That takes a few minutes, once.",
                retry_after=15,
            )
        raise NotFound(
            f"There is no model '{name}'. The models are: {', '.join(releases) or 'none'}."
        )

    def status(self) -> tuple[dict[str, str], dict[str, str]]:
        """The release that each model is served from, and those wanted but refused."""
        self._drop_unreadable()
        served = {name: release.id for name, release in self.releases.items()}
        return served, {name: id for name, id in self._wanted.items() if served.get(name) != id}

    def refresh(self) -> None:
        self._drop_unreadable()  # first, because checking a release takes seconds
        coming = CODES if FirstBuild(self.home).is_under_way() else ()
        wanted = self.home.pointers()
        attempts = {name: self._try_in_turn(name, current) for name, current in wanted.items()}
        with self._replacing:
            self._wanted, self._attempts = wanted, attempts
            self.releases = {
                name: attempt.release
                for name, tried in attempts.items()
                for attempt in tried.values()
                if attempt.release is not None
            }
            self.awaited = [name for name in coming if name not in wanted]

    def try_refresh(self) -> None:
        try:
            self.refresh()
        except Exception:
            log.exception("Could not look for new releases.")

    def watch(self) -> None:
        """Call once in each worker: threads do not survive a fork."""

        def poll() -> None:
            while True:
                time.sleep(POLL_SECONDS)
                self.try_refresh()

        threading.Thread(target=poll, name="releases", daemon=True).start()

    def _drop_unreadable(self) -> None:
        with self._replacing:
            self.releases = {
                name: release
                for name, release in self.releases.items()
                if not self._attempts[name][release.id].is_cut_short()
            }

    def _try_in_turn(self, name: str, current: str) -> dict[str, Attempt]:
        tried = {}
        for release in self.home.candidates(name, current):
            last = self._attempts.get(name, {}).get(release)
            tried[release] = last if last and last.holds() else self._open(name, release)
            if tried[release].release is not None:
                break
        return tried

    def _open(self, name: str, release: str) -> Attempt:
        folder = self.home.release_folder(name, release)
        stamps = _stamps(folder)
        try:
            opened = self.home.open(name, release)
            opened.model.language.load()
        except DamagedRelease as error:
            log.error("%s", error)
        except Exception:  # whatever is wrong with one model, the others are served
            log.exception("Could not open %s/%s.", name, release)
        else:
            log.info("Serving %s/%s.", name, release)
            return Attempt(folder, stamps, opened, time.monotonic())
        return Attempt(folder, stamps, None, time.monotonic())
