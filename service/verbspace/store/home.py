"""The folder of built models: `models/NAME/RELEASE/`, and a pointer to the release to serve."""

import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from verbspace.errors import DamagedRelease, VerbspaceError
from verbspace.semantics.model import Model
from verbspace.store.release import (
    MANIFEST,
    Manifest,
    Release,
    copy_release,
    open_release,
    read_manifest,
    write_release,
)

NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}\Z")
POINTER = "current"
WITHDRAWN = "withdrawn"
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


def _text_of(path: Path) -> str:
    """Empty if it cannot be read: one model's slip must not stop the others."""
    try:
        return path.read_text(errors="replace").strip()
    except OSError:
        return ""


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
            if NAME.match(name := pointer.parent.name):
                found[name] = _text_of(pointer)
        return found

    def strays(self) -> list[Path]:
        """Folders that look like models, under names that no model can have."""
        folders = (pointer.parent for pointer in self.root.glob(f"models/*/{POINTER}"))
        return sorted(folder for folder in folders if not NAME.match(folder.name))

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
        folders = filter(Path.is_dir, self.folder(name).glob("[0-9]*"))
        return sorted(folder.name for folder in folders if NAME.match(folder.name))

    def candidates(self, name: str, current: str) -> Iterator[str]:
        """The first of these that is whole is served.

        Only the disk decides, so that all workers, old and new, and the commands agree.
        """
        yield current
        withdrawn = self._withdrawn(name)
        unreadable = not current[:1].isdigit()
        earlier = (other for other in self.releases(name) if other < current or unreadable)
        yield from sorted(earlier, key=lambda other: (other not in withdrawn, other), reverse=True)

    def served(self, name: str) -> tuple[str | None, list[str]]:
        """The release that a server answers from, and the damaged ones that it passes over."""
        damaged: list[str] = []
        for release in self.candidates(name, self.current(name)):
            try:
                return self.open(name, release).id, damaged
            except DamagedRelease:
                damaged.append(release)
        return None, damaged

    def describe(self, name: str, release: str) -> str:
        try:
            about = read_manifest(self.folder(name) / release)
            features = ", ".join([*about["layers"], *about["relations"]])
            return f"{about['language']}  {about['words']:,} x {about['dimensions']}  {features}"
        except (DamagedRelease, KeyError):
            return "damaged"

    def open(self, name: str, release: str | None = None) -> Release:
        return open_release(self.release_folder(name, release))

    def release_folder(self, name: str, release: str | None = None) -> Path:
        """For text that can name no release, a path where none can be."""
        release = self.current(name) if release is None else release
        return self.folder(name) / (release if NAME.match(release) else POINTER)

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
        return self._add(name, lambda folder: write_release(folder, model, about))

    def adopt(self, name: str, source: Path) -> Release:
        """Publishes a copy of a release's folder, or of the current release in a model's."""
        if (source / POINTER).is_file():
            source /= _text_of(source / POINTER)
        if not (source / MANIFEST).is_file():
            raise VerbspaceError(
                f"{source} has no {MANIFEST}. Give the folder of a model, such as models/en, or of"
                " one of its releases."
            )
        with self.changing(name):
            try:
                return self._add(name, lambda folder: copy_release(source, folder))
            except DamagedRelease:
                open_release(source)  # to name the folder at fault, not our copy of it
                raise

    def roll_back(self, name: str, release: str | None = None) -> Release:
        """To the last earlier release that was not itself undone, or to any that is named."""
        with self.changing(name):
            current, releases = self.current(name), self.releases(name)
            if release is None:
                sound = set(releases) - self._withdrawn(name)
                release = max((other for other in sound if other < current), default=None)
            if release is None:
                raise VerbspaceError(f"'{name}' has no release before {current}.")
            self._require(name, release)
            opened = self._point(name, release)
            withdrawn = self._withdrawn(name) - {release} | {r for r in releases if r > release}
            with replacing(self.folder(name) / WITHDRAWN) as file:
                file.write("\n".join(sorted(withdrawn)).encode())
            return opened

    def remove(self, name: str, release: str | None = None) -> None:
        with self.changing(name):
            current = self.current(name)
            if release is None:
                (self.folder(name) / POINTER).unlink()
                shutil.rmtree(self.folder(name))
                return
            self._require(name, release)
            if release == current or release == self.served(name)[0]:
                raise VerbspaceError(
                    f"Release {release} of '{name}' is being served, or is meant to be."
                    " Roll back to another first."
                )
            shutil.rmtree(self.folder(name) / release)

    def _add(self, name: str, write: Callable[[Path], None]) -> Release:
        staging = self.folder(name) / STAGING
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir(parents=True)
        release = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"
        try:
            write(staging)
            open_release(staging)
            staging.rename(staging.with_name(release))
        finally:
            shutil.rmtree(staging, ignore_errors=True)
        return self._point(name, release)

    def _withdrawn(self, name: str) -> set[str]:
        """The releases that were rolled back from, and so are the last to fall back on."""
        return set(_text_of(self.folder(name) / WITHDRAWN).split())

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
