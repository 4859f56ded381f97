"""What each tool's export is read as."""

import json
from zipfile import ZipFile

import cassis
import pytest

from verbspace.building.corrections.naming import Naming
from verbspace.errors import BadFile, VerbspaceError
from verbspace.languages import language_of
from verbspace.readers.brat_ledger import Ledger
from verbspace.readers.exports.files import read_exports
from verbspace.readers.exports.marks import Mark

TEXT = "😀 Да.\r\nОн решил читать."
READ = [("решил", "Perf")]


def read(*paths):
    found = read_exports(paths, language_of("ru"), "aspect")
    return [(t.text[m.start : m.end], m.label) for t in found.texts for m in t.marks]


def saved(path, value, encoding="utf-8"):
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, indent=1)
    path.write_bytes(text.encode(encoding))
    return path


def region(start, label="Perf", quote="решил"):
    value = {"start": start, "end": start + len(quote), "text": quote, "labels": [label]}
    return {"from_name": "aspect", "to_name": "t", "type": "labels", "value": value}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_label_studio_gives_only_what_a_person_submitted(tmp_path, encoding):
    guess = {"result": [region(16, "Imp", "читать")]}
    annotations = [
        {"result": [region(10), {"type": "relation"}], "lead_time": 4.2, "parent_prediction": 1},
        {**guess, "was_cancelled": True},
        {**guess, "lead_time": None, "parent_prediction": 1, "result_count": 0},
    ]
    data = {"title": "A longer field, which is not the text", "texts": [TEXT]}
    task = {"data": data, "annotations": annotations, "predictions": [guess], "drafts": [guess]}
    assert read(saved(tmp_path / "a.json", [task], encoding)) == READ


@pytest.mark.parametrize("start", [10, 11, 9, 16], ids=["plain", "utf16", "one line end", "title"])
def test_the_quote_shows_how_the_tool_counted(tmp_path, start):
    task = {"text": TEXT, "annotation_id": 1, "aspect": [region(start)["value"]]}
    assert read(saved(tmp_path / "a.json", [task])) == READ


def test_a_span_that_fits_nowhere_is_counted(tmp_path):
    task = {"data": {"t": TEXT}, "annotations": [{"result": [region(10), region(0, quote="нет")]}]}
    (text,) = read_exports([saved(tmp_path / "a.json", [task])], language_of("ru"), "x").texts
    assert (len(text.marks), text.misplaced) == (1, 1)


@pytest.mark.parametrize(
    "example",
    [
        {"text": TEXT, "label": [[11, 16, "Perf"]], "Comments": []},
        {"data": TEXT, "labels": [[10, 15, "Perf"]]},
        {"text": TEXT, "entities": [{"label": "Perf", "start_offset": 11, "end_offset": 16}]},
    ],
)
def test_doccano_comes_zipped(tmp_path, example):
    with ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("admin.jsonl", json.dumps(example) + "\r\n")
    assert read(tmp_path / "a.zip") == READ


def test_doccano_counts_utf16_where_words_have_no_spaces(tmp_path):
    example = {"text": "𠮟った人が来た。", "label": [[6, 8, "vi"]]}
    assert read(saved(tmp_path / "a.jsonl", example)) == [("来た", "vi")]


@pytest.mark.parametrize("kind", ["String", "StringArray"])
def test_inception_gives_no_suggestions_and_no_tokens(tmp_path, kind):
    types = cassis.TypeSystem()
    layer = types.create_type("webanno.custom.Aspect")
    token = types.create_type("de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token")
    types.create_feature(token, "order", "uima.cas.Integer")
    types.create_feature(layer, "value", f"uima.cas.{kind}")
    types.create_feature(layer, "inception_internal_predicted", "uima.cas.Boolean")
    value = (
        "Perf" if kind == "String" else types.get_type("uima.cas.StringArray")(elements=["Perf"])
    )
    cas = cassis.Cas(types, sofa_string=TEXT)
    cas.add_all([token(begin=10, end=15, order=0), layer(begin=10, end=15, value=value)])
    cas.add(layer(begin=16, end=22, value=value, inception_internal_predicted=True))
    with ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("TypeSystem.xml", types.to_xml())
        archive.writestr("admin.xmi", cas.to_xmi())
        archive.writestr("INITIAL_CAS.xmi", cas.to_xmi())
    assert read(tmp_path / "a.zip") == READ


def test_brat_gives_the_files_that_a_person_changed(tmp_path):
    for name in "ab":
        saved(tmp_path / f"{name}.txt", TEXT, "utf-8-sig")
        Ledger().record(saved(tmp_path / f"{name}.ann", "T1\tImp 11 16\tрешил\n"))
    saved(tmp_path / "b.ann", "T1\tVerb 11 16\tрешил\r\nA1\tAspect T1 Perf\r\n#1\tNote T1\thm\r\n")
    assert read(tmp_path) == read(*tmp_path.glob("[ab].*")) == [("решил", "Verb"), *READ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.ann", "T1\tPerf 0 2\tОн", "no a.txt beside it"),
        ("a.json", '{"version": 2}', "neither a Label Studio task nor"),
        ("a.jsonl", '{"text": "Он", "label": [[0]]}', "not as its tool writes"),
        ("a.xmi", "<xmi", "not whole XML"),
    ],
)
def test_a_bad_export_is_named(tmp_path, name, content, cause):
    with pytest.raises(BadFile, match=cause):
        read(saved(tmp_path / name, content))


def test_the_layers_field_is_told_from_the_projects_others():
    marks = [Mark(0, 1, "PER", "Entity.value"), Mark(0, 1, "Perf", "Vid.value")]
    assert Naming("aspect", ["perfective"], {}).fields(marks, None) == {"", "Vid.value"}
    assert Naming("entity", [], {}).fields(marks, None) == {"", "Entity.value"}
    assert Naming("fresh", [], {}).fields(marks, "vid") == {"", "Vid.value"}
    with pytest.raises(VerbspaceError, match="--field"):
        Naming("fresh", [], {}).fields(marks, None)
