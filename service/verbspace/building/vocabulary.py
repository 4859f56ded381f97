"""Makes a space of the vectors that were read, and of the words that a recipe adds to them."""

import math
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
import wordfreq

from verbspace.arrays import Array, unit
from verbspace.building.cleaning import clean
from verbspace.building.settings import VectorSettings
from verbspace.building.spacing import kept_apart
from verbspace.building.supplement import Entry, Supplement
from verbspace.errors import BadFile
from verbspace.languages.base import POS_TAGS, Language
from verbspace.readers.table import columns, read_table
from verbspace.readers.vectors import Vectors
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.vocabulary import ORIGINS, Vocabulary

NEW_WORD_FREQUENCY = 2.5
"""Where a word that is newer than the counts is ranked."""
COMMON_WORDS = 60_000

Additions = dict[str, tuple[Entry, Array]]


@cache
def zipf_of(code: str) -> Callable[[str], float]:
    """From a normalised word to its frequency by wordfreq, or 0."""
    shares = wordfreq.get_frequency_dict(code) if code in wordfreq.available_languages() else {}
    return lambda word: 9 + math.log10(shares.get(word, 1e-9))


def plain_space(vectors: Vectors, language: Language) -> Space:
    file_keys = [(language.normalise(key), row) for key, row in vectors.aliases().items()]
    vocabulary = Vocabulary.of(language.code, vectors.words, vectors.tags, file_keys)
    frequency = map(zipf_of(language.code), map(str.lower, vectors.words))
    vocabulary.frequency = _hundredths(list(frequency))
    return Space(vocabulary, vectors.compact())


def prepared_space(vectors: Vectors, language: Language, settings: VectorSettings) -> Space:
    """Cleaned, cut and added to, as the settings say. `vectors` keeps what was dropped."""
    published = (
        dict(zip(vectors.words, vectors.rows.tolist(), strict=True)) if settings.supplement else {}
    )
    if settings.clean:
        clean(vectors, language)
    vectors.keep(list(range(len(vectors.words)))[: settings.max_words], "beyond max_words")
    if not vectors.words:
        cause = f"has no word of the language '{language.code}'. Check the language."
        raise BadFile(settings.path or "The package", cause)
    if settings.supplement is None and settings.glossary is None:
        return plain_space(vectors, language)

    zipf = zipf_of(language.code)
    found: Additions = {
        word: (Entry(word, tag, zipf(word.lower())), vectors.matrix[row])
        for word, row, tag in zip(
            vectors.words, vectors.rows, vectors.tags or [None] * len(vectors.words), strict=True
        )
    }
    if settings.supplement is not None:
        _add_supplement(found, settings.supplement, published, vectors.matrix)
    if settings.glossary is not None:
        _add_glossary(found, settings.glossary, language)
    for words in vectors.dropped.values():
        words[:] = [word for word in words if word not in found]
    return _space_of(found, language)


def _add_supplement(found: Additions, path: Path, published: dict[str, int], matrix: Array) -> None:
    supplement = Supplement.read(path)
    keys = {entry.key for entry in supplement.entries if entry.key}
    if not keys <= published.keys() or supplement.vectors.shape[1] != matrix.shape[1]:
        raise BadFile(path, "was made for other vectors. Remove `supplement`.")
    # A key comes back, perhaps respelt. A published word must not shadow an entry's spelling.
    spellings = (spelling for entry in supplement.entries for spelling in entry.spellings)
    for word in (*map(str.lower, keys), *spellings):
        found.pop(word, None)
    own = iter(supplement.vectors)
    for entry in supplement.entries:
        vector = next(own) if entry.has_vector else np.zeros(matrix.shape[1], dtype=np.float32)
        found[entry.word] = (
            entry,
            vector + unit(matrix[published[entry.key]]) if entry.key else vector,
        )


def _add_glossary(found: Additions, path: Path, language: Language) -> None:
    """Each of its words gets the mean of the known words that it lists."""
    table = read_table(path, language, ("word", "pos", "parts"))
    glossed: Additions = {}
    for line, (typed, pos, listed) in columns(path, table, ("word",), ("pos",), ("parts",)):
        word, parts = language.normalise(typed), listed.split()
        if unknown := [part for part in parts if part not in found]:
            raise BadFile(
                path, f"has the part '{unknown[0]}', which has no vector. Replace it.", line
            )
        if pos not in POS_TAGS:
            raise BadFile(path, f"has '{pos}' where a tag such as NOUN is due.", line)
        old = found[word][0] if word in found else Entry(word, None, zipf_of(language.code)(word))
        vector = unit(np.array([found[part][1] for part in parts])).mean(axis=0)
        glossed[word] = old._replace(pos=pos, origin="parts", parts=parts), vector
    found |= glossed


def _space_of(found: Additions, language: Language) -> Space:
    def commonness(word: str) -> float:
        entry = found[word][0]
        return max(entry.frequency, NEW_WORD_FREQUENCY) if entry.parts else entry.frequency

    words = sorted(found, key=commonness, reverse=True)
    entries = [found[word][0] for word in words]
    spellings = [
        (spelling, row) for row, entry in enumerate(entries) for spelling in entry.spellings
    ]
    vocabulary = Vocabulary.of(language.code, words, [entry.pos for entry in entries], spellings)
    vocabulary.frequency = _hundredths([entry.frequency for entry in entries])
    vocabulary.origins = np.array([ORIGINS.index(entry.origin) for entry in entries], np.uint8)
    vocabulary.parts = {entry.word: list(entry.parts) for entry in entries if entry.parts}
    vectors = unit(np.array([found[word][1] for word in words]))
    if (composed := vocabulary.origins == ORIGINS.index("parts")).any():
        common = vectors[:COMMON_WORDS][~composed[:COMMON_WORDS]]
        vectors[composed] = kept_apart(vectors[composed], common)
    return Space(vocabulary, vectors)


def _hundredths(frequencies: list[float]) -> Array:
    return np.asarray(np.round(100 * np.array(frequencies)).clip(0), dtype=np.uint16)
