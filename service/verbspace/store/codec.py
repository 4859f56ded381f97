"""Dataclasses to and from a JSON tree plus named arrays. Loading builds only the declared types."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import faiss
import numpy as np
import orjson

T = TypeVar("T")
BLOB = "$file"


def flatten(value: Any, blobs: dict[str, Any], path: str = "") -> Any:
    """Returns the tree, and adds each array or index to `blobs` under its file name."""
    if isinstance(value, np.ndarray | faiss.Index):
        name = f"{path}.npy" if isinstance(value, np.ndarray) else f"{path}.faiss"
        blobs[name] = value
        return {BLOB: name}
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value) if field.init}
    if isinstance(value, dict):
        return {
            key: flatten(item, blobs, f"{path}.{key}".lstrip(".")) for key, item in value.items()
        }
    return value


def restore(kind: Any, tree: Any, read: Callable[[str], Any]) -> Any:
    if tree is None:
        return None
    if isinstance(kind, UnionType):
        kind = next(option for option in get_args(kind) if option is not NoneType)
    if isinstance(kind, type) and is_dataclass(kind):
        hints = get_type_hints(kind)
        return kind(**{name: restore(hints[name], item, read) for name, item in tree.items()})
    if get_origin(kind) is dict:
        return {key: restore(get_args(kind)[1], item, read) for key, item in tree.items()}
    return read(tree[BLOB]) if isinstance(tree, dict) else tree


def dump_archive(value: Any, path: Path) -> None:
    """One compressed file, for tables that ship with the package or wait in the cache."""
    blobs: dict[str, Any] = {}
    tree = np.frombuffer(orjson.dumps(flatten(value, blobs)), dtype=np.uint8)
    with path.open("wb") as file:
        np.savez_compressed(file, tree=tree, **{name[:-4]: blob for name, blob in blobs.items()})


def load_archive(kind: type[T], path: Path) -> T:
    with np.load(path) as archive:
        value: T = restore(kind, orjson.loads(archive["tree"].tobytes()), lambda n: archive[n[:-4]])
    return value
