import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest

from verbspace.building.recipe import default_recipe, load_recipe
from verbspace.building.roles.parsing import load_pipeline
from verbspace.languages import parser as parsing
from verbspace.languages.ja.docs import MorphemeReader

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
    ("code", "tags", "text"),
    [
        ("en", ["TAG"], "Having read it twice, she didn't send it. I cannot (see p. 4), dont ask!"),
        ("ru", ["MORPH"], "Прочитав письмо дважды, она его не отправила. Письмо потом потеряли!"),
        ("ja", ["LEMMA"], "彼女は手紙を二度読んだが、送らなかった。その手紙は失われた。"),
    ],
)
def test_the_streamlined_network_parses_as_spacy_does(home, code, tags, text):
    model, package = home.open(code).model, load_recipe(default_recipe(code), code).parser
    original = load_pipeline(model.language.grammar, package, home.cache)
    paragraphs = [text, "", text[:20], " ".join([text] * 30), f" {text}  OK \t{text}\n"]
    parsed = model.parser.docs(model.language.grammar, paragraphs)
    columns = ["ORTH", "NORM", "SPACY", "HEAD", "DEP", *tags]
    for ours, theirs in zip(parsed, original.pipe(paragraphs), strict=True):
        assert ours.to_array(columns).tolist() == theirs.to_array(columns).tolist()


def test_japanese_morphemes_have_the_tags_and_inflections_that_spacy_gives(home):
    model, text = home.open("ja").model, "彼女は手紙を二度読んだが、 送らなかった。\t失われた。"
    package = load_recipe(default_recipe("ja"), "ja").parser
    original = load_pipeline(model.language.grammar, package, home.cache)(text)
    ours = MorphemeReader().of(next(model.parser.docs(model.language.grammar, [text])))
    for morpheme, token in zip(ours, original, strict=True):
        inflection = [part for found in token.morph.get("Inflection") for part in found.split(";")]
        assert [tag for tag in morpheme.tags if tag != "*"] == token.tag_.split("-") + inflection


@pytest.mark.parametrize("text", ["猫が \u0308 鳴く", "  ", "…㌔ New York\u3000\t。 "])
def test_japanese_tokens_spell_the_text(home, text):
    model = home.open("ja").model
    assert next(model.parser.docs(model.language.grammar, [text])).text == text


@pytest.mark.parametrize(
    ("code", "sentence", "letters"),
    [
        ("en", "We saw a {}.", "bcdfghjklm"),
        ("ru", "Мы видели {}.", "бвгджзклмн"),
        ("ja", "{}を見た。", "ガギグゲゴザジズゼゾ"),
    ],
)
def test_new_words_are_not_remembered_without_end(home, monkeypatch, code, sentence, letters):
    model = home.open(code).model
    monkeypatch.setattr(parsing, "REMEMBERED_WORDS", 0)
    model.parser.parse(model.language.grammar, [sentence.format(letters)] * 2)
    strings = model.parser._pipeline[0].vocab.strings
    before = len(strings)
    made_up = map("".join, product(letters, repeat=3))
    model.parser.parse(model.language.grammar, map(sentence.format, made_up))
    assert len(strings) < before + 50
