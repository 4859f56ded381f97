"""The two rankers and typicality, from a small list and a small corpus."""

from collections import Counter
from dataclasses import replace
from types import SimpleNamespace
from zlib import crc32

import numpy as np
import pytest

import tiny
from verbspace.building.corpus.tally import pack
from verbspace.building.roles.evidence import Evidence
from verbspace.building.roles.features import tables as assembly
from verbspace.building.roles.features.listed import listed_features
from verbspace.building.roles.lists import RoleLists
from verbspace.building.roles.tables import role_tables
from verbspace.building.settings import RoleSettings
from verbspace.errors import OutdatedModel, UnknownWord
from verbspace.evaluate.tasks import run_task
from verbspace.languages.en.language import LANGUAGE as ENGLISH
from verbspace.semantics.model import Model, Roles
from verbspace.semantics.roles.features import features
from verbspace.semantics.roles.typicality import typicality

SPACE = tiny.space_of(
    tiny.ENGLISH | {"guilty": (0, 1, 0, 1, 0, 0), "culpable": (0, 1, 0, 0.9, 0, 0)}
)
KINDS = {
    "bake boil fry roast grill steam toast broil stew simmer poach cook barbecue heat": (
        "is hungry; chops\tstirs; waits\tserves; washes up",
        "is raw; is frozen\tsizzles; softens\tis eaten; is frozen",
    ),
    "kill murder slay assassinate execute massacre strangle stab behead slaughter butcher": (
        "hates; plots\tstrikes; is cruel\tflees; is guilty",
        "is alive; is hated\tstruggles; screams\tis dead; is mourned",
    ),
    "teach instruct train coach tutor educate lecture mentor inform advise brief guide": (
        "knows; prepares\texplains; is patient\tis thanked; is tired",
        "is ignorant; asks\tlistens; learns\tis skilled; is dead",
    ),
    "freeze chill cool refrigerate ice harden solidify thaw defrost dissolve": (
        "plans; has a tray\twatches; waits\tpours; stores",
        "is fresh; is chosen\tchanges; drips\tis frozen; is kept",
    ),
}
UNLISTED = "microwave lynch school melt wander arrest".split()
COUNTS = {
    "fillers": {("patient:arrest", "thief"): 9, ("agent:arrest", "officer"): 9},
    "modifiers": {("patient:arrest", "guilty"): 5},
    "sequence": {
        ("agent:flee", "patient:arrest"): 6,
        ("patient:arrest", "patient:release"): 7,
        ("patient:arrest", "patient:die"): 6,
        ("patient:arrest", "patient:torture"): 6,
        ("patient:melt", "patient:freeze"): 6,
        ("patient:melt", "patient:pour"): 6,
        ("patient:bake", "patient:eat"): 3,
    },
    "usage": {(verb, "uses"): 20 for verb in UNLISTED},
}


class Indifferent:
    """A language model that knows nothing, so that the list and the definitions must do."""

    def whole_words(self):
        return {"hungry": 0, "raw": 1, "stirred": 2, "flee": 3}

    def prepare(self, sentences):
        pass

    def states(self, sentences):
        return np.array([np.random.default_rng(crc32(s.encode())).random(64) for s in sentences])

    def logits(self, sentences, tokens):
        return np.zeros((len(sentences), len(tokens)))


@pytest.fixture(scope="module")
def list_path(tmp_path_factory):
    rows = [
        f"{verb}\t{role}\t{cells}" + "; is burnt" * (verb == "toast")
        for verbs, roles in KINDS.items()
        for verb in verbs.split()
        for role, cells in zip(("agent", "patient"), roles, strict=True)
    ]
    path = tmp_path_factory.mktemp("features") / "list.tsv"
    path.write_text("\n".join(["verb\trole\tbefore\tduring\tafter", *rows]))
    return path


@pytest.fixture(scope="module")
def listed(list_path):
    return listed_features([list_path], ENGLISH)


@pytest.fixture(scope="module")
def evidence():
    return Evidence(ENGLISH.grammar, [{name: pack(Counter(c)) for name, c in COUNTS.items()}])


@pytest.fixture(scope="module")
def counted(evidence, list_path, listed):
    """Without a language model."""
    settings = RoleSettings(features=[list_path])
    return role_tables(evidence, SPACE, settings, list_path.parent, RoleLists(listed))


@pytest.fixture(scope="module")
def taught(evidence, counted, list_path):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assembly, "shipped_lists", lambda _: [list_path])
        distiller = SimpleNamespace(model=Indifferent())
        found = assembly.feature_tables(evidence, counted.verbs, SPACE, RoleSettings(), distiller)
    return replace(counted, features=found)


def glosses(tables, verb, role, phase=None):
    return {r["gloss"] for r in features(tables, [verb], role, 50, phase=phase)[0]["results"]}


def test_an_unlisted_verb_is_described_as_its_like_are(taught):
    assert "is raw" in glosses(taught, "microwave", "patient", "before")
    assert "is eaten" in glosses(taught, "microwave", "patient", "after")
    assert "stirs" in glosses(taught, "microwave", "agent", "during")


def test_the_list_stops_before_the_features_of_other_verbs_and_roles(taught):
    assert glosses(taught, "microwave", "patient").isdisjoint(
        {"stirs", "serves", "learns", "screams"}
    )


def test_a_listed_verb_does_not_teach_itself(taught):
    assert "is eaten" in glosses(taught, "toast", "patient")
    assert "is burnt" not in glosses(taught, "toast", "patient")


