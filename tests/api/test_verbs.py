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
        ("ja/classify/transitivity", "破壊する", "transitive", "dictionary"),
        ("ja/classify/transitivity", "書き散らかす", "transitive", "model"),
        ("en/classify/aspect", "knew", "stative", "dictionary"),
        ("en/classify/transitivity", "mischaracterized", "transitive", "model"),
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


@pytest.mark.parametrize(
    ("route", "word", "lemma", "label", "voice"),
    [
        ("ru/classify/aspect", "признаёт", "признавать", "imperfective", None),
        ("ru/classify/aspect", "разре\u0301зать", "разрезать", "perfective", None),
        ("ru/classify/aspect", "разреза\u0301ть", "разрезать", "imperfective", None),
        ("ru/classify/aspect", "узна\u0301ю", "узнать", "perfective", None),
        ("ru/classify/aspect", "нашли", "найти", "perfective", None),
        ("ru/classify/aspect", "скажи-ка", "сказать", "perfective", None),
        ("ru/classify/aspect", "пoйти", "пойти", "perfective", None),
        ("ru/classify/aspect", "донатил", "донатить", "imperfective", None),
        ("ru/classify/aspect", "задонатил", "задонатить", "perfective", None),
        ("ru/classify/transitivity", "писать", "писать", "transitive", None),
        ("ru/classify/transitivity", "загуглить", "загуглить", "transitive", None),
        ("ja/classify/transitivity", "話せる", "話す", "transitive", "potential"),
        ("ja/classify/transitivity", "書かれた", "書く", "transitive", "passive"),
        ("ja/classify/transitivity", "行かせる", "行く", "intransitive", "causative"),
        ("ja/classify/transitivity", "勉強できる", "勉強する", "transitive", "potential"),
        ("ja/classify/transitivity", "知らせた", "知らせる", "transitive", None),
        ("ja/classify/transitivity", "切れる", "切れる", "intransitive", None),
        ("ja/classify/transitivity", "變える", "変える", "transitive", None),
        ("en/classify/transitivity", "felled", "fell", "transitive", None),
        ("en/classify/transitivity", "gave up", "give up", "both", None),
    ],
)
def test_a_form_gets_its_verbs_class(client, route, word, lemma, label, voice):
    found = client.get(f"/v1/{route}", query_string={"word": word}).json
    assert (found["lemma"], found["label"], found.get("voice")) == (lemma, label, voice)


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
        ("ru/relations/perfective", "идти", "пойти"),
        ("ru/relations/imperfective", "пришли", "приходить"),
        ("ja/relations/transitive", "あたたまる", "あたためる"),
        ("ja/relations/intransitive", "茹でた", "茹だる"),
    ],
)
def test_partners(client, route, word, partner):
    assert words(client.get(f"/v1/{route}", query_string={"word": word}).json)[0] == partner


@pytest.mark.parametrize(
    ("route", "word", "reason"),
    [
        ("ru/relations/perfective", "прочитать", "wrong_direction"),
        ("ru/relations/perfective", "принадлежать", "no_partner"),
        ("ru/relations/perfective", "кошка", "not_a_verb"),
        ("ru/relations/perfective", "зюкрить", "none_found"),
        ("ja/relations/intransitive", "食べる", "no_partner"),
        ("ja/relations/transitive", "行かせる", "no_partner"),
        ("ja/relations/transitive", "壊す", "wrong_direction"),
    ],
)
def test_no_partner_comes_with_its_reason(client, route, word, reason):
    found = client.get(f"/v1/{route}", query_string={"word": word}).json
    assert (found["results"], found["reason"]) == ([], reason)


def test_a_listed_verb_gets_no_guesses(client):
    found = client.get("/v1/ru/relations/perfective?word=есть").json
    assert {result["source"] for result in found["results"]} == {"dictionary"}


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
    found = client.get("/v1/ru/discover/aspect?limit=1&offset=1").json
    assert (words(found), found["total"]) == (["прочитать"], 2)
    (verb,) = client.get("/v1/ru/discover/aspect?label=imperfective").json["results"]
    assert (verb["word"], verb["forms"]) == ("читать", ["читать", "читал"])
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
    found = client.get(
        "/v1/en/roles/features?verb=arrest&role=patient&phase=after&use_dictionary=false"
    ).json
    assert {result["phase"] for result in found["results"]} == {"after"}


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


def test_a_verbal_noun_is_its_verb_where_only_a_verb_can_be_meant(client):
    noun, verb = (client.get(f"/v1/ja/verb?word={word}").json for word in ("勉強", "勉強する"))
    assert noun == verb | {"word": "勉強"}
    assert noun["classes"]["transitivity"]["label"] == "transitive"
    assert client.get("/v1/ja/verb?word=猫").status_code == 404
    assert client.get("/v1/ja/classify/transitivity?word=勉強").json["label"] == "other"
