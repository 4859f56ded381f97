#!/usr/bin/env python
"""Fits the few weights in `models/en/blend.toml`, and scores them on verbs left out of the fit."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
import typer
from scipy.stats import spearmanr
from sklearn.linear_model import LogisticRegression, Ridge

from verbspace.arrays import Array, top
from verbspace.build.corpus.cluster import Cluster
from verbspace.build.readers.corpus import Corpus
from verbspace.build.recipe import RoleSettings
from verbspace.build.roles.blend import Blend
from verbspace.build.roles.constructions import stem, word_of
from verbspace.build.roles.distillation import Distiller
from verbspace.build.roles.evidence import gather_evidence
from verbspace.build.roles.fitting import fit_for
from verbspace.build.roles.masked_model import MaskedModel
from verbspace.build.roles.verbs import choose_verbs
from verbspace.errors import UnknownWord
from verbspace.evaluate.fit import read_ratings
from verbspace.evaluate.report import gold_files
from verbspace.evaluate.roles import Gold, precision
from verbspace.languages import language_of
from verbspace.semantics.fit import SIGNALS
from verbspace.semantics.model import Model
from verbspace.semantics.roles import FEATURE_ROLES, RoleTables
from verbspace.store.home import Home, default_home

FOLDS = 5
HOME = Home(default_home())
app = typer.Typer(add_completion=False)


def held_out_scores(verbs: Array, inputs: Array, fit: Callable[[Array], Array]) -> Array:
    """`fit` takes a mask of training rows and returns weights."""
    folds = np.array([crc32(verb.encode()) % FOLDS for verb in verbs])
    scores = np.zeros(len(verbs))
    for fold in range(FOLDS):
        scores[folds == fold] = inputs[folds == fold] @ fit(folds != fold)
    return scores


def show(table: str, names: list[str], weights: Array) -> None:
    print(
        f"[{table}]",
        *(f"{name} = {weight:.3f}" for name, weight in zip(names, weights, strict=True)),
        "",
        sep="\n",
    )


def feature_rows(blend: Blend, gold: Gold) -> Iterator[tuple[Any, ...]]:
    for role in FEATURE_ROLES:
        signals, _, allowed = blend.signals(role)
        for verb in (verb for verb, its_role in gold.words if its_role == role):
            row = blend.verbs.index(language_of("en").verb_lemmas(verb)[0])
            for column in allowed[row].nonzero()[0]:
                values = {name: signal[row, column] for name, signal in signals.items()}
                yield verb, role, word_of(blend.constructions[column]), values | {"constant": 1}


def fit_features(table: str, blend: Blend, gold: Gold) -> None:
    distinctive = gold.distinctive()
    verbs, roles, words, values = map(np.array, zip(*feature_rows(blend, gold), strict=True))
    inputs = np.array([list(row.values()) for row in values])
    plain, stems = (
        gold.plain(),
        list(zip(map(stem, words), zip(verbs, roles, strict=True), strict=True)),
    )
    right = np.array([word in distinctive[slot] for word, slot in stems])
    # A common feature such as "nervous" is true, so it is neither rewarded nor punished.
    judged = right | np.array([word not in plain[slot] for word, slot in stems])

    def fit(rows: Array) -> Array:
        model = LogisticRegression(fit_intercept=False, max_iter=1000)
        return np.asarray(model.fit(inputs[rows & judged], right[rows & judged]).coef_[0])

    scores = held_out_scores(verbs, inputs, fit)
    ranked = {}
    for verb, role in distinctive:
        own = (verbs == verb) & (roles == role)
        ranked[verb, role] = words[own][top(scores[own], 50)].tolist()
    print(f"# Cross-validated distinctive P@10: {precision(ranked, distinctive, 10)}")
    show(table, list(values[0]), fit(np.ones(len(verbs), dtype=bool)))


@app.command()
def features(
    gold: Path, corpus: list[Path], language_model: str = "FacebookAI/roberta-large"
) -> None:
    """The weights of the `auto` features."""
    model, settings = HOME.open("en").model, RoleSettings()
    with Cluster(HOME.cache) as cluster:
        evidence = gather_evidence(Corpus(corpus, model.language), cluster, settings.window)
    verbs = choose_verbs(evidence, settings.verbs, settings.min_uses)
    distiller = Distiller(MaskedModel(language_model, HOME.cache / "language-model"), verbs)
    for table, source in (("features", distiller), ("corpus_features", None)):
        blend = Blend(evidence, [verb.lemma for verb in verbs], model.space, source)
        fit_features(table, blend, Gold.read(gold, model.language))


def fit_ratings(table: str, model: Model, tables: RoleTables, folder: Path) -> None:
    tied, rows = fit_for(tables, model.space), []
    for file in gold_files(folder):
        for verb, role, noun, value in read_ratings(file, model.language):
            try:
                slot, row = (
                    tables.slot(tables.verb(verb), role),
                    model.space.vocabulary.require(noun),
                )
            except UnknownWord:
                continue
            rows.append((file.name, verb, value, tied.signals(tables, model.space, slot, [row])[0]))
    files, verbs, ratings, inputs = map(np.array, zip(*rows, strict=True))
    logits = (ratings - 4) * 0.75  # a rating from 1 to 7 becomes a score from 0.1 to 0.9

    def fit(rows: Array) -> Array:
        return np.asarray(
            Ridge(alpha=0.1, fit_intercept=False).fit(inputs[rows], logits[rows]).coef_
        )

    scores = held_out_scores(verbs, inputs, fit)
    for name in np.unique(files):
        found = spearmanr(scores[files == name], ratings[files == name]).statistic
        print(f"# Cross-validated Spearman on {name}: {found:.3f}")
    show(table, list(SIGNALS), fit(np.ones(len(verbs), dtype=bool)))


@app.command()
def fit(ratings: Path) -> None:
    """The weights of thematic fit, from a folder of ratings on a scale of 1 to 7."""
    model = HOME.open("en").model
    tables = model.require_roles().tables
    fit_ratings("fit", model, tables, ratings)
    fit_ratings("corpus_fit", model, replace(tables, distilled=None), ratings)


if __name__ == "__main__":
    app()
