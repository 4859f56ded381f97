"""Simpler ways to classify a word, for comparison."""

from collections import Counter
from collections.abc import Sequence

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.model_selection import GroupKFold, cross_val_score
from sklearn.pipeline import make_pipeline

from verbspace.evaluate.report import mean
from verbspace.languages.base import MIXED, OTHER, Example
from verbspace.semantics.space.search import Space

THESIS_SEEDS, THESIS_OTHER_SEEDS = 100, 858
THESIS_FOLDS = 10
LEMMAS_SEARCHED = 20_000

Guess = tuple[str | None, float | None]
"""A label, and a confidence if the method has one."""


def by_affixes(taught: Sequence[Example], words: Sequence[str]) -> list[Guess]:
    def affixes(word: str) -> list[str]:
        return [affix for size in range(1, 6) for affix in (f"{word[:size]}-", f"-{word[-size:]}")]

    model = make_pipeline(
        CountVectorizer(analyzer=affixes), SGDClassifier(alpha=1e-5, random_state=0)
    )
    model.fit([example.word for example in taught], [example.label for example in taught])
    return [(label, None) for label in model.predict(words)]


def by_thesis(
    space: Space, name: str, tests: Sequence[Example]
) -> tuple[list[Guess], float | None]:
    """Rogers 4.1.2: vectors alone. Also gives its cross-validated accuracy on its own seeds."""
    seeds = _thesis_seeds(
        space, name, {space.vocabulary.language.family(test.lemma) for test in tests}
    )
    if len({seed.lemma for seed in seeds.values() if seed.label != OTHER}) < THESIS_FOLDS:
        return [(None, None)] * len(tests), None
    _, lemmas, labels = zip(*seeds.values(), strict=True)
    vectors, model = space.vectors[list(seeds)], LogisticRegression(C=10, max_iter=500)
    folded = cross_val_score(model, vectors, labels, groups=lemmas, cv=GroupKFold(THESIS_FOLDS))
    rows = [space.vocabulary.row_spelt(test.word) for test in tests]
    chances = model.fit(vectors, labels).predict_proba(space.vectors[rows])
    guesses: list[Guess] = [
        (model.classes_[own.argmax()], own.max()) if row >= 0 else (None, None)
        for row, own in zip(rows, chances, strict=True)
    ]
    return guesses, mean(folded)


def _thesis_seeds(space: Space, name: str, held_out: set[str]) -> dict[int, Example]:
    """Every form of the commonest lemmas of each class, by row."""
    vocabulary, language = space.vocabulary, space.vocabulary.language
    taken = Counter[str]()
    seeds: dict[int, Example] = {}
    for lemma in vocabulary.lemmas.take(range(min(len(vocabulary.lemmas), LEMMAS_SEARCHED))):
        label, *rivals = language.dictionary_class(name, lemma) or MIXED
        room = taken[label] < (THESIS_OTHER_SEEDS if label == OTHER else THESIS_SEEDS)
        if room and not rivals and label not in MIXED and language.family(lemma) not in held_out:
            taken[label] += 1
            for form in language.forms(lemma):
                seeds |= dict.fromkeys(vocabulary.spelt(form), Example(form, lemma, label))
    return seeds
