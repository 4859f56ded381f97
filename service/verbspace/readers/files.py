"""Opens a file, or each file in an archive, by what it holds and whatever it is called."""

import io
import lzma
import os
import sys
import tarfile
import zlib
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import IO, Any, BinaryIO
from zipfile import BadZipFile, ZipFile

import chardet
from smart_open.compression import compression_wrapper

from verbspace.errors import BadFile
from verbspace.wording import some_of

if sys.version_info >= (3, 14):
    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError

HEAD_BYTES = 1 << 20
SIGNATURE_BYTES = 1 << 12
MAX_LAYERS = 8
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
COMPRESSIONS = {
    "application/gzip": ".gz",
    "application/x-bzip2": ".bz2",
    "application/x-xz": ".xz",
    "application/zstd": ".zst",
}
ZIPS, TAR = ("application/zip", "application/x-wheel+zip"), "application/x-tar"
SPREADSHEET = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
DAMAGE = (OSError, EOFError, lzma.LZMAError, zlib.error, ZstdError, BadZipFile, tarfile.TarError)


@dataclass
class Source:
    """A file or an archive's member, open and decompressed."""

    path: PurePath
    """A member's goes on from its archive's: `vectors.zip/model.bin`."""
    stream: BinaryIO
    head: bytes
    """Its first megabyte, which the stream has yet to give."""
    media_type: str
    is_member: bool

    @property
    def is_spreadsheet(self) -> bool:
        old_office = self.head.startswith(b"\xd0\xcf\x11\xe0")
        return "spreadsheet" in self.media_type or old_office


def kind_of(path: PurePath) -> str:
    """The suffix that says what a file holds: `.jsonl` for `news.JSONL.xz`."""
    compressed = path.suffix.lower() in COMPRESSIONS.values()
    return PurePath(path.stem if compressed else path).suffix.lower()


def is_litter(name: str) -> bool:
    """Hidden files, and those that Office and macOS leave beside a user's own."""
    return name.startswith((".", "~$", "__MACOSX")) and name != ".."


def is_stdout(path: Path) -> bool:
    return path.exists() and os.path.samestat(path.stat(), os.fstat(1))


def files_in(folder: Path, visited: set[Path] | None = None) -> Iterator[Path]:
    """In order of name. Follows links, but into no folder twice."""
    visited = set() if visited is None else visited
    if folder.resolve() in visited:
        return
    visited.add(folder.resolve())
    with _reading(folder):
        paths = sorted(path for path in folder.iterdir() if not is_litter(path.name))
    for path in paths:
        if path.is_dir():
            yield from files_in(path, visited)
        elif path.is_file() or not path.exists():  # a broken link is for the reader to report
            yield path


def sources(path: Path) -> Generator[Source]:
    """The file, or each file in it if it is an archive. Each is open until the next is taken."""
    with _reading(path), path.open("rb") as file:
        yield from _unpacked(path, file, is_member=False, layers=0)


@contextmanager
def only_source(path: Path) -> Iterator[Source]:
    with closing(sources(path)) as found:
        source = next(found, None)
        if source is None:
            raise BadFile(path, "is an empty archive. Fetch it again.")
        if source.is_member and len(held := [member.path for member in sources(path)]) > 1:
            raise BadFile(path, f"holds {listed(held, path)}. Unpack it, and give one of them.")
        yield source


def listed(paths: list[PurePath], within: PurePath, most: int = 10) -> str:
    return some_of([path.relative_to(within) for path in paths], most)


def _unpacked(path: PurePath, file: IO[bytes], is_member: bool, layers: int) -> Iterator[Source]:
    if layers > MAX_LAYERS:
        raise BadFile(path, "is packed too many times over. Unpack it.")
    with _reading(path):
        stream = io.BufferedReader(_Guarded(path, file), HEAD_BYTES)
        head = stream.peek()
        media_type = _media_type(head, stream)
        if media_type in COMPRESSIONS:
            with compression_wrapper(stream, "rb", COMPRESSIONS[media_type]) as plain:
                yield from _unpacked(path, plain, is_member, layers + 1)
        elif media_type in (*ZIPS, TAR):
            members = _tar_members(stream) if media_type == TAR else _zip_members(path, stream)
            for name, member in members:
                inner = PurePath(name.lstrip("/"))
                if not any(map(is_litter, inner.parts)):
                    yield from _unpacked(path / inner, member, is_member=True, layers=layers + 1)
        else:
            yield Source(path, stream, head, media_type, is_member)


def _media_type(head: bytes, stream: IO[bytes]) -> str:
    signature = head[:SIGNATURE_BYTES]
    found = chardet.detect(signature, include_encodings=UNICODE, no_match_encoding="utf-8")
    if found["mime_type"] in ZIPS:  # a workbook is one, and its first entries may not show it
        with ZipFile(stream) as archive:
            is_workbook = "xl/workbook.xml" in archive.namelist()
        stream.seek(0)
        if is_workbook:
            return SPREADSHEET
    return found["mime_type"] or ""


def _tar_members(stream: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    with tarfile.open(fileobj=stream, mode="r:") as archive:
        for entry in archive:  # as stored: a compressed stream cannot go back cheaply
            if entry.isfile() and (member := archive.extractfile(entry)):
                yield entry.name, member


def _zip_members(path: PurePath, stream: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    with ZipFile(stream) as archive:
        for name in sorted(entry.filename for entry in archive.infolist() if not entry.is_dir()):
            try:
                member = archive.open(name)
            except RuntimeError as error:  # a password, or a rare method of compression
                raise BadFile(path, f"cannot be opened: {error}. Unpack it first.") from error
            with member:
                yield name, member


@contextmanager
def _reading(path: PurePath) -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        if cause := getattr(error, "strerror", None):
            raise BadFile(path, f"cannot be read: {cause}. Check the path.") from error
        cause = f"cannot be read, as it is damaged or cut short ({error}). Fetch it again."
        raise BadFile(path, cause) from error


class _Guarded(io.RawIOBase):
    """Names the file when a read fails, wherever in a reader that happens."""

    def __init__(self, path: PurePath, file: Any) -> None:
        self.path, self.file = path, file

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return bool(self.file.seekable())

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return int(self.file.seek(offset, whence))

    def readinto(self, buffer: Any) -> int:
        with _reading(self.path):
            return int(self.file.readinto(buffer))
