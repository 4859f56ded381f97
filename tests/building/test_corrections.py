"""`verbspace learn`, and what becomes of corrections afterwards."""

import json
import os
import re
import shutil
import tarfile

import pytest

import tiny
from processes import command
from verbspace.api.app import create_app
from verbspace.api.settings import Settings
from verbspace.building.corrections.learning import learn
from verbspace.building.pipeline import build
from verbspace.building.recipe import load_recipe
from verbspace.errors import VerbspaceError
from verbspace.store.home import Home

KINDS = "cat,animal\ndog,animal\nman,person\nwoman,person\n"


class Project:
    """A home of its own, with exports written as `He [ran:dynamic].`"""

    def __init__(self, folder):
        self.folder, self.home = folder, Home(folder / "home")

    def export(self, *sentences, name="export.jsonl"):
        lines = []
        for sentence in sentences:
            text, spans = "", []
            for plain, word, label in re.findall(r"([^[]*)(?:\[(.+?):(.+?)])?", sentence):
                text += plain + word
                spans += [[len(text) - len(word), len(text), label]] * bool(word)
            lines.append(json.dumps({"text": text, "label": spans}))
        return self.file(name, "\n".join(lines))

    def file(self, name, text):
        (self.folder / name).write_text(text, "utf-8")
        return self.folder / name

    def learn(self, model, layer, *paths, **renamed):
        return "\n".join(learn(self.home, model, layer, paths, renamed))

    def build(self, name="pets", **recipe):
        vectors = tiny.write_vectors(self.folder / "pets.vec", tiny.ENGLISH)
        recipe = {"language": "xx", "vectors": {"path": str(vectors)}, **recipe}
        build(self.home, name, load_recipe(recipe, name))

    def client(self):
        return create_app(Settings(self.home.root)).test_client()

    def classes(self, model, layer, words, **options):
        body = {"words": words.split(), **options}
        items = self.client().post(f"/v1/{model}/classify/{layer}", json=body).json["items"]
        return {(item["label"], item["source"]) for item in items}

    def spans(self, model, layer, text):
        reply = self.client().post(f"/v1/{model}/annotate", json={"layer": layer, "text": text})
        return [(span["label"], span["source"]) for span in reply.json["spans"]]


@pytest.fixture
def project(home, tmp_path):
    """With the three languages' models."""
    shutil.copytree(
        home.root / "models",
        tmp_path / "home/models",
        copy_function=os.link,
        ignore=shutil.ignore_patterns(".*"),
    )
    return Project(tmp_path)


@pytest.fixture
def pets(tmp_path):
    """With one small model, whose recipe has the layer `kind`."""
    project = Project(tmp_path)
    project.recipe = {"classifiers": {"kind": {"words": str(project.file("kinds.csv", KINDS))}}}
    project.build(**project.recipe)
    return project


@pytest.mark.parametrize(
    ("model", "layer", "sentence", "forms", "label", "others"),
    [
        ("ru", "aspect", "Он [читал:СВ] и [решил:Perf].", "читать читаю", "perfective", "решить"),
        ("ru", "aspect", "Он [мыл:Perf] пол.", "моет мыли", "perfective", "мой"),
        ("ru", "aspect", "Она [хрюмзила:Perf] кота.", "хрюмзить хрюмзят", "perfective", "хрюкать"),
        ("en", "aspect", "She [knows:dyn] him.", "knew known know", "dynamic", "believe"),
        ("en", "aspect", "They [have zorked:state] it.", "zork zorking", "stative", "work"),
        (
            "ja",
            "transitivity",
            "パンを[食べ:自動詞]た。",
            "食べる 食べません",
            "intransitive",
            "飲む",
        ),
    ],
)
def test_a_word_changes_in_all_its_forms(project, model, layer, sentence, forms, label, others):
    assert "Changed in all forms (1)" in project.learn(model, layer, project.export(sentence))
    assert project.classes(model, layer, forms) == {(label, "correction")}
    assert "correction" not in dict(project.classes(model, layer, others)).values()
    text = re.sub(r"\[|:.*?]", "", sentence)
    assert project.spans(model, layer, text)[0] == (label, "correction")


def test_discover_follows_a_correction(project):
    project.learn("ru", "aspect", project.file("list.tsv", "читал\tPerf\n"))
    found = project.client().get("/v1/ru/discover/aspect?label=perfective").json["results"]
    assert {row["word"]: row["forms"] for row in found}["читать"] == ["читать", "читал"]


def test_a_label_that_depends_on_context_teaches_the_context(project):
    sentences = [
        f"{time} {who} [писал:{label}] {what}."
        for time, label in (("Утром", "Perf"), ("Вечером", "Imp"))
        for who in ("он", "брат", "врач")
        for what in ("письмо", "роман")
    ]
    report = project.learn("ru", "aspect", project.export(*sentences))
    assert re.search(r"писать: \w+ 6, \w+ 6", report) and "50.0% before, 100.0% after" in report
    assert project.spans("ru", "aspect", "Утром мы писали стихи. Вечером мы писали стихи.") == [
        ("perfective", "correction"),
        ("imperfective", "correction"),
    ]
    assert project.classes("ru", "aspect", "писать") == {("imperfective", "dictionary")}


