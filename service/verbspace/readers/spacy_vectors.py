"""The vectors of a spaCy pipeline, from its arrays alone, so that any spaCy version will do."""

from pathlib import Path

import numpy as np
import orjson
import srsly

from verbspace.arrays import Array
from verbspace.errors import BadFile

KEYS = "key2row"
FLORET = (
    "is a floret table, which has rows for hashed n-grams and no list of words."
    " Use the .vec file that floret writes beside it, or other vectors."
)


def vocabulary_in(path: Path) -> Path | None:
    """The `vocab` folder, if this is a pipeline's."""
    return next((keys.parent for keys in sorted(path.rglob(KEYS))), None)


def read(vocab: Path) -> tuple[list[str], Array, list[str]]:
    """Each row's own word, the rows, and the words that only borrow another's row."""
    from spacy.strings import StringStore  # slow to import, and other formats do without

    settings = vocab / "vectors.cfg"
    if settings.is_file() and b'"floret"' in settings.read_bytes():
        raise BadFile(vocab, FLORET)
    try:
        matrix = np.load(vocab / "vectors", mmap_mode="r")
        rows = srsly.read_msgpack(vocab / KEYS)
        strings = StringStore(orjson.loads((vocab / "strings.json").read_bytes()))
        keyed = [(strings[key], row) for key, row in rows.items() if key in strings]
    except (OSError, ValueError, EOFError) as error:
        raise BadFile(vocab, f"is not a whole spaCy vocabulary: {error}.") from error
    if not matrix.size:
        raise BadFile(
            vocab, "has no vectors, as small spaCy pipelines do not. Use an md or lg one."
        )
    # Pruning appends its borrowed keys, so a row's first key is its owner.
    words, borrowed = [""] * len(matrix), []
    for word, row in keyed:
        if not words[row]:
            words[row] = word
        elif word.lower() != words[row].lower():
            borrowed.append(word)
    return words, matrix, borrowed
