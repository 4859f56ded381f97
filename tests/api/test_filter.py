"""Offensive words and misspellings stay out of every list, in a model that asks for it."""

from dataclasses import replace

import numpy as np
import pytest

import tiny
from tiny import words
from verbspace.api.app import create_app
from verbspace.api.settings import Settings
from verbspace.building.filtering import WordList
from verbspace.building.indexing import index_and_list
from verbspace.building.pipeline import build
from verbspace.building.recipe import load_recipe
from verbspace.semantics.space.neighbours import neighbours
from verbspace.semantics.space.ratings import OFFENSIVE
from verbspace.store.home import Home

VECTORS = tiny.ENGLISH | {
    "slut": (0, 0, 1, 0, 0, 0.95),
    "sluts": (0, 0, 1, 0.5, 0, 0.95),
    "pissing": (0, 0, 1, 0.1, 0.1, 0.9),
    "fuck": (0, 0, 1, 0, 0.1, 0.9),
    "bitch": (0, 0, 1, 0, 0.1, 0.95),
    "sex": (0, 0, 1, 0, 0.2, 0.9),
    "teen": (0.1, 0, 1, 0, 0.2, 0.9),
    "receive": (0, -1, 0, 0, 0, 0.1),
    "recieve": (0, -1, 0, 0, 0, 0.2),
}
HIDDEN = {"pissing", "slut", "sluts", "fuck", "bitch", "recieve"}
FEATURES = "verb\trole\tbefore\tduring\tafter\n"
FEATURES += "mess\tagent\tis a slut; is bored\tplays; is careless\tis tired; apologizes\n"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("filter"))
    vectors = {"path": str(tiny.write_vectors(home.root / "en.vec", VECTORS))}
    (features := home.root / "features.tsv").write_text(FEATURES)
    recipe = {"language": "en", "vectors": vectors, "roles": {"features": str(features)}}
    build(home, "en", load_recipe(recipe | {"filter": True}, ""))
    build(home, "own", load_recipe({"language": "en", "vectors": vectors, "inherit": False}, ""))
    return create_app(Settings(home.root)).test_client()


EXAMPLES = {"examples": [["cat", "cats"], ["dog", "dogs"], ["car", "cars"]], "words": ["woman"]}
LISTS = [
    ("neighbours", {"word": "woman"}),
    ("neighbours", {"word": "woman", "exact": True}),
    ("neighbours", {"word": "woman person"}),
    ("map", {"word": "woman"}),
    ("analogy", {"a": "man", "a_prime": "woman", "b": "person"}),
    ("words", {}),
    ("discover/transitivity", {"min_confidence": 0}),
    ("roles/features", {"verb": "mess", "role": "agent"}),
    ("nearest", {"positive": ["woman"]}),
    *(("analogy", EXAMPLES | {"method": method}) for method in ("auto", "3cosavg", "lrcos")),
]


@pytest.mark.parametrize(("route", "arguments"), LISTS)
def test_no_route_lists_them_unless_asked(client, route, arguments):
    def listed(**more):
        if "positive" in arguments or "examples" in arguments:
            found = client.post(f"/v1/en/{route}", json=arguments | more).json
        else:
            found = client.get(f"/v1/en/{route}", query_string=arguments | more).json
        return words(found.get("items", [found])[0])

    assert listed() and HIDDEN.isdisjoint(listed())
    assert HIDDEN & set(listed(unfiltered=True))
    if route in ("neighbours", "map", "analogy", "nearest"):
        assert len(listed()) == 10


def nearest(client, word, model="en"):
    return set(words(client.get(f"/v1/{model}/neighbours?word={word}&k=6").json))


def test_an_offensive_word_sees_its_like(client):
    assert "bitch" in nearest(client, "slut")


def test_neutral_words_for_sex_stay_except_beside_a_word_for_a_child(client):
    assert "sex" in nearest(client, "woman")
    assert "sex" not in nearest(client, "teen")


def test_a_users_own_vectors_are_not_filtered(client):
    assert "slut" in nearest(client, "woman", "own")


def test_a_misspelling_answers_with_the_word_meant_and_is_never_offered(client):
    assert client.get("/v1/en/neighbours?word=recieve").json["did_you_mean"] == ["receive"]
    assert "did_you_mean" not in client.get("/v1/en/neighbours?word=receive").json
    assert "recieve" not in nearest(client, "receive")
    assert client.get("/v1/en/neighbours?word=recievee").json["suggestions"] == ["receive"]
    assert client.get("/v1/en/neighbours?word=slutt").json["suggestions"] == []
    assert (
        "fuck" not in client.get("/v1/en/roles/fillers?verb=fsuck&role=agent").json["suggestions"]
    )


def test_the_table_and_the_index_hide_the_nearest_words_and_stay_full():
    space = tiny.clustered_space()
    cluster = np.argsort(-space.vectors @ space.vectors[0])[1:60]
    space.vocabulary.ratings[cluster] = OFFENSIVE
    space = replace(space, table=None)
    index_and_list(space, seed=0)
    assert not np.isin(space.table.rows, cluster).any()
    for k in (10, 100):
        rough, exact = (words(neighbours(space, ["w0"], k=k, exact=e)[0]) for e in (False, True))
        assert len(set(rough) & set(exact)) >= 0.9 * k
        assert {f"w{row}" for row in cluster}.isdisjoint(rough)


@pytest.mark.parametrize(
    ("code", "hidden", "shown"),
    [
        ("en", "motherfucking|half-assed bullshit|milfs", "scunthorpe|breast|gay|moby dick|assess"),
        ("ru", "охуенный|пиздец|блядь", "страхуй|оскорблять|хлебать|еврей|секс"),
        ("ja", "まんこ|きちがい", "性別|同性愛|胸"),
    ],
)
def test_the_lists_catch_forms_and_spare_innocent_words(code, hidden, shown):
    listed = WordList(f"{code}/offensive.txt")
    found = [word for word in f"{hidden}|{shown}".split("|") if listed.holds(word, word)]
    assert found == hidden.split("|")


def test_the_features_of_a_role_in_text_are_filtered_too(client):
    body = {"layer": "roles", "text": "The man messed with the car."}
    agent = client.post("/v1/en/annotate", json=body).json["spans"][0]
    assert len(agent["features"]) == 5
    assert HIDDEN.isdisjoint(feature["word"] for feature in agent["features"])
