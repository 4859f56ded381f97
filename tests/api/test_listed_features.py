import pytest

from verbspace.languages.en.language import LANGUAGE as ENGLISH


def features(client, verb, role, **options):
    query = {"verb": verb, "role": role, **options}
    return client.get("/v1/en/roles/features", query_string=query).json


def sources(answer):
    return {result["source"] for result in answer["results"]}


def test_the_list_answers_for_its_verbs_unless_it_is_set_aside(client):
    after = features(client, "melted", "patient", phase="after")
    assert "is liquid" in [result["gloss"] for result in after["results"]]
    assert sources(after) == {"dictionary"}
    assert sources(features(client, "melt", "patient", use_dictionary=False)) == {"model"}
    assert sources(features(client, "melt", "patient", method="coreference")) == {"model"}
    assert sources(features(client, "ravage", "patient")) == {"model"}


def test_the_first_few_features_cover_every_phase(client):
    found = features(client, "arrest", "agent", k=3)["results"]
    assert [result["phase"] for result in found] == ["before", "during", "after"]


def test_a_listed_phrasal_verb_is_found_in_any_form(client):
    found = features(client, "looked after", "agent")
    assert (found["key"], sources(found)) == ("look after", {"dictionary"})


@pytest.mark.parametrize("verb", ["arrive", "die", "fall", "emerge"])
def test_a_verb_without_an_object_says_where_its_participant_is(client, verb):
    found = features(client, verb, "patient")
    assert found["results"] == []
    assert "has no patient" in found["reason"] and "role=agent" in found["reason"]
    assert features(client, verb, "agent")["results"]


def typicality(client, word, **options):
    query = {"verb": "melted", "role": "patient", "word": word, **options}
    return client.get("/v1/en/roles/typicality", query_string=query)


def test_typicality_says_when_the_list_has_the_word(client):
    found = typicality(client, "Liquid").json
    assert (found["score"], found["phase"], found["source"]) == (1, "after", "dictionary")
    early = typicality(client, "liquid", phase="before").json
    assert early["score"] < 0.5 and early["phase"] == "after"


@pytest.mark.parametrize("route", ["features", "typicality"])
def test_other_languages_are_told_that_features_are_english(client, route):
    query = {"verb": "читать", "role": "agent"} | ({"word": "умный"} if route != "features" else {})
    reply = client.get(f"/v1/ru/roles/{route}", query_string=query)
    assert (reply.status_code, reply.json["models"]) == (404, ["en"])
    assert "English only" in reply.json["detail"]


@pytest.mark.parametrize(
    ("gloss", "construction"),
    [
        ("confesses", "sbj-1:confess"),
        ("wakes up", "sbj-1:wake up"),
        ("is released", "obj-1:release"),
        ("is picked up", "obj-1:pick up"),
        ("is hungry", "prd-1:hungry"),
        ("is an expert", "prd-1:expert"),
        ("is angry", "prd-1:angry"),
        ("has a warrant", "have:warrant"),
        ("goes to the shop", "place:shop"),
    ],
)
def test_a_gloss_is_read_as_its_construction(gloss, construction):
    assert str(ENGLISH.grammar.narrative().read_gloss(gloss)) == construction
