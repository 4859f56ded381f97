"""The explorer's views other than the entry."""

import json
import subprocess
from itertools import combinations

from playwright.sync_api import expect

from processes import program

MARKUP = "<img src=x onerror=alert(1)> it's"


def test_partners_are_looked_up_in_every_relation(explorer, page):
    explorer.visit(model="ja", view="partners", word="上がる")
    page.locator("dl div", has_text="transitive").get_by_role("link", name="上げる").click()
    expect(page.locator("dl div", has_text="intransitive")).to_contain_text("上がる")
    explorer.visit(model="en", view="partners", word="hot")
    expect(page.locator("dl div", has_text="opposite")).to_contain_text("cold")
    explorer.ask(word="kiten")
    expect(page.get_by_role("status")).to_contain_text("Did you mean kitten")


def test_neighbours_by_keyboard_with_a_link_that_can_be_shared(explorer, page):
    explorer.visit(model="en", view="neighbours", word="car")
    page.get_by_label("Word", exact=True).fill("kiten")
    page.keyboard.press("Enter")
    suggestion = page.get_by_role("status").get_by_role("link", name="kitten")
    expect(suggestion).to_be_visible()
    expect(explorer.field("word")).to_be_focused()
    suggestion.press("Enter")
    expect(page.locator(".ranked a").first).to_have_text("cat")
    expect(page.locator("#result")).to_be_focused()
    page.reload()
    expect(explorer.field("word")).to_have_value("kitten")


def overlap(a, b):
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_map_labels_keep_apart_even_on_one_spot_and_are_links(explorer, page):
    crowd = [{"word": f"достопримечательность{n}", "score": 1, "at": [0, 0]} for n in range(19)]
    results = [*crowd, {"word": "кошка", "score": 0, "at": [1, 1]}]
    explorer.pretend("ru/map", {"key": "хлеб", "at": [0, 0], "results": results})
    page.set_viewport_size({"width": 375, "height": 700})
    explorer.visit(model="ru", view="neighbours", word="хлеб")
    expect(page.locator("svg [transform]")).to_have_count(21)
    boxes = page.locator("svg text").evaluate_all("all => all.map(n => n.getBoundingClientRect())")
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    assert all(box["left"] >= 0 and box["right"] <= 375 for box in boxes)
    page.locator("svg").get_by_text("кошка").click()
    expect(explorer.field("word")).to_have_value("кошка")


def test_pairs_are_read_however_they_are_written_and_phrases_stay_whole(explorer, page):
    lines = {
        "cat - cats": ["cat", "cats"],
        "dog->dogs": ["dog", "dogs"],
        "car cars": ["car", "cars"],
        "man;woman": ["man", "woman"],
        "x-ray → x-rays": ["x-ray", "x-rays"],
        "New York, USA": ["New York", "USA"],
        "Washington, D.C. => USA": ["Washington, D.C.", "USA"],
    }
    explorer.visit(model="pets", view="analogies")
    with page.expect_request("**/analogy") as sent:
        explorer.ask(examples="\n\n".join(lines), words="New Zealand")
    assert sent.value.post_data_json["examples"] == list(lines.values())
    expect(page.locator("#result h2")).to_have_text(["New Zealand"])
    explorer.ask(examples="cat - cats\ndog -> dogs\ncar cars", words="king man")
    page.get_by_role("link", name="Ask about each word").click()
    expect(page.locator("#result h2")).to_have_text(["king", "man"])
    expect(page.locator(".ranked a").first).to_have_text("kings")
    explorer.ask(examples="cat, cats\nNew Zealand Wellington")
    expect(page.get_by_role("status")).to_contain_text("Line 2, “New Zealand Wellington”, is not")


def test_text_stays_text_and_its_curl_command_works(explorer, page):
    text = f"😀 Он читал книгу и решил уйти {MARKUP}"
    explorer.visit(model="ru", view="text", text=text)
    expect(page.locator(".text mark")).to_have_text(["читал", "решил", "уйти"])
    expect(page.locator(".text[lang=ru]")).to_have_text(text)
    expect(page.locator("main img")).to_have_count(0)
    program("curl")
    shown = subprocess.run(
        page.locator("#curl").inner_text(), shell=True, capture_output=True, check=True
    )
    assert len(json.loads(shown.stdout)["spans"]) == 3


def test_a_noun_has_all_its_roles_each_with_its_verb_and_by_keyboard(explorer, page):
    explorer.visit(model="en", view="text", layer="roles", text="The cat ate a fish and slept.")
    cat = page.locator(".text mark").first
    expect(cat).to_have_attribute("data-label", "agent of ate, agent of slept")
    page.get_by_role("button", name="Show").press("Tab")
    expect(page.locator(".details a")).to_have_text(["eat", "sleep"])
    page.keyboard.press("Tab")
    expect(page.locator(".details")).to_contain_text("agent The cat, patient a fish")
    expect(page.locator("mark.kin")).to_have_text(["The cat", "ate", "a fish"])
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".entry h2")).to_have_text("eat")


def test_new_verbs_are_limited_to_a_class_and_download_as_csv(explorer, page):
    explorer.visit(model="ru", view="discoveries", known="true")
    expect(page.locator("td a")).to_have_text(["читать", "прочитать"])
    explorer.field("label").select_option("perfective")
    expect(page.locator("td a")).to_have_text(["прочитать"])
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    _, *rows = download.value.path().read_text("utf-8-sig").splitlines()
    assert [row.split(",")[0] for row in rows] == ["прочитать"]
    explorer.field("classifier").select_option("transitivity")
    expect(explorer.field("label")).to_contain_text("intransitive")


def test_next_stays_under_the_pointer_and_keeps_the_focus(explorer, page):
    row = {"word": "читать", "label": "imperfective", "confidence": 1}
    explorer.pretend("ru/discover/aspect", {"results": [row] * 50, "total": 150})
    explorer.visit(model="ru", view="discoveries")
    onward = page.get_by_role("link", name="Next")
    place = onward.bounding_box()
    for shown in ("51–100", "101–150"):
        page.mouse.click(place["x"] + 5, place["y"] + 5)
        expect(page.locator(".pager")).to_contain_text(shown)
        expect(onward).to_be_focused()
        assert onward.bounding_box() == place
    expect(onward).to_be_disabled()
