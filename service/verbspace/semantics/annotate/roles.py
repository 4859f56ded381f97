"""English verbs and their participants, from a parse of the text."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

from verbspace.errors import UnknownWord
from verbspace.languages.base import Mention
from verbspace.languages.en.clauses import Clause, clauses
from verbspace.languages.parser import Parser
from verbspace.languages.syntax import Token
from verbspace.semantics.model import Model
from verbspace.semantics.roles.fit import fit
from verbspace.semantics.roles.tables import FEATURE_ROLES, features
from verbspace.semantics.space.search import Answer

PIECE = re.compile(r"\S{1,60}")
SENTENCE_END = re.compile(r"[.!?]\W*$")
PIECES_IN_PASSAGE = 150
MODIFIERS = ("det", "amod", "compound", "nummod", "nmod:poss")
PEOPLE = frozenset(("i me we us you he him she her they them").split())
FEATURES_SHOWN = 5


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


def _verb_clauses(parser: Parser, text: str) -> Iterator[Clause]:
    """The parser is given single spaces, as it was trained on, and offsets are mapped back."""
    passages = list(_passages(text))
    parsed = parser.parse(" ".join(piece.group() for piece in passage) for passage in passages)
    for passage, sentences in zip(passages, parsed, strict=True):
        starts = [0, *accumulate(len(piece.group()) + 1 for piece in passage)]
        for sentence in sentences:
            for token in sentence:
                piece = bisect_right(starts, token.start) - 1
                token.start += passage[piece].start() - starts[piece]
            yield from (clause for clause in clauses(sentence) if clause.predicate.pos == "VERB")


def english_mentions(parser: Parser, text: str) -> Iterator[Mention]:
    for clause in _verb_clauses(parser, text):
        verb = clause.predicate
        has_patient = clause.passive or any(role == "patient" for role, _ in clause.arguments)
        leanings = (
            "transitive" if has_patient else "intransitive",
            "stative" if verb.tag in ("VBZ", "VBP") or verb.lemma == "have" else "dynamic",
        )
        yield Mention(verb.start, verb.end, verb.lemma, 1.0, leanings)


def role_spans(model: Model, text: str) -> Iterator[Answer]:
    """The parser gives no probabilities, so every confidence is 1."""
    roles = model.require_roles()
    assert model.parser is not None

    @cache
    def typical(verb: str, role: str) -> list[Answer]:
        found = features(roles.tables, [verb], role, FEATURES_SHOWN)[0]
        return found["results"] if isinstance(found, dict) else []

    @cache
    def fit_of(verb: str, role: str, noun: str) -> float | None:
        try:
            found = fit(model.space, roles.tables, roles.fit, verb, role, [noun])[0]
        except UnknownWord:
            return None
        return found["score"] if isinstance(found, dict) else None

    for clause in _verb_clauses(model.parser, text):
        if clause.lemma == "be":
            continue
        verb = {"start": clause.predicate.start, "end": clause.predicate.end, "key": clause.lemma}
        yield {**verb, "label": "verb", "confidence": 1.0}
        for role, head in clause.arguments:
            if role in FEATURE_ROLES:
                noun = (
                    "person" if head.lemma in PEOPLE else head.lemma if head.pos == "NOUN" else None
                )
                yield {
                    "start": _phrase_start(head),
                    "end": head.end,
                    "label": role,
                    "confidence": 1.0,
                    "key": head.lemma,
                    "verb": dict(verb),
                    "fit": fit_of(clause.lemma, role, noun) if noun else None,
                    "features": typical(clause.lemma, role),
                }


def _phrase_start(token: Token) -> int:
    while before := [word for word in token.dependents(*MODIFIERS) if word.index < token.index]:
        token = before[0]
    return token.start
