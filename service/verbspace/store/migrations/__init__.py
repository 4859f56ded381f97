"""Brings what an earlier format stored up to the present one, in memory. Files are left alone."""

from collections.abc import Callable, Mapping
from typing import Literal

from verbspace.store.codec import Tree
from verbspace.store.format import FORMAT
from verbspace.store.migrations import from_1

Kind = Literal["manifest", "model", "role tables"]

STEPS: dict[int, Mapping[str, Callable[[Tree], None]]] = {1: from_1.STEP}
"""For each released format, what changes each kind of tree into the next format."""

READABLE = (*STEPS, FORMAT)


def migrated(tree: Tree, kind: Kind, stored_format: int) -> Tree:
    for number in range(stored_format, FORMAT):
        STEPS[number][kind](tree)
    return tree
