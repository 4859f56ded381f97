"""Objects to and from a tree of named parts, whose leaves are JSON values, arrays and indexes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import faiss
import numpy as np

Tree = Any
FILE = "$file"


class Codec(Protocol):
    def write(self, value: Any) -> Tree: ...

    def read(self, tree: Tree) -> Any: ...


class Leaf:
    """A value that is stored as it is."""

    def write(self, value: Any) -> Tree:
        return value

    def read(self, tree: Tree) -> Any:
        return tree


LEAF = Leaf()


@dataclass(frozen=True)
class Named:
    """A mapping from users' names to values of one kind."""

    item: Codec

    def write(self, value: dict[str, Any]) -> Tree:
        return {name: self.item.write(item) for name, item in value.items()}

    def read(self, tree: Tree) -> dict[str, Any]:
        return {name: self.item.read(item) for name, item in tree.items()}


class Record:
    """An object, or None. Each stored name is given the attribute that holds it, and its codec."""

    def __init__(self, kind: type, **parts: tuple[str, Codec]) -> None:
        self.kind, self.parts = kind, parts

    def write(self, value: Any) -> Tree:
        if value is None:
            return None
        return {
            name: codec.write(getattr(value, attribute))
            for name, (attribute, codec) in self.parts.items()
        }

    def read(self, tree: Tree) -> Any:
        if tree is None:
            return None
        return self.kind(
            **{attribute: codec.read(tree[name]) for name, (attribute, codec) in self.parts.items()}
        )


def detach_files(tree: Tree, files: dict[str, Any], path: str = "") -> Tree:
    """Moves each array and index into `files`, and leaves its file's name in the tree."""
    if isinstance(tree, np.ndarray | faiss.Index):
        name = f"{path}.npy" if isinstance(tree, np.ndarray) else f"{path}.faiss"
        files[name] = tree
        return {FILE: name}
    if isinstance(tree, dict):
        return {
            key: detach_files(item, files, f"{path}.{key}".lstrip("."))
            for key, item in tree.items()
        }
    return tree


def attach_files(tree: Tree, load: Callable[[str], Any]) -> Tree:
    """The reverse of `detach_files`."""
    if not isinstance(tree, dict):
        return tree
    if FILE in tree:
        return load(tree[FILE])
    return {key: attach_files(item, load) for key, item in tree.items()}
