"""A batch of words in which an unknown one spoils no other."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from verbspace.errors import UnknownWord
from verbspace.semantics.space.search import Answer
from verbspace.semantics.space.vocabulary import Vocabulary

Outcome = Answer | UnknownWord
T = TypeVar("T")


def for_known_words(
    vocabulary: Vocabulary,
    words: Sequence[str],
    answer: Callable[[list[int]], Iterable[Answer]],
    pos: str | None = None,
) -> list[Outcome]:
    """Calls `answer` once, with the rows of the known words."""
    rows = [vocabulary.find(word, pos) for word in words]
    known = [row for row in rows if row is not None]
    answers = iter(answer(known) if known else ())
    return [
        vocabulary.unknown(word)
        if row is None
        else {"word": word, "key": vocabulary.key(row), **next(answers)}
        for word, row in zip(words, rows, strict=True)
    ]


def one_by_one(queries: Iterable[T], answer: Callable[[T], Answer]) -> list[Outcome]:
    outcomes: list[Outcome] = []
    for query in queries:
        try:
            outcomes.append(answer(query))
        except UnknownWord as unknown:
            outcomes.append(unknown.with_traceback(None))
    return outcomes


def answered(outcome: Outcome) -> Answer:
    if isinstance(outcome, UnknownWord):
        raise outcome
    return outcome
