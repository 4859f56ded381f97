"""The role tuples found in raw text, against those read from a treebank's gold trees."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from verbspace.evaluate.report import Report
from verbspace.languages.syntax import PROPERTY, ROLES, Grammar, Sentence
from verbspace.readers.conllu import read_blocks, sentence_of, text_of
from verbspace.semantics.model import Model


def _tuples(grammar: Grammar, sentences: Iterable[Sentence]) -> set[tuple[str, str, str]]:
    found = (clause for sentence in sentences for clause in grammar.clauses(sentence))
    return {
        (role, c.predicate.form, noun.form) for c in found for role, noun, _ in c.arguments if role
    }


def evaluate(model: Model, path: Path) -> Report:
    parser, grammar = model.require_parser(), model.language.require_grammar()
    blocks = list(read_blocks(path, model.language))
    gold, parsed, shared = Counter[str](), Counter[str](), Counter[str]()
    for block, sentences in zip(blocks, parser.parse(grammar, map(text_of, blocks)), strict=True):
        expected = _tuples(grammar, [grammar.adopt(sentence_of(block))])
        found = _tuples(grammar, sentences)
        for counts, tuples in ((gold, expected), (parsed, found), (shared, expected & found)):
            counts.update(role for role, *_ in tuples)
    rows = [
        {
            "role": role,
            "precision": shared[role] / max(parsed[role], 1),
            "recall": shared[role] / gold[role],
            "F1": 2 * shared[role] / (parsed[role] + gold[role]),
            "gold tuples": gold[role],
        }
        for role in (*ROLES, PROPERTY)
        if gold[role]
    ]
    return Report("Tuples from the parser, against those from gold trees.", rows)
