"""Parses a text of any length and spacing, with offsets into the text as it was sent."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

from verbspace.languages.parser import Parser
from verbspace.languages.syntax import Clause, Grammar, Sentence

SPACED_RUN = re.compile(r"(?:\S{1,60}+(?<=\w) (?=\S)){0,20}+\S{1,60}")
"""A piece is a few words with single spaces between them, up to any punctuation."""
UNSPACED_RUN = re.compile(r"[^\s.!?。！？]{0,59}\S[.!?。！？」』）)]{0,4}")
"""Where words have no spaces between them, a piece is a sentence, or as much of one as fits."""
SENTENCE_END = re.compile(r"[.!?。！？]\W*$")
WORDS_IN_PASSAGE = 150
CHARACTERS_IN_UNSPACED_WORD = 2


def verb_clauses(grammar: Grammar, parser: Parser, text: str) -> Iterator[Clause]:
    for sentence in parsed_sentences(grammar, parser, text):
        yield from (
            clause for clause in grammar.clauses(sentence) if clause.predicate.pos == "VERB"
        )


def parsed_sentences(grammar: Grammar, parser: Parser, text: str) -> Iterator[Sentence]:
    """The parser is given single spaces, as it was trained on, and offsets are mapped back."""
    passages = list(_passages(text, grammar.word_space))
    texts = [_spaced(passage, grammar.word_space) for passage in passages]
    parsed = parser.parse(grammar, map("".join, texts))
    for passage, pieces, sentences in zip(passages, texts, parsed, strict=True):
        starts = [0, *accumulate(map(len, pieces))]
        for sentence in sentences:
            for token in sentence:
                piece = bisect_right(starts, token.start) - 1
                token.start += passage[piece].start() - starts[piece]
            yield sentence


def _spaced(passage: list[re.Match[str]], word_space: str) -> list[str]:
    """Each piece, with the space that is to follow it."""
    spaced = [
        piece.group() + (word_space if piece.end() == following.start() else " ")
        for piece, following in pairwise(passage)
    ]
    return [*spaced, passage[-1].group()]


def _passages(text: str, word_space: str) -> Iterator[list[re.Match[str]]]:
    """Runs of words that end at a blank line, or at a full stop once they are long."""
    passage: list[re.Match[str]] = []
    words = 0.0
    for piece in (SPACED_RUN if word_space else UNSPACED_RUN).finditer(text):
        if passage:
            last = passage[-1]
            is_long = words >= WORDS_IN_PASSAGE and (
                words >= 3 * WORDS_IN_PASSAGE or SENTENCE_END.search(last.group())
            )
            if is_long or text.count("\n", last.end(), piece.start()) > 1:
                yield passage
                passage, words = [], 0
        passage.append(piece)
        run = piece.group()
        words += run.count(" ") + 1 if word_space else len(run) / CHARACTERS_IN_UNSPACED_WORD
    if passage:
        yield passage
