import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verbspace.errors import BadFile
from verbspace.languages import language_of
from verbspace.readers.word_lists import read_labels, read_pairs

CLEAN = "word,label\nкошка,зверь\nсобака,зверь\nстол,вещь\nстул,вещь\n"
LABELS = {"кошка": "зверь", "собака": "зверь", "стол": "вещь", "стул": "вещь"}


def labels(tmp_path, content, language="ru"):
    path = tmp_path / "list.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_labels(path, language_of(language))


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace(",", ";").encode("cp1251"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.partition("\n")[2],
        "Мои слова\n\n" + CLEAN,
        "Words, by class,\n,,\n" + CLEAN.replace("\n", ",\n,,\n"),
        CLEAN.replace(",", " , ").replace("\n", "\u00a0\n"),
        CLEAN.upper(),
        CLEAN.replace("word,label", "что,какого рода"),
        "".join(f",{line}\n" for line in CLEAN.splitlines()),
        "".join(",".join(line.split(",")[::-1]) + "\n" for line in CLEAN.splitlines()),
        CLEAN + CLEAN,
        CLEAN.partition("\n")[2].replace(",", ",,"),
    ],
)
def test_a_list_as_people_save_it_gives_the_clean_result(tmp_path, content):
    assert labels(tmp_path, content) == LABELS


def test_shift_jis(tmp_path):
    content = "単語,分類\n猫,動物\n犬,動物\n机,家具\nいす,家具\n".encode("cp932")
    assert labels(tmp_path, content, "ja") == {
        "猫": "動物",
        "犬": "動物",
        "机": "家具",
        "いす": "家具",
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + "Кошка,вещь\n", "line 6: 'Кошка' is 'вещь' here and 'зверь' on line 2"),
        (CLEAN + "лампа,\n", "line 6: lacks column 2"),
        ("кошка\nсобака\n", "no row with two columns"),
        ("word,label\n", "no rows"),
        (CLEAN.encode() + "лампа,вещь".encode("cp1251"), "partly UTF-8"),
        (b"PK\x03\x04\x00\x00\x00\x08\x00\xff\xfe\x80", "not text"),
    ],
)
def test_an_ambiguous_list_is_refused_with_its_cause(tmp_path, content, message):
    with pytest.raises(BadFile, match=message):
        labels(tmp_path, content)


def test_a_header_is_dropped_and_a_pair_that_resembles_one_is_not(tmp_path):
    (tmp_path / "pairs").write_text("adjective,opposite\nhot,cold\nleft,right\n")
    assert read_pairs(tmp_path / "pairs", language_of("en"), target="opposite") == [
        ("hot", "cold"),
        ("left", "right"),
    ]


def test_pair_columns_are_found_by_the_relations_names(tmp_path):
    (tmp_path / "pairs").write_text("young\tadult\nkitten/kit\tcat\n")
    assert read_pairs(tmp_path / "pairs", language_of("en"), "adult", "young") == [
        ("cat", "kitten"),
        ("cat", "kit"),
    ]


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    listed=st.dictionaries(
        st.from_regex(r"[а-я]{3,9}( [а-я]{2,5})?", fullmatch=True),
        st.sampled_from(["да", "нет"]),
        min_size=2,
    ),
    delimiter=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1251"]),
    quoting=st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_what_a_spreadsheet_writes_is_read_back(
    tmp_path_factory, listed, delimiter, encoding, quoting
):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(
        [("Word", "Label"), *listed.items()]
    )
    assert labels(tmp_path_factory.mktemp("list"), text.getvalue().encode(encoding)) == listed


@pytest.mark.parametrize("language", ["en", "ru", "xx"])
def test_utf8_that_starts_with_much_ascii_is_read_as_utf8(tmp_path, language):
    content = "a+b-,~{x~}\n" * 120_000 + "café,кот\nthé,кот\n"
    assert labels(tmp_path, content, language)["café"] == "кот"
