import bz2
import gzip
import json
import lzma
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from archives import tarred, zipped
from trees import tree
from verbspace.building.corpus.count_model import check_corpus, pmi, truncated_svd
from verbspace.building.corpus.counting import count_pairs, read_tokens, tokenise_shard
from verbspace.errors import BadFile
from verbspace.languages import language_of
from verbspace.readers import shards
from verbspace.readers.conllu import sentence_of
from verbspace.readers.corpus import Corpus

TEXT = "The cats slept on the mat."
TREE = tree("The/DET/2/det cats=cat/NOUN/3/nsubj slept=sleep/VERB/0/root")


def corpus_of(tmp_path, name, content, language="en"):
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return Corpus([tmp_path], language_of(language))


def tokens(corpus, tmp_path, lemmas=False):
    found = []
    for shard in list(corpus.shards()):
        (tmp_path / ".tokens").write_bytes(tokenise_shard(corpus.language.code, lemmas, shard))
        words, ids = read_tokens(tmp_path / ".tokens")
        found += [words[i] for i in ids if words[i]]
    return " ".join(found)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", TEXT),
        ("a.TXT", TEXT.replace(" on ", "\r\non ").encode("utf-16")),
        ("a.txt.gz", gzip.compress(TEXT.encode())),
        ("a.txt.bz2", bz2.compress(TEXT.encode())),
        ("a.jsonl.xz", lzma.compress(json.dumps({"id": 1, "text": TEXT}).encode())),
        ("a.jsonl", "\ufeff" + json.dumps({"Text": TEXT}) + "\r\n\r\n"),
        ("a.txt", gzip.compress(TEXT.encode())),
        ("a.jsonl", '{"text": null}\n{"text": "The cats&nbsp;slept on the mat"}'),
        ("a.zip", zipped({"news.2020.en": TEXT, "README.md": "Read me"})),
        ("a.tar.gz", tarred({"a/1.txt": "The cats slept", "a/2": "on the mat.", "a/x.py": "x"})),
        ("wiki_00", json.dumps({"revid": "9", "text": TEXT.replace(" on", "\non")})),
        ("wiki_00", f'<doc id="1" url="?curid=1" title="Pets">\nPets\n\n{TEXT}\n\n</doc>\n'),
        ("a.json", json.dumps([{"text": "The cats slept"}, {"text": "on the mat."}], indent=2)),
        ("a.csv", 'id,Text,mood\n1,"The cats,\nslept",good\n\n2,on the<br />mat.,bad\n3,,bad'),
        ("a.csv", f"My reviews\r\nuser;text\r\nann;{TEXT}\r\n".encode("utf-16")),
        ("a.txt", f"user\ttext\nann\t{TEXT}\n"),
        (
            "a.html",
            "<html><title>x</title><script>y</script><p>The c<b>a</b>ts</p>slept on the mat",
        ),
        ("a.txt", '<div class="x">The cats&nbsp;slept</div><div>on the mat</div>'),
        (
            "a.txt",
            "{{Infobox|a=b}}The '''[[Felis|cat]]s''' slept<ref>Me</ref> on the [[mat]].\n"
            "[[File:Cat.jpg|thumb|left]][[Category:Pets]]",
        ),
        (
            "dump",
            '<mediawiki xmlns="x"><page><ns>1</ns><revision><text>Talk</text></revision></page>'
            "<page><ns>0</ns><revision><text>The [[cats]] slept on the mat</text></revision></page>"
            "</mediawiki>",
        ),
        ("a.txt", "The_DET cats_NOUN slept_VERB on_ADP the_DET mat_NOUN"),
        ("a.txt", "The/DT cats/NNS slept/VBD on/IN the/DT mat/NN"),
    ],
)
def test_every_kind_of_file_gives_the_same_tokens(tmp_path, name, content):
    assert tokens(corpus_of(tmp_path, name, content), tmp_path) == "the cats slept on the mat"


