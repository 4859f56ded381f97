import json
from urllib.parse import quote

import pytest

from verbspace.api.app import create_app
from verbspace.api.settings import Rate, Settings
from verbspace.errors import VerbspaceError

CAT = "/v1/pets/neighbours?word=cat"


def client_of(home, **settings):
    return create_app(Settings(home.root, **settings)).test_client()


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ({}, 401),
        ({"headers": {"X-API-Key": "wrong"}}, 401),
        ({"headers": {"X-API-Key": "one"}}, 200),
        ({"headers": {"Authorization": "Bearer two"}}, 200),
        ({"auth": ("anyone", "two")}, 200),
    ],
)
def test_keys(bare_home, options, status):
    client = client_of(bare_home, api_keys=("one", "two"))
    assert (
        client.get(CAT, **options).status_code
        == client.get("/metrics", **options).status_code
        == status
    )
    assert client.get("/ready").status_code == 200


def test_a_tool_may_put_its_key_in_the_path_and_no_log_holds_it(home, capsys):
    client = client_of(home, api_keys=("s3cret",))
    assert (
        client.post(
            "/v1/ru/tools/inception/aspect/key/s3cret/train", json={"access_token": "t0ken"}
        ).status_code
        == 204
    )
    assert client.post("/v1/ru/tools/brat/aspect/key/s3cret", data="Он читал").status_code == 200
    assert client.post("/v1/ru/tools/brat/aspect/key/wrong", data="Он читал").status_code == 401
    log = capsys.readouterr().err
    assert [json.loads(line)["status"] for line in log.splitlines()] == [204, 200, 401]
    assert not any(secret in log for secret in ("s3cret", "t0ken", "читал", "wrong"))


@pytest.mark.parametrize("key", ["a/b", "a/b/", "/a//b+c==", "ключ", "a/train"])
def test_any_key_works_in_a_path_escaped_or_not(home, key):
    client = client_of(home, api_keys=(key,))
    for written in (key, quote(key, safe="")):
        base = "/v1/ru/tools/{}/aspect/key/" + written
        assert client.post(base.format("brat"), data="Он читал").status_code == 200
        assert client.post(base.format("inception") + "/train").status_code == 204
        assert client.post(base.format("brat") + "x", data="Он читал").status_code == 401


@pytest.mark.parametrize(("proxies", "status"), [(0, 429), (1, 200)])
def test_a_forwarded_address_counts_only_behind_a_trusted_proxy(bare_home, proxies, status):
    client = client_of(bare_home, rate_limit=Rate(1, 10**9), trusted_proxies=proxies)
    first, second = (client.get(CAT, headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in (1, 2))
    assert (first.status_code, second.status_code) == (200, status)
    assert ("Retry-After" in second.headers) == (status == 429)


@pytest.mark.parametrize(
    ("origins", "origin", "allowed"),
    [
        ((), "https://a.example", False),
        (("https://a.example",), "https://a.example", True),
        (("https://a.example",), "https://a.example.evil.example", False),
    ],
)
def test_cors_is_off_unless_the_origin_is_listed(bare_home, origins, origin, allowed):
    client = client_of(bare_home, cors_origins=origins, api_keys=("one",))
    preflight = client.options(
        CAT, headers={"Origin": origin, "Access-Control-Request-Method": "POST"}
    )
    assert preflight.headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("RATE_LIMIT", "lots"),
        ("API_KEYS", ","),
        ("API_KEYS", ""),
        ("API_KEYS", " "),
        ("API_KEYS", "one\ntwo"),
        ("TRUSTED_PROXIES", "yes"),
    ],
)
def test_a_bad_setting_stops_the_start(monkeypatch, name, value):
    monkeypatch.setenv(f"VERBSPACE_{name}", value)
    with pytest.raises(VerbspaceError, match=f"VERBSPACE_{name}"):
        Settings.from_environment()
