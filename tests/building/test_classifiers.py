import pytest

import tiny
from verbspace.building.classifiers import Trainer
from verbspace.building.context import Lesson, fit_context, untrained
from verbspace.building.discovery import discoveries
from verbspace.building.pipeline import build
from verbspace.building.recipe import load_recipe
from verbspace.semantics.annotate.spans import annotate
from verbspace.semantics.classes.discovery import discover
from verbspace.semantics.model import Model
from verbspace.store.home import Home


def test_a_list_of_nouns_marks_only_nouns(home, space):
    listed = {"cat": "animal", "dog": "animal", "man": "human", "king": "human"}
    classifier, _ = Trainer(space).train("kind", listed, uses_dictionary=False)
    model = Model(space, {"kind": classifier}, parser=home.open("en").model.parser)
    spans = annotate(model, "The kitten slowly bit a woman.", "kind")
    assert [span["text"] for span in spans] == ["kitten", "woman"]


def test_a_build_reports_accuracy_and_a_small_corpus(tmp_path, capsys):
    (tmp_path / "story.txt").write_text(tiny.STORY * 10)
    (tmp_path / "kinds.csv").write_text("cat,animal\nfish,animal\nking,human\nthief,human\n")
    recipe = {
        "language": "xx",
        "corpus": {"paths": str(tmp_path / "story.txt"), "dimensions": 5},
        "classifiers": {"kind": {"words": str(tmp_path / "kinds.csv")}},
    }
    build(Home(tmp_path / "home"), "mine", load_recipe(recipe, ""))
    said = capsys.readouterr().err
    assert "too small for sensible vectors" in said
    assert "right on 4 words, cross-validated" in said


def test_a_new_verb_is_listed_once_and_a_look_alike_never(home):
    words = ["заспамили", "заспамил", "заспамить", "врятли", "разведданные"]
    space = tiny.space_of({word: (1, row, 0) for row, word in enumerate(words)}, "ru")
    found = discoveries(space, {"aspect": home.open("ru").model.classifier("aspect")})["aspect"]
    results = discover(space, found, min_confidence=0, novel=True)["results"]
    assert [(result["word"], result["forms"]) for result in results] == [("заспамить", words[:3])]


def test_a_context_model_learns_only_what_the_prior_leaves_open():
    prior = {"a": 0.75, "b": 0.25}
    lessons = [Lesson(["idle"], prior, label) for label in "aaab" * 50]
    lessons += [Lesson(["telling"], prior, "b")] * 50
    context = fit_context(untrained(["a", "b"]), lessons, penalty=1.0)
    assert context.posterior(prior, ["idle", "unseen"]) == pytest.approx(prior)
    assert context.posterior(prior, ["telling"])["b"] > 0.9
