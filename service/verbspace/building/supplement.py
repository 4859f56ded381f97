"""Words that a published vector file lacks or gets wrong, as the shipped archives hold them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import faiss
import numpy as np
import orjson

from verbspace.arrays import Array
from verbspace.store.home import replacing

DIMENSIONS_A_BYTE = 3


class Entry(NamedTuple):
    word: str
    pos: str | None = None
    """None leaves it to the language."""
    frequency: float = 0.0
    """Zipf, or 0 if it is unknown."""
    origin: str = "source"
    key: str | None = None
    """The word of the source whose vector it starts from."""
    has_vector: bool = False
    """Whether the archive has a vector for it, which is added to the source's."""
    spellings: Sequence[str] = ()
    """Others that should find it."""
    parts: Sequence[str] = ()


@dataclass
class Supplement:
    entries: list[Entry]
    vectors: Array
    """For the entries that have one, in their order."""

    @classmethod
    def read(cls, path: Path) -> Self:
        with np.load(path) as archive:
            rows, codes, centroids = (archive[name] for name in ("entries", "codes", "centroids"))
        vectors = centroids[np.arange(codes.shape[1]), codes].reshape(len(codes), -1)
        return cls([Entry(**row) for row in orjson.loads(rows.tobytes())], vectors)

    def write(self, path: Path) -> None:
        """Product quantisation makes the vectors twelve times smaller, at a cosine of 0.98."""
        dimensions = self.vectors.shape[1]
        quantiser = faiss.ProductQuantizer(dimensions, dimensions // DIMENSIONS_A_BYTE, 8)
        quantiser.train(self.vectors)
        centroids = faiss.vector_to_array(quantiser.centroids).reshape(-1, 256, DIMENSIONS_A_BYTE)
        rows = orjson.dumps([entry._asdict() for entry in self.entries])
        with replacing(path) as file:
            np.savez_compressed(
                file,
                entries=np.frombuffer(rows, np.uint8),
                codes=quantiser.compute_codes(self.vectors),
                centroids=centroids,
            )
