"""Analogies: a folder of BATS-style pair lists, or a file in Google's four-word format."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from verbspace.building.progress import tracked
from verbspace.errors import BadFile, UnknownWord
from verbspace.evaluate.questions import (
    Question,
    ask,
    ask_from_few,
    is_covered,
    is_right,
    questions_of,
)
from verbspace.evaluate.report import Report, gold_files, mean
from verbspace.readers.text import open_text
from verbspace.readers.word_lists import read_pairs
from verbspace.semantics.analogy.from_pair import METHODS, pair_analogy
from verbspace.semantics.model import Model
from verbspace.semantics.space.ranking import nearest
from verbspace.semantics.space.search import Space

FEW_EXAMPLES = (3, 5)

Credit = dict[str, dict[str, list[float]]]
"""By method, then by group of relations."""


def evaluate(model: Model, path: Path) -> Report:
    credit: Credit = defaultdict(lambda: defaultdict(list))
    covered: list[bool] = []
    if quadruples := [] if path.is_dir() else list(_quadruples(model, path)):
        title = "Analogies from one example: top-1 accuracy"
        for a, a_prime, b, answer in tracked("questions", quadruples, len(quadruples)):
            covered.append(
                all(
                    model.space.vocabulary.find(word) is not None
                    for word in (a, a_prime, b, answer)
                )
            )
            for method, guess in _single_guesses(model.space, a, a_prime, b):
                credit[method]["all"].append(is_right(model.space, guess, Question(b, [answer])))
    else:
        title = "Analogies, leave one out unless a number of examples is given: top-1 accuracy"
        files = list(gold_files(path))
        for file in tracked("relations", files, len(files)):
            questions = questions_of(read_pairs(file, model.language))
            covered += (is_covered(model.space, question) for question in questions)
            groups = [
                "all",
                *(
                    part.lstrip("0123456789_").partition("_")[0].lower()
                    for part in file.relative_to(path).parts[:-1][-1:]
                ),
            ]
            results = ask(model.space, questions)
            for count in FEW_EXAMPLES:
                results |= ask_from_few(model.space, questions, count)
            for method, earned in results.items():
                for group in groups:
                    credit[method][group] += earned
    rows = [
        {
            "method": method,
            **{group: mean(earned) for group, earned in groups.items()},
            "coverage": mean(covered),
        }
        for method, groups in credit.items()
    ]
    return Report(f"{title} on {len(covered):,} questions. An unknown word counts as wrong.", rows)


def _quadruples(model: Model, path: Path) -> Iterator[list[str]]:
    """Nothing, if the file is a list of pairs."""
    with open_text(path, model.language) as file:
        lines = [
            (number, line.split())
            for number, line in enumerate(file, 1)
            if line.strip() and line.lstrip()[0] not in ":#"
        ]
    if 2 * sum(len(words) == 4 for _, words in lines) > len(lines):
        for number, words in lines:
            if len(words) != 4:
                raise BadFile(path, f"has {len(words)} words, and a question needs 4.", number)
            yield list(map(model.language.normalise, words))


def _single_guesses(space: Space, a: str, a_prime: str, b: str) -> Iterator[tuple[str, str | None]]:
    row = space.vocabulary.find(b)
    yield (
        "nearest neighbour",
        None if row is None else space.vocabulary.words[nearest(space, [row], 1)[0][0][0]],
    )
    for method in METHODS:
        try:
            results = pair_analogy(space, a, a_prime, b, 1, method)["results"]
        except UnknownWord:
            results = []
        yield method, results[0]["word"] if results else None
