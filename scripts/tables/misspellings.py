"""Proposes a default model's misspellings. The shipped lists are what a second reading kept."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from tables.common import HOME
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.spelling import near_rows

MIN_GAP = 100
"""The word that was meant is at least ten times as common, in hundredths of Zipf."""
MIN_COSINE, MIN_COSINE_TWO_EDITS = 0.2, 0.4
SEPARATORS = str.maketrans("", "", " -'")


def propose(name: str, word_lists: list[Path] | None = None) -> None:
    """Prints each unlisted word with the common word that it is near in spelling and in use."""
    space = HOME.open(name).model.space
    listed = {word for path in word_lists or () for word in path.read_text("utf-8").lower().split()}
    is_real = listed.__contains__ if listed else space.vocabulary.language.in_dictionary
    sys.stdout.writelines(f"{word}\t{meant}\n" for word, meant in _proposals(space, is_real))


def _proposals(space: Space, is_real: Callable[[str], bool]) -> Iterator[tuple[str, str]]:
    vocabulary = space.vocabulary
    words, frequency = list(vocabulary.words), vocabulary.frequency.astype(int)
    joined = {word.translate(SEPARATORS): word for word in reversed(words) if not word.isalpha()}
    for row, word in enumerate(words):
        if not word.isalpha() or len(word) < 3 or is_real(word) or vocabulary.origins[row]:
            continue
        if word in joined:
            yield word, joined[word]
            continue
        near = near_rows(word, vocabulary.words, vocabulary.spelling, vocabulary.language)
        scores = {}
        for edits, other in near:
            common = frequency[other] >= frequency[row] + MIN_GAP and is_real(words[other])
            cosine = float(space.vectors[row] @ space.vectors[other])
            short = len(word) < 3 + 2 * edits
            least = (MIN_COSINE if edits == 1 else MIN_COSINE_TWO_EDITS) + 0.15 * short
            if common and cosine >= least:
                scores[words[other]] = cosine - 0.15 * edits + frequency[other] / 2000
        if scores:
            yield word, max(scores, key=scores.__getitem__)
