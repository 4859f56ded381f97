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


def test_a_listed_verb_needs_no_tables(client):
    found = features(client, "looked after", "agent")
    assert (found["key"], found["evidence"]["occurrences"], sources(found)) == (
        "look after",
        0,
        {"dictionary"},
    )


def test_a_role_that_a_verb_lacks_is_empty_and_says_why(client):
    found = features(client, "arrive", "patient")
    assert (found["results"], found["reason"]) == ([], "'arrive' has no patient in its main sense.")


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
