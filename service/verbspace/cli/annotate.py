"""`verbspace annotate`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from verbspace.cli.home import chosen_home
from verbspace.cli.serve import ONE_THREAD
from verbspace.errors import VerbspaceError
from verbspace.wording import counted, some_of

if TYPE_CHECKING:
    from verbspace.annotating.files import Files
    from verbspace.annotating.job import Job
    from verbspace.annotating.run import Tally, Writer


class Format(StrEnum):
    JSONL = "jsonl"
    CONLLU = "conllu"
    BRAT = "brat"


def annotate(
    name: Annotated[str, Argument(metavar="MODEL")],
    layer: Annotated[str, Argument(help="A classifier's name, or roles.")],
    paths: Annotated[
        list[Path],
        Argument(help="Files, folders or archives of text, JSON, CSV or CoNLL-U. - is stdin."),
    ],
    to: Annotated[Format | None, Option(help="Default: jsonl, or conllu if --out ends so.")] = None,
    out: Annotated[
        Path | None, Option(help="A file, or for brat a folder. Default: stdout.")
    ] = None,
    min_confidence: Annotated[float, Option(min=0, max=1, help="Leave out spans below it.")] = 0,
    scheduler: Annotated[
        str | None, Option(envvar="VERBSPACE_SCHEDULER", help="A Dask address.")
    ] = None,
    force: Annotated[bool, Option("--force", help="Replace the file --out.")] = False,
) -> None:
    """Label the verbs of files, on all cores."""
    os.environ.update(ONE_THREAD)
    from verbspace.annotating.files import find_files
    from verbspace.annotating.job import Job
    from verbspace.annotating.run import annotate_files

    to = to or (Format.CONLLU if out and out.suffix == ".conllu" else Format.JSONL)
    files = find_files([Path("/dev/stdin") if str(path) == "-" else path for path in paths], out)
    _check_out(to, out, files.texts, force)
    model = chosen_home().open(name).model
    if layer not in model.layers():
        layers = ", ".join(model.layers()) or "none"
        raise VerbspaceError(f"'{name}' has no layer '{layer}'. Its layers are: {layers}.")
    job = Job(model, layer, min_confidence, to is Format.CONLLU)
    with _writer(to, out, job, files.root) as writer:
        with_bar = out is not None or not sys.stdout.isatty()
        tally = annotate_files(job, files.texts, writer, scheduler, with_bar)
        if _report(files, tally) and not tally.documents:
            raise typer.Exit(1)  # before an empty file can take the place of --out
    raise typer.Exit(1 if files.failures or tally.failures else 0)


def _check_out(to: Format, out: Path | None, inputs: list[Path], force: bool) -> None:
    if to is Format.BRAT:
        if out is None or out.is_file():
            raise VerbspaceError("brat's files need a folder. Name one with --out.")
    elif out is not None:
        if out.is_dir():
            raise VerbspaceError(f"{out} is a folder. Name a file with --out, or add --to brat.")
        if out.is_file() and any(file.exists() and out.samefile(file) for file in inputs):
            raise VerbspaceError(f"{out} is one of the inputs. Choose another --out.")
        if out.is_file() and out.stat().st_size and not force:
            raise VerbspaceError(
                f"{out} exists. Choose another name, or add --force to replace it."
            )


@contextmanager
def _writer(to: Format, out: Path | None, job: "Job", root: Path) -> Iterator["Writer"]:
    from verbspace.annotating.brat import Brat
    from verbspace.annotating.streams import Conllu, JsonLines
    from verbspace.store.home import replacing

    kind = Conllu if to is Format.CONLLU else JsonLines
    if out is None:
        yield kind(sys.stdout.buffer)
        sys.stdout.flush()  # here, where a closed pipe is no error
    elif to is Format.BRAT:
        yield Brat(out, root, job.model.layer_labels(job.layer), job.layer == "roles")
    else:
        out.parent.mkdir(parents=True, exist_ok=True)
        with replacing(out) as file:
            yield kind(file)


def _report(files: "Files", tally: "Tally") -> int:
    """Returns how many failures there were."""
    from verbspace.building.progress import say

    for failure in files.failures:
        say(f"Error: {failure}")
    if tally.foreign:
        foreign = some_of(sorted(tally.foreign))
        say(f"Some text seems to be in another language, and has no spans: {foreign}.")
    if files.ignored:
        say(f"Skipped, as not named like texts: {some_of(files.ignored)}.")
    failures = len(files.failures) + tally.failures
    failed = f", and {counted(failures, 'error')}" if failures else ""
    say(f"{counted(tally.spans, 'span')} in {counted(tally.documents, 'document')}{failed}.")
    return failures
