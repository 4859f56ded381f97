"""Running text as people paste it. Brackets mark the part that a case is about."""

import pytest


def reply(client, model, layer, text):
    response = client.post(f"/v1/{model}/annotate", json={"text": text, "layer": layer})
    assert response.status_code == 200
    return response.json


def label_at(client, model, layer, marked):
    """That of the span that is exactly the bracketed part, or "-" if no span touches it."""
    start, end = marked.index("["), marked.index("]") - 1
    spans = reply(client, model, layer, marked.replace("[", "").replace("]", ""))["spans"]
    touching = [span for span in spans if span["start"] < end and span["end"] > start]
    assert [(span["start"], span["end"]) for span in touching] in ([], [(start, end)])
    return touching[0]["label"] if touching else "-"


@pytest.mark.parametrize(
    ("layer", "marked", "label"),
    [
        ("aspect", "Я выпил [чаю] и вышел.", "-"),
        ("aspect", "Мама [мыла] раму.", "imperfective"),
        ("aspect", "Купи кусок [мыла].", "-"),
        ("aspect", "[Мой] руки перед едой!", "imperfective"),
        ("aspect", "Завтра я [узнаю] результат.", "perfective"),
        ("aspect", "Я всегда [узнаю] его по голосу.", "imperfective"),
        ("aspect", "Рабочие [отрезали] кабель и ушли.", "perfective"),
        ("aspect", "Он начал [разрезать] торт.", "imperfective"),
        ("aspect", "Он [признаёт] ошибку.", "imperfective"),
        ("transitivity", "Я [плачу] налоги.", "transitive"),
        ("transitivity", "Я [плачу] от боли.", "intransitive"),
        ("transitivity", "Я хочу [есть] суп.", "transitive"),
        ("transitivity", "У меня [есть] кот.", "intransitive"),
    ],
)
def test_russian_homographs(client, layer, marked, label):
    assert label_at(client, "ru", layer, marked) == label


@pytest.mark.parametrize(
    ("marked", "label"),
    [
        ("夢が[実現した]。", "intransitive"),
        ("夢を[実現した]。", "transitive"),
        ("ドアが、[開いた]。", "intransitive"),
        ("店が9時に[開いた]。", "intransitive"),
        ("本を急いで[開いた]。", "transitive"),
        ("公園を[散歩する]。", "intransitive"),
        ("廊下を[移動する]。", "intransitive"),
        ("机を[移動する]。", "transitive"),
        ("計画に[ついて]話す。", "-"),
        ("これはペンで[ある]。", "-"),
        ("机の上に本が[ある]。", "intransitive"),
        ("行かなければ[ならない]。", "-"),
        ("資料を[お送りいたします]。", "transitive"),
        ("内容を[ご確認ください]。", "transitive"),
    ],
)
def test_japanese_particles(client, marked, label):
    assert label_at(client, "ja", "transitivity", marked) == label


@pytest.mark.parametrize(
    ("layer", "marked", "label"),
    [
        ("aspect", "I am [having] lunch.", "dynamic"),
        ("aspect", "I [have] a car.", "stative"),
        ("aspect", "He [was] tall.", "stative"),
        ("aspect", "She [is] running.", "-"),
        ("transitivity", "The soup [tastes] good.", "intransitive"),
        ("transitivity", "The plane [took] off.", "intransitive"),
        ("transitivity", "He [took] off his coat.", "transitive"),
        ("transitivity", "They [felled] the tree.", "transitive"),
        ("transitivity", "He [lay] on the bed.", "intransitive"),
        ("roles", "[She]'s written a letter.", "agent"),
    ],
)
def test_english_clauses(client, layer, marked, label):
    assert label_at(client, "en", layer, marked) == label


@pytest.mark.parametrize(
    ("model", "layer", "marked", "label"),
    [
        ("ru", "aspect", "Он [cделал] уроки.", "perfective"),
        ("ru", "aspect", "Она [пере-\r\nписала] письмо.", "perfective"),
        ("ru", "aspect", "Она [пере\u200bписала] письмо.", "perfective"),
        ("ru", "aspect", "<p>Он&nbsp;<b>[купил]</b> хлеб.</p>", "perfective"),
        ("ru", "aspect", "Надо [идти\u0301].", "imperfective"),
        ("ru", "aspect", "Президент [Подписал] Новый Закон", "perfective"),
        ("ja", "transitivity", "ドアが🚪[開いた]。", "intransitive"),
        ("ja", "transitivity", "本を[読\nんだ]。", "transitive"),
        ("ja", "transitivity", "映画を[⾒て]、帰った。", "transitive"),
        ("ja", "transitivity", "窓を[開《あ》けた]。", "transitive"),
        ("ja", "transitivity", "窓を<ruby>[開<rt>あ</rt></ruby>けた]。", "transitive"),
        ("ja", "transitivity", "本を[読んた\u3099]。", "transitive"),
        ("en", "roles", "[Local Bank] Buys Rival Firm", "agent"),
        ("en", "roles", "[THE COMPANY] FIRED THREE WORKERS", "agent"),
        ("en", "roles", "The officer [ar-\nrested] the thief.", "verb"),
        ("en", "roles", "Yesterday [😀] the police arrested a thief.", "-"),
        ("en", "roles", "Shopping list\nBuy milk\nCall mom\n[John] fixed the car.", "agent"),
        ("en", "roles", "The police arrested\n[John] yesterday.", "patient"),
    ],
)
def test_noise_is_read_through(client, model, layer, marked, label):
    assert label_at(client, model, layer, marked) == label


@pytest.mark.parametrize(
    ("model", "layer", "text"),
    [
        ("ru", "aspect", "Он живёт в г. Київ."),
        ("ru", "aspect", "Смотрите! #базаотдыха #люблюрыбалку #наволге #сезонрыбалки"),
        (
            "ja",
            "transitivity",
            "東京都知事選挙結果発表、現職候補再選決定。官邸記者会見で表明した。",
        ),
        ("en", "aspect", "She read the label: 東京都渋谷区神南一丁目十九番十一号."),
    ],
)
def test_a_foreign_name_does_not_silence_a_text(client, model, layer, text):
    found = reply(client, model, layer, text)
    assert (len(found["spans"]), "note" in found) == (1, False)


def test_another_language_gets_a_note(client):
    ukrainian = "Він читав книгу і пішов додому."
    assert reply(client, "ru", "aspect", ukrainian)["note"].startswith("The text")
    mixed = reply(client, "ru", "aspect", f"{ukrainian}\n\nОн купил хлеб.")
    assert [span["text"] for span in mixed["spans"]] == ["купил"]
    assert mixed["note"].startswith("Part of the text")
    assert reply(client, "ru", "aspect", "123") == {"spans": []}


def test_only_the_dictionary_is_certain(client):
    spans = reply(client, "ru", "aspect", "Он читал, исследовал и заспамил.")["spans"]
    assert [span["confidence"] == 1 for span in spans] == [True, False, False]
    assert all(span["confidence"] < 1 for span in reply(client, "en", "roles", "I ran.")["spans"])
