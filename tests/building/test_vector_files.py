import gzip
import pickle
import shlex
import struct
import subprocess
import sys

import numpy as np
import pytest
import spacy
from gensim.models import FastText, KeyedVectors
from gensim.models.fasttext import save_facebook_model
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.vectors import Vectors

from archives import tarred, zipped
from verbspace.arrays import unit
from verbspace.errors import BadFile
from verbspace.languages import language_of
from verbspace.readers.vectors import read_vectors

ROWS = "cat 1 0 0\nkitten 0.9 0.1 0\ncar 0 0 1\n"
PETS = {"cat": (1, 0, 0), "kitten": (0.9, 0.1, 0), "car": (0, 0, 1)}


def read(path, content=None, language="en"):
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_vectors(path, language_of(language))


def binary(rows, end=b"\n"):
    body = b"".join(key + b" " + struct.pack(f"<{len(row)}f", *row) + end for key, row in rows)
    return b"%d %d\n" % (len(rows), len(rows[0][1])) + body


BINARY_PETS = [(word.encode(), row) for word, row in PETS.items()]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("glove.txt", ROWS),
        ("header.vec", f"3 3\n{ROWS}"),
        ("windows.vec", "\ufeff3 3\r\n" + ROWS.replace("\n", " \r\n")),
        ("notepad.txt", f"3 3\n{ROWS}".encode("utf-16")),
        ("old-mac.txt", ROWS.replace("\n", "\r")),
        ("tabs.tsv", ROWS.replace(" ", "\t")),
        ("loose.txt", "\n" + ROWS.replace(" ", "  ").replace("\n", "\n\n  ")),
        ("long.txt", ROWS.replace("cat 1", "cat 5.7e+30")),
        ("zipped.VEC.GZ", gzip.compress(ROWS.encode())),
        ("newlines.bin", binary(BINARY_PETS)),
        ("packed.bin", binary(BINARY_PETS, b"")),
        ("binary.bin.gz", gzip.compress(binary(BINARY_PETS))),
        ("still-packed.bin", gzip.compress(binary(BINARY_PETS))),
        ("unpacked.bin.gz", binary(BINARY_PETS)),
        ("one.zip", zipped({"v.vec": ROWS, "__MACOSX/._v.vec": ROWS, "counts": "a 1\nb 2"})),
        ("twins", zipped({"meta.json": "{}", "m.bin": binary(BINARY_PETS), "m.txt": ROWS})),
        ("v.tgz", tarred({"./README": "Version 2", "./v/v.gz": gzip.compress(ROWS.encode())})),
    ],
)
def test_every_dialect_gives_the_same_unit_vectors(tmp_path, name, content):
    vectors = read(tmp_path / name, content)
    assert vectors.words == list(PETS)
    assert vectors.compact() == pytest.approx(unit(np.array(list(PETS.values()))))


@pytest.mark.parametrize("key", ["route 66", "a\u2028b", "\u00a0", "#", '"', "nan"])
@pytest.mark.parametrize("header", ["4 3\n", ""])
def test_an_odd_key_shifts_no_row(tmp_path, key, header):
    vectors = read(tmp_path / "v", f"{header}{key} 0 1 0\n{ROWS}")
    assert vectors.words == [key, *PETS]
    assert vectors.compact()[0].tolist() == [0, 1, 0]


def test_rows_that_cannot_be_used_are_dropped_with_a_reason(tmp_path):
    vectors = read(tmp_path / "v", f"void 0 0 0\nbroken nan 1 0\n{ROWS}cat 0 1 0\n")
    assert vectors.words == list(PETS)
    assert vectors.compact()[0].tolist() == [1, 0, 0]
    assert sorted(vectors.dropped.values()) == [["cat"], ["void", "broken"]]


def test_a_key_cut_inside_a_character_is_skipped(tmp_path):
    vectors = read(tmp_path / "v.bin", binary([("да".encode()[:3], (0, 1, 0)), *BINARY_PETS]))
    assert vectors.words == list(PETS)
    assert ["cut inside" in reason for reason in vectors.dropped] == [True]


