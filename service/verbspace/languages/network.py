"""Runs a spaCy pipeline's network for prediction alone, in half the time and to the same result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple, cast

import numpy as np

from verbspace.arrays import Array
from verbspace.batching import batches

if TYPE_CHECKING:
    from spacy.tokens import Doc

ROWS_IN_CACHE = 400
"""How many tokens pass through the layers together, for their sums to stay in a core's cache."""
MIXERS = np.array([1, 0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], np.uint64)
"""Odd multipliers, to make one hash of three."""


@dataclass
class WordVectors:
    """The vectors that a parser was trained with, already through its first layer."""

    keys: Array
    """spaCy's hashes of the words, sorted."""
    rows: Array
    vectors: Array

    def of(self, keys: Array) -> Array:
        """Zeros for an unknown word."""
        found = self.keys.searchsorted(keys).clip(max=len(self.keys) - 1)
        known = self.keys[found] == keys
        return np.asarray(self.vectors[self.rows[found]] * known[:, None], np.float32)

    def of_docs(self, docs: Sequence["Doc"]) -> Any:
        """Stands in for spaCy's StaticVectors."""
        from thinc.types import Ragged

        lengths = np.array([len(doc) for doc in docs], dtype=np.int32)
        return Ragged(cast(Any, self.of(_attributes(docs, "ORTH"))), cast(Any, lengths))


def streamline(pipeline: Any, word_vectors: WordVectors | None) -> None:
    """Replaces the layers that keep what only training needs, or that repeat their work."""
    from thinc.api import NumpyOps

    numpy_blas = NumpyOps(use_blis=False)  # three times as fast as the bundled BLIS
    for _, component in pipeline.pipeline:
        model = component.model
        for layer in list(model.walk()):
            layer.ops = numpy_blas
            if layer.name == "static_vectors" and word_vectors:
                _replace(model, layer, word_vectors.of_docs)
            elif layer.name == "maxout":
                weights = np.ascontiguousarray(layer.get_param("W").transpose(1, 2, 0))
                biases = np.ascontiguousarray(layer.get_param("b").T)[:, None]
                _replace(model, layer, partial(_maxout, weights, biases))
            elif layer.name == "layernorm":
                _replace(model, layer, partial(_normalised, *map(layer.get_param, "Gb")))
        if model.has_ref("embed") and model.has_ref("encode"):
            embed, encode = model.get_ref("embed"), model.get_ref("encode")
            _replace(model, encode, partial(_encoded_in_turn, encode))
            if not any(layer.name == "charembed" for layer in embed.walk()):
                _replace(model, embed, partial(_embedded_once_each, embed))


def _replace(model: Any, layer: Any, forward: Callable[[Any], Any]) -> None:
    from thinc.api import Model

    model.replace_node(
        layer, Model("streamlined", lambda _, given, is_train: (forward(given), None))
    )


def _maxout(weights: Array, biases: Array, inputs: Array) -> Array:
    pieces = inputs @ weights
    pieces += biases
    return np.asarray(pieces.max(axis=0))


def _normalised(gains: Array, biases: Array, rows: Array) -> Array:
    width = rows.shape[1]
    rows = rows - (rows @ np.full(width, 1 / width, np.float32))[:, None]
    rows *= ((np.einsum("ij,ij->i", rows, rows) / width + 1e-8) ** -0.5)[:, None]
    rows *= gains
    rows += biases
    return np.asarray(rows)


class Picked(NamedTuple):
    """Some tokens of some documents, which an embedding layer can read as one document."""

    docs: Sequence["Doc"]
    positions: Array

    def to_array(self, attributes: Any) -> Array:
        return np.asarray(_attributes(self.docs, attributes)[self.positions])

    def __len__(self) -> int:
        return len(self.positions)


def _attributes(docs: Sequence["Doc"], names: Any) -> Array:
    return np.concatenate([doc.to_array(names) for doc in docs])


def _embedded_once_each(embed: Any, docs: list["Doc"]) -> list[Array]:
    """An embedding ignores context, and most tokens repeat an earlier one."""
    keys = _attributes(docs, ["ORTH", "NORM", "SPACY"]) @ MIXERS
    _, firsts, copies = np.unique(keys, return_index=True, return_inverse=True)
    (vectors,) = embed.predict([Picked(docs, firsts)])
    return np.split(vectors[copies], np.cumsum([len(doc) for doc in docs[:-1]], dtype=int))


def _encoded_in_turn(encode: Any, embedded: list[Array]) -> list[Array]:
    return list(chain.from_iterable(map(encode.predict, batches(embedded, len, ROWS_IN_CACHE))))


def analyse(pipeline: Any, docs: list["Doc"]) -> None:
    """Tags and parses them in place."""
    if not (docs := [doc for doc in docs if len(doc)]):
        return
    for _, component in pipeline.pipeline:
        parses = component.model.attrs.get("has_upper")
        component.set_annotations(
            docs, _parse(component, docs) if parses else component.predict(docs)
        )


def _parse(parser: Any, docs: list["Doc"]) -> list[Any]:
    """spaCy's own loop lets go of the interpreter at each step, and waits to get it back."""
    step, states = parser.model.predict(docs), parser.moves.init_batch(docs)
    weights, biases = step.vec2scores.get_param("W").T.copy(), step.vec2scores.get_param("b").copy()
    biases[list(parser.model.attrs["unseen_classes"])] = -1e9
    unfinished = states
    while unfinished:
        scores = step.state2vec.predict(step.get_token_ids(unfinished)).dot(weights)
        unfinished = parser.transition_states(unfinished, scores + biases)
    step.clear_memory()
    return cast(list[Any], states)
