import threading
from concurrent.futures import ThreadPoolExecutor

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
    monkeypatch.setattr(parsing, "MAX_TOKENS", 5)
    parts = model.parser.parse(model.language.grammar, paragraphs)
    assert words_of(parts) == words_of(whole)
    assert max(map(len, parts[1])) <= 4
