"""Where the recipes, word lists and tables that come with the package are."""

import lzma
from importlib.resources import files
from pathlib import Path

from verbspace.checksums import fingerprint

SHIPPED = Path(str(files("verbspace_models")))


def shipped_table(name: str) -> dict[str, str]:
    """Each line's first column to the rest, left unsplit so that loading is quick."""
    lines = lzma.decompress((SHIPPED / name).read_bytes()).decode().splitlines()
    return dict(line.split("\t", 1) for line in lines)


def shipped_lines(name: str) -> list[str]:
    """Without blank lines and `#` comments."""
    lines = (SHIPPED / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def recipe_fingerprint(name: str) -> str:
    """Of a default model's recipe, with its word lists and tables."""
    return fingerprint(SHIPPED / f"{name}.toml", SHIPPED / name)
