"""The default Japanese model, the smallest, from its download to a real gunicorn."""

import os
import shutil
from urllib.parse import quote

import psutil
import pytest

from processes import eventually, serving
from tiny import words
from verbspace.store.home import Home


@pytest.fixture
def cut_short(home, tmp_path):
    """A home whose first start has still to build Japanese."""
    own = Home(tmp_path / "home")
    for name in ("en", "ru"):
        shutil.copytree(home.folder(name), own.folder(name), copy_function=os.link)
    (own.root / "first-build-unfinished").touch()
    return own


def test_the_first_build_ends_with_its_server(cut_short, tmp_path):
    with serving(cut_short.root, tmp_path, until="/health") as server:
        children = psutil.Process(server.process.pid).children()
        (builder,) = (child for child in children if "first-build" in child.cmdline())
    eventually(lambda: not builder.is_running() or builder.status() == psutil.STATUS_ZOMBIE)
    assert "ja" not in cut_short.pointers()


def test_the_first_start_serves_what_is_built_and_then_the_rest(cut_short, tmp_path):
    with serving(cut_short.root, tmp_path, workers=1, until="/health") as server:
        assert words(server.ask("/v1/en/neighbours?word=cat").json)[0] == "kitten"
        for path in ("/v1/ja/neighbours?word=a", "/ready"):
            waiting = eventually(lambda path=path: (r := server.ask(path)).status == 503 and r)
            assert "ja" in waiting.json["detail"] and waiting.headers["Retry-After"]
        eventually(lambda: server.ask("/ready").status == 200, seconds=900)
        manifest = cut_short.open("ja").manifest
        assert manifest["words"] >= 100_000
        assert manifest["quality"]["recall_at_10"] >= 0.99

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
