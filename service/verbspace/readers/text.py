"""Opens a file as text, however it was compressed and encoded."""

import io
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

import smart_open
from bs4 import UnicodeDammit
from ftfy.badness import is_bad

from verbspace.errors import BadFile
from verbspace.languages.base import Language

COMPRESSIONS = (".gz", ".bz2", ".xz", ".zst")
SAMPLE_BYTES = 1 << 20
CHECKED_CHARACTERS = 50_000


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
    with open_bytes(path) as file:
        # Up to a line end, so that the sample stops on a whole character. UTF-16 needs pairs.
        sample = file.read(SAMPLE_BYTES) + file.readline(64 * SAMPLE_BYTES)
        sample += file.read(len(sample) % 2 if b"\0" in sample else 0)
    found = UnicodeDammit(sample or b" ", user_encodings=["utf-8", *language.legacy_encodings])
    text, encoding = found.unicode_markup or "", found.original_encoding or "utf-8"
    if "\0" in text or found.contains_replacement_characters:
        raise BadFile(path, "is not text in an encoding that we know. Save it as UTF-8.")
    if not encoding.startswith("utf") and is_bad(text[:CHECKED_CHARACTERS]):
        raise BadFile(path, "is partly UTF-8 and partly not. Save all of it as UTF-8.")
    with open_bytes(path) as file:
        try:
            file.read(max(len(sample) - len(found.markup), 0))  # the byte order mark
            yield io.TextIOWrapper(file, encoding, errors)
        except UnicodeError as error:
            cause = f"starts as {encoding} but does not stay so. Save it as UTF-8."
            raise BadFile(path, cause) from error
