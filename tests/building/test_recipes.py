"""What a recipe inherits, what its manifest says, and what a second build reuses."""

import json

import pytest

import tiny
from verbspace.building import pipeline
from verbspace.building.inputs import Inputs
from verbspace.building.pipeline import build
from verbspace.building.recipe import default_recipe, is_default, load_recipe
from verbspace.errors import BadFile
from verbspace.semantics.annotate.spans import annotate
from verbspace.store.home import Home


def inputs(language, **parts):
    return Inputs(load_recipe({"language": language, **parts}, "recipe"))


def written(path, content):
    path.write_text(content, "utf-8")
    return str(path)


def test_a_list_for_a_languages_own_class_is_laid_over_its_dictionary(tmp_path):
    words = written(tmp_path / "mine.csv", "know,dynamic\nzork,stative\n")
    found = inputs("en", classifiers={"aspect": {"words": words}})
    assert found.recipe.classifiers["aspect"].dictionary
    labels = found.labels["aspect"]
    assert (labels["know"], labels["zork"], labels["adore"]) == ("dynamic", "stative", "stative")


def test_other_labels_need_the_dictionary_off(tmp_path):
    words = written(tmp_path / "mine.csv", "спать,a\nжить,a\nдать,b\nвзять,b\n")
    with pytest.raises(BadFile, match="dictionary = false"):
        inputs("ru", classifiers={"aspect": {"words": words}})
    alone = inputs("en", classifiers={"aspect": {"words": words, "dictionary": False}})
    assert set(alone.labels["aspect"].values()) == {"a", "b"}


def test_pairs_for_a_languages_own_relation_are_laid_over_its_list(tmp_path):
    pairs = written(tmp_path / "mine.csv", "брать,побрать\n")
    found = inputs("ru", relations={"perfective": {"pairs": pairs}})
    assert found.recipe.relations["perfective"].classifier == "aspect"
    assert [partner for verb, partner in found.pairs["perfective"] if verb == "брать"] == [
        "побрать"
    ]
    assert len(found.pairs["perfective"]) > 500


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"vectors": {}}, "vectors: Give either"),
        ({"vectors": {"package": {"name": "x"}}}, "vectors.package.version: Missing"),
        ({"corpus": {"paths": 1}}, "corpus.paths.0: Not a valid string"),
        ({"language": "xx", "corpus": {"paths": ["."]}, "roles": {}}, "'xx' has no role tables"),
        ({"classifiers": {"kind": {}}}, "'kind' needs `words`"),
        ({"written": {}}, "written: Unknown field"),
    ],
)
def test_a_bad_setting_is_named(parts, message):
    with pytest.raises(BadFile, match=message):
        load_recipe({"language": "ja", **parts}, "recipe")


def test_only_the_shipped_recipe_is_the_default():
    assert is_default(load_recipe(default_recipe("en"), "en"))
    assert not is_default(load_recipe({"language": "en", "seed": 1}, "mine"))


def test_no_roles_gives_no_other_languages_parser(tmp_path):
    vectors = {"path": str(tiny.write_vectors(tmp_path / "ja.vec", tiny.JAPANESE))}
    recipe = load_recipe({"language": "ja", "vectors": vectors, "roles": {"enabled": False}}, "")
    model = build(Home(tmp_path), "x", recipe).model
    assert model.parser is None
    assert [span["label"] for span in annotate(model, "本を読む。", "transitivity")] == [
        "transitive"
    ]


def test_a_manifest_names_files_and_no_folder(home, root):
    manifest = home.open("en").manifest
    assert manifest["recipe"]["vectors"]["path"] == "en.vec"
    assert str(home.root.parent) not in json.dumps(manifest)
    assert str(root) not in json.dumps(manifest)


def test_a_build_remakes_only_the_stages_whose_inputs_changed(tmp_path, monkeypatch, large):
    home, vectors = Home(tmp_path / "home"), tmp_path / "large.vec"
    tiny.write_vectors(vectors, dict(zip(large.vocabulary.words, large.vectors, strict=True)))
    kinds = written(tmp_path / "kinds.csv", "w1,a\nw2,a\nw3,b\nw4,b\n")
    recipe = {
        "language": "xx",
        "vectors": {"path": str(vectors)},
        "classifiers": {"kind": {"words": kinds}},
        "relations": {"next": {"pairs": written(tmp_path / "next.csv", "w1,w2\n")}},
    }
    made = []
    for stage in ("index_space", "discoveries", "listed_relations"):

        def spy(*arguments, stage=stage, work=getattr(pipeline, stage)):  # noqa: B008
            made.append(stage)
            return work(*arguments)

        monkeypatch.setattr(pipeline, stage, spy)

    def built(name="mine"):
        made.clear()
        return build(home, name, load_recipe(recipe, "")), made.copy()

    first, everything = built()
    again, remade = built("another")
    assert (len(everything), remade) == (3, [])
    for part in ("files", "quality"):
        assert again.manifest[part] == first.manifest[part]

    written(tmp_path / "kinds.csv", "w1,a\nw2,a\nw3,b\nw5,b\n")
    assert built()[1] == ["discoveries"]

    for path in home.root.glob("models/*/*/space.vectors.npy"):
        path.unlink()
    assert built()[1] == everything
    tiny.write_vectors(vectors, {f"w{number}": (number, 1) for number in range(9)})
    assert built()[1] == everything


def test_a_key_is_still_found_as_its_file_spells_it(tmp_path):
    path = tiny.write_vectors(tmp_path / "v.vec", {"duck|NOUN": (1, 0), "New_York|GPE": (0, 1)})
    recipe = load_recipe({"language": "xx", "vectors": {"path": str(path)}}, "")
    find = build(Home(tmp_path), "x", recipe).model.space.vocabulary.find
    assert list(map(find, ["duck|NOUN", "duck", "New_York|GPE", "new york"])) == [0, 0, 1, 1]
