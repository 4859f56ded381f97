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

from tables.common import HOME, default_builder
from verbspace.arrays import Array, top
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.roles.distillation import Distiller
from verbspace.building.roles.evidence import gather_evidence
from verbspace.building.roles.features.blend import Blend
from verbspace.building.roles.fitting import fit_for
from verbspace.building.roles.masked_model import MaskedModel
from verbspace.building.roles.verbs import choose_verbs
from verbspace.building.settings import RoleSettings
from verbspace.errors import UnknownWord
from verbspace.evaluate.fit import read_ratings
from verbspace.evaluate.report import gold_files
from verbspace.evaluate.roles import Gold
from verbspace.languages.en.narrative import stem
from verbspace.languages.syntax import ROLES
from verbspace.readers.corpus import Corpus
from verbspace.semantics.model import Model
from verbspace.semantics.roles.fit import SIGNALS, SlotFit
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot
from verbspace.semantics.roles.tables import RoleTables

FOLDS = 10
RIDGE = 20
ROLE_FREEDOM = 0.6
# Instruments and locations are rated only in whole events, so they borrow the patient's weights.
OWN_WEIGHTS = np.eye(3)[[0, 1, 2, 1, 1]]
CONTENDERS = 150
ROUGH = {"model_chance": 1, "model_background": -0.7, "chain_association": 0.15}
app = typer.Typer(add_completion=False)


def held_out_scores(verbs: Array, inputs: Array, fit: Callable[[Array], Array]) -> Array:
    """`fit` takes a mask of training rows and returns weights."""
    folds = np.array([crc32(verb.encode()) % FOLDS for verb in verbs])
    scores = np.zeros(len(verbs))
    for fold in range(FOLDS):
        scores[folds == fold] = inputs[folds == fold] @ fit(folds != fold)
    return scores


def show(table: str, names: list[str], weights: Array) -> None:
    print(f"[{table}]")
    for name, weight in zip(names, weights.round(3).tolist(), strict=True):
        print(f"{name} = {weight}")
    print()


def feature_rows(blend: Blend, gold: Gold) -> Iterator[tuple[Any, ...]]:
    for role in FEATURE_ROLES:
        signals, _, allowed = blend.signals(role)
        for verb in (verb for verb, its_role in gold.words if its_role == role):
            row = blend.verbs.index(blend.language.verb_keys(verb)[0])
            # Only the contenders: the weights should order the top, not the hopeless rest.
            rough = sum(
                weight * signals[name][row] for name, weight in ROUGH.items() if name in signals
            )
            columns = allowed[row].nonzero()[0]
            for column in columns[top(np.asarray(rough)[columns], CONTENDERS)]:
                values = {name: signal[row, column] for name, signal in signals.items()}
                yield verb, role, blend.constructions[column].word, values | {"constant": 1}


def fit_features(table: str, blend: Blend, gold: Gold) -> None:
    distinctive = gold.distinctive()
    verbs, roles, words, values = map(np.array, zip(*feature_rows(blend, gold), strict=True))
    inputs = np.array([list(row.values()) for row in values])
    plain, stems = (
        gold.plain(),
        list(zip(map(stem, words), map(Slot, verbs, roles), strict=True)),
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
        ranked[Slot(verb, role)] = words[own][top(scores[own], 50)].tolist()
    print(f"# Cross-validated distinctive P@10: {gold.precision(ranked, distinctive, 10)}")
    show(table, list(values[0]), fit(np.ones(len(verbs), dtype=bool)))


@app.command()
def features(
    gold: Path, corpus: list[Path], language_model: str = "FacebookAI/roberta-large"
) -> None:
    """The weights of the `auto` features."""
    model, settings = HOME.open("en").model, RoleSettings()
    with Cluster(HOME.cache) as cluster:
        parser = default_builder("en", cluster).recipe.parser
        assert parser is not None
        evidence = gather_evidence(Corpus(corpus, model.language), parser, cluster, settings.window)
    verbs = choose_verbs(model.language, evidence, settings.verbs, settings.min_uses)
    distiller = Distiller(
        model.language, MaskedModel(language_model, HOME.cache / "language-model"), verbs
    )
    for table, source in (("features", distiller), ("corpus_features", None)):
        blend = Blend(evidence, [verb.lemma for verb in verbs], model.space, source)
        fit_features(table, blend, Gold.read(gold, model.language))


def rating_rows(model: Model, tables: RoleTables, folder: Path) -> Iterator[tuple[Any, ...]]:
    tied, vocabulary = fit_for(tables, model.space), model.space.vocabulary
    for file in gold_files(folder):
        for verb, role, noun, value, context in read_ratings(file, model.language):
            try:
                slot, row = tables.slot(verb, role), vocabulary.require(noun)
            except UnknownWord:
                continue
            others = [other for other in map(vocabulary.find, context) if other is not None]
            for given in ([], others) if others else ([],):
                signals = SlotFit(model.space, tables, tied, slot, given).signals(row)
                yield (
                    file.name + " in context" * bool(given),
                    verb,
                    ROLES.index(role),
                    value,
                    signals,
                )


def fit_ratings(table: str, model: Model, tables: RoleTables, folder: Path) -> None:
    """Weights that all roles share, plus a more tightly held difference for each role."""
    sets, verbs, roles, ratings, signals = map(
        np.array, zip(*rating_rows(model, tables, folder), strict=True)
    )
    scale = np.where(signals.std(axis=0) > 0, signals.std(axis=0), 0.2)
    sharing = np.c_[np.ones(len(ROLES)), ROLE_FREEDOM * OWN_WEIGHTS]
    inputs = (sharing[roles][:, :, None] * (signals / scale)[:, None, :]).reshape(len(roles), -1)
    logits = (ratings - 4) * 0.75  # a rating from 1 to 7 becomes a score from 0.1 to 0.9
    context = [column for column, name in enumerate(SIGNALS) if name.startswith("context")]
    in_context = np.char.endswith(sets, " in context")
    verb_alone = ~in_context & ~np.isin(np.char.add(sets, " in context"), sets)

    def fit(rows: Array) -> Array:
        """Context gets its weights afterwards, so that it cannot bend those of the verb alone."""
        ridge, first, second = (
            Ridge(RIDGE, fit_intercept=False),
            rows & verb_alone,
            rows & in_context,
        )
        weights: Array = ridge.fit(inputs[first], logits[first]).coef_.copy()
        if second.any():
            left_over = logits[second] - inputs[second] @ weights
            weights[context] = ridge.fit(inputs[second][:, context], left_over).coef_
        return weights

    scores = held_out_scores(verbs, inputs, fit)
    for name in np.unique(sets):
        found = spearmanr(scores[sets == name], ratings[sets == name]).statistic
        print(f"# Cross-validated Spearman on {name}: {found:.3f}")
    weights = fit(np.ones(len(verbs), dtype=bool)).reshape(-1, len(SIGNALS)) / scale
    show(table, list(SIGNALS), (sharing @ weights).T)


@app.command()
def fit(ratings: Path) -> None:
    """The weights of thematic fit, from a folder of ratings on a scale of 1 to 7."""
    model = HOME.open("en").model
    tables = model.require_roles().tables
    fit_ratings("fit", model, tables, ratings)
    fit_ratings("corpus_fit", model, replace(tables, distilled=None), ratings)


if __name__ == "__main__":
    app()
