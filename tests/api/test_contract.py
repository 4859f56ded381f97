"""The rules that hold for every route."""

import csv
import io

import pytest

from verbspace.api.app import RESOURCES, specification
from verbspace.semantics.space import neighbours

ENDPOINTS = [endpoint for resource in RESOURCES for endpoint in resource.endpoints]
TWINS = [e for e in ENDPOINTS if e.method == "GET" and "word" in e.example]


def call(client, endpoint, method=None, **changes):
    arguments, path = dict(endpoint.example) | changes, endpoint.path
    for name in ("model", "name", "layer"):
        if f"<{name}>" in path:
            path = path.replace(f"<{name}>", arguments.pop(name))
    arguments = {name: value for name, value in arguments.items() if value is not None}
    if (method or endpoint.method) == "GET":
        return client.get(path, query_string=arguments)
    return (
        client.post(path, data=arguments["text"])
        if endpoint.text_body
        else client.post(path, json=arguments)
    )


def problem(response, status):
    assert (response.status_code, response.content_type) == (status, "application/problem+json")
    assert response.json["status"] == status
    return response.json


def test_the_committed_document_is_current(root):
    assert (root / "openapi.yaml").read_text("utf-8") == specification(), "Run `make openapi`."


@pytest.mark.parametrize("endpoint", ENDPOINTS, ids=lambda endpoint: endpoint.name)
def test_every_documented_example_works(client, endpoint):
    assert call(client, endpoint).status_code == (200 if endpoint.reply else 204)


@pytest.mark.parametrize("endpoint", TWINS, ids=lambda endpoint: endpoint.name)
def test_a_batch_item_is_what_the_get_returns(client, endpoint):
    word = endpoint.example["word"]
    items = call(client, endpoint, "POST", word=None, words=[word, "§§", "", word]).json["items"]
    assert items[0] == items[3] == call(client, endpoint).json
    assert items[1] == {"word": "§§", "error": call(client, endpoint, word="§§").json}
    assert items[2]["error"]["status"] == 404


def test_an_unknown_word_comes_with_suggestions(client):
    assert problem(client.get("/v1/en/neighbours?word=kiten"), 404)["suggestions"] == ["kitten"]


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("", "word"),
        ("word=", "word"),
        ("word=cat&word=dog", "word"),
        ("word=cat&k=0", "k"),
        ("word=cat&k=1001", "k"),
        ("word=cat&k=ten", "k"),
        ("word=cat&pos=verbish", "pos"),
        ("word=cat&lemas=true", "lemas"),
        ("word=%FF", "query"),
    ],
)
def test_a_bad_parameter_is_named(client, query, name):
    assert list(problem(client.get(f"/v1/en/neighbours?{query}"), 422)["errors"]) == [name]


@pytest.mark.parametrize(
    ("body", "name"),
    [
        (b"{", "body"),
        (b"[]", "body"),
        (b'{"words": "cat"}', "words"),
        (b'{"words": ["cat", 1]}', "words.1"),
        (b'{"words": ["\\ud800"]}', "body"),
        (b'{"words": ["cat"], "k": 2.5}', "k"),
    ],
)
def test_a_bad_body_is_named(client, body, name):
    assert list(problem(client.post("/v1/en/neighbours", data=body), 422)["errors"]) == [name]


def test_a_missing_feature_says_which_models_have_it(client):
    assert problem(client.get("/v1/ja/classify/aspect?word=x"), 404)["models"] == ["en", "ru"]
    assert problem(client.get("/v1/ru/roles/features?verb=x&role=agent"), 404)["models"] == ["en"]


def test_other_errors_are_problems_too(client, monkeypatch):
    assert "en, ja, ru" in problem(client.get("/v1/de/neighbours?word=x"), 404)["detail"]
    problem(client.get("/nowhere"), 404)
    refused = client.delete("/v1/en/neighbours")
    assert problem(refused, 405) and "GET" in refused.headers["Allow"]
    monkeypatch.setattr(neighbours, "ranked", lambda *_: 1 / 0)
    assert "division" not in problem(client.get("/v1/en/neighbours?word=cat"), 500)["detail"]


def test_replies_hold_readable_utf8(client):
    assert "прочитать".encode() in client.get("/v1/ru/neighbours?word=читать").data


def test_csv_is_safe_to_open_in_a_spreadsheet(client):
    response = client.post(
        "/v1/en/neighbours", json={"words": ["car", "@кот"], "k": 1}, headers={"Accept": "text/csv"}
    )
    assert response.data.startswith(b"\xef\xbb\xbf")
    found, failed = csv.DictReader(io.StringIO(response.data.decode("utf-8-sig")))
    assert (found["query"], found["word"], failed["query"]) == ("car", "'=1+1", "'@кот")


def test_an_etag_follows_the_release_and_the_media_type(client, home):
    tag = client.get("/v1/en/neighbours?word=cat").headers["ETag"]
    assert home.current("en") in tag
    assert (
        client.get("/v1/en/neighbours?word=cat", headers={"If-None-Match": tag}).status_code == 304
    )
    assert (
        client.get(
            "/v1/en/neighbours?word=cat", headers={"If-None-Match": tag, "Accept": "text/csv"}
        ).status_code
        == 200
    )


def test_a_cached_answer_equals_the_uncached_one(client):
    body = {"examples": [["cat", "cats"], ["dog", "dogs"], ["king", "kings"]], "words": ["car"]}
    first, second = (client.post("/v1/en/analogy", json=body) for _ in range(2))
    assert (first.headers["X-Cache"], second.headers["X-Cache"]) == ("miss", "hit")
    assert first.data == second.data


def test_the_model_list_credits_sources_and_shows_no_path(client, home):
    response = client.get("/v1/models")
    russian = response.json["models"][2]
    assert (russian["name"], russian["words"], russian["relations"]) == (
        "ru",
        7,
        ["perfective", "imperfective", "antonym"],
    )
    assert all(source["licence"] for source in russian["sources"])
    assert str(home.root.parent) not in response.text
