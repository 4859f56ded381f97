"""Trains a word classifier from a dictionary, a word list, or both."""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cache, cached_property
from zlib import crc32

import numpy as np
import wordfreq
from scipy import sparse
from sklearn.linear_model import LogisticRegression, SGDClassifier

from verbspace.arrays import Array, softmax
from verbspace.errors import BadFile
from verbspace.languages.base import OTHER, Example, Language
from verbspace.semantics.classes.classifier import (
    Classifier,
    Clues,
    Weights,
    blend_inputs,
    clue_reader,
)
from verbspace.semantics.classes.context import shipped_context
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.words import Words

FOLDS = 4
FORMS_A_VERB = 7
MIN_SAMPLED_WORDS, MAX_SAMPLED_WORDS = 15_000, 70_000
MAX_WORDS_READ = 500_000
MAX_COINAGE_SOURCES = 100_000
MAX_BLEND_EXAMPLES = 60_000
MAX_BUCKETS = 2**20 - 3
SURE = 0.9
MIN_WORDS = 2
MIN_POS_SHARE = 0.1


def check_labels(path: object, listed: dict[str, str]) -> None:
    sizes = Counter(listed.values())
    if len(sizes) < 2 or min(sizes.values()) < MIN_WORDS:
        found = ", ".join(f"'{label}' has {size}" for label, size in sizes.most_common()[-5:])
        raise BadFile(
            path, f"needs two labels or more, with {MIN_WORDS} words each: {found}. Add words."
        )


