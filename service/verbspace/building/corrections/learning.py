"""Exports in, a published release out."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from verbspace.building.corrections import report
from verbspace.building.corrections.held_out import testable, trials
from verbspace.building.corrections.intake import take_in
from verbspace.building.corrections.log import Log
from verbspace.building.corrections.naming import Naming, look_alike
from verbspace.building.corrections.teaching import Teacher, forget_corrections
from verbspace.errors import VerbspaceError
from verbspace.readers.exports.files import read_exports
from verbspace.semantics.classes.classifier import Classifier
from verbspace.semantics.model import Model
from verbspace.store.home import NAME, Home
from verbspace.store.release import Manifest, Release

DISCOVERED_WORDS = 50_000
"""A whole vocabulary takes up to half a minute, so the rest waits for the next build."""


def learn(
    home: Home,
    name: str,
    layer: str,
    paths: Sequence[Path],
    renamed: Mapping[str, str],
    field: str | None = None,
    dry_run: bool = False,
) -> Iterator[str]:
    """Yields its report as it goes."""
    home.current(name)
    with home.changing(name):
        release = home.open(name)
        model = release.model
        _check_layer(model, layer)
        served = model.classifiers.get(layer)
        earlier = _log_of(served)
        if served is not None:
            forget_corrections(model, layer)
        teacher = Teacher(model, layer, None if earlier.made_layer else model.classifiers[layer])
        naming = _naming(layer, served, renamed, earlier.made_layer)
        intake = take_in(read_exports(paths, model.language, layer), teacher.finder, naming, field)
        yield from report.problems(intake)
        if not intake.log:
            raise VerbspaceError(
                _nothing_to_learn(naming, bool(intake.left_out or intake.contradictions))
            )
        if not (new := intake.log - earlier):
            yield f"Nothing new: {name}/{release.id} has learnt all of this already."
            return
        log = earlier | new
        taught = teacher.teach(log)
        yield from report.what_is_new(teacher, served, earlier, new)
        yield from report.changes(teacher, served, taught, log, new)
        tested = testable(teacher, new)
        yield from report.accuracy(trials(teacher, served, log, tested), tested, served is None)
        if dry_run:
            yield "Nothing was published."
            return
        teacher.install(taught, DISCOVERED_WORDS)
        published = home.publish(name, model, _manifest(release))
    yield f"Published {name}/{published.id}."
    yield f"To undo it: verbspace models rollback {name} {release.id}"


def _log_of(served: Classifier | None) -> Log:
    if served is None:
        return Log(made_layer=True)
    return Log.read(served.corrections.log) if served.corrections else Log()


def _check_layer(model: Model, layer: str) -> None:
    if layer == "roles":
        raise VerbspaceError(
            "Roles come from the parser, which cannot be taught. Name a classifier."
        )
    if layer in model.classifiers:
        return
    if not NAME.match(layer):
        raise VerbspaceError(
            f"'{layer}' cannot name a layer. Use up to 64 Latin letters, digits, '-' and '_'."
        )
    if meant := look_alike(layer, model.layers()):
        raise VerbspaceError(
            f"There is no layer '{layer}'. Is it '{meant}'? A new one needs a name less like that."
        )


def _naming(
    layer: str, served: Classifier | None, renamed: Mapping[str, str], may_grow: bool
) -> Naming:
    labels = served.labels if served else []
    if not may_grow and (unknown := [label for label in renamed if label not in labels]):
        raise VerbspaceError(
            f"--labels names '{unknown[0]}', and the labels of '{layer}' are {', '.join(labels)}."
            " Put ours first, as in perfective:Perf."
        )
    return Naming(layer, labels, renamed)


def _nothing_to_learn(naming: Naming, all_left_out: bool) -> str:
    if not all_left_out:
        return "The files have no span that a person has labelled or accepted. Annotate some first."
    advice = (
        f" The layer's labels are {', '.join(naming.labels)}; --labels OURS:THEIRS maps others."
    )
    return "Nothing is left to learn from." + advice * bool(naming.labels)


def _manifest(parent: Release) -> Manifest:
    """The parent's, less what is written anew for each release."""
    rewritten = {"format", "files", *parent.model.summary()}
    return {key: value for key, value in parent.manifest.items() if key not in rewritten} | {
        "built": datetime.now(UTC).isoformat(timespec="seconds"),
        "verbspace": version("verbspace"),
        "parent": parent.id,
    }
