"""A classifier on families of verbs that it was not trained on, beside simpler methods."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from verbspace.building.classifiers import Trainer, check_labels, lemma_of
from verbspace.evaluate.class_baselines import Guess, by_affixes, by_thesis
from verbspace.evaluate.report import Report, Row, mean
from verbspace.languages.base import MIXED, OTHER, Example
from verbspace.readers.word_lists import read_labels
from verbspace.semantics.classes.classifier import classify
from verbspace.semantics.model import Model

CONFIDENT = 0.9
FOLDS = 5


class Lessons(NamedTuple):
    """What a classifier is trained from."""

    name: str
    listed: dict[str, str]
    uses_dictionary: bool


def evaluate(model: Model, path: Path) -> Report:
    """A classifier's name in place of a file tests on a tenth of its dictionary's verbs."""
    trainer = Trainer(model.space)
    if not path.exists() and str(path) in model.classifiers:
        lessons = _lessons(model, str(path))
        tests = _dictionary_tenth(trainer, lessons)
    else:
        gold = read_labels(path, model.language)
        tests = [
            Example(word, lemma_of(model.language, word, label), label)
            for word, label in gold.items()
        ]
        fitting = (name for name, c in model.classifiers.items() if {*gold.values()} <= {*c.labels})
        lessons = _lessons(model, next(fitting, ""))
    has_dictionary = lessons.uses_dictionary and bool(model.language.dictionary_verbs())
    if not has_dictionary:  # the file itself is the teacher, one fold at a time
        lessons.listed.update((test.word, test.label) for test in tests)
        check_labels(path, lessons.listed)
    folds = 1 if has_dictionary else FOLDS
    family = model.language.family
    families = sorted({family(test.lemma) for test in tests}, key=lambda key: crc32(key.encode()))
    guesses: dict[str, dict[Example, Guess]] = {}
    for fold in range(min(folds, len(families))):
        held_out = set(families[fold::folds])
        asked = [test for test in tests if family(test.lemma) in held_out]
        for method, found in _methods(trainer, lessons, asked).items():
            guesses.setdefault(method, {}).update(zip(asked, found, strict=True))
    rows = [_row(method, found) for method, found in guesses.items()]
    if has_dictionary:
        found, folded = by_thesis(model.space, lessons.name, tests)
        thesis = _row(
            "thesis: 100 seeds a class, vectors alone", dict(zip(tests, found, strict=True))
        )
        rows.append(thesis | {"10-fold on its seeds": folded})
    title = (
        f"Classes of {len(tests):,} words, by the model alone, on families kept out of training."
    )
    return Report(title, rows)


def _lessons(model: Model, name: str) -> Lessons:
    if name not in model.classifiers:
        return Lessons(name, {}, False)
    return Lessons(
        name, model.classifiers[name].word_list(), model.classifiers[name].uses_dictionary
    )


def _dictionary_tenth(trainer: Trainer, lessons: Lessons) -> list[Example]:
    return [
        example
        for example in trainer.examples(*lessons)
        if example.label != OTHER
        and crc32(trainer.language.family(example.lemma).encode()) % 10 == 3
        if example.word in lessons.listed or trainer.language.in_dictionary(example.word)
    ]


def _methods(
    trainer: Trainer, lessons: Lessons, asked: Sequence[Example]
) -> dict[str, list[Guess]]:
    words = [test.word for test in asked]
    held_out = {*words, *(trainer.language.family(test.lemma) for test in asked)}
    classifier, _ = trainer.train(*lessons, held_out)
    verdicts = classify(trainer.space, classifier, words, use_dictionary=False)
    return {
        "verbspace": [
            (v["label"], v["confidence"]) if isinstance(v, dict) else (None, None) for v in verdicts
        ],
        "affixes alone": by_affixes(trainer.examples(*lessons, held_out), words),
    }


def _row(method: str, guesses: dict[Example, Guess]) -> Row:
    plain = {test: guess for test, guess in guesses.items() if test.label not in MIXED}
    confident = [
        label == test.label for test, (label, chance) in plain.items() if (chance or 0) > CONFIDENT
    ]
    return {
        "method": method,
        "accuracy": mean([label == test.label for test, (label, _) in guesses.items()]),
        "without mixed class": mean([label == test.label for test, (label, _) in plain.items()]),
        "precision above 0.9": mean(confident),
        "share above 0.9": round(len(confident) / len(plain), 4) if confident else None,
        "coverage": mean([label is not None for label, _ in guesses.values()]),
    }
