"""A spaCy tagger and parser, as a release stores it."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from verbspace.arrays import Array
from verbspace.languages.syntax import Grammar, Sentence

if TYPE_CHECKING:
    from spacy.tokens import Doc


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

    def as_layer(self, layer: Any, docs: list["Doc"], is_train: bool) -> tuple[Any, None]:
        """Stands in for the forward pass of spaCy's StaticVectors."""
        from thinc.types import Ragged

        keys = np.concatenate([doc.to_array("ORTH") for doc in docs])
        return Ragged(cast(Any, self.of(keys)), layer.ops.asarray1i(list(map(len, docs)))), None


@dataclass
class Parser:
    config: str
    weights: Array
    word_vectors: WordVectors | None = None

    @cached_property
    def _pipeline(self) -> tuple[Any, threading.Lock]:
        # Imported on first use: not every model parses, and spaCy is large.
        from spacy.util import get_lang_class
        from thinc.api import Config, Model, NumpyOps

        config = Config().from_str(self.config)
        pipeline = get_lang_class(config["nlp"]["lang"]).from_config(config)
        pipeline.from_bytes(self.weights.tobytes(), exclude=["vocab"])
        numpy_blas = NumpyOps(use_blis=False)  # three times as fast as the bundled BLIS
        for label in chain.from_iterable(pipeline.pipe_labels.values()):
            pipeline.vocab.strings.add(label)
        for _, component in pipeline.pipeline:
            model = cast(Any, component).model
            for layer in list(model.walk()):
                layer.ops = numpy_blas
                if layer.name == "static_vectors" and self.word_vectors:
                    model.replace_node(layer, Model("word_vectors", self.word_vectors.as_layer))
        return pipeline, threading.Lock()

    def load(self) -> None:
        _ = self._pipeline

    def docs(self, paragraphs: Iterable[str]) -> Iterator["Doc"]:
        yield from (self._pipeline[0].pipe(paragraphs, batch_size=16))

    def parse(self, grammar: Grammar, paragraphs: Iterable[str]) -> list[list[Sentence]]:
        pipeline, lock = self._pipeline
        with lock, pipeline.memory_zone():  # or spaCy would remember every word it has been sent
            return [list(grammar.sentences(doc)) for doc in self.docs(paragraphs)]
