"""Carries the served release's corrections over to a new build of its model."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from verbspace.building.corrections.log import Log
from verbspace.building.corrections.teaching import Teacher
from verbspace.building.progress import say, step
from verbspace.errors import BadFile, DamagedRelease
from verbspace.semantics.model import Model
from verbspace.store.format.classes import CORRECTIONS_LOG
from verbspace.store.home import Home
from verbspace.store.release import read_manifest
from verbspace.wording import counted


def carry_corrections(home: Home, name: str, model: Model) -> None:
    if not (current := home.pointers().get(name)):
        return
    folder = home.folder(name) / current
    for layer, log in _logs(folder):
        built = model.classifiers.get(layer)
        if not _is_in_language(folder, model):
            say(f"  the corrections of {layer} stay in {name}/{current}: it is in another language")
        elif built is None and not log.made_layer:
            say(
                f"  the corrections of {layer} stay in {name}/{current}: the recipe lacks the layer"
            )
        else:
            log.made_layer = built is None
            _teach_again(Teacher(model, layer, built), log)


def _teach_again(teacher: Teacher, log: Log) -> None:
    with step(f"learn {counted(len(log), 'correction')} of {teacher.layer} again"):
        try:
            teacher.install(taught := teacher.teach(log))
        except BadFile as error:
            say(f"  {error} Its corrections stay in the earlier release.")
            return
    if unused := {*log.words.values(), *log.spots.values()} - {*taught.labels}:
        say(f"    kept but unused, as the layer has no such label: {', '.join(sorted(unused))}")


def _logs(folder: Path) -> Iterator[tuple[str, Log]]:
    before, after = CORRECTIONS_LOG.split("*")
    for path in sorted(folder.glob(CORRECTIONS_LOG)):
        layer = path.name.removeprefix(before).removesuffix(after)
        try:
            yield layer, Log.read(np.load(path))
        except (OSError, EOFError, ValueError, KeyError, TypeError):
            say(f"  the corrections of {layer} are damaged. Learn them again from their exports")


def _is_in_language(folder: Path, model: Model) -> bool:
    try:
        return bool(read_manifest(folder)["language"] == model.language.code)
    except DamagedRelease:
        return True
