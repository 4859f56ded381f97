"""From a small treebank of the user's own to frames, fillers and sentences."""

import json

import orjson
import pytest

import tiny
from trees import simple_sentence as sentence
from verbspace.building.roles import extraction
from verbspace.building.roles.evidence import Evidence
from verbspace.building.roles.lists import RoleLists
from verbspace.building.roles.participants import participants_of
from verbspace.building.roles.tables import role_tables
from verbspace.building.settings import RoleSettings
from verbspace.errors import BadFile, BadInput, MissingFeature
from verbspace.languages.en.language import LANGUAGE as ENGLISH
from verbspace.readers.corpus import Corpus
from verbspace.readers.shards import Document, Origin, shards
from verbspace.semantics.roles.examples import Examples
from verbspace.semantics.roles.frames import frames
from verbspace.semantics.roles.queries import fillers

SPACE = tiny.space_of(tiny.ENGLISH)
TREEBANK = [
    *[sentence("king", "wrote=write", "letter", "with pen")] * 3,
    sentence("queen", "wrote=write", "poem"),
    sentence("man", "wrote=write", "shit"),
    sentence("woman", "closed=close", "blinds=blind"),
    sentence("officer", "arrested=arrest", "whites=white"),
    *[sentence("officer", "arrested=arrest", "thief", "in garden")] * 3,
    sentence("man", "penned=pen", "note"),
]


def tables_from(folder, lists=None, **settings):
    (shard,) = shards([Document(TREEBANK, "Tales", "tales.conllu")], annotated=True)
    path = folder / "shard"
    path.write_bytes(extraction.extract("en", 2, True, (shard, b"")))
    evidence = Evidence(ENGLISH.grammar, [orjson.loads(path.read_bytes().split(b"\n")[0])])
    evidence.quoted = [(path, shard.origins)]
    settings = RoleSettings(min_uses=1, **settings)
    return role_tables(evidence, SPACE, settings, folder, lists or RoleLists())


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    lists = RoleLists(partners={"pen": ["write"]})
    return tables_from(tmp_path_factory.mktemp("tables"), lists, examples=True)


def texts(tables, verb, **wanted):
    return [result["text"] for result in Examples(tables).find([verb], **wanted)[0]["results"]]


def test_frames_come_commonest_first_with_their_share_and_nouns(tables):
    found = frames(tables, SPACE.vocabulary, ["wrote"])[0]
    assert found["evidence"] == {"occurrences": 5, "thin": True}
    assert [(f["marker"], f["count"], f["share"]) for f in found["results"]] == [
        ("object", 5, 1),
        ("with", 3, 0.6),
    ]
    assert found["results"][1]["fillers"] == [{"word": "pen", "count": 3}]


def test_a_partner_lends_its_frames_and_fillers_and_is_named(tables):
    found = frames(tables, SPACE.vocabulary, ["pen"])[0]["results"]
    assert [(f["marker"], f["count"]) for f in found] == [("object", 1), ("with", 0)]
    reply = fillers(tables, ["pen"], "patient")[0]
    sources = {result["word"]: (result["source"], result["count"]) for result in reply["results"]}
    assert (sources["note"], sources["letter"]) == (("corpus", 1), ("lent", 0))
    assert reply["evidence"]["lent_by"] == ["write"]


def test_a_word_for_a_group_is_a_filler_only_in_its_plain_sense(tables):
    assert tiny.words(fillers(tables, ["close"], "patient")[0]) == ["blind"]
    assert tiny.words(fillers(tables, ["arrest"], "patient")[0]) == ["thief"]


def test_a_role_that_is_never_seen_is_empty_and_says_why(tables):
    reply = fillers(tables, ["close"], "recipient")[0]
    assert reply["results"] == []
    assert "no recipient" in reply["reason"]


def test_an_example_has_its_source_and_spans(tables):
    assert Examples(tables).find(["write"], marker="with")[0]["results"] == [
        {
            "text": "The king wrote the letter with a pen.",
            "source": "tales.conllu, Tales",
            "licence": "not stated",
            "spans": [
                {"start": 9, "end": 14, "text": "wrote", "label": "verb"},
                {"start": 31, "end": 36, "text": "a pen", "label": "instrument"},
            ],
        }
    ]


def test_examples_are_narrowed_by_role_and_noun(tables):
    assert texts(tables, "write", role="patient", word="Poems") == ["The queen wrote the poem."]
    assert texts(tables, "write", role="agent", word="poem") == []
    assert texts(tables, "write", word="zebra") == []


def test_no_sentence_is_obscene_or_shown_twice(tables):
    assert sorted(texts(tables, "write")) == [
        "The king wrote the letter with a pen.",
        "The queen wrote the poem.",
    ]


def test_an_unknown_marker_is_refused(tables):
    with pytest.raises(BadInput, match="no marker"):
        texts(tables, "write", marker="Dat")


def test_sentences_are_kept_only_on_request(tmp_path):
    tables = tables_from(tmp_path)
    assert tables.sightings is None
    with pytest.raises(MissingFeature, match="--examples"):
        Examples(tables)


def test_a_document_keeps_its_title_and_the_name_of_its_file(tmp_path):
    records = [{"id": 7, "text": "One."}, {"id": 8, "title": "Two", "text": "Two."}]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, records)))
    (shard,) = Corpus([tmp_path], ENGLISH).shards()
    assert shard.origins == [Origin("a.jsonl", "7"), Origin("a.jsonl", "Two")]


def listed(tmp_path, content):
    (tmp_path / "cast.csv").write_text(content)
    return RoleLists.read(RoleSettings(participants=[tmp_path / "cast.csv"]), ENGLISH, [])


def test_listed_nouns_join_the_counted_ones(tables, tmp_path):
    lists = listed(tmp_path, 'Verb,Patient,Instrument\nwrite/type,"Essay, letter",\n')
    cast = participants_of(lists.participants, tables, SPACE.vocabulary)
    found = fillers(tables, ["wrote"], "patient", 3, cast)[0]["results"]
    assert [(r["word"], r["count"], r["source"]) for r in found[:2]] == [
        ("letter", 3, "dictionary"),
        ("essay", 0, "dictionary"),
    ]
    assert found[2]["source"] == "corpus"
    assert tiny.words(fillers(tables, ["typed"], "patient", 9, cast)[0]) == ["essay", "letter"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [("write,letter\n", "no header"), ("verb,patient\nwrite,essay,letter\n", "more columns")],
)
def test_a_list_that_could_be_misread_is_refused(tmp_path, content, cause):
    with pytest.raises(BadFile, match=cause):
        listed(tmp_path, content)
