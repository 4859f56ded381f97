"""Classes, partners and roles, through HTTP. The tiny models have the real dictionaries."""

import pytest

from tiny import words


@pytest.mark.parametrize(
    ("route", "word", "label", "source"),
    [
        ("ru/classify/aspect", "читали", "imperfective", "dictionary"),
        ("ru/classify/aspect", "Прочита\u0301в", "perfective", "dictionary"),
        ("ru/classify/aspect", "казнить", "biaspectual", "dictionary"),
        ("ru/classify/aspect", "находиться", "imperfective", "dictionary"),
        ("ru/classify/aspect", "кошка", "other", "dictionary"),
        ("ru/classify/aspect", "заспамили", "perfective", "model"),
        ("ru/classify/aspect", "лайкать", "imperfective", "model"),
        ("ru/classify/transitivity", "смеялся", "intransitive", "dictionary"),
        ("ja/classify/transitivity", "食べなかった", "transitive", "dictionary"),
        ("ja/classify/transitivity", "あがる", "intransitive", "dictionary"),
        ("ja/classify/transitivity", "開ける", "transitive", "dictionary"),
        ("ja/classify/transitivity", "猫", "other", "dictionary"),
        ("ja/classify/transitivity", "破壊する", "transitive", "model"),
        ("en/classify/aspect", "knew", "stative", "dictionary"),
        ("en/classify/transitivity", "demolished", "transitive", "model"),
        ("en/classify/transitivity", "kitchen", "other", "dictionary"),
    ],
)
def test_the_dictionary_answers_where_it_can_and_the_model_otherwise(
    client, route, word, label, source
):
    found = client.get(f"/v1/{route}", query_string={"word": word}).json
    assert (found["label"], found["source"]) == (label, source)
    assert sum(found["probabilities"].values()) == pytest.approx(1, abs=1e-4)
    assert found["confidence"] == found["probabilities"][label]


def test_the_dictionary_can_be_set_aside(client):
    found = client.get("/v1/ru/classify/aspect?word=переписывать&use_dictionary=false").json
    assert (found["label"], found["source"]) == ("imperfective", "model")


@pytest.mark.parametrize(
    ("route", "word", "partner"),
    [
        ("ru/relations/perfective", "перекрашивать", "перекрасить"),
        ("ru/relations/imperfective", "перекрасили", "перекрашивать"),
        ("ru/relations/perfective", "брать", "взять"),
        ("ru/relations/imperfective", "захейтить", "хейтить"),
        ("ru/relations/perfective", "прочитать", None),
        ("ru/relations/perfective", "принадлежать", None),
        ("ru/relations/perfective", "кошка", None),
        ("ja/relations/transitive", "あたたまる", "温める"),
        ("ja/relations/intransitive", "茹でた", "茹だる"),
        ("ja/relations/intransitive", "食べる", None),
    ],
)
def test_partners(client, route, word, partner):
    found = client.get(f"/v1/{route}", query_string={"word": word}).json
    assert next((r["word"] for r in found["results"] if r["score"] > 0.1), None) == partner


EXAMPLES = {
    "animal": ["cat", "dog", "cats"],
    "human": ["man", "king", "woman"],
    "vehicle": ["car", "cars"],
}


def test_classes_from_the_callers_examples(client):
    examples = EXAMPLES | {"vehicle": ["car", "cars", "zork"]}
    found = client.post(
        "/v1/en/classify", json={"examples": examples, "words": ["kitten", "queen"]}
    ).json
    assert [item["label"] for item in found["items"]] == ["animal", "human"]
    assert (found["accuracy"], found["skipped"]) == (1, ["zork"])


@pytest.mark.parametrize(
    ("examples", "cause"),
    [
        ({"animal": ["cat", "dog"]}, "Too few labels"),
        (EXAMPLES | {"vehicle": ["car"]}, "Too few examples for 'vehicle'"),
        (EXAMPLES | {"vehicle": ["car", "CAT"]}, "'CAT' is under two labels"),
        ({"a": ["cat", "zork", "zurk"], "b": ["zark", "zirk"]}, "Most of the examples are unknown"),
    ],
)
def test_examples_that_cannot_teach_are_refused(client, examples, cause):
    response = client.post("/v1/en/classify", json={"examples": examples, "words": ["cat"]})
    assert response.status_code == 422
    assert cause in response.json["detail"]


def test_discover_pages_through_a_class(client):
    found = client.get("/v1/ru/discover/aspect?label=imperfective&limit=1&offset=1").json
    assert (words(found), found["total"]) == (["читал"], 2)
    assert client.get("/v1/ru/discover/aspect?label=wet").status_code == 422


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("Arrested", "arrest"),
        ("terrorise", "terrorize"),
        ("picked up", "pick up"),
        ("found", "found"),
    ],
)
def test_a_verb_is_found_in_any_form(client, typed, key):
    assert (
        client.get("/v1/en/roles/features", query_string={"verb": typed, "role": "agent"}).json[
            "key"
        ]
        == key
    )


def test_a_phase_gives_only_its_own_features(client):
    found = client.get("/v1/en/roles/features?verb=arrest&role=patient&phase=after").json
    assert [result["phase"] for result in found["results"]] == ["after"] * 10


def test_fillers_and_roles_of_are_two_views_of_one_table(client):
    assert "police" in words(client.get("/v1/en/roles/fillers?verb=arrest&role=agent").json)
    assert {"word": "arrest", "role": "agent"}.items() <= client.get(
        "/v1/en/roles/of?word=police"
    ).json["results"][0].items()


def test_fit_prefers_the_plausible_noun(client):
    body = {"verb": "drive", "role": "patient", "words": ["car", "color"]}
    car, colour = client.post("/v1/en/roles/fit", json=body).json["items"]
    assert 0 < colour["score"] < car["score"] < 1


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("fell", "fall"),
        ("saw", "see"),
        ("lay", "lay"),
        ("Realised", "realize"),
        ("to know", "know"),
    ],
)
def test_classes_and_roles_take_a_form_for_the_same_verb(client, typed, key):
    roles = client.get("/v1/en/roles/fillers", query_string={"verb": typed, "role": "agent"})
    aspect = client.get("/v1/en/classify/aspect", query_string={"word": typed})
    assert (roles.json["key"], aspect.json["key"]) == (key, key)


def test_an_infinitive_reaches_the_rarer_verb(client):
    assert client.get("/v1/en/roles/fillers?verb=to fell&role=patient").json["key"] == "fell"
