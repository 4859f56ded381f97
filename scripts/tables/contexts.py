"""A corpus as one array of tokens, and what the company of a word or phrase says of its vector."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from verbspace.arrays import Array, unit
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.corpus.counting import BREAK, pack_tokens, read_tokens
from verbspace.building.ids import Ids
from verbspace.building.progress import tracked
from verbspace.readers.corpus import Corpus
from verbspace.readers.shards import Shard

WINDOW = 5
SMOOTHING = 0.75

Split = Callable[[str], Iterable[str]]


@dataclass
class Text:
    tokens: list[str]
    """The distinct ones. The first is BREAK, which ends each paragraph."""
    ids: Array

    @classmethod
    def of(cls, corpus: Corpus, cluster: Cluster, split: Split) -> "Text":
        numbers, parts = Ids[str]({BREAK: 0}), []
        work, stage = partial(_split_shard, split), f"{split.__name__}-{corpus.language.code}"
        shards = cluster.run(stage, work, corpus.shards(), lambda shard: shard.key)
        for _, path in tracked("tokenise (shards)", shards):
            tokens, ids = read_tokens(path)
            parts.append(numbers.of(tokens)[ids])
        return cls(list(numbers), np.concatenate(parts))

    @classmethod
    def joined(cls, texts: Iterable["Text"]) -> "Text":
        numbers = Ids[str]()
        parts = [numbers.of(text.tokens)[text.ids] for text in texts]
        return cls(list(numbers), np.concatenate(parts))


def _split_shard(split: Split, shard: Shard) -> bytes:
    paragraphs = (paragraph for document in shard.documents for paragraph in document)
    return pack_tokens([token for paragraph in paragraphs for token in (*split(paragraph), BREAK)])


class Spans(NamedTuple):
    """Where the words or phrases of a list occur. Parallel arrays."""

    items: Array
    starts: Array
    ends: Array

    @classmethod
    def of_tokens(cls, items_by_position: Array) -> "Spans":
        """-1 is a token that is no item."""
        starts = np.flatnonzero(items_by_position >= 0).astype(np.int32)
        return cls(items_by_position[starts], starts, starts + 1)

    def where(self, keep: Array) -> "Spans":
        return Spans(*(column[keep] for column in self))

    def sampled(self, most: int) -> "Spans":
        """About so many occurrences of each item, at most."""
        shares = (most / np.bincount(self.items).clip(1)).astype(np.float32)
        draws = np.random.default_rng(0).random(len(self.items), dtype=np.float32)
        return self.where(draws < shares[self.items])


class Contexts:
    """Averages the vectors of the words around an item, each by how surprising it is there."""

    def __init__(self, text: Text, rows_by_token: Array, vectors: Array) -> None:
        """A token with no vector has the row -1."""
        self.rows = np.pad(
            rows_by_token.astype(np.int32)[text.ids], (0, WINDOW), constant_values=-1
        )
        self.paragraphs = np.pad(np.cumsum(text.ids == 0, dtype=np.int32), (0, WINDOW))
        counts = np.bincount(self.rows[self.rows >= 0], minlength=len(vectors)) + 1.0
        self.usual = counts**SMOOTHING / (counts**SMOOTHING).sum()
        self.vectors = vectors - (self.usual @ vectors).astype(np.float32)

    def means(self, spans: Spans, count: int) -> Array:
        """[items, 3 x dimensions]: the word before, the word after, and the whole window."""
        before = [spans.starts - distance for distance in range(1, WINDOW + 1)]
        after = [spans.ends + distance for distance in range(WINDOW)]
        sides = before[:1], after[:1], before + after
        return np.hstack([self._mean(spans, positions, count) for positions in sides])

    def _mean(self, spans: Spans, offsets: list[Array], count: int) -> Array:
        counts: Any = sparse.csr_array((count, len(self.vectors)), dtype=np.float32)
        own_paragraphs = self.paragraphs[spans.starts]
        for positions in offsets:
            keep = (self.rows[positions] >= 0) & (self.paragraphs[positions] == own_paragraphs)
            cells = spans.items[keep], self.rows[positions[keep]]
            counts += sparse.csr_array((np.ones(keep.sum(), np.float32), cells), counts.shape)
        totals = np.repeat(counts.sum(axis=1), np.diff(counts.indptr))
        surprise = np.log(counts.data / (totals * self.usual[counts.indices])).clip(0)
        counts.data = (surprise * np.sqrt(counts.data)).astype(np.float32)
        return unit(counts @ self.vectors)
