"""Words that a recipe adds to published vectors."""

import numpy as np
import pytest

from tiny import words
from verbspace.arrays import unit
from verbspace.building.settings import VectorSettings
from verbspace.building.spacing import kept_apart
from verbspace.building.supplement import Entry, Supplement
from verbspace.building.vocabulary import prepared_space
from verbspace.errors import BadFile
from verbspace.languages import language_of
from verbspace.readers.vectors import usable
from verbspace.semantics.space.comparison import vectors
from verbspace.semantics.space.completion import complete

RANDOM = unit(np.random.default_rng(0).normal(size=(300, 6)))


def space_of(tmp_path, code, published, entries, glossary=None):
    """The archive's vectors are RANDOM, and the published ones the axes."""
    own = sum(entry.has_vector for entry in entries)
    padding = [Entry(f"w{number}", has_vector=True) for number in range(own, len(RANDOM))]
    Supplement([*entries, *padding], RANDOM).write(tmp_path / "supplement.npz")
    if glossary:
        (tmp_path / "glossary.tsv").write_text(f"word\tpos\tparts\n{glossary}\n")
    settings = VectorSettings(
        tmp_path,
        None,
        True,
        None,
        tmp_path / "supplement.npz",
        glossary and tmp_path / "glossary.tsv",
    )
    source = usable(published.split(), np.eye(6, dtype="f4")[: len(published.split())])
    return prepared_space(source, language_of(code), settings)


@pytest.fixture
def english(tmp_path):
    entries = [
        Entry("e-mail", "NOUN", 4.0, key="E-Mail"),
        Entry("u.s.", "PROPN", 5.0, key="U.S."),
        Entry("give up", "VERB", 4.5, "corpus", has_vector=True),
        Entry("ice cream", "NOUN", 4.2, "corpus", has_vector=True),
    ]
    return space_of(
        tmp_path, "en", "flu virus E-Mail U.S. 1-800", entries, "covid\tNOUN\tflu virus"
    )


@pytest.mark.parametrize(
    ("typed", "key", "origin"),
    [
        ("E mail", "e-mail", "source"),
        ("U.S", "u.s.", "source"),
        ("gave up", "give up", "corpus"),
        ("Ice_Cream", "ice cream", "corpus"),
        ("ice creams", "ice cream", "corpus"),
        ("COVID", "covid", "parts"),
        ("ice cream virus", "ice cream virus", "parts"),
    ],
)
def test_an_added_word_is_found_as_people_type_it(english, typed, key, origin):
    found = vectors(english, [typed])[0]
    assert (found["key"], found["origin"]) == (key, origin)


def test_each_word_gets_its_own_vector_and_its_place_by_frequency(english):
    mail, phrase, covid = vectors(english, ["e-mail", "ice cream", "covid"])
    assert mail["vector"].tolist() == [0, 0, 1, 0, 0, 0]
    assert phrase["vector"] @ RANDOM[1] > 0.98
    assert covid["parts"] == ["flu", "virus"]
    assert covid["vector"][:2].sum() > 0.9
    assert list(english.vocabulary.words)[:2] == ["u.s.", "give up"]


def test_kana_go_to_the_commonest_word_and_name_the_others(tmp_path):
    entries = [
        Entry("する", "VERB", 7.0, key="為る", spellings=["為る"]),
        Entry("箸", "NOUN", 4.0, "corpus", has_vector=True, spellings=["はし"]),
        Entry("橋", "NOUN", 5.0, key="橋", spellings=["はし"]),
    ]
    space = space_of(tmp_path, "ja", "為る 橋 はし", entries)
    bridge, *forms = vectors(space, ["はし", "為る", "しました"])
    assert (bridge["key"], bridge["alternatives"]) == ("橋", ["箸"])
    assert [form["key"] for form in forms] == ["する", "する"]
    assert words(complete(space, "は")) == ["橋", "箸"]


def test_a_supplement_for_other_vectors_is_refused(tmp_path):
    with pytest.raises(BadFile, match="made for other vectors"):
        space_of(tmp_path, "en", "flu virus", [Entry("e-mail", key="E-Mail")])


def test_a_glossary_names_the_part_that_has_no_vector(tmp_path):
    with pytest.raises(BadFile, match="line 2: has the part 'zork'"):
        space_of(tmp_path, "en", "flu virus", [], "covid\tNOUN\tflu zork")


def test_a_guessed_vector_is_moved_off_from_its_neighbours_and_keeps_their_order(large):
    guess = unit(large.vectors[large.table.rows[0, :8]].mean(axis=0, keepdims=True))
    before, after = (
        large.vectors @ vector[0] for vector in (guess, kept_apart(guess, large.vectors))
    )
    nearest = np.argsort(-before)[:30]
    assert np.all(np.diff(after[nearest]) < 0)
    assert after[nearest[:10]].mean() < 0.8 * before[nearest[:10]].mean()
