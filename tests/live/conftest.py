"""A real Chromium on the explorer, and the service behind it."""

import os
import shutil
from dataclasses import dataclass
from urllib.parse import urlencode

import pytest
from playwright.sync_api import Page, expect, sync_playwright

import tiny
from processes import Server, program, serving
from trees import simple_sentence
from verbspace.building.pipeline import build
from verbspace.building.recipe import load_recipe
from verbspace.semantics.model import Model
from verbspace.store.home import Home

TALES = [
    *[simple_sentence("king", "wrote=write", "letter", "with pen")] * 3,
    simple_sentence("queen", "wrote=write", "poem"),
    *[simple_sentence("officer", "arrested=arrest", "thief", "in garden")] * 3,
]
# Only a failing test waits this long. A loaded machine needs more than the usual five seconds.
expect.set_options(timeout=30_000)


@dataclass
class Explorer:
    page: Page
    server: Server

    def visit(self, **state):
        self.page.goto(f"{self.server.url}/#{urlencode(state)}")

    def reply(self, path, **query):
        return self.server.ask(f"/v1/{path}?{urlencode(query)}").json

    def field(self, name):
        return self.page.locator(f"#query [name={name}]")

    def ask(self, **typed):
        for name, text in typed.items():
            self.field(name).fill(text)
        self.page.get_by_role("button", name="Show").click()

    def open_tab(self, name):
        tab = self.page.get_by_role("navigation").get_by_role("link", name=name, exact=True)
        tab.click()
        expect(tab).to_have_attribute("aria-current", "page")

    def pretend(self, path, reply):
        """For replies that no tiny model gives."""
        self.page.route(f"**/v1/{path}*", lambda route: route.fulfill(json=reply))


def build_tales(home, folder):
    """A model whose every noun and sentence the tests know."""
    (folder / "tales.conllu").write_text("\n\n".join(TALES) + "\n\n")
    (folder / "cast.csv").write_text("verb,patient\nwrite,essay\n")
    recipe = {
        "language": "en",
        "inherit": False,
        "vectors": {"path": str(tiny.write_vectors(folder / "en.vec", tiny.ENGLISH))},
        "corpus": {"paths": [str(folder / "tales.conllu")]},
        "roles": {"examples": True, "min_uses": 1, "participants": [str(folder / "cast.csv")]},
    }
    build(home, "tales", load_recipe(recipe, "tales"))


@pytest.fixture(scope="session")
def explorer_server(home, tmp_path_factory):
    """Has the three tiny models, `tales`, and `pets`, which is vectors alone."""
    program("chromium")
    folder = tmp_path_factory.mktemp("explorer")
    own = Home(folder / "home")
    shutil.copytree(home.root / "models", own.root / "models", True, copy_function=os.link)
    own.publish("pets", Model(tiny.space_of(tiny.ENGLISH, "xx")), {})
    build_tales(own, folder)
    with serving(own.root, folder, workers=1) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program("chromium"), args=["--disable-quic"]
        )


@pytest.fixture
def page(browser):
    """Fails its test on a script's error, a breach of the content policy, or another host."""
    page, faults = browser.new_page(), []
    own = ("http://127.0.0.1", "data:", "blob:")
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def explorer(page, explorer_server):
    return Explorer(page, explorer_server)
