"""SHA-256 digests of files and of plain values."""

import hashlib
from pathlib import Path
from typing import Any

import orjson


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(*values: Any) -> str:
    """Changes whenever one of the values does. A path stands for the content of its files."""
    return hashlib.sha256(orjson.dumps(values, _content)).hexdigest()[:32]


def _content(path: Path) -> str | list[Path]:
    return checksum(path) if path.is_file() else sorted(filter(Path.is_file, path.rglob("*")))
