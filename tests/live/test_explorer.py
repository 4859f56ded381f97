"""The explorer and the API reference in a real Chromium."""

import json
import subprocess
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from processes import program, serving

MARKUP = "<img src=x onerror=alert(1)> it's"


@pytest.fixture(scope="module")
def server(home, tmp_path_factory):
    with serving(home.root, tmp_path_factory.mktemp("explorer"), workers=1) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program("chromium"), args=["--disable-quic"]
        )


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on(
        "request",
        lambda r: r.url.startswith(("http://127.0.0.1", "data:", "blob:")) or faults.append(r.url),
    )
    yield page
    page.close()
    assert faults == []


def visit(page, server, **state):
    page.goto(f"{server.url}/#{urlencode(state)}")


def test_neighbours_by_keyboard_with_a_link_that_can_be_shared(page, server):
    visit(page, server, model="en", word="car")
    page.get_by_label("Word", exact=True).fill("kiten")
    page.keyboard.press("Enter")
    page.get_by_role("status").get_by_role("link", name="kitten").press("Enter")
    expect(page.locator(".ranked a").first).to_have_text("cat")
    expect(page.locator("svg .query")).to_have_text("kitten")
    page.reload()
    expect(page.get_by_label("Word", exact=True)).to_have_value("kitten")


def test_analogy_examples_can_be_edited(page, server):
    visit(page, server, model="en", view="analogies")
    page.get_by_label("Examples").fill("cat, cats\ndog dogs\n\ncar;cars")
    page.get_by_label("Words to ask").fill("king")
    page.get_by_role("button", name="Show").click()
    expect(page.locator(".ranked a").first).to_have_text("kings")


def test_text_stays_text_and_its_curl_command_works(page, server):
    text = f"😀 Он читал книгу и решил уйти {MARKUP}"
    visit(page, server, model="ru", view="text", text=text)
    expect(page.locator(".text mark")).to_have_text(["читал", "решил", "уйти"])
    expect(page.locator(".text")).to_have_text(text)
    expect(page.locator("main img")).to_have_count(0)
    program("curl")
    shown = subprocess.run(
        page.locator("#curl").inner_text(), shell=True, capture_output=True, check=True
    )
    assert len(json.loads(shown.stdout)["spans"]) == 3


def test_discoveries_download_as_csv(page, server):
    visit(page, server, model="ru", view="discoveries", known="true")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert download.value.path().read_text("utf-8-sig").splitlines()[1].startswith("читать,")


@pytest.mark.parametrize("state", [{"word": "cat"}, {"view": "roles"}, {"view": "text"}])
def test_views_fit_a_phone(page, server, state):
    page.set_viewport_size({"width": 360, "height": 700})
    visit(page, server, model="en", **state)
    expect(page.locator("#result .card").first).to_be_visible(timeout=20_000)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_explorer_asks_for_a_key(page, bare_home, tmp_path):
    with serving(bare_home.root, tmp_path, workers=1, api_keys="s3cret") as guarded:
        visit(page, guarded, word="cat")
        page.get_by_label("API key").fill("s3cret")
        page.keyboard.press("Enter")
        expect(page.locator(".ranked a").first).to_have_text("kitten")
        assert "s3cret" not in page.url + page.locator("#curl").inner_text()


def test_the_reference_needs_no_other_host(page, server):
    page.goto(f"{server.url}/docs")
    expect(page.get_by_text("The nearest words, by cosine.").first).to_be_visible()
