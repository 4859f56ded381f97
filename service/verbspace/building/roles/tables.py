"""Assembles the role tables from the corpus evidence."""

from pathlib import Path

import numpy as np

from verbspace.building.progress import say, step
from verbspace.building.roles.association import (
    cells_at,
    plmi,
    shipped_rankings,
)
from verbspace.building.roles.distillation import Distiller
from verbspace.building.roles.evidence import Evidence
from verbspace.building.roles.features.constructions import is_presentable
from verbspace.building.roles.features.tables import feature_tables
from verbspace.building.roles.masked_model import MaskedModel
from verbspace.building.roles.verbs import choose_verbs
from verbspace.building.settings import RoleSettings
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles.slots import SlotRows
from verbspace.semantics.roles.tables import RoleTables
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.spelling import spelling_index
from verbspace.semantics.space.words import Words

MAX_FILLERS = 200
MAX_SLOTS_OF_NOUN = 50


def role_tables(
    evidence: Evidence, space: Space, settings: RoleSettings, cache: Path
) -> RoleTables | None:
    language = space.vocabulary.language
    verbs = choose_verbs(language, evidence, settings.verbs, settings.min_uses)
    if not verbs:
        say(f"  no role tables: no verb occurs {settings.min_uses} times with a parse")
        return None
    lemmas = [verb.lemma for verb in verbs]
    words, distiller = Words.of(lemmas), None
    if settings.language_model:
        model = MaskedModel(settings.language_model, cache / "language-model")
        distiller = Distiller(language, model, verbs)
        distiller.prepare()
    with step("weigh role features"):
        features = feature_tables(evidence, words, space, settings, distiller)
    with step("weigh role fillers"):
        by_slot = evidence.fillers[evidence.rows(SlotRows(words, ROLES))]
        names = list(evidence.nouns)
        nouns = [i for i, noun in enumerate(names) if is_presentable(language, noun)]
        counts = by_slot[:, nouns]
        association = plmi(counts)
        fillers = shipped_rankings(association, MAX_FILLERS)
        distilled = distiller.filler_space() if distiller else None
    return RoleTables(
        language_code=space.vocabulary.language_code,
        verbs=words,
        spelling=spelling_index(lemmas, language),
        occurrences=by_slot.sum(axis=1).astype(np.int32),
        features=features,
        nouns=Words.of(names[noun] for noun in nouns),
        fillers=fillers,
        filler_counts=cells_at(counts, fillers).astype(np.int32),
        slots_of_nouns=shipped_rankings(association.T, MAX_SLOTS_OF_NOUN),
        distilled=distilled,
    )
