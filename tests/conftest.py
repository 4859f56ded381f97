import os
from pathlib import Path

import pytest

import tiny
from verbspace.api.app import create_app
from verbspace.api.settings import Settings
from verbspace.building.pipeline import build
from verbspace.building.recipe import load_recipe
from verbspace.semantics.model import Model
from verbspace.store.home import Home, default_home

# Downloads are shared with `make serve`, and kept between runs.
os.environ.setdefault("VERBSPACE_CACHE", str(Home(default_home()).cache))


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """en, ru and ja from tiny vectors, each with all that its language has."""
    folder = tmp_path_factory.mktemp("tiny")
    home = Home(folder / "home")
    for code, vectors in (("en", tiny.ENGLISH), ("ru", tiny.RUSSIAN), ("ja", tiny.JAPANESE)):
        path = tiny.write_vectors(folder / f"{code}.vec", vectors)
        build(home, code, load_recipe({"language": code, "vectors": {"path": str(path)}}, code))
    return home


@pytest.fixture(scope="session")
def client(home):
    return create_app(Settings(home.root)).test_client()


@pytest.fixture
def bare_home(tmp_path):
    """A home of the test's own, with one model of vectors alone."""
    home = Home(tmp_path / "home")
    home.publish("pets", Model(tiny.space_of(tiny.ENGLISH, "xx")), {})
    return home


@pytest.fixture(scope="session")
def space():
    return tiny.space_of(tiny.ENGLISH)


@pytest.fixture(scope="session")
def large():
    return tiny.clustered_space()


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parent.parent
