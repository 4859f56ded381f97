"""The models that settle a verb's class by its context."""

import csv
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tables.common import HOME, sampled_text, write_table
from verbspace.building.context import Lesson, context_from_text, fit_context, untrained
from verbspace.building.progress import say, tracked
from verbspace.languages.base import MIXED
from verbspace.semantics.annotate.classes import uses
from verbspace.semantics.annotate.tidy import tidy
from verbspace.semantics.annotate.use import Use
from verbspace.semantics.classes.context import DOUBT_ROW, LABELS_ROW, Context, context_table
from verbspace.semantics.model import Model
from verbspace.shipped import SHIPPED

DOUBT, PENALTY, FOLDS = 0.1, 3.0, 10


def from_text(
    code: str, name: str, corpus: list[Path], characters: int = 6_000_000, only: str = ""
) -> None:
    """A class's context model, from plain text. It needs the default model built.

    --only keeps the clues that start with it.
    """
    model = HOME.open(code).model
    classifier = model.classifier(name)
    texts = tracked("read (parts)", sampled_text(corpus, model.language, characters))
    found = (use for text in texts for use in uses(model, classifier, text))
    _write(code, name, context_from_text(_plain_labels(model, name), found, only))


def from_clauses(code: str, name: str, files: list[Path]) -> None:
    """A class's context model, from tables of `text`, `label` and perhaps `verb`.

    Without `verb`, the label is that of the text's only verb. Prints cross-validated accuracy.
    """
    model = HOME.open(code).model
    blank = untrained(_plain_labels(model, name), DOUBT)
    by_file = [list(_lessons(model, name, blank, file)) for file in files]
    lessons = [lesson for found in by_file for lesson in found if lesson.clues]
    for file, found in zip(files, by_file, strict=True):
        chances = np.array(list(_cross_validated(blank, lessons, found)))
        confidence = np.maximum(chances, 1 - chances)[chances > 0].mean()
        say(f"{file.name}: {np.mean(chances > 0.5):.1%} of {len(found):,} rows")
        say(f"  found {np.mean(chances > 0):.1%} of the verbs, mean confidence {confidence:.1%}")
    _write(code, name, fit_context(blank, lessons, PENALTY))


def _lessons(model: Model, name: str, blank: Context, file: Path) -> Iterator[Lesson]:
    """One for each row. A verb that is not found leaves a lesson with no clues."""
    with file.open(encoding="utf-8") as lines:
        uncommented = (line for line in lines if not line.startswith("#"))
        rows = list(csv.DictReader(uncommented, delimiter="\t", quoting=csv.QUOTE_NONE))
    for row in tracked(f"read {file.name}", [row for row in rows if row["label"] in blank.labels]):
        found = list(uses(model, model.classifier(name), tidy(row["text"], model.language).text))
        if "verb" in row:
            found = [use for use in found if _head(use) == row["verb"]][:1]
        if len(found) == 1:
            yield Lesson(found[0].clues(), found[0].prior(blank), row["label"])
        elif "verb" in row:
            yield Lesson([], {}, row["label"])


def _cross_validated(blank: Context, lessons: list[Lesson], tests: list[Lesson]) -> Iterator[float]:
    """The probability of each test's right label, by a model that has not seen it."""
    for fold in range(FOLDS):
        held_out = set(map(id, tests[fold::FOLDS]))
        context = fit_context(blank, [x for x in lessons if id(x) not in held_out], PENALTY)
        for clues, prior, label in tests[fold::FOLDS]:
            yield context.posterior(prior, clues)[label] if clues else 0.0


def _head(use: Use) -> str:
    return next(iter(use.mention.words)).partition(" ")[0]


def _plain_labels(model: Model, name: str) -> list[str]:
    return [label for label in model.language.dictionary_classes[name] if label not in MIXED]


def _write(code: str, name: str, context: Context) -> None:
    rows = [[LABELS_ROW, *context.labels], [DOUBT_ROW, str(context.doubt)]]
    for clue, weights in zip(context.clues, context.weights.tolist(), strict=True):
        rows.append([clue, *(f"{weight:.2f}" for weight in weights)])
    write_table(SHIPPED / context_table(code, name), rows)
