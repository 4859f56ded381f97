"""Opens a file as text, however it was compressed and encoded."""

import io
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

import chardet
import smart_open
from ftfy.badness import is_bad

from verbspace.errors import BadFile
from verbspace.languages.base import Language

COMPRESSIONS = (".gz", ".bz2", ".xz", ".zst")
SAMPLE_BYTES = 1 << 20
CHECKED_BYTES = 50_000
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")


def kind_of(path: Path) -> str:
    """The suffix that says what a file holds: `.jsonl` for `news.JSONL.xz`."""
    return Path(path.stem if path.suffix.lower() in COMPRESSIONS else path).suffix.lower()


@contextmanager
def open_bytes(path: Path) -> Iterator[BinaryIO]:
    compression = path.suffix.lower() if path.suffix.lower() in COMPRESSIONS else "disable"
    try:
        with smart_open.open(path.absolute(), "rb", compression=compression) as file:
            yield file
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadFile(
            path, f"cannot be read: {cause}. Check the path, or fetch it again."
        ) from error


@contextmanager
def open_text(path: Path, language: Language, errors: str = "strict") -> Iterator[TextIO]:
    legacy = language.legacy_encodings
    with open_bytes(path) as file:
        sample = file.read(SAMPLE_BYTES)
    encoding = chardet.detect(
        sample,
        max_bytes=SAMPLE_BYTES,
        include_encodings=[*UNICODE, *legacy] if legacy else None,
        no_match_encoding=next(iter(legacy), None),
        exclude_encodings=["utf-7", "hz"],  # plain ASCII can look like them
        compat_names=False,
    )["encoding"]
    encoding = "utf-8" if encoding == "ascii" else encoding  # the sample is not the whole file
    if encoding is None:
        raise BadFile(path, "is not text in an encoding that we know. Save it as UTF-8.")
    if encoding not in UNICODE and is_bad(sample[:CHECKED_BYTES].decode(encoding, "replace")):
        raise BadFile(path, "is partly UTF-8 and partly not. Save all of it as UTF-8.")
    with open_bytes(path) as file:
        try:
            yield io.TextIOWrapper(file, encoding, errors)
        except UnicodeError as error:
            cause = f"starts as {encoding} but does not stay so. Save it as UTF-8."
            raise BadFile(path, cause) from error
