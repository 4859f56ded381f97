"""Which files a command's paths stand for."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from verbspace.errors import BadFile
from verbspace.readers.corpus import IN_FOLDERS, PAPERWORK
from verbspace.readers.files import files_in, is_stdout, kind_of

KINDS = (*IN_FOLDERS, ".md")
BRAT_KINDS = (".ann", ".conf")


def plain_path(path: Path) -> Path:
    """Absolute, with its links left as they are."""
    return Path(os.path.normpath(path.absolute()))


@dataclass
class Files:
    texts: list[Path] = field(default_factory=list)
    ignored: list[Path] = field(default_factory=list)
    failures: list[BadFile] = field(default_factory=list)
    root: Path = Path("/")
    """The nearest folder that holds them all."""


def find_files(paths: Sequence[Path], out: Path | None) -> Files:
    """In the order given, each once. What an earlier run left in a folder `out` is not input."""
    folders = [plain_path(path if path.is_dir() else path.parent) for path in paths]
    files, seen = Files(root=Path(os.path.commonpath(folders))), set()
    for path in paths:
        try:
            found = _in_folder(path, out, files.ignored) if path.is_dir() else [path]
        except BadFile as error:
            files.failures.append(error)
            continue
        for file in found:
            if plain_path(file) not in seen:
                seen.add(plain_path(file))
                files.texts.append(file)
    return files


def _in_folder(folder: Path, out: Path | None, ignored: list[Path]) -> list[Path]:
    is_below = out is not None and out.is_dir() and folder.resolve() in out.resolve().parents
    texts = []
    for file in files_in(folder, {out.resolve()} if out and is_below else None):
        if kind_of(file) in KINDS and not PAPERWORK.fullmatch(file.name):
            texts += [] if is_stdout(file) else [file]
        elif file.suffix not in BRAT_KINDS:
            ignored.append(file)
    if not texts:
        raise BadFile(
            folder, "has no file that is named as a text is, such as .txt. Name the files."
        )
    return texts
