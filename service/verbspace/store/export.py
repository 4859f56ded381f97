"""A model's vectors in word2vec's binary format."""

import re
from pathlib import Path

from verbspace.semantics.space.search import Space
from verbspace.store.home import replacing


def export_word2vec(space: Space, path: Path) -> None:
    with replacing(path) as file:
        file.write(b"%d %d\n" % space.vectors.shape)
        for row, vector in enumerate(space.vectors):
            key = re.sub(r"[ \t\r\n]", "_", space.vocabulary.key(row))  # a space would end the key
            file.write(b"%b %b\n" % (key.encode(), vector.tobytes()))
