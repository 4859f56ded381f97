"""Finds the verbs of a Russian text, with the clues that their context gives to their classes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from verbspace.languages.base import Mention
from verbspace.languages.ru.homographs import is_twin, shares_in_place
from verbspace.languages.ru.tokens import Option, Passage, Word, in_clause

RUSSIAN = re.compile(r"[а-я-]+")
ASPECTS = {"perf": "perfective", "impf": "imperfective"}
TWIN_CERTAINTY = 0.6
"""Treebanks call a participle that is listed as an adjective too now one, now the other."""
MAX_UNKNOWN_VERB = 40


def mentions(passage: Passage) -> Iterator[Mention]:
    for position, word in enumerate(passage.words):
        if len(word.text) > 1 and any(option.is_verb for option in word.options):
            if mention := _listed_verb(passage, position):
                yield mention
        elif word.look == "unknown" and _may_be_new_verb(passage, position):
            clues = partial(_clues, passage, position, "unknown")
            yield Mention(*passage.matches[position].span(), {word.text: 1.0}, None, clues)


def _may_be_new_verb(passage: Passage, position: int) -> bool:
    word = passage.words[position]
    named = word.capitalised and position > 0 and passage.words[position - 1].text[:1].isalnum()
    return (
        3 < len(word.text) < MAX_UNKNOWN_VERB and bool(RUSSIAN.fullmatch(word.text)) and not named
    )


def _listed_verb(passage: Passage, position: int) -> Mention | None:
    options = passage.words[position].options
    shares = shares_in_place(passage.place(position)) if len(options) > 1 else [1.0]
    verbs = [(share, o) for share, o in zip(shares, options, strict=True) if o.is_verb]
    certainty = sum(share for share, _ in verbs) if len(verbs) < len(options) else 1.0
    if certainty < 0.5:
        return None
    verbs.sort(key=lambda verb: -verb[0])
    lemmas: dict[str, float] = defaultdict(float)
    for share, verb in verbs:
        lemmas[verb.lemma] += share / certainty
    has_twin = any(is_twin(option, passage.words[position]) for option in options)
    marks = frozenset().union(*(verb.grammemes for _, verb in verbs))
    return Mention(
        *passage.matches[position].span(),
        lemmas,
        min(certainty, TWIN_CERTAINTY) if has_twin else certainty,
        partial(_clues, passage, position, _form_name(verbs[0][1])),
        frozenset(label for mark, label in ASPECTS.items() if mark not in marks),
    )


def _form_name(verb: Option) -> str:
    """Never with the tense of a non-past form, which would give its aspect away."""
    if verb.form == "participle" and "pssv" in verb.grammemes:
        return "passive participle"
    return verb.form


def _clues(passage: Passage, position: int, form: str) -> list[str]:
    _, before, after = passage.place(position)
    left, right = in_clause(before), in_clause(after)
    clues = [
        "",
        f"after {before[0].look}",
        f"before {after[0].look}",
        *(f"after word {lemma}" for lemma in _telling_words(left[:4])),
        *(f"before word {lemma}" for lemma in _telling_words(right[:2])),
        *(f"opened by {word.look}" for word in before[len(left) : len(left) + 1]),
        *_nearest_aspect("after", before),
        *_nearest_aspect("before", after),
    ]
    return [
        *(f"{form}: {clue}" for clue in clues),
        *(f"adverb {word.text}" for word in (*left, *right[:2]) if word.look == "ADV"),
        _nominal("next", right),
        _nominal("last", left),
    ]


def _telling_words(words: Sequence[Word]) -> Iterator[str]:
    """Adverbs, particles, pronouns and verbs: завтра, долго, не, начать."""
    options = (word.options[0] for word in words if word.options)
    return (option.lemma for option in options if not option.cases or option.form == "PRON")


def _nearest_aspect(side: str, words: Sequence[Word]) -> Iterator[str]:
    """Verbs in a row tend to share their aspect."""
    for distance, word in enumerate(words):
        verb = word.options[0] if word.options else None
        if verb and verb.is_verb and len(marks := verb.grammemes & ASPECTS.keys()) == 1:
            joined = any(between.text == "и" for between in words[:distance])
            yield f"{side} {verb.form} {min(marks)}, joined {joined}"
            return


def _nominal(side: str, words: Sequence[Word]) -> str:
    """The cases of the nearest phrase, which show whether it can be an object."""
    looks = (word.look for word in words if word.look not in ("ADV", "не", "же", "бы", "ли"))
    return f"{side} phrase {next(looks, 'none')}"
