"""Opens a file as text, however it was compressed and encoded."""

import io
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

import charset_normalizer
import smart_open

from verbspace.errors import BadFile
from verbspace.languages.base import Language

COMPRESSIONS = (".gz", ".bz2", ".xz", ".zst")
SAMPLE_BYTES = 1 << 20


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
    encodings = ["utf_8", "utf_16", *language.legacy_encodings]
    found = charset_normalizer.from_bytes(sample, cp_isolation=encodings, threshold=1).best()
    if found is None or "\0" in str(found):
        raise BadFile(path, "is not text in an encoding that we know. Save it as UTF-8.")
    encoding = "utf_8_sig" if found.encoding == "utf_8" else found.encoding
    with open_bytes(path) as file:
        try:
            yield io.TextIOWrapper(file, encoding, errors)
        except UnicodeError as error:
            cause = f"starts as {found.encoding} but does not stay so. Save it as UTF-8."
            raise BadFile(path, cause) from error
