import json
import os
import resource
import tarfile

import numpy as np
import pytest
from gensim.models import KeyedVectors

import tiny
from archives import zipped
from processes import command
from verbspace.api.app import create_app
from verbspace.api.settings import Settings
from verbspace.building import sources
from verbspace.building.settings import Package
from verbspace.checksums import checksum
from verbspace.errors import VerbspaceError
from verbspace.store.home import Home

RECIPE = """
language = "xx"
vectors.path = "pets.vec"
classifiers.kind.words = "kinds.csv"
relations.plural = { pairs = "plurals.tsv", inverse = "singular" }
"""


@pytest.fixture
def vectors(tmp_path):
    return tiny.write_vectors(tmp_path / "pets.vec", tiny.ENGLISH)


def refusal(result):
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr.splitlines()[-1]


def test_a_recipes_own_lists_get_routes(tmp_path, vectors):
    (tmp_path / "kinds.csv").write_text(
        "cat;Animal\ndog;animal\ncats;animal\nman;human\nking;human\nqueen;human\n"
    )
    (tmp_path / "plurals.tsv").write_text("cat\tcats\ndog\tdogs\ncar\tcars\n")
    (tmp_path / "mine.toml").write_text(RECIPE)
    assert (
        command(tmp_path / "home", "build", "mine", "--recipe", tmp_path / "mine.toml").returncode
        == 0
    )

    client = create_app(Settings(tmp_path / "home")).test_client()
    verdicts = client.post(
        "/v1/mine/classify/kind", json={"words": ["Cat", "kitten", "woman"]}
    ).json["items"]
    assert [(v["label"], v["source"]) for v in verdicts] == [
        ("animal", "dictionary"),
        ("animal", "model"),
        ("human", "model"),
    ]
    assert tiny.words(client.get("/v1/mine/relations/plural?word=king&k=1").json) == ["kings"]
    assert client.get("/v1/mine/relations/singular?word=dogs").json["results"][0] == {
        "word": "dog",
        "score": 1,
        "source": "dictionary",
    }
    found = client.get("/v1/mine/discover/kind?label=animal&novel=true&min_confidence=0.6").json
    assert {"kitten", "dogs"} <= set(tiny.words(found))

    report = command(
        tmp_path / "home", "evaluate", "mine", "classes", tmp_path / "kinds.csv", "--json"
    )
    assert [row["method"] for row in json.loads(report.stdout)["rows"]] == [
        "verbspace",
        "affixes alone",
    ]


def test_gensim_reads_an_export(bare_home, tmp_path):
    assert command(bare_home.root, "export", "pets", tmp_path / "out.bin").returncode == 0
    exported = KeyedVectors.load_word2vec_format(tmp_path / "out.bin", binary=True)
    assert exported.index_to_key == list(tiny.ENGLISH)
    assert np.array_equal(exported.vectors, bare_home.open("pets").model.space.vectors)
    assert "--force" in refusal(command(bare_home.root, "export", "pets", tmp_path / "out.bin"))


def test_an_export_goes_through_a_link_and_into_a_pipe(bare_home, tmp_path):
    target, link, pipe = (tmp_path / name for name in ("target", "link", "pipe"))
    target.touch(0o600)
    link.symlink_to(target)
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        for path in (link, pipe):
            assert command(bare_home.root, "export", "pets", path).returncode == 0
        assert reader.read() == target.read_bytes() != b""
    assert link.is_symlink() and pipe.is_fifo() and target.stat().st_mode & 0o777 == 0o600


def test_the_build_says_which_member_it_read(tmp_path, vectors):
    (tmp_path / "v.zip").write_bytes(zipped({"README": "Pets", "m.txt": vectors.read_text()}))
    result = command(tmp_path, "build", "m", "--language", "xx", "--vectors", tmp_path / "v.zip")
    assert "v.zip/m.txt: 18 keys, read as word2vec text" in result.stderr


def test_models_lists_and_rolls_back(bare_home, vectors):
    first = bare_home.current("pets")
    command(bare_home.root, "build", "pets", "--language", "xx", "--vectors", vectors)
    assert [line[0] for line in command(bare_home.root, "models").stdout.splitlines()] == ["*", " "]
    assert first in command(bare_home.root, "models", "rollback", "pets").stdout
    assert bare_home.current("pets") == first


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["build", "../x", "--language", "en"], "cannot name a model"),
        (["build", "mine"], "not a default model"),
        (["build", "mine", "--vectors", "absent.vec"], "--language"),
        (
            ["build", "mine", "--language", "xx", "--vectors", "absent.vec"],
            "absent.vec: cannot be read",
        ),
        (["build", "mine", "--language", "xx", "--corpus", "a", "--window", "0"], "corpus.window"),
        (["export", "absent", "x.bin"], "no model 'absent'"),
        (["evaluate", "pets", "fit", "x"], "no layer 'roles'"),
    ],
)
def test_a_mistake_gets_one_message(bare_home, arguments, message):
    assert message in refusal(command(bare_home.root, *arguments))


def test_a_full_disk_leaves_the_served_release_whole(bare_home, vectors):
    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))

    served = bare_home.current("pets")
    result = command(
        bare_home.root,
        "build",
        "pets",
        "--language",
        "xx",
        "--vectors",
        vectors,
        preexec_fn=no_room,
    )
    assert "Free some disk space" in refusal(result)
    assert bare_home.open("pets").id == served
    assert sorted(path.name for path in bare_home.folder("pets").iterdir()) == [served, "current"]


def test_the_same_inputs_give_the_same_release(tmp_path):
    text = "".join(
        f"The {a} saw the {b} near the {a}.\n" for a in tiny.ENGLISH for b in tiny.ENGLISH
    )
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_text(text)
    line = ["--language", "xx", "--corpus", tmp_path / "a.txt", tmp_path / "b.txt"]
    assert "too few words for 300" in refusal(command(tmp_path, "build", "one", *line))
    for name in ("one", "two"):
        assert command(tmp_path, "build", name, *line, "--dimensions", 5).returncode == 0
    assert (
        Home(tmp_path).open("one").manifest["files"] == Home(tmp_path).open("two").manifest["files"]
    )


def test_a_download_is_checked_and_then_never_repeated(tmp_path, monkeypatch):
    with tarfile.open(tmp_path / "good.tar.bz2", "w:bz2") as archive:
        archive.add(__file__, "content")
    package = Package("pets", "1", checksum(tmp_path / "good.tar.bz2"))
    replies = [ConnectionError("reset"), b"<html>", (tmp_path / "good.tar.bz2").read_bytes()]

    async def save(package, work):
        if isinstance(reply := replies.pop(0), Exception):
            raise reply
        (work / "pets.tar.bz2").write_bytes(reply)
        return work / "pets.tar.bz2"

    monkeypatch.setattr(sources, "_save", save)
    for message in ("Could not download pets 1: reset", "does not match its checksum"):
        with pytest.raises(VerbspaceError, match=message):
            sources.fetch(package, tmp_path)
    assert sources.fetch(package, tmp_path) == sources.fetch(package, tmp_path)
    assert (sources.fetch(package, tmp_path) / "content").exists()
