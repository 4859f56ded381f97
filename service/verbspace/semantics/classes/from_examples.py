"""Classes that the caller defines on the spot, by labelled examples."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold

from verbspace.arrays import Array, rounded
from verbspace.errors import BadInput
from verbspace.semantics.classes.classifier import verdict
from verbspace.semantics.space.batch import for_known_words
from verbspace.semantics.space.search import Answer, Space
from verbspace.semantics.space.terms import Term, find_term, vectors_of

MIN_EXAMPLES = 2
FOLDS = 5


def classify_by_examples(
    space: Space, examples: Mapping[str, Sequence[str]], words: Sequence[str]
) -> Answer:
    labelled, skipped = _known_examples(space, examples)
    labels = list(examples)
    ids = {label: position for position, label in enumerate(labels)}
    vectors = vectors_of(list(labelled))
    classes = np.array([ids[label] for label in labelled.values()])
    model = _fit(vectors, classes)

    def answer(terms: list[Term]) -> Iterator[Answer]:
        for chances in rounded(model.predict_proba(vectors_of(terms))):
            yield verdict(labels, chances, "model")

    folds = StratifiedKFold(min(FOLDS, np.bincount(classes).min()), shuffle=True, random_state=0)
    right = sum(
        int((_fit(vectors[train], classes[train]).predict(vectors[test]) == classes[test]).sum())
        for train, test in folds.split(vectors, classes)
    )
    return {
        "items": for_known_words(space, words, answer),
        "accuracy": round(right / len(classes), 6),
        "folds": int(folds.n_splits),
        "skipped": skipped,
    }


def _fit(vectors: Array, classes: Array) -> Any:
    # Unit vectors are short, so the default penalty would leave every class about equally likely.
    return LogisticRegression(C=20, class_weight="balanced", tol=1e-3).fit(vectors, classes)


def _known_examples(
    space: Space, examples: Mapping[str, Sequence[str]]
) -> tuple[dict[Term, str], list[str]]:
    if len(examples) < 2:
        raise BadInput("examples", "Too few labels: give examples for at least two.")
    labelled: dict[Term, str] = {}
    skipped = []
    for label, members in examples.items():
        for word in members:
            term = find_term(space, word)
            if term is None:
                skipped.append(word)
            elif labelled.setdefault(term, label) != label:
                both = f"'{labelled[term]}' and '{label}'"
                raise BadInput(
                    "examples", f"'{word}' is under two labels, {both}. Keep it under one."
                )
    if 2 * len(skipped) > sum(map(len, examples.values())):
        some = ", ".join(skipped[:5])
        raise BadInput(
            "examples", f"Most of the examples are unknown to this model, such as {some}."
        )
    names, sizes = np.unique(
        np.array([*labelled.values(), *examples], dtype=object), return_counts=True
    )
    for label, size in zip(names, sizes - 1, strict=True):
        if size < MIN_EXAMPLES:
            unknown = [word for word in examples[label] if word in skipped]
            raise BadInput(
                "examples",
                f"Too few examples for '{label}': each label needs {MIN_EXAMPLES} known words,"
                f" and it has {size}." + "".join(f" '{word}' is unknown." for word in unknown[:5]),
            )
    return labelled, skipped
