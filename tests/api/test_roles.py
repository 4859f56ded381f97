"""Frames, fillers, examples, fit and whole entries, from the shipped tables."""

import pytest

import tiny
from tiny import words
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.pipeline import Builder
from verbspace.building.recipe import load_recipe
from verbspace.semantics.roles.fit import fit
from verbspace.store.home import Home


def get(client, model, route, **query):
    return client.get(f"/v1/{model}/{route}", query_string=query).json


@pytest.mark.parametrize(
    ("model", "verb", "marker"),
    [
        ("ru", "мешала", "Dat"),
        ("ru", "влиять", "на+Acc"),
        ("ru", "гордиться", "Ins"),
        ("ru", "перестать", "Inf"),
        ("ja", "似ています", "に"),
        ("ja", "戦う", "と"),
        ("en", "relied", "on"),
        ("en", "drink", "object"),
    ],
)
def test_the_commonest_frame_is_the_verbs_government(client, model, verb, marker):
    assert get(client, model, "roles/frames", verb=verb)["results"][0]["marker"] == marker


@pytest.mark.parametrize(
    ("model", "verb", "role", "noun"),
    [
        ("en", "shatter", "patient", "glass"),
        ("en", "swim", "location", "lake"),
        ("en", "win", "patient", "race"),
        ("ru", "читать", "patient", "книга"),
        ("ru", "вытереть", "instrument", "платок"),
        ("ja", "読む", "patient", "本"),
        ("ja", "降る", "agent", "雨"),
    ],
)
def test_the_corpus_gives_fillers_with_their_counts(client, model, verb, role, noun):
    found = get(client, model, "roles/fillers", verb=verb, role=role, use_dictionary=False)
    assert {result["word"]: result["count"] for result in found["results"]}[noun] > 1


def test_what_opens_is_no_agent(client):
    assert "door" not in words(get(client, "en", "roles/fillers", verb="open", role="agent"))


def test_a_verb_without_a_role_says_so(client):
    found = get(client, "en", "roles/fillers", verb="arrive", role="patient")
    assert (found["results"], "no patient" in found["reason"]) == ([], True)


@pytest.mark.parametrize(
    ("model", "query", "label"),
    [
        ("en", {"verb": "cut", "role": "instrument", "word": "knives"}, "instrument"),
        ("en", {"verb": "arrest", "role": "patient", "feature": "is charged"}, "patient"),
        ("ru", {"verb": "надеяться", "marker": "на acc"}, "complement"),
        ("ja", {"verb": "読んだ", "marker": "を", "word": "本"}, "patient"),
    ],
)
def test_examples_are_credited_and_marked(client, model, query, label):
    found = get(client, model, "roles/examples", **query)["results"]
    assert found
    for example in found:
        assert example["source"]
        assert example["licence"] != "not stated"
        assert [span["label"] for span in example["spans"]][:2] == ["verb", label]
        assert all(example["text"][s["start"] : s["end"]] == s["text"] for s in example["spans"])


@pytest.mark.parametrize(
    ("model", "word", "key", "relation", "partner"),
    [
        ("ru", "читала", "читать", "perfective", "прочитать"),
        ("ja", "上げました", "上げる", "intransitive", "上がる"),
        ("en", "opened", "open", "antonym", "close"),
    ],
)
def test_an_entry_agrees_with_the_other_routes(client, model, word, key, relation, partner):
    entry = get(client, model, "verb", word=word)
    assert entry["key"] == key
    assert entry["relations"][relation][0]["word"] == partner
    assert entry["frames"] == get(client, model, "roles/frames", verb=word)["results"]
    patients = get(client, model, "roles/fillers", verb=word, role="patient")["results"]
    assert entry["fillers"]["patient"] == patients
    assert "transitivity" in entry["classes"]
    assert ("features" in entry) == (model == "en")


def test_a_noun_has_no_entry(client):
    assert get(client, "ru", "verb", word="кошка")["detail"].startswith("'кошка' is not a verb")


def test_fit_knows_who_does_what_to_whom(client):
    def score(agent, patient):
        query = {"verb": "arrest", "role": "agent", "word": agent, "patient": patient}
        return get(client, "en", "roles/fit", **query)["score"]

    assert score("officer", "thief") > 0.5 > score("thief", "officer")


def test_whites_are_people_only_where_people_go(tmp_path):
    vectors = tiny.write_vectors(tmp_path / "en.vec", tiny.ENGLISH | {"whites": (0, 1, 0, 1, 1, 0)})
    recipe = load_recipe({"language": "en", "vectors": {"path": str(vectors)}}, "")
    sources = Builder(Home(tmp_path), recipe, Cluster(Home(tmp_path).cache)).model().fit_sources()
    keys = [fit(sources, verb, "patient", ["whites"])[0]["key"] for verb in ("whisk", "arrest")]
    assert keys == ["whites", "person"]
    phrases = "egg whites", "white wine", "black people"
    assert list(map(sources.tables.language.has_plain_sense, phrases)) == [True, True, False]


@pytest.mark.parametrize(
    ("model", "text", "roles"),
    [
        (
            "en",
            "In the kitchen, the chef cut the bread with a knife and gave it to the boy.",
            "location agent agent verb patient instrument verb patient recipient",
        ),
        ("ru", "Мать дала сыну книгу.", "agent verb recipient patient"),
        ("ja", "母が台所で魚を焼いた。", "agent location patient verb"),
    ],
)
def test_text_gets_all_five_roles_in_each_language(client, model, text, roles):
    reply = client.post(f"/v1/{model}/annotate", json={"layer": "roles", "text": text}).json
    assert [span["label"] for span in reply["spans"]] == roles.split()
