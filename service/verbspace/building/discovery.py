"""Runs a classifier over the whole vocabulary, and weeds out what only looks like a new word."""

from collections.abc import Callable, Iterator
from functools import cache, partial

import numpy as np

from verbspace.languages.base import OTHER, POS_TAGS
from verbspace.semantics.classes.classifier import Classifier, classify
from verbspace.semantics.classes.discovery import Discoveries
from verbspace.semantics.space.ranking import nearest
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.spelling import near_rows

MAX_WORDS = 500_000
WORDS_AT_ONCE = 10_000
NEIGHBOURS = 10
TYPO_COSINE = 0.25

Finding = tuple[int, int, float, bool]
"""Row, label, confidence, and whether the word is novel."""


def discoveries(space: Space, classifiers: dict[str, Classifier]) -> dict[str, Discoveries]:
    found: dict[str, list[Finding]] = {name: [] for name in classifiers}
    noisy = cache(partial(_is_noise, space))
    rows = range(min(len(space.vocabulary), MAX_WORDS))
    # All classifiers see one batch in turn, while its dictionary look-ups are still cached.
    for start in rows[::WORDS_AT_ONCE]:
        for name, classifier in classifiers.items():
            found[name] += _findings(space, classifier, rows[start : start + WORDS_AT_ONCE], noisy)
    return {name: _arranged(classifiers[name].labels, findings) for name, findings in found.items()}


def _findings(
    space: Space, classifier: Classifier, rows: range, noisy: Callable[[int], bool]
) -> Iterator[Finding]:
    vocabulary = space.vocabulary
    for row, verdict in zip(
        rows, classify(space, classifier, vocabulary.words.take(rows)), strict=True
    ):
        if isinstance(verdict, dict) and verdict["label"] != OTHER:
            novel = verdict["source"] == "model"
            if classifier.uses_dictionary:
                novel = novel and not vocabulary.language.in_dictionary(verdict["key"])
            if not (classifier.uses_dictionary and novel and noisy(row)):
                yield row, classifier.labels.index(verdict["label"]), verdict["confidence"], novel


def _arranged(labels: list[str], findings: list[Finding]) -> Discoveries:
    findings.sort(key=lambda finding: -finding[2])
    rows, ids, confidence, novel = np.array(findings).reshape(-1, 4).T
    return Discoveries(
        labels,
        rows.astype(np.int32),
        ids.astype(np.int32),
        confidence.astype(np.float32),
        novel > 0,
    )


def _is_noise(space: Space, row: int) -> bool:
    """A fragment, a name, a foreign word or a misspelling, rather than a new verb."""
    vocabulary, language = space.vocabulary, space.vocabulary.language
    word = language.normalise(vocabulary.words[row])
    if not language.could_be_verb(word):
        return True
    near = nearest(space, [row], NEIGHBOURS)[0][0]
    names = np.count_nonzero(vocabulary.pos[near] == POS_TAGS.index("PROPN"))
    strangers = sum(
        not language.in_dictionary(other) for other in vocabulary.words.take(near.tolist())
    )
    if len(vocabulary) > 100 * NEIGHBOURS and (names >= 3 or strangers >= 8):
        return True
    for distance, other in near_rows(word, vocabulary.words, vocabulary.spelling, language):
        spelt = vocabulary.words[other]
        # Another prefix makes another verb, so a slip must leave the start alone.
        slip = distance == 1 and other < row and word[:2] == spelt[:2] and word[3:] != spelt[3:]
        if (
            slip
            and language.in_dictionary(spelt)
            and space.vectors[row] @ space.vectors[other] > TYPO_COSINE
        ):
            return True
    return False
