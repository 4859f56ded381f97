"""Assembles the role tables from the corpus evidence."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from verbspace.building.progress import say, step
from verbspace.building.roles.association import (
    cells_at,
    plmi,
    ranked_rows,
    shipped_rankings,
    strongest,
)
from verbspace.building.roles.distillation import Distiller
from verbspace.building.roles.evidence import Evidence
from verbspace.building.roles.examples import Crediting, Topic, own_credit, sightings_for
from verbspace.building.roles.features.tables import feature_tables
from verbspace.building.roles.fillers import FillerCounts
from verbspace.building.roles.frames import frames_of
from verbspace.building.roles.lending import Lending
from verbspace.building.roles.lists import RoleLists
from verbspace.building.roles.masked_model import MaskedModel
from verbspace.building.roles.verbs import choose_verbs, verb_vectors
from verbspace.building.settings import RoleSettings
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles.features import slot_features
from verbspace.semantics.roles.slots import SlotRows
from verbspace.semantics.roles.tables import RoleTables
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.spelling import spelling_index
from verbspace.semantics.space.words import Words

MAX_FILLERS = 200
MAX_SLOTS_OF_NOUN = 50
MAX_LENDERS = 8
LAST = 2**-10
FEATURES_QUOTED, COREFERENCE_QUOTED = 30, 10


def role_tables(
    evidence: Evidence,
    space: Space,
    settings: RoleSettings,
    cache: Path,
    lists: RoleLists,
    credit_of: Crediting = own_credit,
) -> RoleTables | None:
    language = space.vocabulary.language
    verbs = choose_verbs(language, evidence, settings.verbs, settings.min_uses, lists.verbs())
    if not verbs:
        say(f"  no role tables: no verb occurs {settings.min_uses} times with a parse")
        return None
    with step("weigh role fillers"):
        tables = _counted(evidence, Words.of(verb.lemma for verb in verbs), space, lists)
    if language.require_grammar().has_narrative:
        distiller = None
        if settings.language_model:
            model = MaskedModel(settings.language_model, cache / "language-model")
            distiller = Distiller(language, model, verbs)
            distiller.prepare()
            tables.distilled = distiller.filler_space()
        with step("weigh role features"):
            tables.features = feature_tables(evidence, tables.verbs, space, settings, distiller)
    if settings.examples:
        with step("choose examples"):
            topics = _listed_topics(tables, lists)
            tables.sightings = sightings_for(tables, evidence.quotes(), topics, credit_of)
    return tables


def _counted(evidence: Evidence, verbs: Words, space: Space, lists: RoleLists) -> RoleTables:
    language, slots = space.vocabulary.language, SlotRows(verbs, ROLES)
    seen = FillerCounts(language, evidence, slots)
    vectors = verb_vectors(space, list(verbs))
    lending = Lending(slots, seen.trusted, seen.occurrences, seen.uses, vectors, lists.partners)
    lent, lenders = lending.lent()
    typical = strongest(plmi(seen.trusted + lent), MAX_FILLERS)
    # A listed noun is kept however untypical it seems, so that its count can be given.
    fillers = shipped_rankings(typical + LAST * seen.of_listed(lists.participants), 2 * MAX_FILLERS)
    return RoleTables(
        language_code=language.code,
        verbs=verbs,
        spelling=spelling_index(list(verbs), language),
        occurrences=seen.occurrences,
        features=None,
        nouns=Words.of(seen.nouns),
        fillers=fillers,
        filler_counts=cells_at(seen.counts, fillers).astype(np.int32),
        slots_of_nouns=shipped_rankings(plmi(seen.trusted).T, MAX_SLOTS_OF_NOUN),
        distilled=None,
        kinds=seen.kinds,
        lenders=ranked_rows(lenders, MAX_LENDERS),
        frames=frames_of(seen, lists.partners),
        sightings=None,
    )


def _listed_topics(tables: RoleTables, lists: RoleLists) -> Iterator[Topic]:
    for slot, nouns in lists.participants.items():
        yield from (Topic(*slot, about=noun) for noun in nouns)
    for slot in tables.feature_slots if tables.features else ():
        found = slot_features(tables, slot, FEATURES_QUOTED, listed=lists.features)
        found += slot_features(tables, slot, COREFERENCE_QUOTED, "coreference")
        yield from (Topic(*slot, about=feature["construction"]) for feature in found)
