"""`verbspace learn`."""

import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from verbspace.cli.build import Remarks
from verbspace.cli.home import chosen_home
from verbspace.errors import VerbspaceError


def learn(
    name: Annotated[str, Argument(metavar="MODEL")],
    layer: Annotated[str, Argument(help="A classifier's name. A new name makes a new one.")],
    paths: Annotated[
        list[Path],
        Argument(help="Exports of Label Studio, doccano, INCEpTION or brat, or word lists."),
    ],
    labels: Annotated[
        str, Option(help="The tool's names for our labels: perfective:Done,imperfective:Going.")
    ] = "",
    field: Annotated[
        str | None, Option(help="Which of the tool's sets of labels, if it has several.")
    ] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Report, and publish nothing.")] = False,
) -> None:
    """Learn from corrections, and serve the result as a new release."""
    from verbspace.building.corrections import learning
    from verbspace.semantics.annotate.labels import RENAMINGS, RENAMINGS_ADVICE, renamings

    if not RENAMINGS.match(labels):
        raise VerbspaceError(f"--labels: {RENAMINGS_ADVICE}")
    readers = logging.getLogger("verbspace.readers")
    readers.handlers, readers.propagate = [Remarks()], False
    readers.setLevel(logging.INFO)
    for line in learning.learn(
        chosen_home(), name, layer, paths, renamings(labels), field, dry_run
    ):
        print(line, flush=True)
