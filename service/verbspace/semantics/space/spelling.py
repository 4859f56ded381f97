"""Spelling suggestions. Near words meet once each has lost a letter, or if they sound alike."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz.distance import OSA

from verbspace.languages.base import Language
from verbspace.semantics.space.words import HashIndex, Words, hashes_of

INDEXED_WORDS = 150_000
MAX_LENGTH = 30
MAX_EDITS = 2
SOUND_ADVANTAGE = 10
"""A word that sounds alike ranks with those that are ten times as common."""
SUGGESTIONS = 5


def _keys(word: str, language: Language) -> set[str]:
    shorter = (word[:cut] + word[cut + 1 :] for cut in range(len(word)))
    return {word, language.sound(word), *shorter} - {""}


def spelling_index(words: Sequence[str], language: Language) -> HashIndex:
    keys = (_keys(word.lower()[:MAX_LENGTH], language) for word in words[:INDEXED_WORDS])
    hashes = list(map(hashes_of, keys))
    rows = np.repeat(np.arange(len(hashes)), list(map(len, hashes)))
    return HashIndex.of(np.concatenate(hashes), rows)


def near_rows(
    word: str, words: Words, index: HashIndex, language: Language
) -> list[tuple[int, int]]:
    """Edit distance and row of each word that is near: nearest first, then commonest.

    Edits that leave the sound alone count as one between them.
    """
    if len(word) > MAX_LENGTH:
        return []
    rows = list({row for key in _keys(word, language) for row in index.candidates(key.encode())})
    sound, near = language.sound(word), []
    alike = set(index.candidates(sound.encode()))
    for row, other in zip(rows, map(str.lower, words.take(rows)), strict=True):
        edits = OSA.distance(word, other)
        if 1 < edits <= len(word) // 2 and row in alike and language.sound(other) == sound:
            edits = 1
        if edits <= MAX_EDITS:
            near.append((edits, row / SOUND_ADVANTAGE if row in alike else row, row))
    return [(edits, row) for edits, _, row in sorted(near)]