def test_only_a_violent_verb_gets_a_violent_feature(taught, counted):
    assert "is dead" in glosses(taught, "lynch", "patient")
    assert "is dead" not in glosses(taught, "tutor", "patient")
    assert "is tortured" not in glosses(counted, "arrest", "patient")


def test_no_event_leaves_its_patient_in_the_opposite_state(taught, counted):
    assert "is frozen" not in glosses(taught, "melt", "patient", "after")
    assert glosses(counted, "melt", "patient", "after") == {"is poured"}


@pytest.mark.parametrize(
    ("verb", "states"),
    [("dampen", {"damp"}), ("widen", {"wide"}), ("flatten", {"flat"}), ("listen", set())],
)
def test_a_verb_made_from_an_adjective_has_it_as_its_result(verb, states):
    assert ENGLISH.grammar.narrative().result_states(verb) == states


def test_without_a_language_model_the_corpus_alone_speaks(counted):
    found = features(counted, ["arrest"], "patient")[0]["results"]
    assert {r["gloss"]: r["count"] for r in found} == {"flees": 6, "is released": 7, "is guilty": 5}


def test_an_empty_list_says_why(counted):
    assert "has no patient" in features(counted, ["wander"], "patient")[0]["reason"]
    assert "supports no feature" in features(counted, ["microwave"], "patient")[0]["reason"]


def test_listed_features_have_counts_unless_they_were_listed_later(counted, listed, tmp_path):
    def counts(listed):
        found = features(counted, ["bake"], "patient", phase="after", listed=listed)[0]
        return {result["gloss"]: result["count"] for result in found["results"]}

    assert counts(listed) == {"is eaten": 3, "is frozen": 0}
    later = tmp_path / "later.tsv"
    later.write_text("verb\trole\tbefore\tduring\tafter\nbake\tpatient\tis raw\trises\tis sold")
    assert counts(listed_features([later], ENGLISH)) == {"is sold": None}


def judged(tables, verb, word, role="patient", **options):
    return typicality(SPACE, tables, verb, role, [word], **options)[0]


def test_typicality_tells_verbs_roles_and_phases_apart(taught):
    raw = judged(taught, "microwave", "raw")
    assert (raw["phase"], raw["source"]) == ("before", "model")
    assert raw["score"] > 0.5 > judged(taught, "microwave", "skilled")["score"]
    assert raw["score"] > judged(taught, "microwave", "raw", "agent")["score"]
    assert raw["score"] > 2 * judged(taught, "microwave", "raw", phase="after")["score"]


@pytest.mark.parametrize(
    ("word", "gloss"), [("released", "is released"), ("release", "is released"), ("fled", "flees")]
)
def test_a_verb_is_judged_in_any_form(counted, word, gloss):
    assert judged(counted, "arrest", word)["gloss"] == gloss


def test_a_rare_adjective_is_judged_as_its_neighbour_and_a_noun_is_refused(counted):
    wider = tiny.space_of({"guilty": (1, 0), "blameworthy": (1, 0.1), "car": (0, 1)})
    found, noun = typicality(wider, counted, "arrest", "patient", ["blameworthy", "car"])
    assert (found["key"], found["score"]) == (
        "guilty",
        judged(counted, "arrest", "guilty")["score"],
    )
    assert isinstance(noun, UnknownWord)


def test_what_is_listed_only_for_the_other_role_is_marked_down(counted, listed):
    plain = judged(counted, "bake", "raw", "agent")["score"]
    assert judged(counted, "bake", "raw", "agent", listed=listed)["score"] < plain / 2


def test_a_group_of_people_scores_nothing(counted):
    found = judged(counted, "arrest", "gay")
    assert (found["score"], found["phase"]) == (0, None) and "groups" in found["reason"]


def test_typicality_warns_of_a_role_that_the_verb_lacks(counted):
    assert "has no patient" in judged(counted, "wander", "guilty")["reason"]


def test_tables_without_typicality_name_the_remedy(counted):
    old = replace(counted, features=replace(counted.features, typicality=None))
    with pytest.raises(OutdatedModel, match="Build the model again"):
        judged(old, "arrest", "guilty")


def test_evaluation_ranks_typicality_beside_the_cosine(taught, tmp_path):
    rows = ["microwave\tpatient\traw\t9", "microwave\tpatient\tskilled\t1", "zork\tagent\traw\t5"]
    (tmp_path / "gold.tsv").write_text("\n".join(["verb\trole\tfeature\tscore", *rows]))
    report = run_task(Model(SPACE, roles=Roles(taught, None)), "typicality", tmp_path / "gold.tsv")
    found = {(row["role"], row["method"]): row for row in report.rows}
    assert found["patient", "typicality"]["spearman"] == 1
    assert found["agent", "typicality"]["coverage"] == 0


def test_evaluation_counts_the_other_roles_features_against_a_phase(taught, tmp_path):
    rows = ["microwave\tpatient\tbefore\traw eat", "microwave\tagent\tbefore\tsizzle"]
    (tmp_path / "gold.tsv").write_text("\n".join(["verb\trole\tphase\tfeatures", *rows]))
    report = run_task(Model(SPACE, roles=Roles(taught, None)), "roles", tmp_path / "gold.tsv")
    row = next(row for row in report.rows if "shown" in row)
    shown = round(row["shown"] * 30)
    found = [round(row[name] * shown) for name in ("top 5 of a phase", "in that phase")]
    assert (found, round(row["other role only"] * shown)) == ([2, 1], 1)
