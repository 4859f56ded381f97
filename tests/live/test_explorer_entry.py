"""The page that the explorer opens on: a verb's entry."""

from playwright.sync_api import expect


def button(page, section, name):
    return page.locator(section).get_by_role("button", name=name, exact=True).first


def test_it_opens_on_an_entry_with_all_that_the_reply_has(explorer, page):
    page.goto(explorer.server.url)
    entry = explorer.reply("en/verb", word="arrest")
    expect(page.locator(".entry h2")).to_have_text("arrest")
    expect(page.locator(".classes i")).to_have_count(len(entry["classes"]))
    expect(page.locator(".roles dt b")).to_have_text(
        ["agent", "patient", "recipient", "instrument", "location"]
    )
    nouns = [noun["word"] for nouns in entry["fillers"].values() for noun in nouns]
    expect(page.locator(".roles li [lang=en]")).to_have_text(nouns)
    expect(page.locator(".frames .pattern")).to_have_count(len(entry["frames"]))
    after = [found["gloss"] for found in entry["features"]["patient"] if found["phase"] == "after"]
    row = page.locator(".phase", has=page.get_by_role("heading", name="after"))
    assert after
    expect(row.get_by_label("The patient").get_by_role("listitem")).to_contain_text(after)


def test_a_form_leads_to_its_entry_and_a_partner_to_another(explorer, page):
    explorer.visit(model="ru", verb="читал")
    expect(page.locator(".entry h2[lang=ru]")).to_have_text("читать")
    expect(page.locator(".classes")).to_contain_text("imperfective")
    page.locator(".entry header").get_by_role("link", name="прочитать").press("Enter")
    expect(page.locator(".entry h2")).to_have_text("прочитать")
    expect(page.locator("#result")).to_be_focused()
    page.go_back()
    page.locator(".near").get_by_role("link", name="прочитать").click()
    expect(explorer.field("verb")).to_have_value("прочитать")


def test_a_noun_or_a_frame_shows_its_sentences(explorer, page):
    explorer.visit(model="tales", verb="wrote")
    expect(page.locator(".examples blockquote")).to_have_count(2)
    expect(page.locator(".share")).to_have_text(["100%, 4 times", "75%, 3 times"])
    button(page, ".roles", "poem").press("Enter")
    expect(page.locator(".roles blockquote")).to_have_text(["The queen wrote the poem."])
    expect(page.locator(".roles mark")).to_have_text(["wrote", "the poem"])
    expect(page.locator(".roles figcaption")).to_contain_text(["tales.conllu · not stated"])
    expect(button(page, ".roles", "poem")).to_be_focused()
    button(page, ".roles", "poem").click()
    expect(page.locator(".roles blockquote")).to_have_count(0)
    button(page, ".frames", "write with").click()
    expect(page.locator(".frames mark")).to_have_text(["wrote", "a pen"])
    button(page, ".frames", "letter").click()
    expect(page.locator(".frames mark.patient")).to_have_text(["the letter"])


def test_thin_evidence_and_a_listed_noun_are_said_to_be_so(explorer, page):
    explorer.visit(model="tales", verb="write")
    expect(page.locator(".entry header")).to_contain_text("4 times in the corpus, so the evidence")
    expect(page.locator(".roles li", has_text="essay")).to_have_text("essay°")
    expect(page.locator(".roles")).to_contain_text("model-labelled")
    button(page, ".roles", "essay").click()
    reply = explorer.reply("tales/roles/examples", verb="write", role="patient", word="essay")
    expect(page.locator(".roles .sentences")).to_have_text(reply["reason"])


def test_a_feature_asks_for_its_sentences_whose_offsets_are_code_points(explorer, page):
    feature = {"gloss": "is sent", "construction": "obj:send", "phase": "after", "source": "model"}
    entry = explorer.reply("tales/verb", word="write")
    explorer.pretend("tales/verb", entry | {"features": {"agent": [], "patient": [feature]}})
    text = "😀 <b>Wrote</b> 𠮷, sent."
    spans = [{"start": 5, "end": 10, "label": "verb"}, {"start": 18, "end": 22, "label": "feature"}]
    found = {"text": text, "spans": spans, "source": "Tales", "licence": "CC0"}
    explorer.pretend("tales/roles/examples", {"results": [found]})
    explorer.visit(model="tales", verb="write")
    with page.expect_request(lambda request: "role=patient&feature=obj%3Asend" in request.url):
        button(page, ".timeline", "is sent").click()
    expect(page.locator(".timeline blockquote")).to_have_text(text)
    expect(page.locator(".timeline mark")).to_have_text(["Wrote", "sent"])


def test_frames_are_written_as_each_language_has_them_and_loans_are_named(explorer, page):
    for model, verb, marker, pattern in [
        ("ru", "читать", "о+Loc", "читать о + prepositional"),
        ("ja", "上がる", "に", "〜に 上がる"),
    ]:
        frames = [{"marker": marker, "count": 0, "share": 0, "fillers": []}]
        fillers = {"agent": [{"word": "x", "count": 0, "source": "lent"}]}
        entry = explorer.reply(f"{model}/verb", word=verb) | {"frames": frames, "fillers": fillers}
        explorer.pretend(f"{model}/verb", entry)
        explorer.visit(model=model, verb=verb)
        expect(page.locator(".pattern > :first-child")).to_have_text(pattern)
        expect(page.locator(".share")).to_contain_text("lent")
        expect(page.locator(".roles")).to_contain_text("lent by")
        expect(page.locator(".roles li span").first).to_have_attribute("lang", model)


def test_a_model_of_vectors_alone_says_what_it_lacks(explorer, page):
    explorer.visit(model="pets", verb="purr")
    expect(page.locator(".entry h2")).to_have_text("purr")
    expect(page.locator(".entry")).to_contain_text("no role tables")


def test_a_word_that_is_no_verb_is_offered_its_neighbours(explorer, page):
    explorer.visit(model="ru", verb="кошка")
    page.get_by_role("status").get_by_role("link", name="neighbours").click()
    expect(page.locator(".ranked a").first).to_have_text("котёнок")
