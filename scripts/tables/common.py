"""What the makers of all languages' tables share."""

import lzma
from collections.abc import Iterable
from pathlib import Path

from verbspace.building.corpus.cluster import Cluster
from verbspace.building.pipeline import Builder
from verbspace.building.recipe import default_recipe, load_recipe
from verbspace.store.home import Home, default_home

HOME = Home(default_home())


def default_builder(code: str, cluster: Cluster) -> Builder:
    """It has the recipe, and makes the vectors if no built model has them."""
    return Builder(HOME, load_recipe(default_recipe(code), code), cluster)


def write_table(path: Path, rows: Iterable[Iterable[object]]) -> None:
    lines = sorted("\t".join(map(str, row)) for row in rows)
    path.write_bytes(lzma.compress("\n".join(lines).encode()))
