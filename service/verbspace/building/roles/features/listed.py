"""Reads lists of role features: a row for each role of a verb, and a column for each phase."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from pathlib import Path

import numpy as np

from verbspace.building.ids import Ids
from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.readers.table import columns, read_table
from verbspace.semantics.roles.feature_tables import PHASES, Features, ListedFeatures
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot, SlotRows
from verbspace.semantics.space.words import Rankings, Words
from verbspace.shipped import SHIPPED

COLUMNS = ("verb", "role", *PHASES)


def shipped_lists(language: Language) -> list[Path]:
    return sorted((SHIPPED / language.code / "role-features").glob("*.tsv"))


def listed_features(paths: Sequence[Path], language: Language) -> ListedFeatures:
    """A verb's role takes its features from the first list that has it."""
    listed: dict[Slot, list[tuple[str, int]]] = {}
    for path in paths:
        table = read_table(path, language, COLUMNS)
        for line, (verb, role, *cells) in columns(path, table, *zip(COLUMNS, strict=True)):
            if role.lower() not in FEATURE_ROLES:
                raise BadFile(path, f"has the role '{role}'. Use agent or patient.", line)
            listed.setdefault(Slot(language.normalise(verb), role.lower()), _interleaved(cells))
    verbs, glosses = Words.of(dict.fromkeys(slot.verb for slot in listed)), Ids[str]()
    rows = [listed.get(slot, []) for slot in SlotRows(verbs, FEATURE_ROLES)]
    ranked = Rankings.of([(glosses[gloss], 1.0) for gloss, _ in row] for row in rows)
    phases = np.array([phase for row in rows for _, phase in row], dtype=np.uint8)
    constructions = map(language.require_grammar().narrative().read_gloss, glosses)
    return ListedFeatures(
        verbs, Words.of(map(str, constructions)), Words.of(glosses), Features(ranked, phases, None)
    )


def _interleaved(cells: Sequence[str]) -> list[tuple[str, int]]:
    """Each phase's first feature, then each one's second, so that any first few tell the story."""
    phases = (
        [(" ".join(gloss.split()), phase) for gloss in cell.split(";") if gloss.strip()]
        for phase, cell in enumerate(cells)
    )
    return list(filter(None, chain.from_iterable(zip_longest(*phases))))
