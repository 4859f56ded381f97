"""Which of its readings a word has in its place: стекла as "of glass", or as "flowed down".

The weights tell real words from words drawn at random, in places where the real one is no
homograph. They so measure how much likelier a place makes a reading than its frequency alone.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile

from verbspace.languages.ru.tokens import CASES, FINITE, Option, Place, Word, in_clause
from verbspace.shipped import shipped_table

WEIGHTS_TABLE = "ru/homographs.tsv.xz"
NUMBERS = frozenset({"sing", "plur"})
GENDERS = frozenset({"masc", "femn", "neut"})
PERSONS = frozenset({"1per", "2per", "3per"})
MODIFIERS = frozenset({"ADJ", "DET", "participle"})
NOMINALS = frozenset({"NOUN", "PROPN", "PRON"})
FROZEN_FORM = 1e-3
"""The dictionary lists здравствуйте and значит apart, but they are still forms of their verbs."""
TWINS = {"ADJ": "participle", "short adjective": "short participle", "ADV": "gerund"}
TWIN = 0.05
"""Likewise вышитый as an adjective and сидя as an adverb, unless they are used as little else."""
CONTEXT_TRUST = 0.8
"""The weights come from edited prose, and much text is looser."""


def shares_in_place(place: Place) -> list[float]:
    """The probability of each of the word's options."""
    weights = fit_weights()
    odds = []
    for option in place.word.options:
        frozen = bool(option.grammemes & {"INTJ", "Prnt"})
        discount = FROZEN_FORM if frozen else TWIN if is_twin(option, place.word) else 1
        fit = sum(weights.get(clue, 0.0) for clue in fit_clues(option, place))
        odds.append(option.share * discount * math.exp(CONTEXT_TRUST * fit))
    return [part / sum(odds) for part in odds]


def is_twin(option: Option, word: Word) -> bool:
    return any(other.form == TWINS.get(option.form) for other in word.options)


@cache
def fit_weights() -> dict[str, float]:
    return {clue: float(weight) for clue, weight in shipped_table(WEIGHTS_TABLE).items()}


def fit_clues(option: Option, place: Place) -> list[str]:
    previous, following = place.before[0], place.after[0]
    left, right = in_clause(place.before), in_clause(place.after)
    has_verb = any(map(_is_finite, (*left, *right)))
    clues = [
        "",
        f"after {previous.look}",
        f"before {following.look}",
        f"clause has verb {has_verb}",
        f"clause has verb {has_verb}, opens {not left}, closes {not right}",
        f"clause has verb {has_verb}, subject {any(map(_is_nominative, left))}",
        f"capital {place.word.capitalised}, first {not previous.text[:1].isalnum()}",
        f"sentence ends {place.after[-1].look == '!'}",
    ]
    if previous.options and previous.options[0].form == "ADP":
        clues.append("after a preposition")
    if option.cases:
        clues += [f"{option.cases} after {previous.look}", *_agreement(option, previous, following)]
    if option.is_verb:
        clues.append(f"object {'tran' in option.grammemes} before {following.look}")
    if option.form in FINITE:
        clues += _verb_agreement(option, place, left, right)
    if option.form == "infinitive":
        clues += (f"after word {w.options[0].lemma}" for w in left[:3] if _may_govern(w))
    return [f"{option.form}: {clue}" for clue in clues]


def _agreement(option: Option, previous: Word, following: Word) -> Iterator[str]:
    for side, word in (("after", previous), ("before", following)):
        if word.options and (form := word.options[0].form) in MODIFIERS | NOMINALS:
            yield f"{side} {form}, agrees {_agree(option, word.options[0])}"


def _verb_agreement(
    verb: Option, place: Place, left: Sequence[Word], right: Sequence[Word]
) -> Iterator[str]:
    for side, words in (("after", left), ("before", right)):
        near = takewhile(lambda word: not _is_finite(word), words[:4])
        nominals = (word.options[0] for word in near if word.options)
        subjects = (n for n in nominals if n.form in NOMINALS and "nomn" in n.grammemes)
        if subject := next(subjects, None):
            yield f"{side} {subject.form} {subject.cases}, agrees {_is_subject(subject, verb)}"
    marks = NUMBERS | GENDERS | PERSONS
    for word in filter(_is_finite, (*place.before, *place.after)):
        other = word.options[0]
        yield f"near {other.form}, alike {other.grammemes & marks == verb.grammemes & marks}"


def _is_finite(word: Word) -> bool:
    return bool(word.options) and word.options[0].form in FINITE and word.options[0].share > 0.9


def _is_nominative(word: Word) -> bool:
    return word.look in ("NOUN nomn", "PRON nomn", "PROPN nomn")


def _may_govern(word: Word) -> bool:
    return bool(word.options) and not word.options[0].cases


def _agree(one: Option, other: Option) -> bool:
    shared = (a.grammemes & b.grammemes for a in one.analyses for b in other.analyses)
    return any(
        marks & CASES.keys() and ("plur" in marks or ("sing" in marks and marks & GENDERS))
        for marks in shared
    )


def _is_subject(nominal: Option, verb: Option) -> bool:
    for reading in nominal.analyses:
        marks = reading.grammemes
        if "nomn" not in marks or not marks & verb.grammemes & NUMBERS:
            continue
        if verb.form != "past":
            if (marks & PERSONS or {"3per"}) & verb.grammemes:
                return True
        elif "plur" in marks or not marks & GENDERS or marks & GENDERS & verb.grammemes:
            return True
    return False
