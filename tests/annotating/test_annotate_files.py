import json
import re
import subprocess
import tarfile

import pytest
from typer.testing import CliRunner

from processes import VERBSPACE, environment
from verbspace.annotating import streams
from verbspace.cli.main import app
from verbspace.errors import VerbspaceError
from verbspace.readers import passages
from verbspace.semantics.annotate import batches

TREEBANK = """# sent_id = a
# text = The cat didn't eat fish.
1\tThe\tthe\tDET\tDT\t_\t2\tdet\t_\t_
2\tcat\tcat\tNOUN\tNN\t_\t5\tnsubj\t_\tEntity=(e1)
3-4\tdidn't\t_\t_\t_\t_\t_\t_\t_\t_
3\tdid\tdo\tAUX\tVBD\t_\t5\taux\t_\t_
4\tn't\tnot\tPART\tRB\t_\t5\tadvmod\t_\t_
5\teat\teat\tVERB\tVB\tVerbForm=Inf\t0\troot\t_\t_
5.1\teat\teat\tVERB\t_\t_\t_\t_\t0:root\t_
6\tfish\tfish\tNOUN\tNN\t_\t5\tobj\t_\tSpaceAfter=No
7\t.\t.\tPUNCT\t.\t_\t5\tpunct\t_\t_

"""


