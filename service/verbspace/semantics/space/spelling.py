"""Spelling suggestions by symmetric deletion: near words meet once each has lost a letter."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import OSA

from verbspace.semantics.space.words import HashIndex, Words, hashes_of

INDEXED_WORDS = 150_000
MAX_LENGTH = 30
SUGGESTIONS = 5


def deletions(word: str) -> set[str]:
    return {word, *(word[:cut] + word[cut + 1 :] for cut in range(len(word)))} - {""}


def spelling_index(words: Sequence[str]) -> HashIndex:
    indexed = [word.lower()[:MAX_LENGTH] for word in words[:INDEXED_WORDS]]
    sizes = [len(deletions(word)) for word in indexed]
    hashes = hashes_of(variant for word in indexed for variant in deletions(word))
    return HashIndex.of(hashes, np.repeat(np.arange(len(indexed)), sizes))


def near_rows(word: str, words: Words, index: HashIndex) -> list[tuple[int, int]]:
    """Edit distance and row of each word within two edits: nearest first, then commonest."""
    if len(word) > MAX_LENGTH:
        return []
    rows = list({row for near in deletions(word) for row in index.candidates(near.encode())})
    distances = (OSA.distance(word, other.lower()) for other in words.take(rows))
    return sorted(pair for pair in zip(distances, rows, strict=True) if pair[0] <= 2)


def suggestions(word: str, words: Words, index: HashIndex) -> list[str]:
    rows = [row for _, row in near_rows(word, words, index)[:SUGGESTIONS]]
    return list(dict.fromkeys(words.take(rows)))
