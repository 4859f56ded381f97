"""The `verbspace` command. Each command imports what it needs, so that all start quickly."""

import errno
import io
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from verbspace.errors import VerbspaceError

if TYPE_CHECKING:
    from verbspace.store.home import Home

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
models_app = typer.Typer(rich_markup_mode=None)
app.add_typer(models_app, name="models")


def _home() -> "Home":
    from verbspace.store.home import Home, default_home

    return Home(default_home())


@app.callback()
def settings(
    home: Annotated[Path | None, Option(help="Where models are kept. Also VERBSPACE_HOME.")] = None,
) -> None:
    """Neighbours, analogies, verb classes and thematic roles, over REST."""
    if home is not None:
        os.environ["VERBSPACE_HOME"] = str(home)


@app.command()
def serve(
    host: Annotated[str, Option(envvar="VERBSPACE_HOST")] = "127.0.0.1",
    port: Annotated[int, Option(envvar="VERBSPACE_PORT", min=0, max=65535)] = 8000,
    workers: Annotated[int, Option(envvar="VERBSPACE_WORKERS", min=1)] = min(
        os.cpu_count() or 1, 4
    ),
) -> None:
    """Serve every model. Builds the default ones first if there is none."""
    from verbspace.serving import serve_models

    serve_models(host, port, workers)


@app.command()
def build(
    names: Annotated[
        list[str] | None, Argument(help="Default: en, ru and ja.", metavar="[NAME]...")
    ] = None,
    recipe: Annotated[Path | None, Option(help="A TOML recipe.")] = None,
    language: Annotated[str | None, Option(help="A code such as en, ru, ja or de.")] = None,
    vectors: Annotated[
        Path | None, Option(help="word2vec, GloVe, fastText, or a spaCy folder.")
    ] = None,
    corpus: Annotated[
        list[Path] | None, Option(help="Files or folders of text, JSON Lines or CoNLL-U.")
    ] = None,
    scheduler: Annotated[
        str | None, Option(envvar="VERBSPACE_SCHEDULER", help="A Dask address.")
    ] = None,
    window: Annotated[int | None, Option(help="Words on each side. Default: 3.")] = None,
    dimensions: Annotated[int | None, Option(help="Default: 300.")] = None,
    min_count: Annotated[int | None, Option(help="Rarer words are left out. Default: 5.")] = None,
    lemmas: Annotated[
        bool | None, Option("--lemmas/--forms", help="What to count. Default: forms.")
    ] = None,
    roles: Annotated[bool, Option(help="Role tables, for English.")] = True,
    vectors_only: Annotated[
        bool, Option("--vectors-only", help="No classifiers, relations or roles.")
    ] = False,
) -> None:
    """Build models, and make each the one that is served."""
    from verbspace.build.recipe import DEFAULT_MODELS, default_recipe, load_recipe, read_recipe

    names = list(names or ())
    if corpus:  # --corpus takes every path that follows it
        corpus, names = [*corpus, *map(Path, names[1:])], names[:1]
    own = recipe or vectors or corpus or language
    if own and len(names) != 1:
        raise VerbspaceError(
            "Give one name for the model: verbspace build NAME --language en --vectors FILE."
        )
    home, recipes = _home(), {}
    for name in names or DEFAULT_MODELS:
        home.folder(name)
        written: dict[str, Any] = (
            read_recipe(recipe) if recipe else {} if own else default_recipe(name)
        )
        if language or (name in DEFAULT_MODELS and "language" not in written):
            written["language"] = (language or name).lower()
        if not recipe and "language" not in written:
            raise VerbspaceError("Say which language it is in, such as --language en.")
        if vectors:
            written["vectors"] = {"path": str(vectors.absolute())}
        paths = [str(path.absolute()) for path in corpus] if corpus else None
        counting = {"paths": paths, "window": window, "dimensions": dimensions}
        counting |= {"min_count": min_count, "lemmas": lemmas}
        if given := {key: value for key, value in counting.items() if value is not None}:
            written["corpus"] = {**written.get("corpus", {}), **given}
        if not roles:
            written["roles"] = {"enabled": False}
        if vectors_only:
            written["inherit"] = False
        recipes[name] = load_recipe(written, recipe or "The options")

    from verbspace.build.pipeline import build as build_model

    for name, loaded in recipes.items():
        build_model(home, name, loaded, scheduler)


@app.command()
def export(
    name: str, file: Path, force: Annotated[bool, Option("--force", help="Replace FILE.")] = False
) -> None:
    """Write a model's vectors as word2vec binary, most frequent word first."""
    from verbspace.store.export import export_word2vec

    if file.exists() and file.stat().st_size and not force:
        raise VerbspaceError(f"{file} exists. Choose another name, or add --force to replace it.")
    space = _home().open(name).model.space
    export_word2vec(space, file)
    print(f"Wrote {len(space.vectors):,} words to {file}")


@app.command()
def evaluate(
    name: str,
    task: Annotated[
        str,
        Argument(
            help="analogy, similarity, classes, pairs, roles, fit, annotate, extraction"
            " or coreference."
        ),
    ],
    path: Annotated[Path, Argument(help="A gold file or folder.")],
    json: Annotated[bool, Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Score a model against your copy of a gold set."""
    from verbspace.evaluate.tasks import run_task

    report = run_task(_home().open(name).model, task, path)
    print(report.as_json() if json else report.as_table())


@app.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from verbspace.api.app import specification

    print(specification(), end="")


@models_app.callback(invoke_without_command=True)
def models(context: typer.Context) -> None:
    """List, roll back or remove models."""
    if context.invoked_subcommand is None:
        list_models()


@models_app.command("list")
def list_models() -> None:
    """Every release of every model. A star marks those being served."""
    home = _home()
    pointers = home.pointers()
    for name, current in pointers.items():
        for release in reversed(home.releases(name)):
            star = "*" if release == current else " "
            print(f"{star} {name:<12} {release}  {home.describe(name, release)}")
    if not pointers:
        print(f"No models in {home.root}. Run `verbspace build`.")


@models_app.command()
def rollback(
    name: str, release: Annotated[str | None, Argument(help="Default: the one before.")] = None
) -> None:
    """Serve another release of a model."""
    print(f"Serving {name}/{_home().roll_back(name, release).id}")


@models_app.command()
def remove(
    name: str,
    release: Annotated[str | None, Argument(help="Default: the whole model.")] = None,
    yes: Annotated[bool, Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Delete one release, or a model with all its releases."""
    title = f"{name}/{release}" if release else name
    if sys.stdin.isatty() and not yes:
        typer.confirm(f"Delete {title}?", abort=True)
    _home().remove(name, release)
    print(f"Removed {title}")


def main() -> None:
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
