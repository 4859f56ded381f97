"""Vector files of any supported format, and the rows that have to be left out of them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from verbspace.arrays import Array
from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.readers import keys, spacy_vectors, vector_formats, word2vec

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
    file_keys: Sequence[str] = ()
    """What the file calls each row of `matrix`."""

    def aliases(self) -> dict[str, int]:
        """Each key that the file spells otherwise, such as duck|VERB, with its word's position."""
        named = enumerate(self.file_keys[row] for row in self.rows) if self.file_keys else ()
        return {key: position for position, key in named if key != self.words[position]}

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
    if vocab := spacy_vectors.vocabulary_in(path):
        words, matrix, shared = spacy_vectors.read(vocab)
        vectors = usable(words, matrix)
        if shared:
            vectors.dropped["with no vector of their own"] = shared
    else:
        vectors = usable(*vector_formats.read(path, language))
        _keep_language(path, vectors, language.code)
        vectors.words = keys.with_spaces(vectors.words)
    if not vectors.words:
        raise BadFile(path, "holds no usable vector.")
    return vectors


def usable(words: list[str], matrix: Array) -> Vectors:
    vectors = Vectors(words, matrix, np.arange(len(words)), file_keys=words)
    largest = np.maximum(matrix.max(axis=1, initial=0), -matrix.min(axis=1, initial=0))
    directed = np.isfinite(largest) & (largest > 0)
    vectors.keep(directed.nonzero()[0].tolist(), "with no direction (all zeros, or NaN)")
    readable = [
        i for i, word in enumerate(vectors.words) if word and word2vec.UNREADABLE not in word
    ]
    vectors.keep(readable, "with a key that is empty or cut inside a character (invalid UTF-8)")
    vectors.words, vectors.tags = keys.split_tags(vectors.words)
    vectors.drop_duplicates()
    return vectors


def _keep_language(path: Path, vectors: Vectors, code: str) -> None:
    words, codes = keys.split_languages(vectors.words)
    if codes is None:
        return
    own = [position for position, found in enumerate(codes) if found == code]
    if not own:
        held = ", ".join(sorted(set(codes) - {""}))
        raise BadFile(path, f"has no key in the language '{code}'. Choose one of its own: {held}.")
    vectors.keep(own, "of other languages")
    vectors.words = [words[position] for position in own]
