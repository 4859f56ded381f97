"""Opens a file as text, however it was packed and encoded."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import TextIO

import chardet
from ftfy.badness import is_bad

from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.readers.files import HEAD_BYTES, UNICODE, Source, only_source

CHECKED_BYTES = 50_000
RTF = b"{\\rtf"


class NoText(BadFile):
    """A file of another kind altogether, which a folder of texts may well hold."""


@contextmanager
def open_text(
    path: Path, language: Language, errors: str = "strict", newline: str | None = None
) -> Iterator[TextIO]:
    with only_source(path) as source, decoded(source, language, errors, newline) as file:
        yield file


@contextmanager
def decoded(
    source: Source, language: Language, errors: str = "strict", newline: str | None = None
) -> Iterator[TextIO]:
    """`errors` and `newline` are those of `open`."""
    encoding = _encoding(source, language)
    with decoding(source.path, encoding):
        yield io.TextIOWrapper(source.stream, encoding, errors, newline)


@contextmanager
def decoding(path: PurePath, encoding: str) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        cause = f"starts as {encoding} but does not stay so. Save it as UTF-8."
        raise BadFile(path, cause) from error


def _encoding(source: Source, language: Language) -> str:
    legacy = language.legacy_encodings
    likeliest = chardet.detect(
        source.head,
        max_bytes=HEAD_BYTES,
        include_encodings=[*UNICODE, *legacy] if legacy else None,
        no_match_encoding=next(iter(legacy), None),
        exclude_encodings=["utf-7", "hz"],  # plain ASCII can look like them
        compat_names=False,
    )["encoding"]
    if likeliest is None or source.head.startswith(RTF):
        raise NoText(source.path, not_text(source))
    if likeliest in UNICODE:
        return "utf-8" if likeliest == "ascii" else likeliest  # the head is not the whole file

    def sample(encoding: str) -> str:
        return source.head[:CHECKED_BYTES].decode(encoding, "replace")

    # chardet takes capitals in cp1251 for small letters in KOI8. The dictionary tells them apart.
    sensible = (name for name in (likeliest, *legacy) if language.is_language_of(sample(name)))
    encoding = next(sensible, likeliest)
    if _is_mostly_utf8(sample("utf-8")) or is_bad(sample(encoding)):
        raise BadFile(source.path, "is partly UTF-8 and partly not. Save all of it as UTF-8.")
    return encoding


def _is_mostly_utf8(text: str) -> bool:
    return 2 * text.count("\ufffd") < sum(not character.isascii() for character in text)


def not_text(source: Source) -> str:
    """What it is instead, and what to do."""
    kind = "application/rtf" if source.head.startswith(RTF) else source.media_type
    if kind.endswith(("7z-compressed", "rar")):
        return f"is an archive that we cannot open ({kind}). Unpack it first."
    if kind == "application/octet-stream" or kind.startswith("text/"):
        return "is binary data, not text. Check the path, or export it as plain text."
    return f"is not text but {kind}. Export its content as plain text or CSV."