def test_tagged_keys_keep_both_readings(tmp_path):
    vectors = read(tmp_path / "v", "печь_NOUN 1 0\nпечь_VERB 0 1\n".encode("cp1251"), "ru")
    assert (vectors.words, vectors.tags) == (["печь", "печь"], ["NOUN", "VERB"])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"2 3\n{ROWS}", "says 2 words, and the file has 3"),
        ("<!DOCTYPE html>\n<html>Not found</html>", "not a vector file.*web page"),
        ("", "not a vector file"),
        (f"4 3\n{ROWS}dog 1 0", "line 5: has 2 numbers, not 3"),
        (f"{ROWS}dog 0.1 0.2 0.3 0.4", "line 4: has 4 numbers"),
        (f"4 3\n{ROWS}dog 1 x 0", "line 5: has 'x'"),
        ("cat 1,5 0,5 0,5\n", "decimal commas"),
        (binary(BINARY_PETS)[:-5], "stops inside vector 3 of 3"),
        ("void 0 0 0", "no usable vector"),
        ("0.1\t0.2\t0.3\n-1\t0.5\t0.6\n", "has no words"),
        ("cat,0.1,0.2\n", "commas or semicolons"),
        ("10 2 3 4 2 0 < >\n0 0.1 0.2\n", "floret"),
        (struct.pack("<12id", 4, 5, 5, 1, 5, 1, 2, 2, 10, 3, 6, 100, 1e-4), "old format"),
        (pickle.dumps(PETS), "pickle.*convert it"),
        ("/c/fr/chat 1 0\n/c/de/katze 0 1\n", "no key in the language 'en'.*de, fr"),
        (zipped({"a.txt": ROWS, "b.txt": ROWS}), "several models: a.txt, b.txt"),
        (zipped({"README": "Hello"}), "holds no word2vec.*README"),
        (zipped({"v.txt": f"4 3\n{ROWS}dog 1 x 0"}), "v/v.txt, line 5"),
        (zipped({"v.txt": ROWS})[:-9], "cut short"),
        (tarred({"v.txt": ROWS})[:-30], "cut short"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(tmp_path, content, message):
    with pytest.raises(BadFile, match=message):
        read(tmp_path / "v", content)


@pytest.mark.parametrize(
    ("keys", "words", "tags"),
    [
        (
            "New_York нижний::новгород __label__x",
            ["New York", "нижний новгород", "__label__x"],
            None,
        ),
        ("cat ENTITY/Cat ENTITY/Big_Ben", ["cat", "ENTITY/Cat", "Big Ben"], None),
        ("a_b a::b", ["a b", "a::b"], None),
        ("1 2", ["1", "2"], None),
        ("duck|NOUN duck|VERB Big_Ben|FAC", ["duck", "duck", "Big Ben"], ["NOUN", "VERB", "PROPN"]),
        ("Ford|ORG Ford|PERSON", ["Ford", "Ford|PERSON"], ["PROPN", "PROPN"]),
        ("кошка_S читать_V в::целом_ADV", ["кошка", "читать", "в целом"], ["NOUN", "VERB", "ADV"]),
        ("/c/en/tea_kettle /c/en/cat", ["tea kettle", "cat"], None),
    ],
)
def test_keys_become_words_as_people_type_them(tmp_path, keys, words, tags):
    vectors = read(tmp_path / "v", "".join(f"{key} 1 0\n" for key in keys.split()))
    assert (vectors.words, vectors.tags) == (words, tags)
    respelt = {key: at for at, key in enumerate(keys.split()) if key != words[at]}
    assert vectors.aliases() == respelt


def test_keys_of_other_languages_are_reported(tmp_path):
    vectors = read(tmp_path / "v", "/c/fr/chat 1 0\n/c/en/chat 0 1\n")
    assert (vectors.words, vectors.compact().tolist()) == (["chat"], [[0, 1]])
    assert vectors.dropped == {"of other languages": ["/c/fr/chat"]}


@pytest.mark.parametrize("name", ["saved.kv", "matrix.npy"])
def test_the_line_in_a_refusal_converts_the_file(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    model = KeyedVectors(3)
    model.add_vectors(list(PETS), list(PETS.values()))
    model.save("saved.kv")
    np.save("matrix.npy", model.vectors)
    (tmp_path / "words.txt").write_text("\n".join(PETS))
    with pytest.raises(BadFile) as refusal:
        read(tmp_path / name)
    arguments = shlex.split(str(refusal.value).partition("convert it: python")[2])
    subprocess.run([sys.executable, *arguments], check=True)
    assert read(tmp_path / "converted.vec").words == list(PETS)


def test_a_floret_pipeline_is_refused_by_name(tmp_path):
    pipeline = spacy.blank("en")
    pipeline.vocab.vectors = Vectors(data=np.ones((9, 4), "f4"), mode="floret", minn=3, maxn=4)
    pipeline.to_disk(tmp_path)
    with pytest.raises(BadFile, match="floret table"):
        read(tmp_path)


def test_fasttext_vectors_include_their_ngrams(tmp_path):
    sentences = [["cat", "котёнок", "猫", "a", "kitten"]] * 20
    model = FastText(sentences, vector_size=8, min_count=1, min_n=2, bucket=500, workers=1)
    save_facebook_model(model, str(tmp_path / "model.bin"))
    vectors = read(tmp_path / "model.bin")
    assert vectors.compact() == pytest.approx(unit(model.wv[vectors.words]), abs=1e-5)


def test_a_pruned_spacy_pipeline_keeps_only_each_rows_own_word(tmp_path):
    pipeline = spacy.blank("en")
    for word, row in PETS.items():
        pipeline.vocab.set_vector(word, np.array(row, "f4"))
    pipeline.vocab.vectors.add(pipeline.vocab.strings.add("feline"), row=0)
    pipeline.to_disk(tmp_path)
    vectors = read(tmp_path)
    assert vectors.words == list(PETS)
    assert ["feline"] in vectors.dropped.values()


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    keys=st.lists(
        st.text("abкот猫é-'1", min_size=2, max_size=8), min_size=2, max_size=8, unique=True
    ),
    dimensions=st.integers(2, 12),
    as_binary=st.booleans(),
    seed=st.integers(0, 1000),
)
def test_what_is_written_is_read_back(tmp_path_factory, keys, dimensions, as_binary, seed):
    matrix = np.random.default_rng(seed).normal(size=(len(keys), dimensions)).astype("f4")
    rows = list(zip(keys, matrix.tolist(), strict=True))
    text = "".join(f"{key} {' '.join(map(str, row))}\n" for key, row in rows)
    content = binary([(key.encode(), row) for key, row in rows]) if as_binary else text
    vectors = read(tmp_path_factory.mktemp("read") / "v", content, "ru")
    assert vectors.words == keys
    assert vectors.compact() == pytest.approx(unit(matrix), abs=1e-6)
