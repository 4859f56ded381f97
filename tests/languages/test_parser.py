import threading
from concurrent.futures import ThreadPoolExecutor
from warnings import catch_warnings

import pytest
import spacy

from verbspace.building.recipe import default_recipe, load_recipe
from verbspace.building.roles.parsing import UNUSED
from verbspace.building.sources import fetch
from verbspace.languages import parser as parsing

TEXT = "The officer arrested the thief."


def words_of(parsed):
    return [[(token.form, token.start) for s in sentences for token in s] for sentences in parsed]


def test_a_short_text_does_not_wait_for_the_end_of_a_long_one(home):
    model = home.open("en").model
    begun, answered = threading.Event(), threading.Event()

    def endless():
        while not answered.is_set():
            begun.set()
            yield TEXT

    with ThreadPoolExecutor(2) as pool:
        long = pool.submit(model.parser.parse, model.language.grammar, endless())
        try:
            assert begun.wait(60)
            short = pool.submit(model.parser.parse, model.language.grammar, [TEXT]).result(60)
        finally:
            answered.set()
    assert words_of(long.result()) == words_of(short) * len(long.result())


def test_a_passage_that_is_parsed_in_parts_keeps_its_place_and_its_offsets(home, monkeypatch):
    model, paragraphs = home.open("en").model, ["Run.", f"(( {TEXT} )) {TEXT}", "", "Stop."]
    whole = model.parser.parse(model.language.grammar, paragraphs)
    monkeypatch.setattr(parsing, "TOKENS_AT_ONCE", 4)
    monkeypatch.setattr(parsing, "MAX_TOKENS", 4)
    parts = model.parser.parse(model.language.grammar, paragraphs)
    assert words_of(parts) == words_of(whole)
    assert max(map(len, parts[1])) <= 4


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "Having read it twice, she didn't send the letter. The letter (see p. 4) was lost!"),
        ("ru", "Прочитав письмо дважды, она его не отправила. Письмо потом потеряли!"),
        ("ja", "彼女は手紙を二度読んだが、送らなかった。その手紙は失われた。"),
    ],
)
def test_the_streamlined_network_parses_as_spacy_does(home, code, text):
    package = load_recipe(default_recipe(code), code).parser
    folder = next(fetch(package, home.cache).rglob("config.cfg")).parent
    with catch_warnings(action="ignore"):
        original = spacy.load(folder, exclude=[*UNUSED, "strings"])
    paragraphs = [text, "", text[:20], " ".join([text] * 30)]
    parsed = home.open(code).model.parser.docs(paragraphs)
    columns = ["TAG", "MORPH", "HEAD", "DEP"]
    for ours, theirs in zip(parsed, original.pipe(paragraphs), strict=True):
        assert ours.to_array(columns).tolist() == theirs.to_array(columns).tolist()
