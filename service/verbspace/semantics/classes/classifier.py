"""A word class, such as aspect: a correction, the dictionary's answer, or a trained model's."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from verbspace.arrays import Array, rounded, softmax
from verbspace.errors import OutdatedModel
from verbspace.languages.base import OTHER, Language, Probabilities
from verbspace.semantics.classes.context import Context
from verbspace.semantics.classes.corrections import CORRECTION, Corrections, new_verb_keys
from verbspace.semantics.space.batch import Outcome
from verbspace.semantics.space.search import Answer, Space
from verbspace.semantics.space.vocabulary import Vocabulary
from verbspace.semantics.space.words import Words, hashes_of

SUREST_GUESS = 0.999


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
        weights = self.clues[clues.hashes % len(self.clues)].astype(np.float32)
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
    context: Context | None = None
    parts_of_speech: list[str] | None = None
    """Those of the words on a user's list. None stands for any."""
    corrections: Corrections | None = None

    def word_list(self) -> dict[str, str]:
        return dict(
            zip(self.listed, (self.labels[label] for label in self.listed_labels), strict=True)
        )

    def entry(self, language: Language, word: str, is_lemma: bool = False) -> int | None:
        """The row of the list that has a word."""
        if not len(self.listed):
            return None
        if not self.uses_dictionary:
            return self.listed.first_row((word, *language.variants(word)))
        keys = language.keys_of_lemma(word) if is_lemma else language.verb_keys(word)
        return self.listed.first_row(keys)

    def look_up(
        self, language: Language, word: str, is_lemma: bool = False
    ) -> tuple[str | None, Probabilities] | None:
        """What is said of a word, and the entry of the list that says it, if the list does."""
        if (row := self.entry(language, word, is_lemma)) is not None:
            return self.listed[row], {self.labels[self.listed_labels[row]]: 1.0}
        shares = language.dictionary_class(self.name, word) if self.uses_dictionary else None
        return (None, shares) if shares else None

    def correction_keys(self, vocabulary: Vocabulary, word: str, is_lemma: bool) -> list[str]:
        """What a correction of a word may be kept under, best first."""
        language = vocabulary.language
        entry, shares = self.look_up(language, word, is_lemma) or (None, {})
        plain = language.fold(word)
        if not self.uses_dictionary:
            keys = [plain, *language.variants(word), language.reading(plain).lemma]
            return keys[: keys.index(entry) + 1] if entry in keys else keys
        if shares.get(OTHER, 0) > 0.5:  # мой is not changed by what is said of мыть
            return [*new_verb_keys(vocabulary, plain), plain]
        # A phrase that the list lacks has its verb's class, but its corrections are its own.
        lemma = language.verb_form(word, entry).lemma
        phrase = [language.verb_form(word).lemma] if " " in word else []
        return [*phrase, *([] if entry else new_verb_keys(vocabulary, plain)), lemma]

    def corrected(
        self, vocabulary: Vocabulary, word: str, is_lemma: bool = False
    ) -> tuple[str, str] | None:
        """The word that was corrected in all its forms, if this is one of them, and its label."""
        if self.corrections is None:
            return None
        entry = self.corrections.entries.first(self.correction_keys(vocabulary, word, is_lemma))
        return None if entry is None else (entry, self.corrections.labels.all(entry)[0])

    def applies_to(self, vocabulary: Vocabulary, word: str) -> bool:
        """Whether a word is on the list, or of a part of speech that the list teaches."""
        language = vocabulary.language
        normalised = language.normalise(word)
        pos = language.reading(normalised).pos
        taught = self.parts_of_speech or [pos]
        common_noun = pos == "PROPN" and word.islower() and "NOUN" in taught
        if pos in taught or common_noun or self.look_up(language, normalised) is not None:
            return True
        return self.corrected(vocabulary, normalised) is not None


def classify(
    space: Space,
    classifier: Classifier,
    words: Sequence[str],
    use_dictionary: bool = True,
    lemmas: bool = False,
) -> list[Outcome]:
    """A word with no vector is judged by its form, unless it is not in the language's script.

    `lemmas` says that the words are lemmas already.
    """
    vocabulary, language = space.vocabulary, space.vocabulary.language
    spell = language.verb_spelling if classifier.uses_dictionary else language.normalise
    spellings = list(map(spell, words))
    verdicts: dict[str, Answer] = {}
    unlisted: dict[str, str] = {}

    def record(word: str, entry: str | None, chances: list[float], source: str) -> None:
        found, plain = verdict(classifier.labels, chances, source), language.fold(word)
        if classifier.uses_dictionary and found["label"] != OTHER:
            lemma, voice = language.verb_form(word, entry)
        else:
            lemma, voice = entry or language.reading(plain).lemma, None
        verdicts[word] = {"key": entry or plain, "lemma": lemma, **found}
        if voice:
            verdicts[word]["voice"] = voice

    for word in dict.fromkeys(spellings):
        if use_dictionary and (corrected := classifier.corrected(vocabulary, word, lemmas)):
            chances = [float(label == corrected[1]) for label in classifier.labels]
            record(word, corrected[0], chances, CORRECTION)
        elif use_dictionary and (said := classifier.look_up(language, word, lemmas)):
            entry, shares = said
            chances = [round(shares.get(label, 0.0), 6) for label in classifier.labels]
            record(word, entry, chances, "dictionary")
        elif language.letters.search(word) or vocabulary.spelt(word):
            by_lemma = classifier.uses_dictionary and language.lemma_keys
            unlisted[word] = language.verb_form(word).lemma if by_lemma else language.fold(word)
    if unlisted:
        predicted = classifier.weights.probabilities(space, list(unlisted.values()))
        for word, chances in zip(unlisted, rounded(_hedged(predicted)), strict=True):
            record(word, None, chances, "model")
    return [
        {"word": word, **verdicts[key]} if key in verdicts else vocabulary.unknown(word)
        for word, key in zip(words, spellings, strict=True)
    ]


def _hedged(probabilities: Array) -> Array:
    """No guess is certain: what lies above SUREST_GUESS goes to the other labels."""
    excess = (probabilities - SUREST_GUESS).clip(min=0)
    rest = excess.sum(axis=1, keepdims=True) / (probabilities.shape[1] - 1)
    return np.where(excess > 0, SUREST_GUESS, probabilities + rest)


def verdict(labels: Sequence[str], chances: list[float], source: str) -> Answer:
    confidence = max(chances)
    return {
        "label": labels[chances.index(confidence)],
        "confidence": confidence,
        "probabilities": dict(zip(labels, chances, strict=True)),
        "source": source,
    }
