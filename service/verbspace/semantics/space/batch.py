"""A batch of words in which an unknown one spoils no other."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from verbspace.errors import UnknownWord
from verbspace.semantics.space.search import Answer, Space
from verbspace.semantics.space.terms import Term, find_term

Outcome = Answer | UnknownWord
T = TypeVar("T")


def for_known_words(
    space: Space,
    words: Sequence[str],
    answer: Callable[[list[Term]], Iterable[Answer]],
    pos: str | None = None,
) -> list[Outcome]:
    """Calls `answer` once, with the known words and phrases."""
    terms = [find_term(space, word, pos) for word in words]
    known = [term for term in terms if term is not None]
    answers = iter(answer(known) if known else ())
    return [
        space.vocabulary.unknown(word)
        if term is None
        else term.heading(space.vocabulary, word) | next(answers)
        for word, term in zip(words, terms, strict=True)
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
