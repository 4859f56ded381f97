"""What `serve` does before it answers."""

import subprocess
from dataclasses import replace

import pytest
import typer

from verbspace.cli import serve
from verbspace.cli.main import app
from verbspace.shipped import recipe_fingerprint
from verbspace.store.home import Home


def test_a_first_build_that_was_cut_short_goes_on_with_the_missing_models(tmp_path, monkeypatch):
    home, commands = Home(tmp_path), []

    def build_one_then_fail(command, **_):
        commands.append(names := command[command.index("build") + 1 :])
        home.folder(names[0]).mkdir(parents=True)
        (home.folder(names[0]) / "current").write_text("1")
        return subprocess.CompletedProcess(command, len(names) > 1)

    monkeypatch.setattr(subprocess, "run", build_one_then_fail)
    for _ in range(2):
        with pytest.raises(SystemExit):
            serve.build_if_due(home, {})
    for _ in range(2):
        serve.build_if_due(home, {})
    assert commands == [["en", "ja", "ru"], ["ja", "ru"], ["ru"]]


def test_a_home_with_a_model_of_its_own_gets_no_default_ones(bare_home):
    serve.build_if_due(bare_home, {})
    assert list(bare_home.pointers()) == ["pets"]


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