class Trainer:
    """Classifiers of one model are taught on much the same words, so it keeps their clues."""

    def __init__(self, space: Space, seed: int = 0) -> None:
        self.space, self.seed = space, seed
        self.language = space.vocabulary.language
        self._clues = cache(clue_reader(space.vocabulary, self.language.clue_sets()))

    def train(
        self,
        name: str,
        listed: dict[str, str],
        uses_dictionary: bool,
        held_out: Collection[str] = (),
        more_labels: Collection[str] = (),
    ) -> tuple[Classifier, dict[str, float]]:
        """No word or family in `held_out` is trained on. Only context can give `more_labels`."""
        uses_dictionary = uses_dictionary and name in self.language.dictionary_classes
        examples = self.examples(name, listed, uses_dictionary, held_out)
        labels = sorted({example.label for example in examples} | {*listed.values(), *more_labels})
        clues = Clues.joined([self._clues(example.word) for example in examples])
        weights, quality = fit_weights(self.space, examples, clues, labels, self.seed)
        listed_labels = np.array([labels.index(label) for label in listed.values()], dtype=np.int32)
        classifier = Classifier(
            name, labels, weights, Words.of(listed), listed_labels, uses_dictionary
        )
        if uses_dictionary:
            classifier.context = shipped_context(self.language.code, name)
        else:
            classifier.parts_of_speech = _parts_of_speech(self.language, listed)
        return classifier, quality

    def examples(
        self,
        name: str,
        listed: dict[str, str],
        uses_dictionary: bool,
        held_out: Collection[str] = (),
    ) -> list[Example]:
        examples = [Example(lemma, lemma, label) for lemma, label in listed.items()]
        if uses_dictionary:
            examples += [
                Example(form, lemma, label)
                for _, lemma, label in examples
                for form in self.language.forms(lemma)
            ]
            examples += [
                found
                for word in self._sample
                for found in _from_dictionary(self.language, name, word)
            ]
            examples += self.language.coinages(name, self._words[:MAX_COINAGE_SOURCES])
        distinct = {example.word: example for example in reversed(examples)}.values()
        family = self.language.family
        return [e for e in distinct if e.word not in held_out and family(e.lemma) not in held_out]

    @cached_property
    def _words(self) -> list[str]:
        """The model's, and more if they are too few to show what is not a verb."""
        words = self.space.vocabulary.words.take(
            range(min(len(self.space.vocabulary), MAX_WORDS_READ))
        )
        if len(words) < MIN_SAMPLED_WORDS:
            words += wordfreq.top_n_list(self.language.code, MIN_SAMPLED_WORDS)
        return list(map(self.language.normalise, words))

    @cached_property
    def _sample(self) -> list[str]:
        """A few forms of every dictionary verb, and words from all over the vocabulary."""
        chance, sample = random.Random(self.seed), []
        for lemma in self.language.dictionary_verbs():
            forms = self.language.forms(lemma)
            sample += [lemma, *chance.sample(forms, min(FORMS_A_VERB - 1, len(forms)))]
        size = min(
            max(2 * len(sample), MIN_SAMPLED_WORDS // 4), MAX_SAMPLED_WORDS, len(self._words)
        )
        return sample + chance.sample(self._words, size)


def _parts_of_speech(language: Language, listed: dict[str, str]) -> list[str]:
    """Those that some label has a fair share of. A stray word does not teach its own."""
    by_label: dict[str, Counter[str]] = defaultdict(Counter)
    for word, label in listed.items():
        if label != OTHER:
            by_label[label][language.reading(word).pos] += 1
    return sorted(
        {
            pos
            for counts in by_label.values()
            for pos, count in counts.items()
            if count >= max(MIN_POS_SHARE * counts.total(), min(max(counts.values()), 2))
        }
    )


def _from_dictionary(language: Language, name: str, word: str) -> list[Example]:
    shares = language.dictionary_class(name, word) or {}
    sure = [label for label, share in shares.items() if share >= SURE]
    return [Example(word, lemma_of(language, word, label), label) for label in sure]


def lemma_of(language: Language, word: str, label: str) -> str:
    lemmas = () if label == OTHER else language.verb_lemmas(word)
    return language.verb_form(word).lemma if lemmas else language.reading(word).lemma


def fit_weights(
    space: Space, examples: Sequence[Example], clues: Clues, labels: list[str], seed: int
) -> tuple[Weights, dict[str, float]]:
    classes = np.array([labels.index(example.label) for example in examples])
    buckets = min(MAX_BUCKETS, 4 * len(clues.hashes) + 1)
    ones = np.ones(len(clues.hashes), dtype=np.float32)
    columns = (clues.hashes % buckets).astype(np.int32)
    matrix = sparse.csr_matrix(
        (ones, columns, clues.starts.astype(np.int32)), (len(examples), buckets)
    )

    # The second stage learns from logits for lemmas that the first had not seen, as in real use.
    folds = _folds(examples, classes)
    logits = np.zeros((len(examples), len(labels)), dtype=np.float32)
    clue_weights = np.zeros((buckets, len(labels)), dtype=np.float32)
    for fold in np.unique(folds):
        weights = _fit_clues(matrix[folds != fold], classes[folds != fold], len(labels), seed)
        logits[folds == fold] = matrix[folds == fold] @ weights
        clue_weights += weights / len(np.unique(folds))

    chance = np.random.default_rng(seed)
    sample = chance.permutation(len(examples))[:MAX_BLEND_EXAMPLES]
    # Each word with a vector is also shown without it, for the words that have none.
    twins = sample[clues.rows[sample] >= 0][: max(len(sample) // 8, 2_000)]
    shown = np.concatenate([sample, twins])
    inputs = blend_inputs(
        space, logits[shown], np.concatenate([clues.rows[sample], -np.ones_like(twins)])
    )
    blend = _fit_blend(inputs, classes[shown], len(labels))
    right = softmax(inputs[: len(sample)] @ blend).argmax(axis=1) == classes[sample]
    quality = {"examples": len(examples), "accuracy": round(float(right.mean()), 4)}
    fingerprints = space.vocabulary.language.clue_fingerprints
    return Weights(clue_weights.astype(np.float16), blend, fingerprints), quality


def _folds(examples: Sequence[Example], classes: Array) -> Array:
    """By lemma, dealt out within each class so that every fold trains on every class."""
    first_class = {e.lemma: label for e, label in zip(examples, classes.tolist(), strict=True)}
    lemmas = sorted(first_class, key=lambda lemma: (first_class[lemma], crc32(lemma.encode())))
    fold_of = {lemma: position % FOLDS for position, lemma in enumerate(lemmas)}
    return np.array([fold_of[example.lemma] for example in examples])


def _fit_clues(matrix: sparse.csr_matrix, classes: Array, labels: int, seed: int) -> Array:
    epochs = int(np.clip(600_000 // len(classes), 7, 30))
    model = SGDClassifier(
        "log_loss", alpha=0.1 / len(classes), learning_rate="constant", eta0=0.08, average=True,
        fit_intercept=False, max_iter=epochs, tol=None, random_state=seed, n_jobs=-1,
    )  # fmt: skip
    return _by_label(model.fit(matrix, classes), labels)


def _fit_blend(inputs: Array, classes: Array, labels: int) -> Array:
    # Logits are tens of times larger than a unit vector's parts. Even scales converge sooner.
    scale = np.ones(inputs.shape[1], dtype=np.float32)
    scale[: 2 * labels] = 0.15
    model = LogisticRegression(C=10, fit_intercept=False, max_iter=1000, tol=2e-4)
    return np.asarray(_by_label(model.fit(inputs * scale, classes), labels) * scale[:, None])


def _by_label(model: LogisticRegression, labels: int) -> Array:
    """[inputs, labels]. For two classes scikit-learn keeps only their difference."""
    found = model.coef_ if len(model.classes_) > 2 else np.vstack([-model.coef_, model.coef_]) / 2
    weights = np.zeros((found.shape[1], labels), dtype=np.float32)
    weights[:, model.classes_] = found.T
    return weights
