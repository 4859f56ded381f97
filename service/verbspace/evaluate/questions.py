"""Asks each pair of a relation as a question, with the others as examples."""

import random
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from verbspace.semantics.analogy.form_rules import FormRules
from verbspace.semantics.analogy.from_pair import pair_analogy
from verbspace.semantics.analogy.from_set import MIN_EXAMPLES, Learnt, solve
from verbspace.semantics.space.ranking import Options, ranked
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.terms import Term, find_term

LEAVE_ONE_OUT_LIMIT, FOLDS = 200, 10
SINGLE_EXAMPLES = 3
"""How many other pairs serve in turn as the one example of 3CosAdd."""


class Question(NamedTuple):
    word: str
    answers: list[str]


def questions_of(pairs: Iterable[tuple[str, str]]) -> list[Question]:
    """A word written `a/b` has two spellings, and is asked in the first."""
    answers: dict[str, list[str]] = defaultdict(list)
    for word, answer in pairs:
        answers[word.partition("/")[0]] += answer.split("/")
    return [Question(*entry) for entry in answers.items()]


def is_right(space: Space, word: str | None, question: Question) -> bool:
    vocabulary = space.vocabulary
    if word is None:
        return False
    respelt = vocabulary.language.lemma_keys and vocabulary.words.row(word) in {
        *map(vocabulary.find, question.answers)
    } - {None}
    return respelt or vocabulary.language.normalise(word) in question.answers


def is_covered(space: Space, question: Question) -> bool:
    find = space.vocabulary.find
    return find(question.word) is not None and any(
        find(answer) is not None for answer in question.answers
    )


def ask(
    space: Space, questions: Sequence[Question], methods: Collection[str] = MIN_EXAMPLES
) -> dict[str, list[float]]:
    """Each method's credit for each question, in no set order. An unknown word earns none."""
    credit = defaultdict(list)
    folds = len(questions) if len(questions) <= LEAVE_ONE_OUT_LIMIT else FOLDS
    for fold in range(folds):
        asked = questions[fold::folds]
        taught = [
            (q.word, q.answers[0])
            for position, q in enumerate(questions)
            if position % folds != fold
        ]
        taught = taught[fold:] + taught[:fold]
        known = known_terms(space, taught)
        examples = Learnt(space, known) if len(known) >= max(MIN_EXAMPLES.values()) else None
        rules = FormRules(taught)
        for question in asked:
            for method, guesses in _guesses(space, question.word, examples, rules, methods):
                credit[method].append(
                    sum(is_right(space, g, question) for g in guesses) / max(len(guesses), 1)
                )
    return credit


def ask_from_few(space: Space, questions: Sequence[Question], count: int) -> dict[str, list[float]]:
    """Asks each question from `count` others that are drawn at random, as a person would."""
    credit, chance = defaultdict(list), random.Random(0)
    for question in questions:
        others = known_terms(space, [(q.word, q.answers[0]) for q in questions if q != question])
        term = find_term(space, question.word)
        examples = Learnt(space, chance.sample(others, count)) if len(others) >= count else None
        for method in ("auto", "3cosavg", "lrcos"):
            found = solve(examples, [term], 1, method, False) if examples and term else ()
            guesses = (space.vocabulary.words[row] for hits, _ in found for row in hits)
            right = is_right(space, next(guesses, None), question)
            credit[f"{method}, {count} examples"].append(float(right))
    return credit


def known_terms(space: Space, pairs: Iterable[tuple[str, str]]) -> list[tuple[Term, Term]]:
    found = ((find_term(space, a), find_term(space, b)) for a, b in pairs)
    return [(a, b) for a, b in found if a and b]


def _guesses(
    space: Space, word: str, examples: Learnt | None, rules: FormRules, methods: Collection[str]
) -> Iterator[tuple[str, list[str]]]:
    vocabulary, words, term = space.vocabulary, space.vocabulary.words, find_term(space, word)
    formed = sorted(
        rules.propose(word), key=lambda p: (p.word not in words, -p.context, -p.support)
    )
    yield "affixes alone", [proposal.word for proposal in formed[:1]]
    if term is None or examples is None:
        yield from ((method, []) for method in ("nearest neighbour", "3cosadd", *methods))
        return
    yield "nearest neighbour", words.take(ranked(space, [term], Options(1))[0][0])
    singles = (
        pair_analogy(space, a.key(vocabulary), b.key(vocabulary), word, 1)
        for a, b in examples.pairs[:SINGLE_EXAMPLES]
    )
    yield "3cosadd", [result["word"] for answer in singles for result in answer["results"]]
    for method in methods:
        yield method, words.take(next(iter(solve(examples, [term], 1, method, False)))[0])
