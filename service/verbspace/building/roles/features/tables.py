"""Assembles the features of every method, their corpus counts, and typicality."""

from typing import Any

import numpy as np

from verbspace.arrays import Array
from verbspace.building.ids import Ids
from verbspace.building.roles.association import cells_at
from verbspace.building.roles.distillation import Distiller
from verbspace.building.roles.evidence import Evidence
from verbspace.building.roles.features.analogues import Analogues
from verbspace.building.roles.features.attested import Attested, Counts
from verbspace.building.roles.features.beliefs import Beliefs
from verbspace.building.roles.features.factors import Factoriser
from verbspace.building.roles.features.inventory import Inventory
from verbspace.building.roles.features.lessons import Lessons
from verbspace.building.roles.features.linear import LinearScorer
from verbspace.building.roles.features.listed import listed_features, shipped_lists
from verbspace.building.roles.features.opposites import Opposites
from verbspace.building.roles.features.published import published_features
from verbspace.building.roles.features.rankers import CorpusRanker, Ranker, TaughtRanker
from verbspace.building.roles.features.selection import selected
from verbspace.building.roles.features.vetoes import Vetoes
from verbspace.building.settings import RoleSettings
from verbspace.languages.narrative import Construction
from verbspace.semantics.roles.feature_tables import Features, FeatureTables, Typicality
from verbspace.semantics.roles.slots import FEATURE_ROLES, SlotRows
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.words import Rankings, Words


def feature_tables(
    evidence: Evidence,
    verbs: Words,
    space: Space,
    settings: RoleSettings,
    distiller: Distiller | None,
) -> FeatureTables:
    """With a language model, `auto` learns from the lists. Without, it is the corpus's alone."""
    language = space.vocabulary.language
    lists = [*settings.features, *(shipped_lists(language) if distiller else ())]
    inventory = Inventory(evidence, verbs, space, listed_features(lists, language))
    auto, typicality = _predicted(inventory, distiller)
    constructions = Ids[Construction](inventory.columns)
    methods = {"auto": auto} | published_features(
        language, evidence, verbs, settings, constructions
    )

    slots = SlotRows(verbs, FEATURE_ROLES)
    counts = Counts.of(evidence, inventory.narrative, slots, list(constructions)).total()
    for features in methods.values():
        features.counts = _narrowed(cells_at(counts, features.ranked))
        features.ranked.ids = _narrowed(features.ranked.ids)
    glosses = (
        inventory.listed_glosses.get(c) or inventory.narrative.gloss(c) for c in constructions
    )
    return FeatureTables(
        constructions=Words.of(map(str, constructions)),
        glosses=Words.of(glosses),
        methods=methods,
        has_patient=inventory.has_role["patient"][: len(verbs)],
        listed_counts=_listed_counts(inventory, slots, counts),
        typicality=typicality,
    )


def _predicted(inventory: Inventory, distiller: Distiller | None) -> tuple[Features, Typicality]:
    attested, opposites = Attested(inventory), Opposites(inventory)
    vetoes, factoriser = (
        Vetoes(inventory, opposites, attested=distiller is None),
        Factoriser(inventory),
    )
    ranker: Ranker
    if distiller is None:
        scorer, ranker = LinearScorer.shipped(inventory, attested), CorpusRanker(vetoes, attested)
    else:
        lessons, beliefs = Lessons(inventory), Beliefs(inventory, distiller.model)
        analogues = Analogues(lessons, beliefs, opposites)
        scorer = LinearScorer.trained(lessons, [attested, beliefs, analogues])
        ranker = TaughtRanker(vetoes, analogues, opposites)
    for scored in scorer.scored(inventory):
        ranker.see(scored)
        factoriser.see(scored)
    auto = selected(inventory, opposites, ranker.candidates(), ranker.chances())
    return auto, factoriser.typicality()


def _listed_counts(inventory: Inventory, slots: SlotRows, counts: Any) -> Rankings:
    listed = inventory.listed
    columns = [inventory.columns[Construction.parse(name)] for name in listed.constructions]
    found = Rankings.of([(columns[feature], 0) for feature, _ in listed.of(slot)] for slot in slots)
    return Rankings(found.starts, _narrowed(found.ids), _narrowed(cells_at(counts, found)))


def _narrowed(numbers: Array) -> Array:
    return numbers.astype(np.min_scalar_type(int(numbers.max(initial=0))))
