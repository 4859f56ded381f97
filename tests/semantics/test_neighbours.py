from dataclasses import replace

import numpy as np
import pytest

import tiny
from tiny import words
from verbspace.arrays import top, unit
from verbspace.building import neighbour_table
from verbspace.building.indexing import index_and_list
from verbspace.errors import UnknownWord
from verbspace.semantics.analogy.from_pair import pair_analogy
from verbspace.semantics.space.comparison import similarity
from verbspace.semantics.space.neighbours import nearest_to, neighbours
from verbspace.semantics.space.ratings import OFFENSIVE, USUAL_TOLERANCE
from verbspace.semantics.space.walk import walk


def test_the_nearest_word_comes_first_with_its_cosine(space):
    best = neighbours(space, ["cat"], k=1)[0]["results"]
    score = pytest.approx(0.9 / 0.82**0.5)
    assert best == [{"word": "kitten", "score": score, "pos": "NOUN", "frequency": None}]


def test_a_k_beyond_the_vocabulary_gives_every_other_word_once(space):
    assert sorted(words(neighbours(space, ["cat"], k=1000)[0])) == sorted(
        set(tiny.ENGLISH) - {"cat"}
    )


def test_lemmas_keeps_one_form_of_each_and_none_of_the_query(space):
    assert words(neighbours(space, ["cat"], k=3, lemmas=True)[0]) == ["kitten", "dog", "purr"]


def test_an_unknown_word_spoils_no_other(space):
    first, unknown, last = neighbours(space, ["cat", "kiten", "car"], k=1)
    assert (words(first), words(last)) == (["kitten"], ["=1+1"])
    assert isinstance(unknown, UnknownWord)
    assert unknown.suggestions == ["kitten"]


def test_similarity_is_the_cosine(space):
    assert similarity(space, [("man", "woman")])[0]["score"] == pytest.approx(0.5**0.5)


@pytest.mark.parametrize("table", [True, False])
@pytest.mark.parametrize(
    "options", [{}, {"k": 100}, {"pos": ("VERB",)}, {"pos": ("NOUN",)}, {"pos": ("ADV",)}]
)
def test_the_index_and_the_table_agree_with_an_exact_scan(large, table, options):
    space = large if table else replace(large, table=None)
    asked = [f"w{row}" for row in range(1, 6000, 61)]
    rough, exact = (neighbours(space, asked, exact=flag, **options) for flag in (False, True))
    assert {len(answer["results"]) for answer in rough} == {options.get("k", 10)}
    shared = [
        len(set(words(a)) & set(words(b))) / len(words(b))
        for a, b in zip(rough, exact, strict=True)
    ]
    assert np.mean(shared) >= 0.99
    if "pos" in options:
        assert {result["pos"] for answer in rough for result in answer["results"]} == set(
            options["pos"]
        )


def test_a_part_of_speech_that_no_word_has_gives_no_results(large):
    assert neighbours(large, ["w1"], pos=("INTJ",))[0]["results"] == []


def test_a_batch_equals_its_single_queries(large):
    asked = ["w5", "w77", "w5", "w4000"]
    assert neighbours(large, asked, k=50) == [neighbours(large, [word], k=50)[0] for word in asked]


@pytest.mark.parametrize(
    ("language", "typed", "key"),
    [
        ("en", " CAT ", "cat"),
        ("en", "ｃａｔ", "cat"),
        ("en", "queens", "queen"),
        ("en", "colour", "color"),
        ("ru", "котенок", "котёнок"),
        ("ru", "Кото\u0301к", None),
        ("ru", "ЧИТА\u0301ТЬ", "читать"),
        ("ru", "коте\u0308нок", "котёнок"),
        ("ru", "книгами", "книга"),
        ("ja", "あがる", "上がる"),
        ("ja", "食べなかった", "食べる"),
        ("ja", "ﾈｺ", "猫"),
        ("ja", "勉強する", "勉強"),
        ("ja", "猫を食べる", "猫を食べる"),
        ("ja", "猫を飼う", None),
    ],
)
def test_a_word_is_found_in_any_spelling_and_the_key_says_which(language, typed, key):
    vectors = {"en": tiny.ENGLISH, "ru": tiny.RUSSIAN, "ja": tiny.JAPANESE}[language]
    found = neighbours(tiny.space_of(vectors, language), [typed])[0]
    assert (found["key"] if isinstance(found, dict) else None) == key


