"""Phrases, sums of words, completion and the options of neighbours, through HTTP."""

import pytest

import tiny
from tiny import words


def neighbours(client, query):
    return client.get(f"/v1/en/neighbours?{query}").json


def test_a_reply_says_how_common_each_word_is_and_where_its_vector_is_from(client):
    found = neighbours(client, "word=cat&k=1")
    assert (found["origin"], round(found["frequency"])) == ("source", 5)
    assert 3 < found["results"][0]["frequency"] < found["frequency"]
    assert neighbours(client, "word=%3D1%2B1")["frequency"] is None


@pytest.mark.parametrize("typed", ["female king", "Female-King", "female_king"])
def test_a_phrase_with_an_unknown_word_is_unknown(client, typed):
    assert neighbours(client, f"word={typed}")["status"] == 404


@pytest.mark.parametrize("typed", ["woman king", " Woman  kings", "woman-king"])
def test_a_phrase_of_known_words_is_composed_and_says_so(client, typed):
    found = neighbours(client, f"word={typed}&k=3&lemmas=true")
    assert (found["origin"], found["parts"][0], found["frequency"]) == ("parts", "woman", None)
    assert "queen" in words(found)
    assert not {"woman", "king", "kings"} & set(words(found))


def test_a_composed_phrase_serves_wherever_a_word_does(client):
    assert client.get("/v1/en/similarity?a=woman king&b=queen").json["origins"] == [
        "parts",
        "source",
    ]
    assert client.get("/v1/en/analogy?a=cat&a_prime=cats&b=man king").status_code == 200
    body = {
        "examples": [["cat", "cats"], ["dog", "dogs"], ["cat car", "cars"]],
        "words": ["man king"],
    }
    assert words(client.post("/v1/en/analogy", json=body).json["items"][0])[0] == "kings"


def test_lemmas_gives_dictionary_forms(client):
    found = neighbours(client, "word=cats&lemmas=true&k=1")["results"][0]
    assert (found["word"], found["form"]) == ("dog", "dogs")


def test_min_score_ends_the_list(client):
    assert words(neighbours(client, "word=cat&min_score=0.95")) == ["kitten", "dog"]


@pytest.mark.parametrize("query", ["pos=NOUN,X", "pos=X&pos=NOUN"])
def test_several_parts_of_speech(client, query):
    tagged = {result["pos"] for result in neighbours(client, f"word=cat&k=20&{query}")["results"]}
    assert tagged == {"NOUN", "X"}


def test_candidates_are_all_that_is_ranked(client):
    found = neighbours(client, "word=cat&candidates=car, Dog,zork,cat car,dog")
    assert (words(found), found["skipped"]) == (["dog", "cat car", "car"], ["zork"])
    body = {"words": ["cat"], "candidates": ["car", "Dog", "zork", "cat car"]}
    assert client.post("/v1/en/neighbours", json=body).json["items"] == [found]
    assert neighbours(client, "word=cat&candidates=zork")["results"] == []


def test_exclude_leaves_out_a_relations_partners_and_keeps_the_list_full(client):
    assert words(client.get("/v1/en/relations/antonym?word=men").json)[0] == "woman"
    assert "woman" in words(neighbours(client, "word=man&k=6"))
    without = words(neighbours(client, "word=man&k=6&exclude=antonym"))
    assert (len(without), "woman" in without) == (6, False)
    assert neighbours(client, "word=man&exclude=cousin")["status"] == 404


@pytest.mark.parametrize(
    ("query", "antonym"),
    [("en/{}hot", "cold"), ("ru/{}холодный", "горячий"), ("ja/{}大きい", "小さい")],
)
def test_each_language_has_antonyms(client, query, antonym):
    found = client.get("/v1/" + query.format("relations/antonym?word=")).json
    assert {"word": antonym, "score": 1, "source": "dictionary"} in found["results"]


def test_nearest_to_a_sum_leaves_out_its_words(client):
    body = {"positive": ["king", "woman"], "negative": ["man"], "k": 20}
    found = words(client.post("/v1/en/nearest", json=body).json)
    assert (found[0], len(found)) == ("queen", len(tiny.ENGLISH) - 3)


@pytest.mark.parametrize("scale", [1, 1e300, 1e-300])
def test_nearest_to_a_vector_of_any_length(client, scale):
    body = {"vector": [scale * number for number in tiny.ENGLISH["dog"]], "k": 1}
    (best,) = client.post("/v1/en/nearest", json=body).json["results"]
    assert (best["word"], best["score"]) == ("dog", pytest.approx(1))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "Give either"),
        ({"positive": ["cat"], "vector": [1] * 6}, "Give either"),
        ({"vector": [1, 0]}, "Has 2 numbers, and this model has 6"),
        ({"vector": [0] * 6}, "all zeros"),
        ({"positive": ["cat"], "negative": ["Cat"]}, "Cancels"),
        ({"positive": ["cat", "zork"]}, "'zork' is not in this model"),
    ],
)
def test_a_sum_that_has_no_direction_is_refused(client, body, cause):
    assert cause in client.post("/v1/en/nearest", json=body).json["detail"]


def test_the_oddest_comes_first(client):
    found = client.post("/v1/en/odd-one-out", json={"words": ["cat", "Car", "dog", "kitten"]}).json
    assert found["results"][0] == {"word": "Car", "key": "car", "score": pytest.approx(0, abs=1e-6)}
    assert client.post("/v1/en/odd-one-out", json={"words": ["cat", "car"]}).status_code == 422


@pytest.mark.parametrize(
    ("query", "listed", "total"),
    [
        ("en/words?prefix=CA", ["cat", "cats", "car", "cars"], 4),
        ("en/words?prefix=ca&limit=2&offset=1", ["cats", "car"], 4),
        ("en/words?pos=X,ADV", ["=1+1"], 1),
        ("en/words?prefix=zz", [], 0),
        ("en/words?limit=1", ["cat"], len(tiny.ENGLISH)),
        ("ru/words?prefix=коте", ["котёнок"], 1),
    ],
)
def test_words_complete_a_prefix_commonest_first(client, query, listed, total):
    found = client.get(f"/v1/{query}").json
    assert (words(found), found["total"]) == (listed, total)


@pytest.mark.parametrize(
    ("examples", "quoted"),
    [
        ([["cat", "cats"], ["dog - dogs"]], 'examples.1: ["dog - dogs"] is not two words'),
        ([["cat", "cats"], "dog:dogs"], '"dog:dogs" is not two words'),
        ([["cat", "cats"], ["dog", "dogs"], ["car", "carz"]], "In 'car:carz', 'carz' is unknown"),
        ([["cat", "cats"], ["dog", "dogs"], ["Cat", "cats"]], "'Cat:cats' repeats"),
    ],
)
def test_an_error_quotes_the_example_at_fault(client, examples, quoted):
    body = {"examples": examples, "words": ["king"]}
    assert quoted in client.post("/v1/en/analogy", json=body).json["detail"]
