"""Where the recipes, word lists and tables that come with the package are."""

import lzma
from importlib.resources import files
from pathlib import Path

SHIPPED = Path(str(files("verbspace_models")))


def shipped_table(name: str) -> dict[str, str]:
    """Each line's first column to the rest, left unsplit so that loading is quick."""
    lines = lzma.decompress((SHIPPED / name).read_bytes()).decode().splitlines()
    return dict(line.split("\t", 1) for line in lines)
