"""What `serve` does before it answers."""

import shlex
from dataclasses import replace

import pytest
import typer

from verbspace.cli import serve
from verbspace.cli.first_build import start_if_due
from verbspace.cli.main import app
from verbspace.shipped import recipe_fingerprint
from verbspace.store.first_build import FirstBuild
from verbspace.store.home import Home


def test_a_first_build_that_was_cut_short_goes_on_with_the_missing_models(tmp_path):
    home = Home(tmp_path)
    first = FirstBuild(home)
    for expected in (["en", "ja", "ru"], ["ja", "ru"]):
        with pytest.raises(KeyboardInterrupt), first.under_way() as missing:
            assert missing == expected and first.is_under_way()
            home.folder(missing[0]).mkdir(parents=True)
            (home.folder(missing[0]) / "current").write_text("1")
            raise KeyboardInterrupt
        assert first.is_due() and not first.is_under_way()
    with first.under_way() as missing:
        assert missing == ["ru"]
    assert not first.is_due()


def test_a_home_with_a_model_of_its_own_gets_no_default_ones(bare_home):
    assert start_if_due(bare_home, {}) is None


def test_every_query_that_the_greeting_suggests_is_answered(home, client):
    lines = serve.greeting("", {name: home.open(name) for name in home.pointers()}, False)
    paths = [shlex.split(line)[1] for line in lines if line.startswith("  curl")]
    assert len(paths) == 6
    assert {client.get(path).status_code for path in paths} == {200}


@pytest.mark.parametrize(("variable", "port"), [("tcp://127.0.0.1:80", 8000), ("81", 81)])
def test_the_port_is_not_taken_from_a_kubernetes_service_link(monkeypatch, variable, port):
    monkeypatch.setenv("VERBSPACE_PORT", variable)
    command = typer.main.get_command(app).commands["serve"]
    assert command.make_context("serve", []).params["port"] == port


def test_one_line_names_the_default_models_that_are_older_than_their_recipes(home):
    built_from = {"en": "an older one", "ja": recipe_fingerprint("ja"), "ru": None}
    releases = {name: home.open(name) for name in built_from}
    for name, release in releases.items():
        releases[name] = replace(
            release, manifest=release.manifest | {"default_recipe": built_from[name]}
        )
    lines = [line for line in serve.greeting("", releases, False) if "recipe" in line]
    assert lines == ["Older than their recipes: en. To update them: verbspace build en"]
