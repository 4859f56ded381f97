"""The members of a class across a whole vocabulary (Rogers 4.1.3.3), as the build found them."""

from dataclasses import dataclass

import numpy as np

from verbspace.arrays import Array, rounded
from verbspace.errors import BadInput
from verbspace.languages.base import OTHER
from verbspace.semantics.space.ratings import DECENT
from verbspace.semantics.space.search import Answer, Space
from verbspace.semantics.space.words import Rankings, Words


@dataclass
class Discoveries:
    """Parallel arrays, most confident first."""

    labels: list[str]
    rows: Array
    label_ids: Array
    confidence: Array
    novel: Array
    lemmas: Words | None = None
    """A class of verbs is listed by lemma. Then `rows` has each one's commonest form."""
    forms: Rankings | None = None
    """The rows of each lemma's forms, with their confidence."""


def discover(
    space: Space,
    found: Discoveries,
    label: str | None = None,
    min_confidence: float = 0.9,
    novel: bool = False,
    limit: int = 100,
    offset: int = 0,
    unfiltered: bool = False,
) -> Answer:
    if label is not None and (label not in found.labels or label == OTHER):
        choices = ", ".join(name for name in found.labels if name != OTHER)
        raise BadInput("label", f"Must be one of: {choices}.")
    wanted = found.confidence >= np.float32(min_confidence)
    if label is not None:
        wanted &= found.label_ids == found.labels.index(label)
    if not unfiltered:
        wanted &= space.subset(DECENT).mask[found.rows]
    if novel:
        wanted &= found.novel
    page = wanted.nonzero()[0][offset : offset + limit]
    words = space.vocabulary.words
    columns = (
        words.take(found.rows[page].tolist()) if found.lemmas is None else found.lemmas.take(page),
        rounded(found.confidence[page]),
        found.label_ids[page].tolist(),
        found.novel[page].tolist(),
    )
    results = [
        {
            "word": word,
            "score": score,
            "label": found.labels[label_id],
            "confidence": score,
            "novel": new,
        }
        for word, score, label_id, new in zip(*columns, strict=True)
    ]
    if found.forms is not None:
        for result, position in zip(results, page.tolist(), strict=True):
            result["forms"] = words.take(found.forms[position][0].tolist())
    return {"results": results, "total": int(np.count_nonzero(wanted))}
