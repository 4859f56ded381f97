"""The words that start with what has been typed."""

import numpy as np

from verbspace.semantics.space.ratings import Filter
from verbspace.semantics.space.search import Answer, Space
from verbspace.semantics.space.vocabulary import ZIPF


def complete(
    space: Space,
    prefix: str = "",
    pos: tuple[str, ...] = (),
    limit: int = 100,
    offset: int = 0,
    unfiltered: bool = False,
) -> Answer:
    """Commonest first. A word's other spellings count too, so たべ finds 食べる."""
    vocabulary = space.vocabulary
    start = vocabulary.language.normalise(prefix)
    subset = space.subset(Filter(vocabulary.tolerance(vocabulary.spelt(start), unfiltered), pos))
    if start:
        start += " " * prefix.endswith(" ")  # "ice " asks for phrases
        respelt = vocabulary.alias_rows[vocabulary.aliases.starting_with(start)]
        matching = np.zeros(len(vocabulary), dtype=bool)
        matching[vocabulary.words.starting_with(start)] = matching[respelt] = True
        rows = np.flatnonzero(matching & subset.mask)
    else:
        rows = subset.rows
    results = [
        {
            "word": vocabulary.words[row],
            "pos": vocabulary.tag(row),
            "frequency": ZIPF[vocabulary.frequency[row]],
        }
        for row in rows[offset : offset + limit].tolist()
    ]
    return {"results": results, "total": len(rows)}
