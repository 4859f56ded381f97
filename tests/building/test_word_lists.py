import csv
import io
from zipfile import ZipFile

import openpyxl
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
        CLEAN.replace("word,label", "слово,какого рода"),
        "".join(f",{line}\n" for line in CLEAN.splitlines()),
        "".join(",".join(line.split(",")[::-1]) + "\n" for line in CLEAN.splitlines()),
        CLEAN + CLEAN,
        CLEAN.replace("кошка,зверь", "кошка\0,зверь\u200b"),
        CLEAN.upper().encode("cp1251"),
        CLEAN.encode("koi8-r"),
        "id,text,label\n1,кошка,зверь\n2,собака,зверь\n3,стол,вещь\n4,стул,вещь\n",
        "1,кошка,зверь\n2,собака,зверь\n3,стол,вещь\n4,стул,вещь\n",
        "word,count,what\nкошка,9,зверь\nсобака,8,зверь\nстол,7,вещь\nстул,6,вещь\n",
        CLEAN.partition("\n")[2].replace(",", ",,"),
    ],
)
def test_a_list_as_people_save_it_gives_the_clean_result(tmp_path, content):
    assert labels(tmp_path, content) == LABELS


@pytest.mark.parametrize(
    "rows",
    [
        ["run,verb", "eat,verb", "form,noun", "cat,noun"],
        ["form,noun", "run,verb", "eat,verb"],
        ["word,thing", "cat,animal", "lamp,thing"],
        ["oak,plant", "cat,animal", "dog,animal", "lamp,thing", "door,thing"],
        ["int,type", "term,type", "if,keyword"],
    ],
)
def test_a_list_without_a_header_keeps_every_row(tmp_path, rows):
    assert labels(tmp_path, "\n".join(rows), "en") == dict(row.split(",") for row in rows)


def test_labels_that_look_alike_are_one(tmp_path):
    assert {*labels(tmp_path, "кот,живой\nпёс,живои\u0306\n").values()} == {"живой"}


def test_a_workbooks_first_sheet_is_read_whatever_its_name(tmp_path):
    workbook, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["My words"], [], [None, "Word", "Label"], [None, "cat", 1], [None, "lamp", 0]):
        workbook.active.append(row)
    workbook.create_sheet().append(["dog", 1])
    workbook.save(content)
    assert labels(tmp_path, content.getvalue()) == {"cat": "1", "lamp": "0"}


def test_an_old_excel_workbook(tmp_path, root):
    assert labels(tmp_path, (root / "tests/building/words.xls").read_bytes()) == LABELS


def test_an_open_document_workbook(tmp_path):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = ("".join(map(cell.format, line.split(","))) for line in CLEAN.split())
    sheet = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="a">{sheet}</table:table>')
    assert labels(tmp_path, content.getvalue()) == LABELS


def test_the_columns_used_and_the_rows_skipped_are_reported(tmp_path, caplog):
    caplog.set_level("INFO")
    labels(tmp_path, "By me, 2020\nid,text,label\n1,cat,a\n#tag,b\n")
    assert [message.partition("list.csv")[2] for message in caplog.messages] == [
        ", line 4: skipped as a comment. Quote a word with #.",
        ", line 1: skipped as a title: By me 2020",
        ": 1 rows, words in column 'text', labels in column 'label'",
    ]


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
        (b"PK\x03\x04\x00\x00\x00\x08\x00\xff\xfe\x80", "damaged or cut short"),
        (b"%PDF-1.4\n\x00", "not text but application/pdf"),
        ("word,pos,alive?\na,n,y\nb,n,n\nc,v,y\n", "column 'pos' and column 'alive\\?' could"),
        ("a,n,y\nb,n,n\nc,v,y\n", "column 2 and column 3 could each be the label"),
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