def test_one_correction_of_a_two_way_verb_holds_only_in_its_sentence(project):
    report = project.learn("en", "transitivity", project.export("The door [opened:vt]."))
    assert "Too few to hold out" in report
    text = "Hello. The door opened. The shops will open at nine."
    labels = [label for label, _ in project.spans("en", "transitivity", text)]
    assert labels == ["transitive", "intransitive"]
    assert "door" not in project.client().get("/v1/models").text


def test_the_same_export_changes_nothing_and_a_later_label_replaces(pets):
    pets.learn("pets", "kind", first := pets.export("A [dog:person] came."))
    assert "Nothing new" in pets.learn("pets", "kind", first)
    assert len(pets.home.releases("pets")) == 2
    report = pets.learn("pets", "kind", pets.export("A [dog:animal] came."))
    assert "A [dog] came.: person -> animal" in report
    assert pets.classes("pets", "kind", "dog") == {("animal", "dictionary")}


def test_contradictions_are_reported_and_a_majority_decides(pets):
    anna = pets.export("A [dog:person].", "A [cat:person].", name="anna.jsonl")
    boris = pets.export("A [dog:animal].", "A [cat:person].", "A [cat:animal].", name="boris.jsonl")
    report = pets.learn("pets", "kind", anna, boris)
    assert re.search(r"\[dog].*boris.jsonl, id 1.*anna.jsonl, id 1.*Left out", report)
    assert pets.classes("pets", "kind", "dog") == {("animal", "dictionary")}
    assert pets.classes("pets", "kind", "cat") == {("person", "correction")}


def test_a_mistyped_label_becomes_no_class(pets):
    words = pets.file("list.csv", "king,animal\nqueen,animl\ncar,Who\n")
    assert "Is it 'animal'?" in pets.learn("pets", "kind", words, person="Who")
    assert pets.classes("pets", "kind", "car") == {("person", "correction")}
    words = pets.file("new.csv", KINDS + "dogs,animal\ncats,animal\nkitten,animl\npurr,animl\n")
    assert "'animl' looks like 'animal'" in pets.learn("pets", "fresh", words)
    labels = pets.home.open("pets").manifest["labels"]
    assert labels == {"kind": ["animal", "person"], "fresh": ["animal", "person"]}


@pytest.mark.parametrize(
    ("layer", "words", "cause"),
    [
        ("kind", "cat,PER\ndog,ORG", "labels are animal, person"),
        ("kinds", KINDS, "Is it 'kind'"),
        ("roles", KINDS, "cannot be taught"),
        ("a/b", KINDS, "cannot name a layer"),
        ("fresh", "cat,animal\ndog,animal", "needs two labels"),
    ],
)
def test_a_slip_publishes_nothing(pets, layer, words, cause):
    with pytest.raises(VerbspaceError, match=cause):
        pets.learn("pets", layer, pets.file("list.csv", words))
    assert len(pets.home.releases("pets")) == 1


def test_a_new_layer_generalises_and_grows(pets):
    pets.learn(
        "pets", "sort", pets.export("A [cat:pet], a [dog:pet], a [man:human], a [king:human].")
    )
    assert pets.classes("pets", "sort", "kitten") == {("pet", "model")}
    assert "kitten" in pets.client().get("/v1/pets/discover/sort?min_confidence=0&label=pet").text
    pets.learn("pets", "sort", pets.file("more.csv", "car,Ride\ncars,Ride"), ride="Ride")
    assert pets.classes("pets", "sort", "car cat") == {
        ("ride", "correction"),
        ("pet", "correction"),
    }


def test_corrections_survive_a_build_until_they_are_rolled_back(pets):
    built = pets.home.current("pets")
    pets.learn("pets", "kind", pets.export("A [dog:person]."))
    pets.learn("pets", "sort", pets.folder / "kinds.csv")
    (pets.home.folder("pets") / pets.home.current("pets") / "space.vectors.npy").unlink()
    pets.build(**pets.recipe)
    assert pets.classes("pets", "kind", "dog") == {("person", "correction")}
    assert pets.classes("pets", "sort", "dog") == {("animal", "correction")}

    pets.build("twin", **pets.recipe)  # from the corrected release's stages
    pets.home.roll_back("pets", built)
    pets.build(**pets.recipe)
    for name in ("pets", "twin"):
        assert pets.classes(name, "kind", "dog") == {("animal", "dictionary")}
        assert '"dog"' in pets.client().get(f"/v1/{name}/discover/kind?label=animal").text
        assert pets.home.open(name).model.layers() == ["kind"]


def test_the_command_teaches_a_model_of_format_1(tmp_path, root):
    project = Project(tmp_path)
    with tarfile.open(root / "tests/store/format-1/release.tar.xz") as archive:
        archive.extractall(project.home.root, filter="data")
    label = next(x for x in project.home.open("pets").model.layer_labels("kind") if x != "animal")
    words = project.file("list.csv", "dog;Mine")
    result = command(project.home.root, "learn", "pets", "kind", words, "--labels", f"{label}:Mine")
    assert f"dog: animal -> {label}" in result.stdout, result.stderr
    assert project.classes("pets", "kind", "dog dogs") == {(label, "correction")}
    project.home.roll_back("pets")
    assert project.classes("pets", "kind", "dog") == {("animal", "dictionary")}