def test_a_word_as_typed_wins_over_its_normal_form():
    space = tiny.space_of({"us": (1, 0), "US": (0, 1), "Paris": (1, 1)})
    assert [answer["key"] for answer in neighbours(space, ["US", "Us", "paris"])] == [
        "US",
        "us",
        "Paris",
    ]


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("en", "elefant", "elephant"),
        ("en", "nesesary", "necessary"),
        ("ru", "карова", "корова"),
        ("ru", "малако", "молоко"),
    ],
)
def test_a_word_that_sounds_alike_is_suggested(language, typed, meant):
    assert neighbours(tiny.space_of({meant: (1, 0)}, language), [typed])[0].suggestions == [meant]


def test_a_walk_finds_the_exact_answers():
    space, shared = tiny.clustered_space(dimensions=12), []
    for b in range(1, 6000, 23):
        a, a_prime = space.table.rows[b, [3, 9]].tolist()
        query = unit(space.vectors[b] + space.vectors[a_prime] - space.vectors[a])
        rows, scores = walk(space, query, [a, a_prime, b], 10, USUAL_TOLERANCE)
        exact = [row for row in top(space.vectors @ query, 13) if row not in (a, a_prime, b)]
        assert rows[0] == exact[0]
        assert scores == pytest.approx(space.vectors[rows] @ query, abs=1e-5)
        shared.append(len({*rows} & {*exact[:10]}))
    assert np.mean(shared) >= 9.8


def test_sums_keep_their_first_answer_in_clusters_that_would_trap_a_walk(large):
    agreed = []
    for row in range(0, 1800, 3):
        a, a_prime, b = (f"w{row + place}" for place in range(3))
        first = words(pair_analogy(large, a, a_prime, b))[0]
        assert words(nearest_to(large, [a_prime, b], [a]))[0] == first
        agreed.append(first == words(pair_analogy(large, a, a_prime, b, exact=True))[0])
    assert np.mean(agreed) >= 0.99


def test_a_walk_shows_a_rated_word_only_to_those_who_may_see_it():
    space = tiny.clustered_space(dimensions=12)
    asked = ["w1", f"w{space.table.rows[1, 0]}"]
    rude = words(nearest_to(space, asked))[0]
    space.vocabulary.ratings[space.vocabulary.require(rude)] = OFFENSIVE
    space = replace(space, table=None)
    index_and_list(space, 0)
    assert rude not in words(nearest_to(space, asked))
    assert words(nearest_to(space, asked, unfiltered=True))[0] == rude


def test_a_batch_for_a_rare_part_of_speech_equals_its_single_queries(large):
    asked = [f"w{row}" for row in range(0, 6000, 100)]
    for word, answer in zip(asked, neighbours(large, asked, pos=("ADV",)), strict=True):
        assert len(words(answer)) == 10
        assert [answer] == neighbours(large, [word], pos=("ADV",))
    assert not any(map(words, neighbours(large, asked, pos=("INTJ",))))


def test_the_table_lists_each_words_true_neighbours_once_and_in_order(large):
    cosines = large.vectors @ large.vectors.T
    np.fill_diagonal(cosines, -1)
    rows, scores = large.table.rows, large.table.scores
    assert scores == pytest.approx(np.take_along_axis(cosines, rows, axis=1), abs=1e-5)
    assert (np.diff(scores) <= 0).all() and (np.diff(np.sort(rows)) > 0).all()
    assert (scores >= np.sort(cosines)[:, [-32]] - 1e-5).mean() >= 0.99


def test_a_model_past_the_tables_budget_lists_its_commonest_words(large, monkeypatch):
    monkeypatch.setattr(neighbour_table, "BUDGET", 100 * large.vectors.size)
    space = replace(large, table=None)
    index_and_list(space, 0)
    assert len(space.table.rows) == 100 and not space.table.max_doubt
    asked = ["w5", "w4000"]
    assert neighbours(space, asked, k=3) == neighbours(large, asked, k=3)
