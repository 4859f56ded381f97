"""word2vec's binary and text formats. GloVe and fastText's .vec are the text format too."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import PurePath
from typing import TextIO

import numpy as np

from verbspace.arrays import Array
from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.readers.files import Source
from verbspace.readers.text import decoded

UNREADABLE = "\ufffd"
HEADER = re.compile(r"\s*(\d+)\s+(\d+)\s*")
BINARY_HEADER = re.compile(rb"(\d+) +(\d+) *\r?\n")
NOT_TEXT = re.compile(rb"[\x00-\x08\x0e-\x1f]")
NUMBER = re.compile(r"[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|nan|inf(?:inity)?)", re.IGNORECASE)
LINES_AT_ONCE = 5_000
BLOCK_BYTES = 1 << 22


def is_binary(head: bytes) -> bool:
    header = BINARY_HEADER.match(head)
    if header is None:
        return False
    rows = head[header.end() :].lstrip()
    last_field = rows.partition(b"\n")[0].split()[-1:]
    ends_in_number = all(re.fullmatch(rb"[-+.,\deEnNaAiIfF]+", field) for field in last_field)
    return bool(NOT_TEXT.search(rows)) or (
        not ends_in_number and not rows.isascii() and rows.count(b" ") < len(rows) / 12
    )


def read_binary(source: Source) -> tuple[list[str], Array]:
    path, file = source.path, source.stream
    words, data = [], bytearray()
    count, dimensions = map(int, file.readline().split())
    size, buffer = 4 * dimensions, b""
    while block := file.read(BLOCK_BYTES):
        buffer, start = buffer + block, 0
        while 0 <= (space := buffer.find(b" ", start)) < len(buffer) - size:
            words.append(buffer[start:space].lstrip(b"\n").decode(errors="replace"))
            start = space + 1 + size
            data += buffer[space + 1 : start]
        buffer = buffer[start:]
    if buffer.strip() or not dimensions:
        raise BadFile(path, f"stops inside vector {len(words) + 1} of {count}. Fetch it again.")
    _check_count(path, count, len(words))
    return words, np.frombuffer(data, dtype="<f4").reshape(-1, dimensions)


def read_text(source: Source, language: Language) -> tuple[list[str], Array]:
    words: list[str] = []
    data = bytearray()
    with decoded(source, language, errors="replace") as file:
        count, dimensions, lines = _start(source.path, file)
        while chunk := list(islice(lines, LINES_AT_ONCE)):
            keys, matrix = _parse(source.path, chunk, dimensions)
            words += keys
            data += matrix.data.cast("B")
    if count is not None:
        _check_count(source.path, count, len(words))
    return words, np.frombuffer(data, dtype=np.float32).reshape(-1, dimensions)


def text_dimensions(source: Source, language: Language) -> int:
    """Zero if it is not a vector file."""
    try:
        with decoded(source, language, errors="replace") as file:
            return _start(source.path, file)[1]
    except BadFile:
        return 0


def _start(path: PurePath, file: TextIO) -> tuple[int | None, int, Iterator[tuple[int, str]]]:
    """The header's count of words, if any; the dimensions; and the rows with their line numbers."""
    lines = ((number, line) for number, line in enumerate(file, 1) if line.strip(" \t\n"))
    head = list(islice(lines, 20))
    header = HEADER.fullmatch(head[0][1]) if head else None
    head = head[1:] if header else head
    dimensions = (
        int(header[2]) if header else min((_numbers(line) for _, line in head[:5]), default=0)
    )
    if not dimensions or not head or not _numbers(head[0][1]):
        raise BadFile(path, _not_vectors(head[0][1] if head else ""))
    keys = [_fields(line)[0] for _, line in head]
    # Whole numbers are good keys: graph embeddings have them.
    if all(map(NUMBER.fullmatch, keys)) and any("." in key for key in keys):
        raise BadFile(
            path,
            "has no words, only numbers, like the Embedding Projector's tensor file."
            " Put each row's word before it: paste words.tsv tensor.tsv > vectors.tsv",
        )
    return int(header[1]) if header else None, dimensions, chain(head, lines)


def _fields(line: str) -> list[str]:
    """Only spaces and tabs separate: U+00A0 and its like belong to keys."""
    return re.split(r"[ \t]+", line.strip(" \t\n"))


def _numbers(line: str) -> int:
    """How many numbers end the line, after at least one field for the key."""
    fields = _fields(line)[:0:-1]
    return next((i for i, field in enumerate(fields) if not NUMBER.fullmatch(field)), len(fields))


def _parse(
    path: PurePath, chunk: list[tuple[int, str]], dimensions: int
) -> tuple[list[str], Array]:
    keys, values = [], []
    for number, line in chunk:
        key, _, rest = line.rstrip(" \n").partition(" ")
        if not key or "\t" in line or rest.count(" ") != dimensions - 1:
            fields = _fields(line)
            if len(fields) < dimensions + (line[0] not in " \t"):
                cause = f"has {len(fields) - 1} numbers, not {dimensions}. Is the file cut short?"
                raise BadFile(path, cause, number)
            if _numbers(line) > dimensions and "." in fields[-dimensions - 1]:
                cause = (
                    f"has {_numbers(line)} numbers where {dimensions} are due. Mend or remove it."
                )
                raise BadFile(path, cause, number)
            key, rest = " ".join(fields[:-dimensions]), " ".join(fields[-dimensions:])
        keys.append(key)
        values.append(rest)
    try:
        return keys, np.loadtxt(values, np.float32, comments=None, delimiter=" ", ndmin=2)
    except ValueError as error:
        for (number, _), rest in zip(chunk, values, strict=True):
            for field in rest.split(" "):
                if not NUMBER.fullmatch(field) or not field.isascii():
                    cause = f"has '{field[:30]}' where a number is due. Write numbers as 0.5."
                    raise BadFile(path, cause, number) from error
        raise


def _not_vectors(line: str) -> str:
    if re.search(r"\s-?\d+,\d+\s", line):
        return "has decimal commas. Write numbers as 0.5."
    if re.search(r"([,;])-?\d*\.\d+\1-?\d*\.\d+", line):
        return "has commas or semicolons between its numbers. Separate them by spaces or tabs."
    if line.startswith("version https://git-lfs"):
        return "is a Git LFS pointer, not the vectors. Run `git lfs pull`."
    hint = (
        " It looks like a web page: did the download fail?" if line.lstrip().startswith("<") else ""
    )
    return f"is not a vector file: its lines should hold a word and then numbers.{hint}"


def _check_count(path: PurePath, promised: int, found: int) -> None:
    if promised != found:
        cause = f"the header says {promised} words, and the file has {found}."
        raise BadFile(path, f"{cause} Fetch it again, or mend the header.", 1)
