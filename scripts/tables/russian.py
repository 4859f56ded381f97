"""How common each reading of a Russian homograph is, and what its place says of it."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import wordfreq
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from tables.common import sampled_text, write_table
from verbspace.building.progress import tracked
from verbspace.languages.ru import analyses, homographs
from verbspace.languages.ru.analyses import Analysis
from verbspace.languages.ru.language import LANGUAGE
from verbspace.languages.ru.tokens import Passage, Place
from verbspace.shipped import SHIPPED

FORMS, ROUNDS = 300_000, 12
CHARACTERS = 5_000_000
SURE = 0.9
MIN_CLUE_USES, MIN_WEIGHT = 8, 0.03

Forms = list[tuple[float, Sequence[Analysis]]]


def frequency() -> None:
    """The uses of Russian lexemes and tags, estimated from wordfreq's counts of forms."""
    counts: dict[str, float] = defaultdict(float)
    for form in wordfreq.top_n_list("ru", FORMS):
        counts[LANGUAGE.fold(form)] += 1e9 * wordfreq.get_frequency_dict("ru")[form]
    forms: Forms = [
        (count, analyses.parsed(LANGUAGE.morph, form))
        for form, count in tracked("read forms", counts.items())
        if LANGUAGE.morph.word_is_known(form)
    ]
    table: dict[str, float] = {}
    for _ in tracked("share out homographs", range(ROUNDS)):
        table = _reestimated(forms, table)
    wanted = {
        name
        for _, readings in forms
        if analyses.is_verb_homograph(readings)
        for reading in readings
        for name in (reading.lexeme, reading.tag)
    }
    write_table(SHIPPED / analyses.FREQUENCY_TABLE, ([n, f"{table[n]:.2g}"] for n in wanted))


def _reestimated(forms: Forms, table: dict[str, float]) -> dict[str, float]:
    """Shares each form's uses among its readings as the last estimate would, and counts again."""
    lexemes: dict[str, float] = defaultdict(float)
    kinds: dict[str, float] = defaultdict(float)
    tags: dict[tuple[str, str], float] = defaultdict(float)
    for count, readings in forms:
        odds = [table[r.lexeme] * table[r.tag] if table else r.score for r in readings]
        total = sum(odds)
        for reading, part in zip(readings, odds, strict=True):
            uses = count * part / total + 1e-3
            lexemes[reading.lexeme] += uses
            # The root keeps быть and a few others from setting the shares of all verbs' tags.
            weight = uses / table.get(reading.lexeme, count) ** 0.5
            kinds[reading.kind] += weight
            tags[reading.tag, reading.kind] += weight
    shares = {tag: weight / kinds[kind] for (tag, kind), weight in tags.items()}
    return {name: max(uses, analyses.RARE_LEXEME) for name, uses in lexemes.items()} | shares


def homograph_weights(corpus: list[Path]) -> None:
    """The weights that choose among the readings of a Russian homograph in a text."""
    places = [place for text in sampled_text(corpus, LANGUAGE, CHARACTERS) for place in _sure(text)]
    strangers = random.Random(0).sample([place.word.options[0] for place in places], len(places))
    rows = (
        homographs.fit_clues(option, place)
        for place, stranger in zip(tracked("read places", places), strangers, strict=True)
        for option in (place.word.options[0], stranger)
    )
    counter = CountVectorizer(analyzer=list, min_df=MIN_CLUE_USES, binary=True)
    model = LogisticRegression(C=0.3, fit_intercept=False, solver="liblinear", tol=1e-3)
    model.fit(counter.fit_transform(rows), [True, False] * len(places))
    weights = zip(counter.get_feature_names_out(), model.coef_[0], strict=True)
    write_table(
        SHIPPED / homographs.WEIGHTS_TABLE,
        ([clue, f"{weight:.2f}"] for clue, weight in weights if abs(weight) >= MIN_WEIGHT),
    )


def _sure(text: str) -> Iterator[Place]:
    """The places of words that are nearly always read one way."""
    passage = Passage(text, LANGUAGE.word)
    for position, word in enumerate(passage.words):
        if word.options and word.options[0].share >= SURE * sum(o.share for o in word.options):
            yield passage.place(position)
