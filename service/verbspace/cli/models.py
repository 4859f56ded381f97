"""`verbspace models`."""

import sys
from typing import Annotated

import typer
from typer import Argument, Option

from verbspace.cli.home import chosen_home

app = typer.Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def models(context: typer.Context) -> None:
    """List, roll back or remove models."""
    if context.invoked_subcommand is None:
        list_models()


@app.command("list")
def list_models() -> None:
    """Every release of every model. A star marks those being served."""
    home = chosen_home()
    pointers = home.pointers()
    for name, current in pointers.items():
        for release in reversed(home.releases(name)):
            star = "*" if release == current else " "
            print(f"{star} {name:<12} {release}  {home.describe(name, release)}")
    if not pointers:
        print(f"No models in {home.root}. Run `verbspace build`.")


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
    if sys.stdin.isatty() and not yes:
        typer.confirm(f"Delete {title}?", abort=True)
    chosen_home().remove(name, release)
    print(f"Removed {title}")