@pytest.mark.parametrize(
    ("name", "content", "language", "expected"),
    [
        ("a.txt", TEXT, "en", "the cat sleep on the mat"),
        ("a.conllu", f"# text = x\n{TREE}\n", "en", "the cat sleep"),
        (
            "a.txt",
            "Котята пьют молоко́.".replace("\u0301", "").encode("cp1251"),
            "ru",
            "котенок пить молоко",
        ),
        ("a.txt", "猫が魚を食べた。".encode("cp932"), "ja", "猫 が 魚 を 食べる た"),
        ("a.txt", "Котята пьют молоко.".encode("koi8-r"), "ru", "котенок пить молоко"),
        ("a.txt", "猫が魚を食べた。".encode("euc-jp"), "ja", "猫 が 魚 を 食べる た"),
        ("a.txt", "［＃２字下げ］｜本《ほん》を読《よ》む。", "ja", "本 を 読む"),
        ("a.txt", f"# text = x\n{TREE}\n", "en", "the cat sleep"),
        ("a.zip", zipped({"a.conllu": TREE, "b.txt": "Dogs"}), "en", "the cat sleep dog"),
    ],
)
def test_lemmas(tmp_path, name, content, language, expected):
    assert tokens(corpus_of(tmp_path, name, content, language), tmp_path, lemmas=True) == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.conllu", f"{TREE}\n\n1\tHi\thi\n", r"a.conllu, line 5: has 3 tab-separated columns"),
        ("a.conllu", TREE.replace("\t3\tnsubj", "\t9\tnsubj"), "line 2: has head 9"),
        (
            "a.conllu",
            TREE.replace("\t3\tnsubj", "\t1\tnsubj"),
            "line 1: has heads that form a loop",
        ),
        ("a.jsonl", '{"text": "a"}\n{"text": \n', "a.jsonl, line 2: is not JSON"),
        ("a.jsonl", '{"body": "a"}', 'line 1: has no "text"'),
        ("a.txt.gz", gzip.compress(TEXT.encode())[:-12], "cannot be read"),
        ("a.txt", " \n", "empty"),
        ("a.csv", "id,review\n1,Good\n", r"no 'text' column \(it starts 'id', 'review'\)"),
        ("a.csv", 'id,text\n1,"Good\n2,Bad\n', "quote left open"),
        ("a.csv", "text,id\nGood, very,1\n", "line 2: has more columns"),
        ("a.txt", "Мама мыла раму, а папа читал газету у окна весь вечер.", "looks like 'ru'"),
        (
            "a.txt",
            "Die Katze schlief gestern auf dem Sofa, während der Hund draußen bellte.",
            "not in the language",
        ),
    ],
)
def test_a_bad_corpus_is_refused_with_its_cause(tmp_path, name, content, message):
    with pytest.raises(BadFile, match=message):
        check_corpus(corpus_of(tmp_path, name, content))


def test_a_folders_links_are_followed_and_its_strays_reported(tmp_path, caplog):
    texts, elsewhere = tmp_path / "texts", tmp_path / "elsewhere"
    texts.mkdir()
    elsewhere.mkdir()
    (elsewhere / "a.txt").write_text(TEXT)
    (elsewhere / "back").symlink_to(texts)
    (texts / "linked").symlink_to(elsewhere)
    (texts / "gone").symlink_to(tmp_path / "absent")
    (texts / "metadata.json").write_text('{\n"source": "web"\n}')
    (texts / "~$a.txt").write_bytes(b"\x05owner\x00\x00")
    (texts / "count.py").write_text("import this")
    caplog.set_level("INFO")
    corpus = Corpus([texts], language_of("en"))
    assert tokens(corpus, tmp_path) == "the cats slept on the mat"
    assert corpus.ignored == [texts / "count.py"]
    for remark in ("a.txt: read as plain text", "gone: is a link", "metadata.json: has no"):
        assert remark in caplog.text


