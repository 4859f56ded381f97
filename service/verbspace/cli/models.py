"""`verbspace models`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from verbspace.cli.home import chosen_home
from verbspace.errors import VerbspaceError

app = typer.Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def models(context: typer.Context) -> None:
    """List, import, roll back or remove models."""
    if context.invoked_subcommand is None:
        list_models()


@app.command("list")
def list_models() -> None:
    """Every release of every model. A star marks those being served."""
    home = chosen_home()
    pointers = home.pointers()
    for name, current in pointers.items():
        served, damaged = home.served(name)
        releases = home.releases(name)
        for release in reversed(releases):
            star = "*" if release == served else " "
            about = "damaged" if release in damaged else home.describe(name, release)
            print(f"{star} {name:<12} {release}  {about}")
        if current not in releases:
            print(f"  {name:<12} `current` names no release. Roll back to one, or build it again.")
    for folder in home.strays():
        print(f"Not served, because no model can have its name: {folder}")
    if not pointers:
        print(f"No models in {home.root}. Run `verbspace build`.")


@app.command("import")
def import_model(
    name: str, folder: Annotated[Path, Argument(help="Of a model, or of one of its releases.")]
) -> None:
    """Copy a model in as a new release, check it, and serve it. Safe while the server runs."""
    print(f"Serving {name}/{chosen_home().adopt(name, folder).id}")


@app.command()
def rollback(
    name: str, release: Annotated[str | None, Argument(help="Default: the one before.")] = None
) -> None:
    """Serve another release of a model."""
    print(f"Serving {name}/{chosen_home().roll_back(name, release).id}")


@app.command()
def remove(
    name: str,
    release: Annotated[str | None, Argument(help="Default: the whole model.")] = None,
    yes: Annotated[bool, Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Delete one release, or a model with all its releases."""
    title = f"{name}/{release}" if release else name
    if not yes:
        if not sys.stdin.isatty():
            raise VerbspaceError(f"There is no terminal to ask on. To delete {title}, add --yes.")
        typer.confirm(f"Delete {title}?", abort=True)
    chosen_home().remove(name, release)
    print(f"Removed {title}")
