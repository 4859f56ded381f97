from collections import Counter

import numpy as np
import pytest
from scipy import sparse

import tiny
from verbspace.building.corpus.tally import pack
from verbspace.building.roles.association import plmi
from verbspace.building.roles.evidence import Evidence
from verbspace.building.roles.features.lebani_lenci import published_models
from verbspace.building.roles.lists import RoleLists
from verbspace.building.roles.tables import role_tables
from verbspace.building.settings import RoleSettings
from verbspace.languages.en.language import LANGUAGE as ENGLISH
from verbspace.semantics.roles.feature_tables import METHODS
from verbspace.semantics.roles.features import features
from verbspace.semantics.roles.queries import fillers
from verbspace.semantics.roles.slots import Slot


@pytest.fixture(scope="module")
def evidence():
    counts = {
        "fillers": {
            ("patient:arrest", "thief"): 8,
            ("patient:arrest", "immigrant"): 8,
            ("patient:release", "thief"): 8,
            ("property:gay", "thief"): 8,
            ("patient:eat", "fish"): 16,
            ("patient:cook", "fish"): 16,
        },
        "sequence": {
            ("patient:arrest", "patient:release"): 6,
            ("agent:flee", "patient:arrest"): 6,
            ("property:gay", "patient:arrest"): 6,
            ("patient:cook", "patient:eat"): 6,
        },
        "usage": {(verb, "uses"): 20 for verb in ("arrest", "release", "eat", "cook")},
    }
    return Evidence(
        ENGLISH.grammar, [{name: pack(Counter(pairs)) for name, pairs in counts.items()}]
    )


@pytest.fixture(scope="module")
def tables(evidence, tmp_path_factory):
    space, cache = tiny.space_of(tiny.ENGLISH), tmp_path_factory.mktemp("cache")
    return role_tables(evidence, space, RoleSettings(), cache, RoleLists())


def test_plmi_by_hand():
    expected = np.array([[3 * np.log2(3 / 2), 0], [0, 3 * np.log2(3 / 2)]])
    assert plmi(sparse.csr_array([[3, 1], [1, 3]])).toarray() == pytest.approx(expected)


def test_the_full_model_keeps_the_chains_that_the_distributional_one_supports(evidence):
    targets = evidence.rows([Slot("arrest", "patient"), Slot("eat", "patient")])
    slots = list(map(str, evidence.slots))
    found = {
        method: {slots[column] for column in scores.toarray()[0].nonzero()[0]}
        for method, scores in published_models(evidence, targets, RoleSettings()).items()
    }
    assert found["distributional"] == {"patient:arrest", "patient:release", "property:gay"}
    assert found["coreference"] == {"patient:release", "agent:flee", "property:gay"}
    assert found["full"] == {"patient:release", "property:gay"}


def test_a_feature_has_its_construction_phase_and_gloss(tables):
    found = features(tables, ["arrested"], "patient", method="distributional")[0]
    assert found["results"] == [
        {
            "word": "release",
            "construction": "obj-1:release",
            "phase": "after",
            "gloss": "is released",
            "source": "model",
            "count": 6,
            "score": pytest.approx(8 * np.log2(8 / (8 * 24 / 64)), rel=1e-3),
        }
    ]
    assert found["evidence"] == {"occurrences": 16, "thin": True}


def test_auto_orders_features_by_narrative(tables):
    phases = {
        phase: tiny.words(features(tables, ["arrest"], "patient", phase=phase)[0])
        for phase in ("before", "after")
    }
    assert phases == {"before": ["flee"], "after": ["release"]}


@pytest.mark.parametrize("method", METHODS)
def test_no_method_names_a_group_of_people(tables, method):
    assert "gay" not in tiny.words(features(tables, ["arrest"], "patient", method=method)[0])
    assert tiny.words(fillers(tables, ["arrest"], "patient")[0]) == ["thief"]


def test_the_shipped_tables_cover_many_verbs_and_hold_no_identity_term(home):
    shipped = home.open("en").model.roles.tables
    assert len(shipped.verbs) >= 2000
    rows = np.concatenate([found.ranked.ids for found in shipped.features.methods.values()])
    shown = shipped.features.constructions.take(np.unique(rows).tolist())
    assert [c for c in shown if ENGLISH.names_group(c.partition(":")[2])] == []
    assert all(map(ENGLISH.has_plain_sense, filter(ENGLISH.names_group, shipped.nouns)))