@pytest.mark.parametrize(
    "text", ["If a<b and c>d, [sic] read and/or write.", "Sound, text, film\nOne, two, three\n"]
)
def test_prose_that_resembles_markup_or_a_table_stays_whole(tmp_path, text):
    (shard,) = corpus_of(tmp_path, "a.txt", text).shards()
    assert shard.documents == [[" ".join(text.split())]]


def test_an_encoding_that_changes_far_into_a_file_is_named(tmp_path):
    content = "Кот спит.\n".encode() * 200_000 + "Кот спит.".encode("cp1251")
    with pytest.raises(BadFile, match="does not stay so"):
        list(corpus_of(tmp_path, "a.txt", content, "ru").shards())


def test_the_parts_of_a_split_mention_are_one_entity():
    notes = "Entity=(e1[1/2]-animal", "Entity=e1[1/2])", "Entity=(e1[2/2]-animal)"
    rows = (row.rpartition("\t")[0] for row in TREE.splitlines())
    block = "\n".join(f"{row}\t{note}" for row, note in zip(rows, notes, strict=True))
    assert [token.entity for token in sentence_of(block) if token.entity] == ["e1", "e1"]


def test_a_long_novel_is_split_and_nothing_is_lost(tmp_path):
    found = list(corpus_of(tmp_path, "novel.txt", "word " * 500_000).shards())
    parts = [part for shard in found for document in shard.documents for part in document]
    assert len(found) == 3
    assert max(map(len, parts)) <= shards.PARAGRAPH_CHARACTERS
    assert sum(len(part.split()) for part in parts) == 500_000


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.text(), max_size=5))
def test_json_lines_keep_every_word(tmp_path_factory, texts):
    lines = "".join(json.dumps({"text": text}) + "\n" for text in texts)
    found = corpus_of(tmp_path_factory.mktemp("corpus"), "a.jsonl", lines).shards()
    kept = [
        word
        for shard in found
        for document in shard.documents
        for part in document
        for word in part.split()
    ]
    assert kept == " ".join(texts).split()


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.integers(-1, 4), min_size=1, max_size=40), st.integers(1, 4))
def test_window_counts_equal_a_plain_loop(tmp_path_factory, ids, window):
    path = tmp_path_factory.mktemp("counts") / "c"
    path.write_bytes(count_pairs(5, window, np.array(ids)))
    with np.load(path) as saved:
        found = sparse.csr_array(
            (saved["counts"], saved["columns"], saved["starts"]), (5, 5)
        ).todok()
    spans = (
        ids[i : j + 1] for i in range(len(ids)) for j in range(i + 1, min(i + window + 1, len(ids)))
    )
    assert dict(found.items()) == Counter(
        tuple(sorted((s[0], s[-1]))) for s in spans if -1 not in s
    )


def test_pmi_by_hand():
    counts = sparse.csr_array([[1, 3], [3, 1]])
    low, high = np.log(0.25 / 0.5), np.log(0.75 / 0.5)
    assert pmi(counts, 1.0, positive=False).toarray() == pytest.approx(
        np.array([[low, high], [high, low]])
    )
    assert pmi(counts, 1.0, positive=True).toarray() == pytest.approx(
        np.array([[0, high], [high, 0]])
    )


def test_smoothing_makes_a_rare_context_count_for_less():
    smoothed = pmi(sparse.csr_array([[8, 1], [1, 0]]), 0.5, positive=False)
    assert smoothed[0, 1] == pytest.approx(np.log((1 / 9) / (1 / (3 + 1))))


def test_the_svd_matches_numpys():
    chance = np.random.default_rng(0)
    matrix = (chance.normal(size=(80, 6)) @ chance.normal(size=(6, 80))).astype("f4")
    left, strengths = truncated_svd(sparse.csr_array(matrix), 4, seed=0)
    exact_left, exact_strengths, _ = np.linalg.svd(matrix)
    assert strengths == pytest.approx(exact_strengths[:4], rel=1e-3)
    assert np.abs(left) == pytest.approx(np.abs(exact_left[:, :4]), abs=1e-3)
