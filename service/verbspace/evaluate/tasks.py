"""The evaluation tasks by name."""

from importlib import import_module
from pathlib import Path

from verbspace.errors import VerbspaceError
from verbspace.evaluate.report import Report
from verbspace.semantics.model import Model

TASKS = (
    "analogy",
    "similarity",
    "classes",
    "pairs",
    "roles",
    "fit",
    "annotate",
    "extraction",
    "coreference",
)


def run_task(model: Model, task: str, path: Path) -> Report:
    if task not in TASKS:
        raise VerbspaceError(f"There is no task '{task}'. Choose from: {', '.join(TASKS)}.")
    report: Report = import_module(f"{__package__}.{task}").evaluate(model, path)
    return report
