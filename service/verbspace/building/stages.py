"""Finds the stages of a build that an earlier release already holds."""

import re
from contextlib import suppress
from functools import cache, cached_property
from importlib.metadata import requires, version
from pathlib import Path
from typing import Any

from verbspace.building.progress import say
from verbspace.checksums import fingerprint
from verbspace.errors import DamagedRelease
from verbspace.store.home import Home
from verbspace.store.release import Release, open_release, read_manifest

BUILDING_PACKAGES = ("languages", "semantics", "readers", "building")


@cache
def program_fingerprint() -> str:
    """Of the code and the libraries that a build's result depends on."""
    package = Path(__file__).parent.parent
    code = [sorted((package / name).rglob("*.py")) for name in BUILDING_PACKAGES]
    needed = (line for line in requires("verbspace") or () if "extra ==" not in line)
    return fingerprint(code, [version(re.split(r"[^\w.-]", line)[0]) for line in needed])


class Stages:
    """Releases are the cache, so reuse takes no more disk, and removing a model removes it all."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.keys: dict[str, str] = {}
        """The fingerprint of each stage's inputs, for the manifest."""
        self._open = cache(open_release)

    @cached_property
    def _earlier_keys(self) -> dict[Path, dict[str, str]]:
        found = {}
        for folder in sorted(self.home.root.glob("models/*/[0-9]*"), reverse=True):
            with suppress(DamagedRelease):
                found[folder] = read_manifest(folder).get("stages", {})
        return found

    def earlier(self, stage: str, *inputs: Any) -> Release | None:
        """A whole release whose stage of this name was made from the same inputs."""
        key = self.keys[stage] = fingerprint(program_fingerprint(), inputs)
        for folder, keys in self._earlier_keys.items():
            if keys.get(stage) == key:
                with suppress(DamagedRelease):
                    release = self._open(folder)
                    say(f"  {stage}: reused from {release.name}/{release.id}")
                    return release
        return None
