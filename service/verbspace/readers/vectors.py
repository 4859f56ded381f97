"""Vector files of any supported format, and the rows that have to be left out of them."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from verbspace.arrays import Array
from verbspace.errors import BadFile
from verbspace.languages.base import POS_TAGS, Language
from verbspace.readers import fasttext, spacy_vectors, word2vec
from verbspace.readers.text import open_bytes

ROWS_AT_ONCE = 20_000


@dataclass
class Vectors:
    """The vectors of `words` are at `rows` of `matrix`, so dropping a word copies nothing."""

    words: list[str]
    matrix: Array
    rows: Array
    tags: list[str | None] | None = None
    dropped: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Each reason, with the words that it cost."""

    def keep(self, positions: list[int], reason: str = "") -> None:
        if reason and len(positions) < len(self.words):
            kept = set(positions)
            self.dropped[reason] += [word for i, word in enumerate(self.words) if i not in kept]
        self.words = [self.words[position] for position in positions]
        self.tags = self.tags and [self.tags[position] for position in positions]
        self.rows = self.rows[positions]

    def drop_duplicates(self) -> None:
        firsts: dict[object, int] = {}
        for position, key in enumerate(
            zip(self.words, self.tags, strict=True) if self.tags else self.words
        ):
            firsts.setdefault(key, position)
        self.keep(list(firsts.values()), "duplicate (the first wins)")

    def compact(self) -> Array:
        """The kept rows at unit length. In place when their order allows, as files can be huge."""
        in_place = self.matrix.flags.writeable and bool(np.all(np.diff(self.rows) > 0))
        shape = len(self.rows), self.matrix.shape[1]
        result = self.matrix[: shape[0]] if in_place else np.empty(shape, dtype=np.float32)
        for start in range(0, shape[0], ROWS_AT_ONCE):
            block = self.matrix[self.rows[start : start + ROWS_AT_ONCE]].astype(np.float64)
            result[start : start + len(block)] = block / np.linalg.norm(
                block, axis=1, keepdims=True
            )
        return result


def read_vectors(path: Path, language: Language) -> Vectors:
    if path.is_dir():
        words, matrix, shared = spacy_vectors.read(path)
        vectors = usable(words, matrix)
        if shared:
            vectors.dropped["with no vector of their own"] = shared
    else:
        with open_bytes(path) as file:
            head = file.read(1 << 16)
        if head.startswith(fasttext.MAGIC):
            vectors = usable(*fasttext.read(path))
        elif word2vec.is_binary(head):
            vectors = usable(*word2vec.read_binary(path))
        else:
            vectors = usable(*word2vec.read_text(path, language))
    if not vectors.words:
        raise BadFile(path, "holds no usable vector.")
    return vectors


def usable(words: list[str], matrix: Array) -> Vectors:
    vectors = Vectors(words, matrix, np.arange(len(words)))
    largest = np.maximum(matrix.max(axis=1, initial=0), -matrix.min(axis=1, initial=0))
    directed = np.isfinite(largest) & (largest > 0)
    vectors.keep(directed.nonzero()[0].tolist(), "with no direction (all zeros, or NaN)")
    readable = [
        i for i, word in enumerate(vectors.words) if word and word2vec.UNREADABLE not in word
    ]
    vectors.keep(readable, "with a key that is empty or cut inside a character (invalid UTF-8)")
    _split_tags(vectors)
    vectors.drop_duplicates()
    return vectors


def _split_tags(vectors: Vectors) -> None:
    """RusVectores writes кошка_NOUN. A few keys that look so do not make a tagged file."""
    tagged = [word.rpartition("_")[2] in POS_TAGS and "_" in word[1:] for word in vectors.words]
    if 2 * sum(tagged) > len(tagged):
        parts = [
            word.rsplit("_", 1) if has_tag else (word, None)
            for word, has_tag in zip(vectors.words, tagged, strict=True)
        ]
        vectors.words = [str(word) for word, _ in parts]
        vectors.tags = [tag for _, tag in parts]
