import json
from dataclasses import fields

import numpy as np
import pytest

import tiny
from processes import command
from verbspace.errors import DamagedRelease, VerbspaceError
from verbspace.semantics.model import Model
from verbspace.semantics.space.neighbours import neighbours
from verbspace.store import format, release
from verbspace.store.codec import Named, Record
from verbspace.store.home import Home


def folder_of(home, name="pets"):
    return home.folder(name) / home.current(name)


def test_a_release_answers_as_the_model_did_and_is_mapped_not_copied(bare_home, large):
    opened = bare_home.publish("large", Model(large), {}).model.space
    assert neighbours(opened, ["w7"], k=200) == neighbours(large, ["w7"], k=200)
    assert isinstance(opened.vectors.base, np.memmap)


@pytest.mark.parametrize("name", ["space.vectors.npy", "model.json", "manifest.json"])
@pytest.mark.parametrize("harm", ["cut", "remove"])
def test_a_damaged_release_is_refused_by_name(bare_home, name, harm):
    path = folder_of(bare_home) / name
    path.unlink() if harm == "remove" else path.write_bytes(path.read_bytes()[:-4] + b"\1\1\1\1")
    with pytest.raises(
        DamagedRelease, match=f"pets/{bare_home.current('pets')} is damaged.*{name}"
    ):
        bare_home.open("pets")


def test_a_later_format_asks_for_an_upgrade(bare_home):
    (folder_of(bare_home) / "manifest.json").write_text('{"format": 99}')
    with pytest.raises(DamagedRelease, match=r"format 99.*Upgrade"):
        bare_home.open("pets")


def test_an_array_of_pickled_objects_is_never_loaded(bare_home):
    folder = folder_of(bare_home)
    np.save(folder / "space.vectors.npy", np.array([{}]), allow_pickle=True)
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["files"]["space.vectors.npy"] = release.checksum(folder / "space.vectors.npy")
    (folder / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(DamagedRelease):
        bare_home.open("pets")


@pytest.mark.parametrize("name", ["../outside", "a/b", "/tmp/x", ".", "", "a\n"])
def test_a_name_cannot_reach_outside_the_models_folder(bare_home, name):
    with pytest.raises(VerbspaceError, match="cannot name a model"):
        bare_home.folder(name)


def test_roll_back_and_remove(bare_home):
    first = bare_home.current("pets")
    second = bare_home.publish("pets", Model(tiny.space_of(tiny.RUSSIAN, "ru")), {}).id
    assert bare_home.roll_back("pets").id == first
    with pytest.raises(VerbspaceError, match="being served"):
        bare_home.remove("pets", first)
    with pytest.raises(VerbspaceError, match="has no release"):
        bare_home.remove("pets", "..")
    bare_home.remove("pets", second)
    assert bare_home.releases("pets") == [first]
    bare_home.remove("pets")
    assert bare_home.pointers() == {}


def publish(home):
    return home.publish("pets", Model(tiny.space_of(tiny.RUSSIAN, "xx")), {}).id


def test_a_second_rollback_passes_over_what_the_first_undid(bare_home):
    first = bare_home.current("pets")
    for _ in range(2):
        publish(bare_home)
        assert bare_home.roll_back("pets").id == first


def test_what_stands_in_for_a_damaged_release_is_starred_and_kept(bare_home):
    good, withdrawn = bare_home.current("pets"), publish(bare_home)
    bare_home.roll_back("pets")
    damaged = publish(bare_home)
    (folder_of(bare_home) / "space.vectors.npy").write_bytes(b"")
    lines = [line.split() for line in command(bare_home.root, "models").stdout.splitlines()]
    assert [line[:3] for line in lines] == [
        ["pets", damaged, "damaged"],
        ["pets", withdrawn, "xx"],
        ["*", "pets", good],
    ]
    with pytest.raises(VerbspaceError, match="being served"):
        bare_home.remove("pets", good)


def test_without_a_terminal_nothing_is_removed_unasked(bare_home):
    refused = command(bare_home.root, "models", "remove", "pets")
    assert (refused.returncode, list(bare_home.pointers())) == (1, ["pets"])
    assert "--yes" in refused.stderr
    command(bare_home.root, "models", "remove", "pets", "--yes")
    assert bare_home.pointers() == {}


def test_remove_checks_only_once_it_holds_the_lock(bare_home, monkeypatch):
    first, second, changing = bare_home.current("pets"), publish(bare_home), Home.changing

    def after_a_rollback(home, name):
        (home.folder(name) / "current").write_text(first)
        return changing(home, name)

    monkeypatch.setattr(Home, "changing", after_a_rollback)
    with pytest.raises(VerbspaceError, match="being served"):
        bare_home.remove("pets", first)
    assert bare_home.releases("pets") == [first, second]


def test_only_a_whole_release_is_imported(bare_home, tmp_path):
    other = Home(tmp_path / "other")
    adopted = other.adopt("copy", bare_home.folder("pets"))
    assert adopted.manifest == bare_home.open("pets").manifest
    with pytest.raises(VerbspaceError, match="Give the folder of a model"):
        other.adopt("copy", bare_home.root)
    (folder_of(bare_home) / "space.vectors.npy").write_bytes(b"")
    with pytest.raises(DamagedRelease, match=f"pets/{bare_home.current('pets')} is damaged"):
        other.adopt("copy", folder_of(bare_home))
    assert other.releases("copy") == [other.current("copy")] == [adopted.id]


def test_one_change_to_a_model_at_a_time(bare_home):
    with bare_home.changing("pets"), pytest.raises(VerbspaceError, match="Another command"):
        bare_home.remove("pets")


def test_the_files_of_format_2(home, root):
    """Renaming a stored part would strand users' models. It needs a new format and a migration."""
    names = {name for model in home.pointers() for name in home.open(model).manifest["files"]}
    assert sorted(names) == (root / "tests/store/format-2.txt").read_text().split()


def records_in(codec):
    if isinstance(codec, Named):
        return records_in(codec.item)
    if not isinstance(codec, Record):
        return []
    return [codec, *(inner for _, part in codec.parts.values() for inner in records_in(part))]


@pytest.mark.parametrize(
    "record", list(dict.fromkeys(records_in(format.MODEL))), ids=lambda record: record.kind.__name__
)
def test_every_field_is_stored(record):
    stored = {attribute for attribute, _ in record.parts.values()}
    assert stored == {field.name for field in fields(record.kind) if field.init}
