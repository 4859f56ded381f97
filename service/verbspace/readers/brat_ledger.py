"""Tells a brat file that we wrote, and nobody has changed, from one that holds a person's work."""

import os
from functools import cache
from pathlib import Path
from urllib.parse import quote

from verbspace.checksums import checksum

LEDGER = ".verbspace-suggested"


class Ledger:
    """Each folder has a hidden file with the checksum and name of each .ann that we wrote there."""

    def __init__(self) -> None:
        self._written = cache(_written)

    def record(self, path: Path) -> None:
        with path.with_name(LEDGER).open("a", encoding="ascii") as ledger:
            ledger.write(f"{checksum(path)} {_name(path)}\n")

    def holds_work(self, path: Path) -> bool:
        """brat makes an empty file for each text that it opens."""
        ours = self._written(path.parent).get(_name(path))
        return checksum(path) != ours if ours else path.stat().st_size > 0


def _name(path: Path) -> str:
    return quote(os.fsencode(path.name))


def _written(folder: Path) -> dict[str, str]:
    ledger = folder / LEDGER
    lines = ledger.read_text("ascii", "replace").splitlines() if ledger.is_file() else []
    return {name: digest for digest, _, name in (line.partition(" ") for line in lines)}
