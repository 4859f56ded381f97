"""Which constructions may be shown as features, and which say the same."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from scipy import sparse

from verbspace.arrays import Array
from verbspace.building.ids import Ids
from verbspace.languages.base import Language
from verbspace.languages.narrative import Construction, Narrative


def is_presentable(language: Language, word: str) -> bool:
    """A real word that is neither a name nor a word for a group of people."""
    real = language.require_grammar().is_common_word(word.partition(" ")[0])
    return real and not language.names_group(word)


def own_forms(
    narrative: Narrative, verbs: Sequence[str], constructions: Sequence[Construction]
) -> Array:
    """[verbs, constructions]: whether the construction is just the verb again, as `arrested`."""
    ids = Ids[str]()
    own = ids.of([narrative.stem(verb.partition(" ")[0]) for verb in verbs])
    same = np.zeros((len(verbs), len(constructions)), dtype=bool)
    for roots in zip(*(narrative.roots(c.head) for c in constructions), strict=True):
        same |= own[:, None] == ids.of(roots)
    return same


def matching(
    narrative: Narrative,
    rows: Mapping[Construction, int],
    height: int,
    constructions: Sequence[Construction],
) -> Any:
    """[height, constructions]: 1 where the row's construction is worded like the column's."""
    cells = [
        (rows[alike], column)
        for column, construction in enumerate(constructions)
        for alike in narrative.worded_alike(construction)
        if alike in rows
    ]
    return ones_at(cells, (height, len(constructions)))


def ones_at(cells: Sequence[tuple[int, int]], shape: tuple[int, int]) -> Any:
    rows, columns = np.array(cells, dtype=np.intp).reshape(-1, 2).T
    return sparse.csr_array((np.ones(len(cells), np.float32), (rows, columns)), shape)
