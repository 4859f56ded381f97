"""What the makers of all languages' tables share."""

import lzma
import math
import random
import tarfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
from scipy import sparse

from verbspace.arrays import Array, unit
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.pipeline import Builder
from verbspace.building.recipe import default_recipe, load_recipe
from verbspace.building.sources import fetch
from verbspace.languages import language_of
from verbspace.languages.base import Language
from verbspace.readers.corpus import Corpus
from verbspace.readers.vectors import read_vectors
from verbspace.semantics.annotate.tidy import BREAK, tidy
from verbspace.store.home import Home, default_home

HOME = Home(default_home())
PARAGRAPHS_AT_ONCE = 200


def default_builder(code: str, cluster: Cluster) -> Builder:
    """It has the recipe, and makes the vectors if no built model has them."""
    return Builder(HOME, load_recipe(default_recipe(code), code), cluster)


def sampled_text(paths: list[Path], language: Language, characters: int) -> Iterator[str]:
    """Tidied paragraphs drawn at random, with an equal share from each file of the corpus."""
    corpus = Corpus(paths, language)
    for file in corpus.files:
        paragraphs = [paragraph for document in corpus.documents(file) for paragraph in document]
        random.Random(0).shuffle(paragraphs)
        room = characters // len(corpus.files)
        drawn = [paragraph for paragraph in paragraphs if (room := room - len(paragraph)) >= 0]
        for start in range(0, len(drawn), PARAGRAPHS_AT_ONCE):
            yield tidy(BREAK.join(drawn[start : start + PARAGRAPHS_AT_ONCE]), language).text


def write_table(path: Path, rows: Iterable[Iterable[object]]) -> None:
    lines = sorted("\t".join(map(str, row)) for row in rows)
    path.write_bytes(lzma.compress("\n".join(lines).encode()))


def source_folder(code: str) -> Path:
    """Where the default recipe's published vectors are."""
    vectors = load_recipe(default_recipe(code), code).vectors
    assert vectors is not None and vectors.package is not None
    return fetch(vectors.package, HOME.cache)


class Source:
    """A default model's published vectors, by their words in lower case."""

    def __init__(self, code: str) -> None:
        vectors = read_vectors(source_folder(code), language_of(code))
        self.keys, self.vectors = vectors.words, vectors.compact()
        self.rows = {key.lower(): row for row, key in reversed(list(enumerate(self.keys)))}

    def rows_of(self, words: Iterable[str]) -> Array:
        """-1 for a word that it lacks."""
        return np.array([self.rows.get(word, -1) for word in words], dtype=np.int32)

    def mean_of(self, lists: Sequence[Iterable[str]]) -> Array:
        """The direction of each list's known words, less what all words share. Zeros for none."""
        cells = [
            (i, self.rows[w]) for i, words in enumerate(lists) for w in words if w in self.rows
        ]
        members = sparse.csr_array(
            (np.ones(len(cells), np.float32), np.array(cells).T), (len(lists), len(self.keys))
        )
        return unit(members @ (self.vectors - self.vectors.mean(axis=0)))


def zipf(count: float, total: float) -> float:
    return round(math.log10(1e9 * count / total), 2) if count else 0.0


def files_of(archive: Path, pattern: str) -> Iterator[tuple[str, bytes]]:
    """The stem and the content of each matching file in a tar archive."""
    with tarfile.open(archive) as members:
        for member in members:
            if Path(member.name).match(pattern) and (file := members.extractfile(member)):
                yield Path(member.name).stem, file.read()
