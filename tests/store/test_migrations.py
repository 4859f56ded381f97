"""Models that users built with a released version."""

import json
import tarfile
from dataclasses import replace
from pathlib import Path

import pytest

from verbspace.api.app import create_app
from verbspace.api.settings import Settings
from verbspace.checksums import checksum
from verbspace.errors import BadFile, OutdatedModel
from verbspace.languages import language_of
from verbspace.semantics.model import Model
from verbspace.semantics.roles.features import features
from verbspace.store.archive import read_role_tables, write_role_tables
from verbspace.store.home import Home
from verbspace.store.migrations import from_1

FIXTURE = Path(__file__).with_name("format-1")
REPLIES = json.loads((FIXTURE / "replies.json").read_text())


@pytest.fixture(scope="module")
def old_home(tmp_path_factory):
    """Read-only. That does not bind root, so the files are also compared afterwards."""
    root = tmp_path_factory.mktemp("format-1")
    with tarfile.open(FIXTURE / "release.tar.xz") as archive:
        archive.extractall(root, filter="data")

    def contents():
        return {path: path.is_file() and checksum(path) for path in (root, *root.rglob("*"))}

    before = contents()
    for path in before:
        path.chmod(0o555)
    yield Home(root)
    assert contents() == before


@pytest.fixture(scope="module")
def old_client(old_home):
    return create_app(Settings(old_home.root)).test_client()


def as_released(reply, released):
    """The reply without the fields that were added since."""
    if isinstance(released, dict):
        return {name: as_released(reply[name], value) for name, value in released.items()}
    if isinstance(released, list):
        return [as_released(*pair) for pair in zip(reply, released, strict=True)]
    return pytest.approx(reply, abs=1e-5) if isinstance(released, float) else reply


@pytest.mark.parametrize("query", REPLIES)
def test_format_1_answers_as_it_did(old_client, query):
    assert as_released(old_client.get(f"/v1/pets/{query}").json, REPLIES[query]) == REPLIES[query]


def test_format_1_keeps_its_parser(old_client):
    body = {"layer": "roles", "text": "The officer arrested a thief."}
    spans = old_client.post("/v1/pets/annotate", json=body).json["spans"]
    assert [span["label"] for span in spans] == ["agent", "verb", "patient"]


@pytest.mark.parametrize(("code", "trained_on"), from_1.IMPLIED["clue_fingerprints"].items())
def test_the_clues_of_format_1_are_still_there(code, trained_on):
    assert language_of(code).clue_fingerprints["form"] == trained_on


def test_another_languages_parser_is_dropped():
    space = {"vocabulary": {"language_code": "ja", "pos": []}}
    tree = {"space": space, "classifiers": {}, "relations": {}, "roles": None, "parser": {}}
    from_1.model(tree)
    assert tree["parser"] is None


def test_weights_for_other_clues_are_never_scored(old_home, bare_home):
    old = old_home.open("pets").model
    kind = old.classifier("kind")
    kind.weights.clue_sets = {"form": "from a later version"}
    bare_home.publish("pets", Model(old.space, {"kind": kind}), {})
    client = create_app(Settings(bare_home.root)).test_client()
    assert client.get("/v1/pets/classify/kind?word=dog").json["label"] == "animal"
    refused = client.get("/v1/pets/classify/kind?word=kitten").json
    assert refused["status"] == 409
    assert "Build the model again" in refused["detail"]


def test_fit_weights_are_matched_by_name(old_home):
    fit = old_home.open("pets").model.roles.fit
    backwards = {role: dict(reversed(weights.items())) for role, weights in fit.weights.items()}
    reordered = replace(fit, weights=backwards).weight_vectors["agent"]
    assert reordered.tolist() == fit.weight_vectors["agent"].tolist()
    with pytest.raises(OutdatedModel):
        _ = replace(fit, weights={"agent": {"retired": 1.0}}).weight_vectors


def test_an_archive_of_role_tables_is_read_back(old_home, tmp_path):
    tables, path = old_home.open("pets").model.roles.tables, tmp_path / "roles.npz"
    write_role_tables(tables, path)
    read = read_role_tables(path)
    assert features(read, ["arrest"], "patient") == features(tables, ["arrest"], "patient")
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(BadFile, match="not a whole archive"):
        read_role_tables(path)
