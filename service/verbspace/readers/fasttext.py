"""fastText's .bin: a word's vector is the mean of its own row and its character n-grams' rows."""

import struct
from pathlib import PurePath
from typing import BinaryIO

import numpy as np
from scipy import sparse

from verbspace.arrays import Array
from verbspace.errors import BadFile
from verbspace.readers.files import Source

MAGIC = struct.pack("<i", 793712314)
OLD_SETTINGS = struct.Struct("<12id")
END_OF_SENTENCE = "</s>"
FNV_BASIS, FNV_PRIME = 2166136261, 16777619
WORDS_AT_ONCE = 50_000


def is_old(head: bytes) -> bool:
    """Early models have no signature. They start with twelve settings and a sampling threshold."""
    if len(head) < OLD_SETTINGS.size:
        return False
    dimensions, *_, loss, model, _, _, _, _, threshold = OLD_SETTINGS.unpack_from(head)
    return bool(0 < dimensions < 1 << 16 and 1 <= loss <= 3 and 1 <= model <= 3 and threshold <= 1)


def read(source: Source) -> tuple[list[str], Array]:
    try:
        return _read(source.path, source.stream)
    except (struct.error, ValueError, MemoryError) as error:
        cause = "is a fastText model that is cut short. Fetch it again."
        raise BadFile(source.path, cause) from error


def _read(path: PurePath, file: BinaryIO) -> tuple[list[str], Array]:
    def unpack(layout: str) -> tuple[int, ...]:
        return struct.unpack(layout, file.read(struct.calcsize(layout)))

    buckets, shortest, longest = unpack("<14id")[10:13]
    entries, count, _, _, pruned = unpack("<3i2q")
    keys = []
    for _ in range(entries):
        key = bytearray()
        while (byte := unpack("B")[0]) != 0:
            key.append(byte)
        keys.append(key.decode(errors="replace"))
        unpack("<qb")
    if pruned > 0 or unpack("?")[0]:
        raise BadFile(path, "is a quantised fastText model. Use its .bin or .vec file.")
    rows, dimensions = unpack("<2q")
    table = np.frombuffer(file.read(4 * rows * dimensions), "<f4").reshape(rows, dimensions)
    words = keys[:count]
    vectors = table[:count].copy()
    for start in range(0, count if buckets and longest else 0, WORDS_AT_ONCE):
        batch = words[start : start + WORDS_AT_ONCE]
        owners, hashes = _ngram_hashes(batch, shortest, longest)
        ones = np.ones(len(owners), dtype=np.float32)
        used = sparse.csr_array((ones, (owners, count + hashes % buckets)), (len(batch), rows))
        vectors[start : start + len(batch)] += used @ table  # a sum points where the mean does
    return words, vectors


def _ngram_hashes(words: list[str], shortest: int, longest: int) -> tuple[Array, Array]:
    """Every n-gram of every word at once: all that start at some letter grow a byte at a time."""
    marked = [b"" if word == END_OF_SENTENCE else f"<{word}>".encode() for word in words]
    text = np.frombuffer(b"".join(marked) + b"\0", dtype=np.int8)
    sizes = np.array([len(word) for word in marked])
    starts_letter = (text & -64) != -128
    starts = starts_letter[:-1].nonzero()[0]
    owners = np.repeat(np.arange(len(words)), sizes)[starts]
    limits = sizes.cumsum()[owners]
    hashes = np.full(len(starts), FNV_BASIS, dtype=np.uint32)
    ends, letters = starts.copy(), np.zeros(len(starts), dtype=np.int64)
    found_owners, found_hashes = [owners[:0]], [hashes[:0]]
    while len(ends):
        # fastText sign-extends each byte, and its trained models depend on that.
        hashes = (hashes ^ text[ends].astype(np.uint32)) * np.uint32(FNV_PRIME)
        ends = ends + 1
        letters = letters + starts_letter[ends]
        lone_marker = (letters == 1) & ((ends == limits) | (starts == limits - sizes[owners]))
        whole = starts_letter[ends] & (letters >= shortest) & ~lone_marker
        found_owners.append(owners[whole])
        found_hashes.append(hashes[whole])
        growing = (letters < longest) & (ends < limits)
        starts, ends, limits, owners, letters, hashes = (
            column[growing] for column in (starts, ends, limits, owners, letters, hashes)
        )
    return np.concatenate(found_owners), np.concatenate(found_hashes).astype(np.int64)
