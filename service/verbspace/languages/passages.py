"""Parses a text of any length and spacing, with offsets into the text as it was sent."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate

from verbspace.languages.parser import Parser
from verbspace.languages.syntax import Clause, Grammar, Sentence

PIECE = re.compile(r"\S{1,60}")
SENTENCE_END = re.compile(r"[.!?]\W*$")
PIECES_IN_PASSAGE = 150


def verb_clauses(grammar: Grammar, parser: Parser, text: str) -> Iterator[Clause]:
    for sentence in parsed_sentences(grammar, parser, text):
        yield from (
            clause for clause in grammar.clauses(sentence) if clause.predicate.pos == "VERB"
        )


def parsed_sentences(grammar: Grammar, parser: Parser, text: str) -> Iterator[Sentence]:
    """The parser is given single spaces, as it was trained on, and offsets are mapped back."""
    passages = list(_passages(text))
    parsed = parser.parse(
        grammar, (" ".join(piece.group() for piece in passage) for passage in passages)
    )
    for passage, sentences in zip(passages, parsed, strict=True):
        starts = [0, *accumulate(len(piece.group()) + 1 for piece in passage)]
        for sentence in sentences:
            for token in sentence:
                piece = bisect_right(starts, token.start) - 1
                token.start += passage[piece].start() - starts[piece]
            yield sentence


def _passages(text: str) -> Iterator[list[re.Match[str]]]:
    """Runs of words that end at a blank line, or at a full stop once they are long."""
    passage: list[re.Match[str]] = []
    for piece in PIECE.finditer(text):
        if passage:
            last = passage[-1]
            limit = PIECES_IN_PASSAGE * (1 if SENTENCE_END.search(last.group()) else 3)
            if len(passage) >= limit or text.count("\n", last.end(), piece.start()) > 1:
                yield passage
                passage = []
        passage.append(piece)
    if passage:
        yield passage
