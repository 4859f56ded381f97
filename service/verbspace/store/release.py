"""One release: a folder of arrays and a manifest that describes and checksums them."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import faiss
import numpy as np
import orjson

from verbspace.checksums import checksum
from verbspace.errors import DamagedRelease
from verbspace.semantics.model import Model
from verbspace.store.codec import attach_files, detach_files
from verbspace.store.format import FORMAT, MODEL
from verbspace.store.migrations import READABLE, migrated

MANIFEST = "manifest.json"
LAYOUT = "model.json"

Manifest = dict[str, Any]


@dataclass(frozen=True)
class Release:
    name: str
    id: str
    manifest: Manifest
    model: Model


def write_release(folder: Path, model: Model, about: Manifest) -> None:
    blobs: dict[str, Any] = {}
    blobs[LAYOUT] = orjson.dumps(
        detach_files(MODEL.write(model), blobs), option=orjson.OPT_INDENT_2
    )
    for name, blob in blobs.items():
        _write(folder / name, blob)
    files = {name: checksum(folder / name) for name in sorted(blobs)}
    manifest = {"format": FORMAT, **model.summary(), **about, "files": files}
    _write(folder / MANIFEST, orjson.dumps(manifest, option=orjson.OPT_INDENT_2))


def _write(path: Path, blob: Any) -> None:
    with path.open("wb") as file:
        if isinstance(blob, np.ndarray):
            # Not np.save, which reports a full disk as a bare count of bytes.
            blob = np.ascontiguousarray(blob)
            np.lib.format.write_array_header_1_0(
                file, np.lib.format.header_data_from_array_1_0(blob)
            )
            file.write(blob.reshape(-1).data)
        else:
            file.write(blob if isinstance(blob, bytes) else faiss.serialize_index(blob))
        file.flush()
        os.fsync(file.fileno())


def copy_release(source: Path, folder: Path) -> None:
    for path in filter(Path.is_file, source.iterdir()):
        with shutil.copyfile(path, folder / path.name).open("rb") as copy:
            os.fsync(copy.fileno())


def read_manifest(folder: Path) -> Manifest:
    try:
        manifest: Manifest = orjson.loads((folder / MANIFEST).read_bytes())
        found = manifest["format"]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise _damaged(folder, f"{MANIFEST} cannot be read") from error
    if found not in READABLE:
        raise DamagedRelease(
            f"Release {_title(folder)} has format {found}, and this verbspace reads formats up"
            f" to {FORMAT}. Upgrade verbspace."
        )
    migrated(manifest, "manifest", found)
    return manifest


def open_release(folder: Path) -> Release:
    """Checks every file, then maps the arrays into memory."""
    manifest = read_manifest(folder)
    try:
        files = manifest["files"]
        with ThreadPoolExecutor(2) as pool:
            for name, found in zip(
                files, pool.map(checksum, map(folder.joinpath, files)), strict=True
            ):
                if found != files[name]:
                    raise _damaged(folder, f"{name} does not match its checksum")

        def read(name: str) -> Any:
            if name not in files or Path(name).name != name:
                raise _damaged(folder, f"{name} is not one of its files")
            if name.endswith(".faiss"):
                return faiss.read_index(str(folder / name), faiss.IO_FLAG_MMAP_IFC)
            return np.asarray(np.load(folder / name, mmap_mode="r"))

        tree = attach_files(orjson.loads((folder / LAYOUT).read_bytes()), read)
        model = MODEL.read(migrated(tree, "model", manifest["format"]))
    except (OSError, EOFError, ValueError, KeyError, TypeError, RuntimeError) as error:
        raise _damaged(folder, str(error)) from error
    return Release(folder.parent.name, folder.name, manifest, model)


def _title(folder: Path) -> str:
    return f"{folder.parent.name}/{folder.name}"


def _damaged(folder: Path, cause: str) -> DamagedRelease:
    return DamagedRelease(
        f"Release {_title(folder)} is damaged: {cause}. Build the model again, or roll it back."
    )
