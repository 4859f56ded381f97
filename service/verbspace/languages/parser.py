"""A spaCy tagger and parser, as a release stores it."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, cast

from verbspace.arrays import Array
from verbspace.languages.syntax import Grammar, Sentence

if TYPE_CHECKING:
    from spacy.tokens import Doc


@dataclass
class Parser:
    config: str
    weights: Array

    @cached_property
    def _pipeline(self) -> tuple[Any, threading.Lock]:
        # Imported on first use: not every model parses, and spaCy is large.
        from spacy.util import get_lang_class
        from thinc.api import Config, NumpyOps

        config = Config().from_str(self.config)
        pipeline = get_lang_class(config["nlp"]["lang"]).from_config(config)
        pipeline.from_bytes(self.weights.tobytes(), exclude=["vocab"])
        numpy_blas = NumpyOps(use_blis=False)  # three times as fast as the bundled BLIS
        for label in chain.from_iterable(pipeline.pipe_labels.values()):
            pipeline.vocab.strings.add(label)
        for _, component in pipeline.pipeline:
            for layer in cast(Any, component).model.walk():
                layer.ops = numpy_blas
        return pipeline, threading.Lock()

    def load(self) -> None:
        _ = self._pipeline

    def docs(self, paragraphs: Iterable[str]) -> Iterator["Doc"]:
        yield from (self._pipeline[0].pipe(paragraphs, batch_size=16))

    def parse(self, grammar: Grammar, paragraphs: Iterable[str]) -> list[list[Sentence]]:
        pipeline, lock = self._pipeline
        with lock, pipeline.memory_zone():  # or spaCy would remember every word it has been sent
            return [list(grammar.sentences(doc)) for doc in self.docs(paragraphs)]
