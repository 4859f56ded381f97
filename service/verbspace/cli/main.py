"""The commands, and how their failures reach the user."""

import errno
import gc
import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from verbspace.cli import annotate, build, first_build, learn, models, serve
from verbspace.cli.home import chosen_home
from verbspace.errors import VerbspaceError

OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""At Python's 700, walking the dictionaries and parsers takes a sixth of the time."""

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve.serve)
app.command()(build.build)
app.command(hidden=True)(first_build.first_build)
app.command()(annotate.annotate)
app.command()(learn.learn)
app.add_typer(models.app, name="models")


@app.callback()
def settings(
    home: Annotated[Path | None, Option(help="Where models are kept. Also VERBSPACE_HOME.")] = None,
) -> None:
    """Neighbours, analogies, verb classes and thematic roles, over REST."""
    if home is not None:
        os.environ["VERBSPACE_HOME"] = str(home)


@app.command()
def export(
    name: str, file: Path, force: Annotated[bool, Option("--force", help="Replace FILE.")] = False
) -> None:
    """Write a model's vectors as word2vec binary, most frequent word first."""
    from verbspace.readers.files import is_stdout
    from verbspace.store.export import export_word2vec

    if file.is_dir() or not file.parent.is_dir():
        raise VerbspaceError(f"{file} is not a file in a folder that exists. Check the path.")
    if file.is_file() and file.stat().st_size and not force:
        raise VerbspaceError(f"{file} exists. Choose another name, or add --force to replace it.")
    stream = sys.stderr if is_stdout(file) else None
    space = chosen_home().open(name).model.space
    export_word2vec(space, file)
    print(f"Wrote {len(space.vectors):,} words to {file}", file=stream)


@app.command()
def evaluate(
    name: str,
    task: Annotated[
        str,
        Argument(
            help="analogy, similarity, classes, pairs, roles, typicality, fit, objects, frames,"
            " annotate, extraction or coreference."
        ),
    ],
    path: Annotated[Path, Argument(help="A gold file or folder.")],
    json: Annotated[bool, Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Score a model against your copy of a gold set."""
    from verbspace.evaluate.tasks import run_task

    report = run_task(chosen_home().open(name).model, task, path)
    print(report.as_json() if json else report.as_table())


@app.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from verbspace.api.app import specification

    print(specification(), end="")


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        app()
    except VerbspaceError as error:
        sys.exit(f"Error: {error}")
    except MemoryError:
        sys.exit(
            "Error: out of memory. Lower max_words or the dimensions, then run the command again."
        )
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        remedy = "Free some disk space" if full else "Check the path and its permissions"
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"Error: {place}{error.strerror or error}. {remedy}, then run the command again.")