@pytest.fixture
def annotate(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.environ", environment(home.root))
    return lambda line: CliRunner().invoke(app, ["annotate", *line.split()], catch_exceptions=False)


@pytest.fixture
def write(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


def records(output):
    return [json.loads(line) for line in output.split("\n")[:-1]]


def marked(record):
    return [record["text"][span["start"] : span["end"]] for span in record["spans"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_text_keeps_its_line_ends_and_gets_the_services_spans(annotate, write, client, encoding):
    text = "Он решил\r\nчитать.\r\n\r\nМы стали печь хлеб.\r\n"
    write("a.txt", text, encoding)
    served = client.post("/v1/ru/annotate", json={"layer": "aspect", "text": text}).json
    assert records(annotate("ru aspect a.txt").stdout) == [
        {"file": "a.txt", "offset": 0, "text": text, **served}
    ]


def test_records_keep_their_fields_and_order(annotate, write):
    write("a.jsonl", '{"id": 7, "text": "Он решил."}\n\n{"text": null}\n')
    write("b.csv", "id;text\n1;Он читал.\n")
    write("c.json", '[{"id": 0.5, "text": "Он спал."}, {"text": "Обрыв', "utf-16")
    result = annotate("ru aspect b.csv a.jsonl c.json")
    found = records(result.stdout)
    assert "c.json: is not a whole JSON array" in result.stderr
    assert [(r["file"], r["record"], r.get("id"), marked(r)) for r in found] == [
        ("b.csv", 1, None, ["читал"]),
        ("a.jsonl", 1, 7, ["решил"]),
        ("a.jsonl", 2, None, []),
        ("c.json", 1, 0.5, ["спал"]),
    ]


def test_one_long_line_is_shared_out_and_comes_back_in_order(annotate, write, monkeypatch):
    monkeypatch.setattr(passages, "PASSAGE_CHARACTERS", 100)
    monkeypatch.setattr(batches, "BATCH_CHARACTERS", 100)
    monkeypatch.setattr(streams, "LINE_CHARACTERS", 500)
    text = "".join(f"Он решил читать {number} книг. " for number in range(200))
    write("a.txt", text)
    found = records(annotate("ru aspect a.txt").stdout)
    assert len(found) > 10 and "".join(record["text"] for record in found) == text
    assert all(text.startswith(record["text"], record["offset"]) for record in found)
    assert [word for record in found for word in marked(record)] == ["решил", "читать"] * 200


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("aaaa bbb.\r\n\r\nCc. Dd ee ff", "aaaa bbb.\r\n\r\n"),
        ("aaaa bbbb cc. Dd\nee. ff gg", "aaaa bbbb cc. "),
        ("ああああああああああああ。いいいいいいいいいい", "ああああああああああああ。"),
        ("a" * 30, "a" * 20),
    ],
)
def test_a_passage_ends_at_the_best_place(monkeypatch, text, first):
    monkeypatch.setattr(passages, "PASSAGE_CHARACTERS", 20)
    assert list(passages.cut(text)) == [first, text.removeprefix(first)]


def test_a_bad_file_costs_only_itself(annotate, write):
    write("in/a.jsonl", '{"text": "Он решил."}\n{"text": \n')
    write("in/b.txt", "\0\1\2" * 99)
    write("in/c.txt", "Он читал.")
    result = annotate("ru aspect missing.txt in")
    assert list(map(marked, records(result.stdout))) == [["решил"], ["читал"]]
    assert result.exit_code == 1
    assert all(place in result.stderr for place in ("missing.txt", "a.jsonl, line 2", "b.txt"))


def test_a_treebank_changes_only_in_its_last_column(annotate, write, tmp_path):
    write("a.conllu", TREEBANK)
    annotate("en roles a.conllu --out b.conllu")
    written = (tmp_path / "b.conllu").read_text()
    notes = [line.split("\t")[-1].split("|") for line in written.split("\n")]
    assert [note for line in notes for note in line if note.startswith("verbspace.roles=")] == [
        f"verbspace.roles={label}" for label in ("agent:5", "agent:5", "verb", "patient:5")
    ]
    assert (
        re.sub(r"\|verbspace[^|\n]*", "", written.replace("\tverbspace", "\t_|verbspace"))
        == TREEBANK
    )
    assert annotate("en roles b.conllu --to conllu").stdout == written


def test_plain_text_is_cut_into_sentences_and_words(annotate, write):
    write("a.txt", "本を読んだ。\n\n猫！")
    first, second, _ = annotate("ja transitivity a.txt --to conllu").stdout.split("\n\n")
    rows = [line.split("\t") for line in first.split("\n") if not line.startswith("#")]
    assert [(row[1], "=transitive" in row[9]) for row in rows] == [
        ("本", False), ("を", False), ("読ん", True), ("だ", True), ("。", False)
    ]  # fmt: skip
    assert second.startswith("# sent_id = 2\n# text = 猫！\n1\t猫")


def test_brat_gets_relations_and_keeps_namesakes_apart(annotate, write, tmp_path):
    write("one/a.txt", "😀\r\nThe old\r\nman slept.")
    write("two/a.txt", "Hello.")
    assert annotate("en roles one/a.txt two/a.txt --to brat --out out").exit_code == 0
    assert (tmp_path / "out/one/a.txt").read_bytes() == (tmp_path / "one/a.txt").read_bytes()
    assert (tmp_path / "out/one/a.ann").read_text().splitlines() == [
        "T1\tagent 3 10;12 15\tThe old man",
        "T2\tverb 16 21\tslept",
        "R1\tagent Arg1:T2 Arg2:T1\t",
    ]
    assert (tmp_path / "out/two/a.txt").read_text() == "Hello."
    assert "agent\tArg1:verb, Arg2:agent" in (tmp_path / "out/annotation.conf").read_text()


def test_brat_in_place_replaces_only_our_own_untouched_files(annotate, write, tmp_path):
    write("in/a.txt", "Он решил.", "utf-8-sig")
    write("in/b.txt", "Он читал.")
    old = write("in/c.txt", "Он читал книгу и решил пойти домой.", "cp1251").read_bytes()
    annotate("ru aspect in --to brat --out in")
    edited = write("in/b.ann", "")
    result = annotate("ru transitivity in --to brat --out in")
    assert (tmp_path / "in/a.ann").read_text() == "T1\ttransitive 4 9\tрешил\n"
    assert edited.read_text() == "" and "b.ann: holds someone's" in result.stderr
    assert (tmp_path / "in/c.txt").read_bytes() == old and not (tmp_path / "in/c.ann").exists()
    assert result.exit_code == 1


def test_an_archives_member_stays_inside_the_collection(annotate, write, tmp_path):
    with tarfile.open(tmp_path / "a.tar", "w") as archive:
        archive.add(write("a.txt", "Он решил."), "../../b.txt")
    annotate("ru aspect a.tar --to brat --out out")
    assert list(tmp_path.rglob("b.ann")) == [tmp_path / "out/a.tar/__/__/b.ann"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("aspect a.txt --out a.txt --force", "is one of the inputs"),
        ("aspect a.txt --out b.txt", "--force"),
        ("aspect a.txt --to brat", "need a folder"),
        ("aspekt a.txt", "layers are: aspect"),
    ],
)
def test_a_slip_is_refused(annotate, write, line, cause):
    write("a.txt", "Он решил.")
    write("b.txt", "Mine.")
    with pytest.raises(VerbspaceError, match=cause):
        annotate(f"ru {line}")


def test_a_closed_pipe_is_quiet(home, write):
    line = [*VERBSPACE, "annotate", "ru", "aspect", write("a.txt", "Он решил читать. " * 50_000)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(line, env=environment(home.root), **pipes) as process:
        assert process.stdout.read(1) == b"{"
        process.stdout.close()
        assert process.stderr.read() == b""
