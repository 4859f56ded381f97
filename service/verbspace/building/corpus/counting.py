"""Window co-occurrence counts: shards are tokenised, then counted against one vocabulary."""

import hashlib
import io
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import orjson
from scipy import sparse

from verbspace.arrays import Array
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.ids import Ids
from verbspace.building.progress import tracked
from verbspace.languages import language_of
from verbspace.readers import conllu
from verbspace.readers.corpus import Corpus
from verbspace.readers.shards import Shard

VERSION = 1
"""Part of the cache key. Raise it when the same text would give other tokens."""

BREAK = ""
"""Stands between paragraphs, and no window crosses it."""
TOKENS_A_JOB = 2_000_000


def _packed(**arrays: Any) -> bytes:
    buffer = io.BytesIO()
    np.savez(buffer, **arrays)
    return buffer.getvalue()


def tokenise_shard(code: str, lemmas: bool, shard: Shard) -> bytes:
    language = language_of(code)
    tokens: list[str] = []
    for document in shard.documents:
        for part in document:
            if shard.annotated:
                rows = [row for row in conllu.word_rows(part) if row[conllu.POS] != "PUNCT"]
                tokens += (
                    language.normalise(conllu.lemma_of(row) if lemmas else row[conllu.FORM])
                    for row in rows
                )
            else:
                tokens += language.tokenise(part, lemmas)
            tokens.append(BREAK)
    return pack_tokens(tokens)


def pack_tokens(tokens: list[str]) -> bytes:
    ids = Ids[str]()
    numbered = ids.of(tokens)
    return _packed(ids=numbered, words=np.frombuffer(orjson.dumps(list(ids)), dtype=np.uint8))


def read_tokens(path: Path) -> tuple[list[str], Array]:
    with np.load(path) as saved:
        return orjson.loads(saved["words"].tobytes()), saved["ids"]


def tokenise(corpus: Corpus, cluster: Cluster, lemmas: bool) -> tuple[list[Path], Counter[str]]:
    """The tokenised shards, and how often each word occurs in them."""
    code = corpus.language.code
    stage = f"tokens-{VERSION}-{code}-{'lemmas' if lemmas else 'forms'}"
    shards = cluster.run(
        stage, partial(tokenise_shard, code, lemmas), corpus.shards(), lambda s: s.key
    )
    paths, frequency = [], Counter[str]()
    for _, path in tracked("tokenise (shards)", shards):
        words, ids = read_tokens(path)
        frequency.update(dict(zip(words, np.bincount(ids).tolist(), strict=True)))
        paths.append(path)
    del frequency[BREAK]
    return paths, frequency


def count_pairs(size: int, window: int, ids: Array) -> bytes:
    """The upper triangle of the counts. An id of -1 is a break."""
    paragraphs, keys = np.cumsum(ids < 0), []
    for distance in range(1, window + 1):
        left, right = ids[:-distance], ids[distance:]
        together = (paragraphs[:-distance] == paragraphs[distance:]) & (left >= 0)
        left, right = left[together].astype(np.int64), right[together]
        keys.append(np.minimum(left, right) * size + np.maximum(left, right))
    cells, counts = np.unique(np.concatenate(keys), return_counts=True)
    starts = np.searchsorted(cells, np.arange(size + 1) * size)
    return _packed(
        counts=counts.astype(np.int32),
        columns=(cells % size).astype(np.int32),
        starts=starts.astype(np.int32),
    )


def co_occurrences(paths: list[Path], words: list[str], cluster: Cluster, window: int) -> Any:
    """Symmetric [words, words] counts. Other words are taken out before windows are drawn."""
    rows = {word: row for row, word in enumerate(words)} | {BREAK: -1}

    def jobs() -> Iterator[Array]:
        parts: list[Array] = []
        for position, path in enumerate(paths, 1):
            own_words, ids = read_tokens(path)
            ids = np.array([rows.get(word, -2) for word in own_words], dtype=np.int32)[ids]
            parts.append(ids[ids > -2])
            if sum(map(len, parts)) * window >= 3 * TOKENS_A_JOB or position == len(paths):
                yield np.concatenate(parts)
                parts = []

    size = len(words)
    counted = cluster.run(
        "co-occurrences",
        partial(count_pairs, size, window),
        jobs(),
        lambda ids: f"{hashlib.sha256(ids.data).hexdigest()[:32]}-{size}-{window}",
    )
    total = sparse.csr_array((size, size), dtype=np.int32)
    for _, path in tracked("count pairs (jobs)", counted):
        with np.load(path) as saved:
            total += sparse.csr_array(
                (saved["counts"], saved["columns"], saved["starts"]), (size, size)
            )
    return (total + total.T).tocsr()
