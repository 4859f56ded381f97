"""How often a dictionary's government is among a verb's commonest frames."""

from pathlib import Path

from verbspace.evaluate.report import Report
from verbspace.readers.table import columns, read_table
from verbspace.semantics.model import Model
from verbspace.semantics.roles.frames import frames

MARKERS = ("marker", "markers")


def evaluate(model: Model, path: Path) -> Report:
    """Columns verb and marker. Several right markers are split by `/`."""
    table = read_table(path, model.language, ("verb", *MARKERS))
    gold = dict(row.cells for row in columns(path, table, ("verb",), MARKERS))
    found = frames(model.require_roles().tables, model.space.vocabulary, list(gold))
    ranked = [[f["marker"] for f in r["results"]] if isinstance(r, dict) else [] for r in found]
    rows = []
    for k in (1, 3):
        missed = [
            verb
            for (verb, right), markers in zip(gold.items(), ranked, strict=True)
            if set(right.split("/")).isdisjoint(markers[:k])
        ]
        rows.append({"top": k, "right": 1 - len(missed) / len(gold), "verbs": len(gold)})
    return Report(f"Government among the frames. Missed: {' '.join(missed) or 'none'}.", rows)
