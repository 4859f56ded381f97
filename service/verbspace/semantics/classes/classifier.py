"""A word class, such as aspect: the dictionary's answer, or else a trained model's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from verbspace.arrays import Array, rounded, softmax
from verbspace.languages.base import Shares
from verbspace.semantics.space.batch import Outcome
from verbspace.semantics.space.search import Answer, Space
from verbspace.semantics.space.vocabulary import Vocabulary
from verbspace.semantics.space.words import Words, hashes_of


@dataclass
class Clues:
    """The hashed clues of a batch of words, end to end."""

    hashes: Array
    starts: Array
    rows: Array
    """Each word's row in the space, or -1 if it has no vector."""

    @classmethod
    def joined(cls, words: Sequence[tuple[Array, int]]) -> "Clues":
        hashes, rows = zip(*words, strict=True)
        return cls(np.concatenate(hashes), np.cumsum([0, *map(len, hashes)]), np.array(rows))


def clue_reader(vocabulary: Vocabulary) -> Callable[[str], tuple[Array, int]]:
    """From a normalised word to its hashed clues and its row."""

    def read(word: str) -> tuple[Array, int]:
        clues = vocabulary.language.clues(word, vocabulary.words.__contains__)
        return hashes_of(["", *clues]), _own_row(vocabulary, word)

    return read


def _own_row(vocabulary: Vocabulary, word: str) -> int:
    rows = vocabulary.spelt(word)
    if not rows and vocabulary.language.lemma_keys:
        row = vocabulary.find(word)
        return -1 if row is None else row
    return rows[0] if rows else -1


@dataclass
class Weights:
    """Two stages: a linear model of the clues, then one that adds the vector and calibrates."""

    clues: Array
    """[buckets, labels]"""
    blend: Array
    """[inputs, labels], over what `blend_inputs` returns."""

    def probabilities(self, space: Space, clues: Clues) -> Array:
        weights = self.clues[clues.hashes % len(self.clues)]
        logits = np.add.reduceat(weights, clues.starts[:-1])
        return softmax(blend_inputs(space, logits, clues.rows) @ self.blend)


def blend_inputs(space: Space, logits: Array, rows: Array) -> Array:
    has_vector = (rows >= 0)[:, None].astype(np.float32)
    parts = [
        logits,
        logits * has_vector,
        has_vector,
        1 - has_vector,
        space.vectors[rows] * has_vector,
    ]
    return np.concatenate(parts, axis=1, dtype=np.float32)


@dataclass
class Classifier:
    name: str
    labels: list[str]
    weights: Weights
    listed: Words
    """The recipe's own word list, which is a dictionary too."""
    listed_labels: Array
    uses_facts: bool
    """Whether the language's dictionary records this class."""

    def word_list(self) -> dict[str, str]:
        return dict(
            zip(self.listed, (self.labels[label] for label in self.listed_labels), strict=True)
        )

    def look_up(self, vocabulary: Vocabulary, word: str) -> tuple[str, Shares] | None:
        """The entry that a normalised word falls under, and what it says."""
        language = vocabulary.language
        if len(self.listed):
            related = language.verb_lemmas(word)[:1] if self.uses_facts else language.variants(word)
            for key in (*related, word) if self.uses_facts else (word, *related):
                if (row := self.listed.row(key)) is not None:
                    return key, {self.labels[self.listed_labels[row]]: 1.0}
        shares = language.fact(self.name, word) if self.uses_facts else None
        return (word, shares) if shares else None


def classify(
    space: Space, classifier: Classifier, words: Sequence[str], use_dictionary: bool = True
) -> list[Outcome]:
    """A word with no vector is judged by its form, unless it is not in the language's script."""
    vocabulary = space.vocabulary
    normalised = [vocabulary.language.normalise(word) for word in words]
    verdicts: dict[str, Answer] = {}
    unlisted = []
    for word in dict.fromkeys(normalised):
        if use_dictionary and (entry := classifier.look_up(vocabulary, word)):
            key, shares = entry
            chances = [round(shares.get(label, 0.0), 6) for label in classifier.labels]
            verdicts[word] = {"key": key, **verdict(classifier.labels, chances, "dictionary")}
        elif vocabulary.language.letters.search(word) or vocabulary.spelt(word):
            unlisted.append(word)
    if unlisted:
        predicted = classifier.weights.probabilities(
            space, Clues.joined(list(map(clue_reader(vocabulary), unlisted)))
        )
        for word, chances in zip(unlisted, rounded(predicted), strict=True):
            verdicts[word] = {"key": word, **verdict(classifier.labels, chances, "model")}
    return [
        {"word": word, **verdicts[key]} if key in verdicts else vocabulary.unknown(word)
        for word, key in zip(words, normalised, strict=True)
    ]


def verdict(labels: Sequence[str], chances: list[float], source: str) -> Answer:
    confidence = max(chances)
    return {
        "label": labels[chances.index(confidence)],
        "confidence": confidence,
        "probabilities": dict(zip(labels, chances, strict=True)),
        "source": source,
    }
