"""Vectors from a corpus: PMI of window co-occurrences, reduced by SVD (Rogers 2.4.1)."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, pairwise
from typing import Any

import numpy as np
from dask.system import CPU_COUNT
from scipy import linalg

from verbspace.arrays import Array
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.corpus.counting import co_occurrences, tokenise
from verbspace.building.progress import say, step
from verbspace.building.settings import CountSettings
from verbspace.errors import BadFile, VerbspaceError
from verbspace.languages import CODES, language_of
from verbspace.readers import conllu
from verbspace.readers.corpus import Corpus, is_treebank
from verbspace.readers.vectors import Vectors, usable

SAMPLED_FILES, SAMPLED_PARAGRAPHS, SAMPLE_CHARACTERS = 20, 300, 20_000
MIN_SAMPLE_CHARACTERS = 40
SENSIBLE_TOKENS = 1_000_000
OVERSAMPLING, POWER_STEPS = 20, 2


def check_corpus(corpus: Corpus) -> None:
    """Reads only the start of a few files, so that a mistake costs no time."""
    samples = {}
    for path in corpus.files[:: max(len(corpus.files) // SAMPLED_FILES, 1)]:
        parts: Iterator[str] = islice(
            (part for document in corpus.documents(path) for part in document), SAMPLED_PARAGRAPHS
        )
        if is_treebank(path):
            parts = (row[conllu.FORM] for block in parts for row in conllu.word_rows(block))
        samples[path] = " ".join(parts)[:SAMPLE_CHARACTERS]
    if not any(samples.values()) and next(corpus.shards(), None) is None:
        where = ", ".join(map(str, corpus.paths))
        raise BadFile(
            where, "the corpus is empty. It needs files with text in them, such as .txt or .jsonl."
        )
    language = corpus.language
    foreign = [
        path
        for path, text in samples.items()
        if len(text) > MIN_SAMPLE_CHARACTERS and not language.is_language_of(text)
    ]
    # A stray README does not spoil a corpus.
    if 5 * sum(path.stat().st_size for path in foreign) > sum(
        path.stat().st_size for path in samples
    ):
        guess = next(
            (code for code in CODES if language_of(code).is_language_of(samples[foreign[0]])),
            None,
        )
        advice = (
            f"It looks like '{guess}': use --language {guess}." if guess else "Check --language."
        )
        raise BadFile(foreign[0], f"is not in the language '{language.code}'. {advice}")


def count_vectors(corpus: Corpus, cluster: Cluster, settings: CountSettings, seed: int) -> Vectors:
    paths, frequency = tokenise(corpus, cluster, settings.lemmas)
    common = [word for word, count in frequency.items() if count >= settings.min_count]
    words = sorted(common, key=lambda word: (-frequency[word], word))[: settings.max_words]
    if len(words) <= settings.dimensions:
        raise VerbspaceError(
            f"The corpus has too few words for {settings.dimensions} dimensions: {len(words)} occur"
            f" {settings.min_count} times or more. Add text, or lower --dimensions or --min-count."
        )
    say(f"  {frequency.total():,} tokens; kept {len(words):,} of {len(frequency):,} distinct words")
    if frequency.total() < SENSIBLE_TOKENS:
        say(
            f"  warning: the corpus is too small for sensible vectors, which take about"
            f" {SENSIBLE_TOKENS:,} tokens or more. Add text, or use --vectors."
        )
    counts = co_occurrences(paths, words, cluster, settings.window)
    with step("weigh and reduce"):
        weights = pmi(counts, settings.smoothing, positive=settings.weighting == "ppmi")
        del counts
        if not weights.nnz:
            raise VerbspaceError(
                "No two words of the corpus occur together. It needs running text."
            )
        directions, strengths = truncated_svd(weights, settings.dimensions, seed)
        directions *= strengths**settings.exponent
        directions[np.diff(weights.indptr) == 0] = 0
        return usable(words, directions)


def pmi(counts: Any, smoothing: float, positive: bool) -> Any:
    """Pairs that never occur stay zero. Context counts are raised to `smoothing`."""
    totals = np.maximum(counts.sum(axis=1, dtype=np.float64), 1e-30)
    contexts = totals**smoothing / (totals**smoothing).sum()
    weights = counts.astype(np.float32)
    np.log(weights.data, out=weights.data)
    weights.data -= np.repeat(np.log(totals).astype(np.float32), np.diff(weights.indptr))
    weights.data -= np.log(contexts).astype(np.float32)[weights.indices]
    if positive:
        weights.data.clip(0, out=weights.data)
    weights.eliminate_zeros()
    return weights


def truncated_svd(matrix: Any, rank: int, seed: int) -> tuple[Array, Array]:
    """Randomised SVD (Halko et al.). scikit-learn's does the sparse products on one core."""
    size = min(rank + OVERSAMPLING, matrix.shape[0])
    halves = [_row_blocks(side) for side in (matrix, matrix.T.tocsr())]
    with ThreadPoolExecutor(CPU_COUNT) as pool:

        def times(blocks: list[Any], dense: Array) -> Array:
            return np.vstack(list(pool.map(lambda block: block @ dense, blocks)))

        basis = np.random.default_rng(seed).standard_normal(
            (matrix.shape[1], size), dtype=np.float32
        )
        for _ in range(POWER_STEPS + 1):
            left = _orthonormal(times(halves[0], basis))
            basis = times(halves[1], left)
    squares, rotation = linalg.eigh((basis.T @ basis).astype(np.float64))
    best = rotation[:, ::-1][:, :rank].astype(np.float32)
    return left @ best, np.sqrt(squares[::-1][:rank].clip(0)).astype(np.float32)


def _row_blocks(matrix: Any) -> list[Any]:
    cuts = np.searchsorted(matrix.indptr, np.linspace(0, matrix.nnz, 4 * CPU_COUNT + 1))
    cuts[-1] = matrix.shape[0]
    return [matrix[start:end] for start, end in pairwise(cuts)]


def _orthonormal(columns: Array) -> Array:
    return np.ascontiguousarray(
        linalg.qr(columns, mode="economic", overwrite_a=True, check_finite=False)[0]
    )
