"""The vectors of a spaCy pipeline, from its arrays alone, so that any spaCy version will do."""

from pathlib import Path

import numpy as np
import orjson
import srsly

from verbspace.arrays import Array
from verbspace.errors import BadFile


def read(folder: Path) -> tuple[list[str], Array, list[str]]:
    """Each row's own word, the rows, and the words that only borrow another's row."""
    from spacy.strings import StringStore  # slow to import, and other formats do without

    vocab = next((path.parent for path in sorted(folder.rglob("key2row"))), None)
    if vocab is None:
        raise BadFile(folder, "is a folder with no spaCy vectors in it (no vocab/key2row).")
    try:
        matrix = np.load(vocab / "vectors", mmap_mode="r")
        rows = srsly.read_msgpack(vocab / "key2row")
        strings = StringStore(orjson.loads((vocab / "strings.json").read_bytes()))
        keyed = [(strings[key], row) for key, row in rows.items() if key in strings]
    except (OSError, ValueError, EOFError) as error:
        raise BadFile(vocab, f"is not a whole spaCy vocabulary: {error}.") from error
    # Pruning appends its borrowed keys, so a row's first key is its owner.
    words, borrowed = [""] * len(matrix), []
    for word, row in keyed:
        if not words[row]:
            words[row] = word
        elif word.lower() != words[row].lower():
            borrowed.append(word)
    return words, matrix, borrowed
