"""The kinds of common Russian nouns, spread from a labelled few by their vectors and endings."""

from collections.abc import Iterator
from pathlib import Path

import wordfreq
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score

from tables.common import Source, write_table
from verbspace.arrays import unit
from verbspace.languages.ru import old_spelling, word_lists
from verbspace.languages.ru.analyses import parsed
from verbspace.languages.ru.language import LANGUAGE
from verbspace.languages.ru.mentions import RUSSIAN
from verbspace.shipped import SHIPPED

LABELLED = Path(__file__).with_name("ru-noun-kinds.toml")
FORMS = 200_000
LIVING = ("person", "animal")
MIN_CONFIDENCE = {"animal": 0.8, "group": 0.8, "time": 0.85, "tool": 0.85, "place": 0.65}
"""The labelled nouns are common ones, and rare nouns drift into these kinds."""
MIN_PLAIN_CONFIDENCE = 0.5
MIN_CONCRETE = 0.8
ENDING_WEIGHT = 0.2


def kinds() -> None:
    """The kinds of Russian nouns. The dictionary tells the living from the rest."""
    lists = word_lists.read_lists(LABELLED)
    table = {noun: kind for kind, nouns in lists.items() for noun in nouns}
    source, animacy = Source("ru"), _common_nouns()
    guessed: dict[str, str] = {}
    for living in (True, False):
        known = {noun: kind for noun, kind in table.items() if (kind in LIVING) == living}
        nouns = [noun for noun, animate in animacy.items() if animate == living]
        guessed |= _classified(source, known, nouns)
    write_table(SHIPPED / word_lists.KINDS_TABLE, (guessed | table).items())


def _common_nouns() -> dict[str, bool]:
    """Whether each is animate, under the commoner of its spellings."""
    frequency = wordfreq.get_frequency_dict("ru")
    animacy: dict[str, bool] = {}
    for form in wordfreq.top_n_list("ru", FORMS):
        if len(form) > 2 and LANGUAGE.morph.word_is_known(form):
            best = parsed(LANGUAGE.morph, form)[0]
            if (
                best.pos == "NOUN"
                and "Abbr" not in best.grammemes
                and RUSSIAN.fullmatch(best.lemma)
            ):
                noun = max(old_spelling.variants(best.lemma), key=lambda v: frequency.get(v, 0))
                noun = noun if noun in frequency else best.lemma
                animacy.setdefault(word_lists.headwords().get(noun, noun), "anim" in best.grammemes)
    return animacy


def _classified(
    source: Source, known: dict[str, str], nouns: list[str]
) -> Iterator[tuple[str, str]]:
    teachers = sorted(noun for noun in known if noun in source.rows)
    words = teachers + [noun for noun in nouns if noun in source.rows]
    endings = CountVectorizer(analyzer=lambda word: [word[-size:] for size in (2, 3, 4)])
    vectors = unit(source.vectors[source.rows_of(words)])
    signals = sparse.hstack([vectors, ENDING_WEIGHT * endings.fit_transform(words)]).tocsr()
    taught, labels = signals[: len(teachers)], [known[noun] for noun in teachers]
    model = LogisticRegression(C=20, max_iter=500)
    accuracy = cross_val_score(model, taught, labels).mean()
    print(f"{', '.join(sorted(set(labels)))}: {accuracy:.3f} right, cross-validated")
    shares = model.fit(taught, labels).predict_proba(signals)
    for word, row in zip(words, shares, strict=True):
        if kind := _sure_kind(dict(zip(model.classes_, row, strict=True))):
            yield word, kind


def _sure_kind(shares: dict[str, float]) -> str | None:
    best = max(shares, key=shares.__getitem__)
    if shares[best] >= MIN_CONFIDENCE.get(best, MIN_PLAIN_CONFIDENCE):
        return best
    return "thing" if shares.get("thing", 0) + shares.get("tool", 0) >= MIN_CONCRETE else None
