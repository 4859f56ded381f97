"""The default Japanese model, the smallest, from its download to a real gunicorn."""

from urllib.parse import quote

from processes import environment, serving
from tiny import words
from verbspace.cli import serve
from verbspace.store.home import Home


def test_the_first_start_builds_a_default_model_that_answers(tmp_path, monkeypatch):
    monkeypatch.setattr("verbspace.languages.CODES", ["ja"])
    serve.build_if_due(Home(tmp_path / "home"), environment(tmp_path / "home"))
    manifest = Home(tmp_path / "home").open("ja").manifest
    assert manifest["words"] >= 100_000
    assert manifest["quality"]["recall_at_10"] >= 0.99

    with serving(tmp_path / "home", tmp_path) as server:

        def ask(query):
            return server.ask(quote(f"/v1/ja/{query}", safe="/?=&")).json

        assert "犬" in words(ask("neighbours?word=猫"))
        assert words(ask("neighbours?word=猫&k=50"))[:10] == words(
            ask("neighbours?word=猫&exact=true")
        )
        assert "母" in words(ask("analogy?a=男&a_prime=女&b=父"))
        assert ask("classify/transitivity?word=壊した")["label"] == "transitive"
        assert words(ask("relations/intransitive?word=壊す"))[0] == "壊れる"
        assert ask("vector?word=電子レンジ")["origin"] == "corpus"
        assert "冷蔵庫" in words(ask("neighbours?word=電子レンジ&k=20"))
        keys = [ask(f"vector?word={kana}")["key"] for kana in ("する", "かう", "ねこ")]
        assert keys == ["する", "買う", "猫"]
        assert ask("vector?word=ぴゃぐろ")["status"] == 404
