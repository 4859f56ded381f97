"""The folder of built models: `models/NAME/RELEASE/`, and a pointer to the release to serve."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from verbspace.errors import DamagedRelease, VerbspaceError
from verbspace.semantics.model import Model
from verbspace.store.release import Manifest, Release, open_release, read_manifest, write_release

NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}\Z")
POINTER = "current"
STAGING = ".staging"


def default_home() -> Path:
    data = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    return Path(os.environ.get("VERBSPACE_HOME") or Path(data) / "verbspace").expanduser()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Readers see the old content or the new, whenever the writer dies.

    A link keeps pointing to the file. A pipe or a device cannot be replaced, and is written to.
    """
    if path.exists() and not path.is_file():
        with path.open("wb") as stream:
            yield stream
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        with draft.open("wb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@dataclass(frozen=True)
class Home:
    root: Path

    @property
    def cache(self) -> Path:
        return Path(os.environ.get("VERBSPACE_CACHE") or self.root / "cache")

    def folder(self, name: str) -> Path:
        if not NAME.match(name):
            raise VerbspaceError(
                f"'{name}' cannot name a model. Use up to 64 Latin letters, digits, '-' and '_',"
                " starting with a letter or a digit."
            )
        return self.root / "models" / name

    def pointers(self) -> dict[str, str]:
        """Each model's name, and the release that should be served."""
        found = {}
        for pointer in sorted(self.root.glob(f"models/*/{POINTER}")):
            try:
                found[pointer.parent.name] = pointer.read_text(errors="replace").strip()
            except FileNotFoundError:  # removed since the listing
                continue
        return found

    def current(self, name: str) -> str:
        self.folder(name)
        pointers = self.pointers()
        if name not in pointers:
            known = ", ".join(pointers) or "none"
            raise VerbspaceError(
                f"There is no model '{name}' in {self.root} (built: {known})."
                " Run `verbspace build`."
            )
        return pointers[name]

    def releases(self, name: str) -> list[str]:
        """Oldest first."""
        return sorted(path.name for path in self.folder(name).glob("[0-9]*") if path.is_dir())

    def describe(self, name: str, release: str) -> str:
        try:
            about = read_manifest(self.folder(name) / release)
            features = ", ".join([*about["layers"], *about["relations"]])
            return f"{about['language']}  {about['words']:,} x {about['dimensions']}  {features}"
        except (DamagedRelease, KeyError):
            return "damaged"

    def open(self, name: str, release: str | None = None) -> Release:
        return open_release(self.folder(name) / Path(release or self.current(name)).name)

    @contextmanager
    def changing(self, name: str) -> Iterator[None]:
        """One change to a model at a time."""
        lock = self.folder(name).with_name(f".{name}.lock")
        try:
            held = FileLock(lock).acquire(timeout=0)
        except Timeout:
            raise VerbspaceError(f"Another command is changing '{name}'. Wait for it.") from None
        with held:
            yield

    def publish(self, name: str, model: Model, about: Manifest) -> Release:
        """Writes and checks a new release, then points to it. Call it within `changing`."""
        staging = self.folder(name) / STAGING
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir(parents=True)
        release = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
        try:
            write_release(staging, model, about)
            open_release(staging)
            staging.rename(staging.with_name(release))
        finally:
            shutil.rmtree(staging, ignore_errors=True)
        return self._point(name, release)

    def roll_back(self, name: str, release: str | None = None) -> Release:
        """To the release before the current one, or to any that is named."""
        current, releases = self.current(name), self.releases(name)
        earlier = [other for other in releases if other < current]
        if release is None and not earlier:
            raise VerbspaceError(f"'{name}' has no release before {current}.")
        if release is not None:
            self._require(name, release)
        with self.changing(name):
            return self._point(name, release or earlier[-1])

    def remove(self, name: str, release: str | None = None) -> None:
        if release == self.current(name):
            raise VerbspaceError(f"Release {release} of '{name}' is being served. Roll back first.")
        with self.changing(name):
            if release is None:
                (self.folder(name) / POINTER).unlink()
            else:
                self._require(name, release)
            shutil.rmtree(self.folder(name) / (release or ""))

    def _require(self, name: str, release: str) -> None:
        if release not in (releases := self.releases(name)):
            raise VerbspaceError(
                f"'{name}' has no release {release}. It has {', '.join(releases)}."
            )

    def _point(self, name: str, release: str) -> Release:
        opened = self.open(name, release)
        with replacing(self.folder(name) / POINTER) as pointer:
            pointer.write(release.encode())
        return opened
