"""The evaluation tasks by name."""

from importlib import import_module
from pathlib import Path

from threadpoolctl import threadpool_limits

from verbspace.errors import VerbspaceError
from verbspace.evaluate.report import Report
from verbspace.semantics.model import Model

TASKS = (
    "analogy",
    "similarity",
    "classes",
    "pairs",
    "roles",
    "typicality",
    "fit",
    "objects",
    "frames",
    "annotate",
    "extraction",
    "coreference",
)


def run_task(model: Model, task: str, path: Path) -> Report:
    if task not in TASKS:
        raise VerbspaceError(f"There is no task '{task}'. Choose from: {', '.join(TASKS)}.")
    module = import_module(f"{__package__}.{task}")
    with threadpool_limits(1):  # the work is many small products, which threads only slow down
        report: Report = module.evaluate(model, path)
    return report
