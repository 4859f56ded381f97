import gc
import weakref
from dataclasses import replace

import numpy as np
import pytest
from gensim.models import KeyedVectors
from sklearn.linear_model import LogisticRegression

import tiny
from tiny import words
from verbspace.building.relations import listed_relations
from verbspace.errors import BadInput
from verbspace.semantics.analogy.form_rules import Rule
from verbspace.semantics.analogy.from_pair import METHODS, pair_analogy
from verbspace.semantics.analogy.from_set import set_analogy
from verbspace.semantics.analogy.target_class import TargetClass
from verbspace.semantics.relations import related
from verbspace.semantics.space.search import NeighbourTable

PLANE = {"a": (1, 0, 0), "ap": (0, 1, 0), "b": (0, 0, 1), "x": (0, 0.6, 0.8), "y": (0.6, 0, 0.8)}
PLURALS = [["cat", "cats"], ["dog", "dogs"], ["car", "cars"]]


@pytest.mark.parametrize(
    ("method", "score"),
    [
        ("3cosadd", 1.4 / 3**0.5),
        ("3cosmul", 0.8 * 0.9 / 0.5),
        ("pair-distance", 0.6 / (0.4**0.5 * 2**0.5)),
    ],
)
def test_each_method_gives_the_hand_computed_score(method, score):
    best = pair_analogy(tiny.space_of(PLANE), "a", "ap", "b", method=method)["results"][0]
    assert (best["word"], best["score"]) == ("x", pytest.approx(score, abs=1e-5))


def test_the_honest_form_keeps_the_inputs():
    assert set(words(pair_analogy(tiny.space_of(PLANE), "a", "ap", "b", honest=True))) == set(PLANE)
    assert set(words(pair_analogy(tiny.space_of(PLANE), "a", "ap", "b"))) == {"x", "y"}


@pytest.mark.parametrize(
    ("method", "theirs"), [("3cosadd", "most_similar"), ("3cosmul", "most_similar_cosmul")]
)
def test_answers_equal_gensims(large, method, theirs):
    reference = KeyedVectors(large.vectors.shape[1])
    reference.add_vectors(list(large.vocabulary.words), large.vectors)
    expected = getattr(reference, theirs)(positive=["w2", "w3"], negative=["w1"])
    found = pair_analogy(large, "w1", "w2", "w3", method=method, exact=True)["results"]
    assert [(r["word"], r["score"]) for r in found] == [
        (w, pytest.approx(s, abs=1e-4)) for w, s in expected
    ]


@pytest.mark.parametrize("method", METHODS)
def test_the_index_finds_the_exact_top_answer(large, method):
    questions = [(f"w{n}", f"w{n + 1}", f"w{n + 2}") for n in range(0, 600, 6)]
    rough, exact = (
        [words(pair_analogy(large, *q, 1, method, exact=e)) for q in questions]
        for e in (False, True)
    )
    assert np.mean([a == b for a, b in zip(rough, exact, strict=True)]) >= 0.98


def test_3cosavg_adds_the_mean_offset():
    answer = set_analogy(tiny.space_of(PLANE), [["a", "ap"], ["y", "x"]], ["b"], 1, "3cosavg")
    # The offsets are (-1, 1, 0) and (-0.6, 0.6, 0), so the query is (-0.8, 0.8, 1).
    assert answer["items"][0]["results"][0]["score"] == pytest.approx(1.28 / 2.28**0.5, abs=1e-5)


def test_the_target_class_is_scikit_learns_logistic_regression(large):
    positives, negatives = large.vectors[:20], large.vectors[20:60]
    points = np.c_[large.vectors[:60], np.ones(60)]
    reference = LogisticRegression(class_weight="balanced", fit_intercept=False, tol=1e-8)
    reference.fit(points, np.arange(60) < 20)
    fitted = TargetClass(positives, negatives)
    assert [*fitted.weights, fitted.bias] == pytest.approx(reference.coef_[0], abs=1e-3)


