"""Finds the verbs of a Russian text, weighing each ambiguous form against its neighbours."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from verbspace.languages.base import Mention

LETTER = r"[^\W\d_][\u0300\u0301\u0306\u0308\u00ad]*"
TOKEN = re.compile(rf"(?:{LETTER})+(?:-(?!(?:ка|то|таки|с)\b)(?:{LETTER})+)*|\d+|[^\s-]")
NOT_RUSSIAN = re.compile(r"[іїєґўјљњђћџѓќѕәғқңөұүһ]|ъ(?![еюя]|$)")
RUSSIAN = re.compile(r"[а-я-]+")

# Only an imperfective infinitive can follow these.
PHASE_VERBS = frozenset(
    (
        "быть начать начинать стать продолжать продолжить перестать переставать прекратить"
        " кончить привыкнуть любить уметь учиться научиться приняться"
    ).split()
)
ONE_TIME_VERBS = frozenset(["удаться", "успеть", "суметь", "забыть", "смочь", "решить"])
HABITUAL = frozenset(
    ("всегда часто обычно постоянно иногда редко долго регулярно активно широко ежедневно").split()
)
CASES = frozenset({"nomn", "gent", "datv", "accs", "ablt", "loct"})
NUMBERS = frozenset({"sing", "plur"})
WINDOW = 4
STRONG, WEAK = 50.0, 4.0


class Analysis(NamedTuple):
    lemma: str
    pos: str
    grammemes: frozenset[str]
    score: float


Word = tuple[str, Sequence[Analysis]]


def mentions(
    text: str,
    normalise: Callable[[str], str],
    analyse: Callable[[str], Sequence[Analysis]],
    is_biaspectual: Callable[[str], bool],
) -> Iterator[Mention]:
    matches = list(TOKEN.finditer(text))
    forms = {form: normalise(form) for form in {match.group() for match in matches}}
    known = {form: (word, analyse(word[:100])) for form, word in forms.items()}
    words = [known[match.group()] for match in matches]
    for position, (word, analyses) in enumerate(words):
        if analyses and not any(analysis.pos == "VERB" for analysis in analyses):
            continue
        match = matches[position]
        before = _clause_part(words[max(position - WINDOW, 0) : position][::-1])
        after = _clause_part(words[position + 1 : position + 1 + WINDOW])
        named = bool(before) and match.group().istitle()
        if not analyses:
            if 3 < len(word) < 40 and RUSSIAN.fullmatch(word) and not named:
                yield Mention(*match.span(), word, None, _leanings(False, after))
            continue
        weights = [a.score * _fit(a, before, after, named) for a in analyses]
        verbs = [
            (weight, a) for weight, a in zip(weights, analyses, strict=True) if a.pos == "VERB"
        ]
        certainty = sum(weight for weight, _ in verbs) / sum(weights)
        if certainty >= 0.5:
            best = max(verbs, key=lambda verb: (verb[0], "impf" in verb[1].grammemes))[1]
            aspects = {"perf" in a.grammemes for _, a in verbs if a.lemma == best.lemma}
            if len(aspects) > 1 and is_biaspectual(best.lemma):
                perfective = _reads_as_perfective(best, before)
            else:
                perfective = aspects == {True}
            leanings = _leanings(perfective, after)
            yield Mention(*match.span(), best.lemma, certainty, leanings)


def _clause_part(words: Sequence[Word]) -> Sequence[Word]:
    """The words up to the nearest punctuation mark."""
    stop = next((i for i, (word, _) in enumerate(words) if not word[:1].isalnum()), len(words))
    return words[:stop]


def _best(words: Sequence[Word]) -> list[Analysis]:
    return [analyses[0] for _, analyses in words if analyses]


def _fit(reading: Analysis, before: Sequence[Word], after: Sequence[Word], named: bool) -> float:
    """How much likelier the context makes this reading than its frequency alone."""
    previous = next(iter(_best(before[:1])), None)
    following = next(iter(_best(after[:1])), None)
    grammemes = reading.grammemes
    if reading.pos == "PROPN":
        return STRONG if named else 1.0
    if reading.pos == "INTJ" or "Prnt" in grammemes:
        return 1 / STRONG**2  # здравствуйте and значит are still forms of their verbs
    if reading.pos == "NOUN":
        if previous is None:
            return 1.0
        modifier = previous.pos in ("ADJ", "DET") and "ADJS" not in previous.grammemes
        if modifier and any(_agree(other, reading) for other in before[0][1]):
            return STRONG if previous.pos == "ADJ" or "nomn" not in grammemes else WEAK
        genitive = previous.pos == "NUM" and "gent" in grammemes
        return STRONG if genitive else 1.0
    if reading.pos != "VERB" or "PRTF" in grammemes or "PRTS" in grammemes:
        return 1.0
    if previous is not None and previous.pos == "ADP":
        return 1 / STRONG**2
    near = _best(before)
    if "INFN" in grammemes:
        return STRONG if any(map(_takes_infinitive, near[:2])) else 1.0
    fit = 1.0
    if previous is not None and "VERB" in grammemes and "impr" not in grammemes:
        if previous.lemma == "не":
            fit *= WEAK
        if any(_is_subject(other, reading) for other in near[:2]):
            fit *= STRONG
        elif "past" in grammemes and not any(
            "VERB" in word.grammemes for word in (*near, *_best(after))
        ):
            # A clause wants a verb. After a noun in the nominative it wants one even more.
            fit *= WEAK * (WEAK if {"NOUN", "nomn"} <= previous.grammemes else 1)
    if following is not None and "INFN" in following.grammemes and _takes_infinitive(reading):
        fit *= STRONG
    return fit


def _agree(modifier: Analysis, noun: Analysis) -> bool:
    shared = modifier.grammemes & noun.grammemes
    gendered = "plur" in shared or bool(shared & {"masc", "femn", "neut"})
    return bool(shared & CASES) and bool(shared & NUMBERS) and gendered


def _is_subject(word: Analysis, verb: Analysis) -> bool:
    shared = word.grammemes & verb.grammemes
    if word.pos != "PRON" or "nomn" not in word.grammemes or not shared & NUMBERS:
        return False
    if "past" in verb.grammemes:
        return "3per" not in word.grammemes or bool(shared & {"masc", "femn", "neut", "plur"})
    return bool(shared & {"1per", "2per", "3per"})


def _takes_infinitive(word: Analysis) -> bool:
    modal = word.lemma in ("мочь", "хотеть", "должен", "надо", "нужно", "можно", "чтобы")
    return modal or word.lemma in PHASE_VERBS or word.lemma in ONE_TIME_VERBS


def _leanings(perfective: bool, after: Sequence[Word]) -> tuple[str, str]:
    has_object = any("accs" in word.grammemes for word in _best(after[:1]))
    return (
        "perfective" if perfective else "imperfective",
        "transitive" if has_object else "intransitive",
    )


def _reads_as_perfective(verb: Analysis, before: Sequence[Word]) -> bool:
    lemmas = {word.lemma for word in _best(before)}
    grammemes = verb.grammemes
    if lemmas & HABITUAL or ("INFN" in grammemes and lemmas & PHASE_VERBS):
        return False
    if "INFN" in grammemes:
        return "не" not in lemmas or bool(lemmas & ONE_TIME_VERBS)
    # With no other sign, a past form reports a finished event and a present one a habit.
    return "past" in grammemes
