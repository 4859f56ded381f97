"""Role tables as one compressed file, such as those that ship with the package."""

from lzma import LZMAError
from pathlib import Path
from typing import Any
from zipfile import ZIP_LZMA, BadZipFile, ZipFile

import numpy as np
import orjson

from verbspace.errors import BadFile
from verbspace.semantics.roles.tables import RoleTables
from verbspace.store.codec import attach_files, detach_files
from verbspace.store.format import FORMAT
from verbspace.store.format.roles import ROLE_TABLES
from verbspace.store.home import replacing
from verbspace.store.migrations import READABLE, migrated


def write_role_tables(tables: RoleTables, path: Path) -> None:
    files: dict[str, Any] = {}
    tree = {"format": FORMAT, **detach_files(ROLE_TABLES.write(tables), files)}
    files["tree.npy"] = np.frombuffer(orjson.dumps(tree), np.uint8)
    # What np.savez_compressed writes, but with LZMA, which packs sentences a third tighter.
    with replacing(path) as file, ZipFile(file, "w", ZIP_LZMA) as archive:
        for name, array in files.items():
            with archive.open(name, "w") as member:
                np.save(member, array)


def read_role_tables(path: Path) -> RoleTables:
    try:
        with np.load(path) as archive:
            tree = attach_files(orjson.loads(archive["tree"].tobytes()), archive.__getitem__)
        stored_format = tree.get("format", 1)
        if stored_format not in READABLE:
            raise BadFile(path, f"has format {stored_format}. Upgrade verbspace.")
        tables: RoleTables = ROLE_TABLES.read(migrated(tree, "role tables", stored_format))
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile, LZMAError) as error:
        raise BadFile(path, "is not a whole archive of role tables. Fetch it again.") from error
    return tables
