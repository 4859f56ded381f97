#!/usr/bin/env python
"""Prints the tables of docs/performance.md. With no command, it runs `serving`."""

import sys
from pathlib import Path

import typer

from benchmarks import building, routes, serving
from verbspace.languages import CODES
from verbspace.semantics.model import Model
from verbspace.store.home import Home, default_home

app = typer.Typer(add_completion=False)


def default_models() -> dict[str, Model]:
    return {name: Home(default_home()).open(name).model for name in CODES}


def prose(models: dict[str, Model], folder: Path | None) -> routes.Texts:
    """Without a folder of corpora, `annotate` is not timed."""
    return {name: routes.passages(name, model, folder) for name, model in models.items() if folder}


@app.command("serving")
def serve(seconds: int = 4, postgres: str | None = None, texts: Path | None = None) -> None:
    """Against gensim, each route, and memory. --postgres names a scratch database with pgvector."""
    models = default_models()
    serving.against_gensim(models, seconds)
    if postgres:
        serving.against_pgvector(models["en"].space, postgres, seconds)
    routes.every_route(models, prose(models, texts), seconds)
    routes.memory(models, prose(models, texts), 5 * seconds)


@app.command()
def graphs(name: str = "en", seconds: int = 4) -> None:
    """Neighbours against hnswlib and usearch."""
    serving.against_graphs(name, Home(default_home()).open(name).model.space, seconds)


@app.command()
def soak(minutes: int = 10, texts: Path | None = None) -> None:
    """A long mixed load, with failures and memory minute by minute."""
    models = default_models()
    routes.memory(models, prose(models, texts), 60, minutes)


@app.command()
def first_start() -> None:
    """From an empty home to each model's first answer."""
    building.first_start()


@app.command()
def corpus(paths: list[Path], bats: Path | None = None, gensim: bool = True) -> None:
    """English text to vectors, against gensim's skip-gram."""
    building.corpus(paths, bats, gensim)


@app.command()
def vector_files(size: int = 2_000_000) -> None:
    """Reading text vectors against gensim, and a very large file."""
    building.vector_files(default_models()["en"], size)


if __name__ == "__main__":
    app(sys.argv[1:] or ["serving"])
