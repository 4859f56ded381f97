import pytest


def spans(client, model, layer, text, **options):
    response = client.post(f"/v1/{model}/annotate", json={"text": text, "layer": layer, **options})
    assert response.status_code == 200
    return response.json["spans"]


@pytest.mark.parametrize(
    ("model", "layer", "text", "expected"),
    [
        ("ru", "aspect", "Мы стали печь хлеб.", "стали:perfective печь:imperfective"),
        ("ru", "aspect", "Это нож из стали, а там старая печь.", ""),
        (
            "ru",
            "aspect",
            "Он будет исследовать лес.",
            "будет:imperfective исследовать:imperfective",
        ),
        (
            "ru",
            "aspect",
            "Ему удалось исследовать лес.",
            "удалось:perfective исследовать:perfective",
        ),
        (
            "ru",
            "aspect",
            "Загуглил, лайкнул, зарепостил, задонатил",
            "Загуглил:perfective лайкнул:perfective зарепостил:perfective задонатил:perfective",
        ),
        ("en", "aspect", "John kissed Mary Petrova.", "kissed:dynamic"),
        ("ru", "transitivity", "Она читала и смеялась.", "читала:transitive смеялась:intransitive"),
        (
            "ja",
            "transitivity",
            "ドアが開いた。本を開いている。",
            "開いた:intransitive 開いている:transitive",
        ),
        ("ja", "transitivity", "鍵を取り出しました。", "取り出しました:transitive"),
        ("en", "aspect", "She knows that he is running.", "knows:stative running:dynamic"),
        (
            "en",
            "transitivity",
            "He opened the door. The door opened.",
            "opened:transitive opened:intransitive",
        ),
    ],
)
def test_context_decides(client, model, layer, text, expected):
    assert (
        " ".join(f"{s['text']}:{s['label']}" for s in spans(client, model, layer, text)) == expected
    )


@pytest.mark.parametrize(
    ("model", "layer", "text", "verb"),
    [
        ("ru", "aspect", "😀\r\nМа\u0301ма чита\u0301ла.", "чита\u0301ла"),
        ("ja", "transitivity", "😀\r\nﾊﾟﾝを食べた。", "食べた"),
        ("en", "aspect", "😀\r\n\r\n  The   cat\r\nslept.", "slept"),
    ],
)
def test_offsets_refer_to_the_text_as_sent(client, model, layer, text, verb):
    start = text.index(verb)
    for offsets, shift in (("codepoints", 0), ("utf16", 1)):
        (span,) = spans(client, model, layer, text, offsets=offsets)
        assert (span["start"], span["end"], span["text"]) == (
            start + shift,
            start + shift + len(verb),
            verb,
        )


def test_roles_come_with_their_verb_fit_and_features(client):
    patient, verb, agent = spans(client, "en", "roles", "The thief was arrested by an officer.")
    assert [(s["text"], s["label"]) for s in (patient, verb, agent)] == [
        ("The thief", "patient"),
        ("arrested", "verb"),
        ("an officer", "agent"),
    ]
    assert agent["verb"]["start"] == verb["start"]
    assert 0 < agent["fit"] < 1
    assert len(patient["features"]) == 5


@pytest.mark.parametrize(
    ("model", "layer", "text"),
    [
        ("ru", "aspect", ""),
        ("en", "roles", " \n"),
        ("ru", "aspect", "She reads books."),
        ("ru", "aspect", "Вона читала книгу і пішла додому."),
        ("ja", "transitivity", "我们去学校看书，他开门了。"),
        ("en", "roles", "Он читал книгу."),
        ("en", "aspect", "Die Katze hat den Hund gesehen und war sehr müde."),
        ("en", "roles", "Le chat mange la souris dans le jardin."),
    ],
)
def test_no_text_or_another_language_gives_no_spans(client, model, layer, text):
    assert spans(client, model, layer, text) == []


def test_min_confidence_drops_the_unsure(client):
    found = spans(client, "ru", "aspect", "Он читал и исследовал.", min_confidence=0.9)
    assert [span["text"] for span in found] == ["читал"]


@pytest.mark.parametrize(
    ("model", "layer", "texts"),
    [
        ("en", "roles", ["😀 The cat ate", "", "a fish slept.", "Он читал.", "The king wrote."]),
        ("en", "aspect", ["She is", "running", " \n", "He knows it.\r\n"]),
        ("ru", "aspect", ["Он будет", "исследовать лес", "She reads."]),
        ("ja", "transitivity", ["本を", "開いた", ""]),
    ],
)
def test_each_of_many_texts_is_annotated_as_if_alone(client, model, layer, texts):
    def post(**given):
        body = {"layer": layer, "offsets": "utf16", **given}
        return client.post(f"/v1/{model}/annotate", json=body).json

    alone = [{"index": index, **post(text=text)} for index, text in enumerate(texts)]
    assert post(texts=texts) == {"items": alone}
    assert any(item["spans"] for item in alone)


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "text"),
        ({"text": "Да.", "texts": []}, "text"),
        ({"texts": "Да."}, "texts"),
        ({"texts": ["Да.", None]}, "texts.1"),
        ({"texts": ["а" * 200_000] * 6}, "texts"),
    ],
)
def test_bad_texts_are_named(client, body, field):
    reply = client.post("/v1/ru/annotate", json={"layer": "aspect", **body}).json
    assert list(reply["errors"]) == [field]
