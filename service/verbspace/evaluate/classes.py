"""A classifier on lemmas that it was not trained on, beside simpler methods."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from zlib import crc32

import numpy as np
from pymorphy3.units import KnownSuffixAnalyzer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.model_selection import GroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline

from verbspace.build.classifiers import Trainer, lemma_of
from verbspace.build.readers.word_lists import read_labels
from verbspace.evaluate.report import Report, Row, mean
from verbspace.languages.base import OTHER, Example
from verbspace.languages.russian import CLASSES, Russian
from verbspace.semantics.annotate import MIXED
from verbspace.semantics.classifier import classify
from verbspace.semantics.model import Model
from verbspace.semantics.space import Space

CONFIDENT = 0.9
FOLDS = 5
THESIS_SEEDS, THESIS_OTHER_SEEDS = 100, 858

Guess = tuple[str | None, float | None]


def evaluate(model: Model, path: Path) -> Report:
    """A classifier's name in place of a file tests on a tenth of its dictionary's verbs."""
    trainer, language = Trainer(model.space), model.language
    if not path.exists() and str(path) in model.classifiers:
        named = model.classifiers[str(path)]
        everything = trainer.examples(named.name, named.word_list(), named.uses_facts)
        verbs = (
            e
            for e in everything
            if e.label != OTHER and (not named.uses_facts or language.in_dictionary(e.word))
        )
        tests = [e for e in verbs if crc32(e.lemma.encode()) % 10 == 3]
    else:
        gold = read_labels(path, language)
        tests = [
            Example(word, lemma_of(language, word, label), label) for word, label in gold.items()
        ]
    labels = {test.label for test in tests}
    classifier = next(
        (
            c
            for c in model.classifiers.values()
            if labels <= set(c.labels) and (path.exists() or c.name == str(path))
        ),
        None,
    )
    name, listed, uses_facts = (
        (classifier.name, classifier.word_list(), classifier.uses_facts)
        if classifier
        else ("", {}, False)
    )
    # With no dictionary to learn from, the file itself is the teacher, one fold at a time.
    folds = 1 if uses_facts and language.dictionary_verbs() else FOLDS
    listed |= {test.word: test.label for test in tests} if folds > 1 else {}
    lemmas = sorted({test.lemma for test in tests}, key=lambda lemma: crc32(lemma.encode()))
    guesses: dict[str, dict[Example, Guess]] = {}
    for fold in range(min(folds, len(lemmas))):
        held_out = set(lemmas[fold::folds])
        asked = [test for test in tests if test.lemma in held_out]
        for method, found in _methods(trainer, name, listed, uses_facts, asked):
            guesses.setdefault(method, {}).update(zip(asked, found, strict=True))
    rows = [_row(method, found) for method, found in guesses.items()]
    if uses_facts and language.dictionary_verbs():
        rows.append(_thesis_row(model.space, name, tests))
    return Report(
        f"Classes of {len(tests):,} words, by the model alone, on lemmas kept out of training.",
        rows,
    )


def _methods(
    trainer: Trainer, name: str, listed: dict[str, str], uses_facts: bool, asked: Sequence[Example]
) -> Iterator[tuple[str, list[Guess]]]:
    words = [test.word for test in asked]
    held_out = {*words, *(test.lemma for test in asked)}
    classifier, _ = trainer.train(name, listed, uses_facts, held_out)
    verdicts = classify(trainer.space, classifier, words, use_dictionary=False)
    yield (
        "verbspace",
        [(v["label"], v["confidence"]) if isinstance(v, dict) else (None, None) for v in verdicts],
    )

    taught = [e for e in trainer.examples(name, listed, uses_facts) if held_out.isdisjoint(e[:2])]
    affixes = make_pipeline(
        CountVectorizer(analyzer=_affixes), SGDClassifier(alpha=1e-5, random_state=0)
    )
    affixes.fit([e.word for e in taught], [e.label for e in taught])
    yield "affixes alone", [(label, None) for label in affixes.predict(words)]

    if uses_facts and isinstance(trainer.language, Russian):
        yield (
            "pymorphy3's guesser",
            [(_guessed(trainer.language, name, word), None) for word in words],
        )


def _guessed(russian: Russian, name: str, word: str) -> str | None:
    """pymorphy3's answer, with its dictionary entry for the word itself set aside."""
    if russian.in_dictionary(word):
        guesser = next(
            unit for unit, _ in russian.morph._units if isinstance(unit, KnownSuffixAnalyzer)
        )
        parses = guesser.parse(word, word, set())
    else:
        parses = russian.morph.parse(word)
    tags = [max(parses, key=lambda parse: parse[3])[1]] if parses else []
    labels = CLASSES[name][0]
    return next(
        (next((labels[mark] for mark in labels if mark in tag), OTHER) for tag in tags), None
    )


def _affixes(word: str) -> list[str]:
    return [affix for size in range(1, 6) for affix in (f"{word[:size]}-", f"-{word[-size:]}")]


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


def _thesis_row(space: Space, name: str, tests: Sequence[Example]) -> Row:
    """Rogers 4.1.2: the commonest lemmas of each class in all their forms, on vectors alone."""
    vocabulary, language = space.vocabulary, space.vocabulary.language
    held_out, room = {test.lemma for test in tests}, Counter[str]()
    seeds: dict[int, tuple[str, str]] = {}
    for lemma in vocabulary.lemmas.take(range(min(len(vocabulary.lemmas), 20_000))):
        label, *others = language.fact(name, lemma) or [MIXED[0]]
        if (
            not others
            and label not in MIXED
            and lemma not in held_out
            and room[label] < (THESIS_OTHER_SEEDS if label == OTHER else THESIS_SEEDS)
        ):
            room[label] += 1
            seeds |= {
                row: (label, lemma)
                for form in language.forms(lemma)
                for row in vocabulary.spelt(form)
            }
    method = "thesis: 100 seeds a class, vectors alone"
    if len(room) < 2 or min(room.values()) < 10:
        return {"method": method}
    labels, lemmas = np.array(list(seeds.values())).T
    vectors, regression = space.vectors[list(seeds)], LogisticRegression(C=10, max_iter=500)
    folded = cross_val_score(regression, vectors, labels, groups=lemmas, cv=GroupKFold(10))
    regression.fit(vectors, labels)
    rows = {test: found[0] for test in tests if (found := vocabulary.spelt(test.word))}
    guesses: dict[Example, Guess] = dict.fromkeys(tests, (None, None))
    if rows:
        chances = regression.predict_proba(space.vectors[list(rows.values())])
        guesses |= zip(
            rows,
            zip(regression.classes_[chances.argmax(axis=1)], chances.max(axis=1), strict=True),
            strict=True,
        )
    return {**_row(method, guesses), "10-fold on its seeds": mean(folded)}
