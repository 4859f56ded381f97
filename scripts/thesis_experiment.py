#!/usr/bin/env python
"""Repeats Rogers's Japanese experiment (4.2.2.2): windows 2 to 4, lemmas against forms."""

import tempfile
from itertools import product
from pathlib import Path

import typer

from benchmarks.harness import heading, row
from verbspace.building.pipeline import build
from verbspace.building.recipe import load_recipe
from verbspace.evaluate.tasks import run_task
from verbspace.store.home import Home

METHODS = ("3cosadd", "3cosavg", "lrcos", "lrcosp", "auto")
# Hers, except that her corpus was three times as large and her minimum count 100.
SETTINGS = {
    "weighting": "pmi",
    "smoothing": 1.0,
    "exponent": 0.7,
    "dimensions": 1000,
    "min_count": 30,
}


def main(pairs: Path, corpus: list[Path]) -> None:
    """PAIRS has intransitive verbs, then transitive ones. Cells are top-1 accuracy each way."""
    heading("Tokens", "Window", *METHODS, "Coverage")
    with tempfile.TemporaryDirectory() as folder:
        for lemmas, window in product((True, False), (2, 3, 4)):
            counting = {
                "paths": list(map(str, corpus)),
                "lemmas": lemmas,
                "window": window,
                **SETTINGS,
            }
            recipe = load_recipe({"language": "ja", "inherit": False, "corpus": counting}, __file__)
            report = run_task(build(Home(Path(folder)), "ja", recipe).model, "pairs", pairs)
            found = {line["method"]: line for line in report.rows}
            cells = (f"{found[m]['to target']:.0%} / {found[m]['to source']:.0%}" for m in METHODS)
            row("lemmas" if lemmas else "forms", window, *cells, f"{found['auto']['coverage']:.0%}")


if __name__ == "__main__":
    typer.run(main)
