"""Runs a classifier over the whole vocabulary, and weeds out what only looks like a new word."""

import numpy as np

from verbspace.languages.base import OTHER, POS_TAGS
from verbspace.semantics.classifier import Classifier, classify
from verbspace.semantics.discovery import Discoveries
from verbspace.semantics.neighbours import nearest
from verbspace.semantics.space import Space
from verbspace.semantics.spelling import near_rows

MAX_WORDS = 500_000
WORDS_AT_ONCE = 10_000
NEIGHBOURS = 10
TYPO_COSINE = 0.25


def discoveries(space: Space, classifier: Classifier) -> Discoveries:
    vocabulary, language = space.vocabulary, space.vocabulary.language
    found = []
    for start in range(0, min(len(vocabulary), MAX_WORDS), WORDS_AT_ONCE):
        words = vocabulary.words.take(range(start, min(start + WORDS_AT_ONCE, len(vocabulary))))
        for row, verdict in enumerate(classify(space, classifier, words), start):
            novel = verdict["source"] == "model"
            if verdict["label"] == OTHER:
                continue
            if classifier.uses_facts and novel:
                novel = not language.in_dictionary(verdict["key"])
                if novel and _is_noise(space, row):
                    continue
            found.append((row, classifier.labels.index(verdict["label"]), verdict["confidence"], novel))
    found.sort(key=lambda entry: -entry[2])
    rows, labels, confidence, novelty = np.array(found).reshape(-1, 4).T
    return Discoveries(
        classifier.labels, rows.astype(np.int32), labels.astype(np.int32), confidence.astype(np.float32), novelty > 0
    )


def _is_noise(space: Space, row: int) -> bool:
    """A fragment, a name, a foreign word or a misspelling, rather than a new verb."""
    vocabulary, language = space.vocabulary, space.vocabulary.language
    word = language.normalise(vocabulary.words[row])
    if not language.could_be_verb(word):
        return True
    near = nearest(space, [row], NEIGHBOURS)[0][0]
    names = np.count_nonzero(vocabulary.pos[near] == POS_TAGS.index("PROPN"))
    strangers = sum(not language.in_dictionary(other) for other in vocabulary.words.take(near.tolist()))
    if len(vocabulary) > 100 * NEIGHBOURS and (names >= 3 or strangers >= 8):
        return True
    for distance, other in near_rows(word, vocabulary.words, vocabulary.spelling):
        spelt = vocabulary.words[other]
        # Another prefix makes another verb, so a slip must leave the start alone.
        slip = distance == 1 and other < row and word[:2] == spelt[:2] and word[3:] != spelt[3:]
        if slip and language.in_dictionary(spelt) and space.vectors[row] @ space.vectors[other] > TYPO_COSINE:
            return True
    return False
