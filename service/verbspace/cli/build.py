"""`verbspace build`."""

import logging
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from verbspace.cli.home import chosen_home
from verbspace.errors import VerbspaceError


class Remarks(logging.Handler):
    """Shows what the readers made of each file, among the build's progress."""

    def emit(self, record: logging.LogRecord) -> None:
        from verbspace.building.progress import say

        say(f"  {record.getMessage()}")


def build(
    names: Annotated[
        list[str] | None, Argument(help="Default: one for each language.", metavar="[NAME]...")
    ] = None,
    recipe: Annotated[Path | None, Option(help="A TOML recipe.")] = None,
    language: Annotated[str | None, Option(help="A code such as en, ru, ja or de.")] = None,
    vectors: Annotated[
        Path | None, Option(help="word2vec, GloVe or fastText, packed or not, or a spaCy folder.")
    ] = None,
    corpus: Annotated[
        list[Path] | None, Option(help="Files, folders or archives of text, JSON, CSV or CoNLL-U.")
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
    roles: Annotated[bool, Option(help="Role tables, where the language has them.")] = True,
    examples: Annotated[
        bool,
        Option("--examples", help="Keep sentences of the corpus, for all who can query the model."),
    ] = False,
    decent: Annotated[
        bool | None,
        Option(
            "--filter/--no-filter",
            help="Hide offensive words and misspellings. Default: only with the default vectors.",
        ),
    ] = None,
    vectors_only: Annotated[
        bool, Option("--vectors-only", help="No classifiers, relations or roles.")
    ] = False,
) -> None:
    """Build models, and make each the one that is served."""
    from verbspace.building.recipe import default_recipe, load_recipe, read_recipe
    from verbspace.languages import CODES

    names = list(names or ())
    if corpus:  # --corpus takes every path that follows it
        corpus, names = [*corpus, *map(Path, names[1:])], names[:1]
    own = recipe or vectors or corpus or language
    if own and len(names) != 1:
        raise VerbspaceError(
            "Give one name for the model: verbspace build NAME --language en --vectors FILE."
        )
    home, recipes = chosen_home(), {}
    for name in names or CODES:
        home.folder(name)
        written: dict[str, Any] = (
            read_recipe(recipe) if recipe else {} if own else default_recipe(name)
        )
        if language or (name in CODES and "language" not in written):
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
        if examples:
            written["roles"] = {**written.get("roles", {}), "examples": True}
        if not roles:
            written["roles"] = {"enabled": False}
        if decent is not None:
            written["filter"] = decent
        if vectors_only:
            written["inherit"] = False
        recipes[name] = load_recipe(written, recipe or "The options")

    from verbspace.building.pipeline import build as build_model

    readers = logging.getLogger("verbspace.readers")
    readers.handlers, readers.propagate = [Remarks()], False
    readers.setLevel(logging.INFO)
    for name, loaded in recipes.items():
        build_model(home, name, loaded, scheduler)
