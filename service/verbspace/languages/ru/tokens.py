"""A Russian text as words, each with the things that it could be."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from verbspace.languages.ru.analyses import Analysis

LETTER = r"[^\W\d_][\u0300\u0301]?"
TOKEN = re.compile(rf"(?:{LETTER})+(?:-(?!(?:ка|то|таки|де|с)\b)(?:{LETTER})+)*|\d+|\n|[^\s-]| -")
SENTENCE_ENDS = frozenset(".!?\n")
CLAUSE_OPENERS = frozenset("и а но или либо что чтобы если когда как чем где пока хотя".split())
CASES = {"gen2": "gent", "loc2": "loct", "acc2": "accs"} | {
    case: case for case in ("nomn", "gent", "datv", "accs", "ablt", "loct")
}
FINITE = frozenset({"past", "nonpast", "imperative"})
VERB_FORMS = FINITE | {"infinitive", "gerund", "participle", "short participle"}
FUNCTION_WORDS = frozenset({"ADP", "CCONJ", "PART"})
WINDOW = 8


class Option(NamedTuple):
    """The readings of a word that share a lemma and a form, whatever their case or aspect."""

    lemma: str
    form: str
    """One of VERB_FORMS, or else a part of speech."""
    share: float
    analyses: tuple[Analysis, ...]
    grammemes: frozenset[str]
    cases: str

    @property
    def is_verb(self) -> bool:
        return self.form in VERB_FORMS


class Word(NamedTuple):
    text: str
    capitalised: bool
    options: tuple[Option, ...]
    """Likeliest first. Empty for punctuation and for what the dictionary lacks."""
    look: str
    """What it is to its neighbours: itself if it is a function word, and else its usual form."""

    @property
    def ends_clause(self) -> bool:
        return not self.text[:1].isalnum() or self.text in CLAUSE_OPENERS


class Place(NamedTuple):
    """A word with the rest of its sentence, nearest first on each side."""

    word: Word
    before: Sequence[Word]
    after: Sequence[Word]


EDGE = Word(".", False, (), ".")


def word_of(typed: str, text: str, analyses: Sequence[Analysis]) -> Word:
    groups = defaultdict(list)
    for analysis in analyses:
        groups[analysis.lemma, _form(analysis)].append(analysis)
    options = sorted(
        (_option(*key, group) for key, group in groups.items()), key=lambda option: -option.share
    )
    if not options:
        look = "number" if text.isdigit() else "unknown" if text[:1].isalpha() else typed.strip()
    elif options[0].form in FUNCTION_WORDS:
        look = text
    else:
        look = f"{options[0].form} {options[0].cases}".strip()
    return Word(text, typed.istitle(), tuple(options), look or ".")


class Passage:
    def __init__(self, text: str, read: Callable[[str], Word]) -> None:
        self.matches = list(TOKEN.finditer(text))
        self.words = [read(match[0]) for match in self.matches]

    def place(self, position: int) -> Place:
        before = self.words[max(position - WINDOW, 0) : position][::-1]
        after = self.words[position + 1 : position + 1 + WINDOW]
        return Place(self.words[position], list(_in_sentence(before)), list(_in_sentence(after)))


def in_clause(words: Sequence[Word]) -> Sequence[Word]:
    return words[: next((i for i, word in enumerate(words) if word.ends_clause), len(words))]


def _in_sentence(words: Sequence[Word]) -> Iterator[Word]:
    """Up to and with the mark that ends it, so never empty."""
    for word in words:
        yield word
        if word.look in SENTENCE_ENDS:
            return
    if len(words) < WINDOW:
        yield EDGE


def _option(lemma: str, form: str, analyses: list[Analysis]) -> Option:
    grammemes = frozenset().union(*(analysis.grammemes for analysis in analyses))
    cases = "+".join(sorted({CASES[case] for case in grammemes & CASES.keys()}))
    share = sum(analysis.score for analysis in analyses)
    return Option(lemma, form, share, tuple(analyses), grammemes, cases)


def _form(analysis: Analysis) -> str:
    marks = (
        ("INFN", "infinitive"),
        ("GRND", "gerund"),
        ("PRTF", "participle"),
        ("PRTS", "short participle"),
        ("ADJS", "short adjective"),
        ("PRED", "predicative"),
        ("impr", "imperative"),
        ("past", "past"),
        ("VERB", "nonpast"),
    )
    return next((form for mark, form in marks if mark in analysis.grammemes), analysis.pos)
