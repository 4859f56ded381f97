"""What the explorer's views share: links, typing, keys, failures and layout. And the reference."""

import re

from playwright.sync_api import expect

from processes import serving

BROKEN_WORDS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
  for (let node; (node = walker.nextNode()); )
    for (const { 0: word, index } of node.data.matchAll(/[a-zа-яё]+/gi)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word);
    }
  return broken;
}"""


def test_a_link_with_an_unknown_view_or_none_still_opens(explorer, page):
    explorer.visit(model="en", view="roles", verb="steal")
    expect(page.locator(".entry:has(.timeline) h2")).to_have_text("steal")
    explorer.visit(model="en", word="cat", pos="any", lemmas="false")
    expect(page.locator(".ranked a").first).to_have_text("kitten")


def test_what_was_typed_survives_a_change_of_view_or_model(explorer, page):
    explorer.visit(model="en", view="text")
    explorer.field("text").fill("Never sent.")
    explorer.open_tab("Verb")
    page.get_by_label("Model").select_option("ru")
    expect(explorer.field("verb")).to_have_value("читать")  # an untouched sample gives way
    explorer.field("verb").fill("хлеб")
    explorer.open_tab("Neighbours")
    expect(explorer.field("word")).to_have_value("хлеб")
    expect(page.get_by_role("link", name="Neighbours", exact=True)).to_be_focused()
    page.get_by_label("Model").select_option("ja")
    expect(explorer.field("word")).to_have_attribute("lang", "ja")
    expect(explorer.field("word")).to_have_value("хлеб")
    explorer.open_tab("Text")
    expect(explorer.field("text")).to_have_value("Never sent.")


def test_text_in_another_script_is_offered_its_model(explorer, page):
    explorer.visit(model="en", verb="читал")
    page.get_by_role("link", name="Ask the ru model").press("Enter")
    expect(page.locator(".entry h2")).to_have_text("читать")
    expect(page.locator("#result")).to_be_focused()
    expect(page.locator("#offer")).to_be_empty()
    explorer.field("verb").fill("iPhoneを買う")
    expect(page.locator("#offer a")).to_have_text(["Ask the ja model"])


def test_every_view_has_its_own_title_and_fits_a_phone_with_whole_words(explorer, page):
    long = "переосвидетельствовать"
    row = {"word": long, "label": "imperfective", "confidence": 1, "forms": [long] * 5}
    explorer.pretend("ru/discover/aspect", {"results": [row], "total": 1})
    page.set_viewport_size({"width": 375, "height": 700})
    for title, state in {
        "arrest · Verb (en)": {"model": "en"},
        f"{long} · Verb (ru)": {"model": "ru", "verb": long},
        "читать · Partners (ru)": {"model": "ru", "view": "partners"},
        "cat · Neighbours (en)": {"view": "neighbours", "word": "cat"},
        "king · Analogies (en)": {
            "view": "analogies",
            "examples": "cat cats\ndog dogs\ncar cars",
            "words": "king",
        },
        "… · Text (en)": {"view": "text", "layer": "roles"},
        "aspect · New verbs (ru)": {"model": "ru", "view": "discoveries"},
    }.items():
        explorer.visit(**state)
        expect(page).to_have_title(re.compile(re.escape(title)))
        expect(page.locator("#result[aria-busy=false] > *").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, title
        assert page.evaluate(BROKEN_WORDS) == [], title


def test_a_request_that_hangs_or_fails_is_given_up_and_can_be_tried_again(explorer, page):
    page.clock.install()
    held = []
    page.route("**/map?*", lambda route: held.append(route))
    with page.expect_request("**/map?*"):
        explorer.visit(view="neighbours", word="cat")
    page.clock.fast_forward("01:00")
    expect(page.get_by_role("status")).to_contain_text("did not answer")
    page.route("**/map?*", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("status")).to_contain_text("error 502")
    page.unroute_all(behavior="ignoreErrors")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".ranked a").first).to_have_text("kitten")


def test_a_key_is_asked_for_checked_and_forgotten(page, bare_home, tmp_path):
    with serving(bare_home.root, tmp_path, workers=1, api_keys="s3cret") as guarded:
        page.goto(f"{guarded.url}/#word=cat")
        for key, complaint in (("wrong", "refused that key"), ("ключ", "only Latin letters")):
            page.get_by_label("API key").fill(key)
            page.keyboard.press("Enter")
            expect(page.get_by_role("alert")).to_contain_text(complaint)
        page.reload()
        page.get_by_label("API key").fill("s3cret")
        page.keyboard.press("Enter")
        expect(page.locator(".ranked a").first).to_have_text("kitten")
        expect(page.get_by_label("API key")).to_be_hidden()
        assert "s3cret" not in page.url + page.locator("#curl").inner_text()
        page.get_by_role("button", name="Forget key").click()
        expect(page.get_by_label("API key")).to_be_focused()
        expect(page.locator("#result")).to_be_empty()
        assert "s3cret" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_the_reference_opens_with_a_slash_too_and_needs_no_other_host(explorer, page):
    page.goto(f"{explorer.server.url}/docs/")
    expect(page.get_by_text("The nearest words, by cosine.").first).to_be_visible()
    assert page.url == f"{explorer.server.url}/docs"
