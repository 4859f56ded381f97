#!/usr/bin/env python
"""Fits the weights for features from a corpus alone, and tests every ranker on the list."""

from pathlib import Path

import numpy as np
import typer

from tables.common import HOME, default_builder
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.roles.evidence import gather_evidence
from verbspace.building.roles.features.attested import Attested
from verbspace.building.roles.features.inventory import Inventory
from verbspace.building.roles.features.lessons import Lessons
from verbspace.building.roles.features.linear import CORPUS_WEIGHTS, Samples
from verbspace.building.roles.features.listed import listed_features, shipped_lists
from verbspace.building.settings import RoleSettings
from verbspace.readers.corpus import Corpus
from verbspace.semantics.model import Model
from verbspace.semantics.roles.feature_tables import PHASES
from verbspace.semantics.roles.features import slot_features
from verbspace.semantics.roles.slots import FEATURE_ROLES
from verbspace.semantics.roles.typicality import SlotTypicality
from verbspace.shipped import SHIPPED

HEADER = """\
# For models built from a corpus without a language model: how much each signal says of whether a
# construction describes a role, and of when. scripts/train_features.py fits them to the list.
"""
TOP = 5
app = typer.Typer(add_completion=False)


@app.command()
def weights(corpus: list[Path]) -> None:
    """Rewrites models/en/features/corpus-weights.toml."""
    with Cluster(HOME.cache, None) as cluster:
        builder = default_builder("en", cluster)
        language, parser = builder.language, builder.recipe.parser
        assert parser is not None
        settings = RoleSettings(examples=True)  # as for the shipped tables, whose counts it reuses
        evidence = gather_evidence(Corpus(corpus, language), parser, cluster, settings)
    listed = listed_features(shipped_lists(language), language)
    inventory = Inventory(evidence, listed.verbs, builder.space, listed)
    (SHIPPED / "en" / CORPUS_WEIGHTS).write_text(fitted_weights(inventory), "utf-8")


def fitted_weights(inventory: Inventory) -> str:
    lessons, attested, lines = Lessons(inventory), Attested(inventory), [HEADER.rstrip()]
    for role in FEATURE_ROLES:
        for question, found in (
            Samples(lessons, [attested], role).weights(lessons.is_listed).items()
        ):
            lines.append(f"\n[{role}.{question}]")
            lines += (f"{signal} = {round(weight, 3)}" for signal, weight in found.items())
    return "\n".join(lines) + "\n"


@app.command()
def validate(model: str = "en") -> None:
    """Compares a built model's predictions with its list. They were made out of fold."""
    for measure, value in agreement(HOME.open(model).model).items():
        print(f"{measure}: {value:.3f}")


def agreement(model: Model) -> dict[str, float]:
    roles = model.require_roles()
    tables, listed = roles.tables, roles.listed
    assert listed is not None
    same_phase, any_phase, right_phase = [], [], []
    for slot in listed.feature_slots:
        wanted = {(listed.constructions[row], PHASES[phase]) for row, phase in listed.of(slot)}
        for phase in PHASES if wanted else ():
            for feature in slot_features(tables, slot, TOP, phase=phase):
                same_phase.append((feature["construction"], phase) in wanted)
                any_phase.append(any(name == feature["construction"] for name, _ in wanted))
        predictor = SlotTypicality(tables, slot, None, None).predictor
        for name, phase in wanted:
            if predictor and (judged := predictor.judge(name)):
                right_phase.append(judged.score(phase) == judged.score(None))
    return {
        f"of the top {TOP} of a phase, listed for that phase": float(np.mean(same_phase)),
        "listed for any phase": float(np.mean(any_phase)),
        "of the listed features, given their phase by typicality": float(np.mean(right_phase)),
    }


if __name__ == "__main__":
    app()