def test_held_out_weights_are_close_to_a_fit_without_that_example(large):
    fitted = TargetClass(large.vectors[:30], large.vectors[30:90])
    without = TargetClass(large.vectors[1:30], large.vectors[30:90]).weights
    assert (
        np.abs(fitted.held_out[0, :-1] - without).sum() < np.abs(fitted.weights - without).sum() / 3
    )


def test_lrcos_is_probability_times_cosine_and_lrcosp_doubles_a_shared_start(space):
    plain, boosted = (
        {
            r["word"]: r["score"]
            for r in set_analogy(space, PLURALS, ["king"], 20, method)["items"][0]["results"]
        }
        for method in ("lrcos", "lrcosp")
    )
    assert 0 < plain["kings"] < 2 / (2 * 2.49) ** 0.5
    assert plain["cat"] == 0
    assert boosted["kings"] == pytest.approx(2 * plain["kings"], abs=1e-5)
    assert boosted["queen"] == plain["queen"]


def test_auto_follows_a_form_rule_from_three_examples_in_any_script():
    chance = np.random.default_rng(0)
    stems = ["γατα", "σκυλ", "αλογ", "ψαρι", "πουλ", "λυκο"]
    space = tiny.space_of({w: chance.normal(size=8) for s in stems for w in (s, f"ξε{s}ων")}, "el")
    answer = set_analogy(space, [[stem, f"ξε{stem}ων"] for stem in stems[:3]], stems[3:], 1)
    assert [words(item) for item in answer["items"]] == [[f"ξε{stem}ων"] for stem in stems[3:]]


def test_auto_follows_the_vectors_where_form_says_nothing():
    chance = np.random.default_rng(0)
    names = ["".join(chance.choice(list("abcdefghijklmnop"), 7)) for _ in range(60)]
    topics, marker = chance.normal(size=(30, 40)), chance.normal(size=40)
    space = tiny.space_of(dict(zip(names, [*topics, *(topics + marker / 2)], strict=True)), "xx")
    answer = set_analogy(space, list(zip(names[:10], names[30:40], strict=True)), names[10:30], 1)
    assert [words(item)[0] for item in answer["items"]] == names[40:]


@pytest.mark.parametrize(
    ("source", "target", "other", "formed"),
    [
        ("happy", "unhappy", "kind", "unkind"),
        ("city", "cities", "baby", "babies"),
        ("sing", "sang", "drink", "drank"),
        ("buch", "bücher", "tuch", "tücher"),
        ("上がる", "上げる", "下がる", "下げる"),
        ("machen", "gemacht", "sagen", "gesagt"),
    ],
)
def test_a_rule_carries_over_to_another_word(source, target, other, formed):
    assert Rule.between(source, target).apply(other) == formed


def test_unknown_examples_are_skipped_and_listed(space):
    assert set_analogy(space, [*PLURALS, ["zork", "zorks"]], ["king"])["skipped"] == [
        ["zork", "zorks"]
    ]


@pytest.mark.parametrize(
    ("examples", "cause"),
    [
        (PLURALS[:2], "Too few"),
        (PLURALS[:1] * 3, "Too few"),
        ([*PLURALS, *[["zork", "cat"]] * 4], "Most of"),
    ],
)
def test_examples_that_cannot_teach_are_refused(space, examples, cause):
    with pytest.raises(BadInput, match=cause):
        set_analogy(space, examples, ["king"])


def test_words_beyond_the_neighbour_table_borrow_no_rows_signals(large):
    def answer(last_row):
        table = NeighbourTable(large.table.rows[:100], large.table.scores[:100].copy())
        table.scores[-1] = last_row
        examples = [["w1", "w2"], ["w3", "w4"], ["w5", "w6"]]
        return set_analogy(replace(large, table=table), examples, ["w4000"])

    assert answer(1) == answer(-1)


def test_a_relation_that_has_guessed_does_not_keep_its_release_alive():
    space = tiny.space_of(tiny.ENGLISH)
    relation = listed_relations(space, "plural", None, list(map(tuple, PLURALS)), 0)[0]
    assert related(space, relation, {}, ["king"])[0]["results"]
    watched = weakref.ref(space)
    del space, relation
    gc.collect()
    assert watched() is None
