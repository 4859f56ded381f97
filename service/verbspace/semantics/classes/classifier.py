"""A word class, such as aspect: the dictionary's answer, or else a trained model's."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from verbspace.arrays import Array, rounded, softmax
from verbspace.errors import OutdatedModel
from verbspace.languages.base import Probabilities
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


def clue_reader(vocabulary: Vocabulary, names: Iterable[str]) -> Callable[[str], tuple[Array, int]]:
    """From a normalised word to its row and the hashes of its clues, from the sets so named."""
    clue_sets = vocabulary.language.clue_sets()
    readers = [clue_sets[name].read for name in names]

    def read(word: str) -> tuple[Array, int]:
        clues = [clue for reader in readers for clue in reader(word, vocabulary.words.__contains__)]
        return hashes_of(["", *clues]), _own_row(vocabulary, word)

    return read


def _own_row(vocabulary: Vocabulary, word: str) -> int:
    """A form does not borrow its lemma's vector, unless all vectors stand under lemmas."""
    row = vocabulary.row_spelt(word)
    if row < 0 and vocabulary.language.lemma_keys:
        found = vocabulary.find(word)
        return -1 if found is None else found
    return row


@dataclass
class Weights:
    """Two stages: a linear model of the clues, then one that adds the vector and calibrates."""

    clues: Array
    """[buckets, labels]"""
    blend: Array
    """[inputs, labels], over what `blend_inputs` returns."""
    clue_sets: dict[str, str]
    """The fingerprint of each set of clues, as it was in training."""

    def probabilities(self, space: Space, words: Sequence[str]) -> Array:
        """[words, labels], for normalised words."""
        if not self.clue_sets.items() <= space.vocabulary.language.clue_fingerprints.items():
            raise OutdatedModel(
                "This classifier was trained with another version of verbspace or its"
                " dictionaries, so it can answer only for listed words."
            )
        clues = Clues.joined(list(map(clue_reader(space.vocabulary, self.clue_sets), words)))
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
    uses_dictionary: bool
    """Whether the language's dictionary records this class."""

    def word_list(self) -> dict[str, str]:
        return dict(
            zip(self.listed, (self.labels[label] for label in self.listed_labels), strict=True)
        )

    def look_up(self, vocabulary: Vocabulary, word: str) -> tuple[str, Probabilities] | None:
        """The entry that a normalised word falls under, and what it says."""
        language = vocabulary.language
        if len(self.listed):
            of_verbs = self.uses_dictionary
            keys = language.verb_keys(word) if of_verbs else (word, *language.variants(word))
            if (row := self.listed.first_row(keys)) is not None:
                return self.listed[row], {self.labels[self.listed_labels[row]]: 1.0}
        shares = language.dictionary_class(self.name, word) if self.uses_dictionary else None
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
        predicted = classifier.weights.probabilities(space, unlisted)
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
