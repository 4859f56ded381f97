"""How much corrections help with spans and words that were not learnt from."""

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from verbspace.building.corrections.log import Log
from verbspace.building.corrections.teaching import Teacher
from verbspace.errors import BadFile
from verbspace.semantics.classes.classifier import Classifier, classify

FOLDS = 5
MIN_HELD_OUT = 10


class Trial(NamedTuple):
    right_before: bool
    right_after: bool


def testable(teacher: Teacher, new: Log) -> Log:
    """A built classifier is not trained again, so a listed word changes nothing but itself."""
    return new if teacher.built is None else Log(spots=new.spots)


def trials(teacher: Teacher, served: Classifier | None, log: Log, new: Log) -> list[Trial]:
    """Each of the new corrections, by a classifier that was taught without its sentence.

    Empty if there are too few.
    """
    folds = list(_folds(new))
    if len(new) < MIN_HELD_OUT or len(folds) < FOLDS:
        return []
    found: list[Trial] = []
    for fold in folds:
        try:
            taught = teacher.teach(log - fold)
        except BadFile:  # a label has too few words left to train on
            return []
        after = hits(teacher, taught, fold)
        found += map(Trial, hits(teacher, served, fold) if served else [False] * len(after), after)
    return found


def hits(teacher: Teacher, classifier: Classifier, log: Log) -> list[bool]:
    """Whether it gives each word and span the log's label."""
    examples = teacher.examples(log.spots)
    verdicts = classify(teacher.model.space, classifier, list(log.words), lemmas=True)
    answers = [verdict["label"] if isinstance(verdict, dict) else None for verdict in verdicts]
    answers += teacher.answers(classifier, examples)
    labels = [*log.words.values(), *(example.label for example in examples)]
    return [answer == label for answer, label in zip(answers, labels, strict=True)]


def _folds(log: Log) -> Iterator[Log]:
    texts = {*log.words, *(spot.sentence for spot in log.spots)}
    shuffled = sorted(texts, key=lambda text: (crc32(text.encode()), text))
    for fold in range(min(FOLDS, len(shuffled))):
        held = set(shuffled[fold::FOLDS])
        words = {word: label for word, label in log.words.items() if word in held}
        yield Log(
            words, {spot: label for spot, label in log.spots.items() if spot.sentence in held}
        )
