"""A spaCy tagger and parser, as a release stores it."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from typing import TYPE_CHECKING, Any, NamedTuple, cast

import numpy as np

from verbspace.arrays import Array
from verbspace.languages.syntax import Grammar, Sentence

if TYPE_CHECKING:
    from spacy.tokens import Doc

TOKENS_AT_ONCE = 600
"""A token takes 18 kB while it is parsed, and another thread waits for one batch at most."""
MAX_TOKENS = 1_000
"""No prose has a passage this long, but each of a run of brackets is a token."""
REMEMBERED_WORDS = 20_000


class Part(NamedTuple):
    """A paragraph, or a stretch of one that is too long to parse whole."""

    doc: "Doc"
    start: int


class Turns:
    """A lock that goes to a thread that waits for it, not back to the one that let it go."""

    def __init__(self) -> None:
        self._next, self._lock = threading.Lock(), threading.Lock()

    @contextmanager
    def take(self) -> Iterator[None]:
        with self._next:
            self._lock.acquire()
        try:
            yield
        finally:
            self._lock.release()

    def is_awaited(self) -> bool:
        return self._next.locked()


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
    def _pipeline(self) -> tuple[Any, Turns]:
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
        return pipeline, Turns()

    def load(self) -> None:
        _ = self._pipeline

    def docs(self, paragraphs: Iterable[str]) -> Iterator["Doc"]:
        yield from (self._pipeline[0].pipe(paragraphs, batch_size=16))

    def parse(self, grammar: Grammar, paragraphs: Iterable[str]) -> list[list[Sentence]]:
        pipeline, turns = self._pipeline
        parsed: list[list[Sentence]] = []
        batches = _batches(part for text in paragraphs for part in _parts(pipeline, text))
        while True:
            with turns.take(), _bounded_memory(pipeline):
                for batch in batches:
                    docs = pipeline.pipe(part.doc for part in batch)
                    for part, doc in zip(batch, docs, strict=True):
                        if not part.start:
                            parsed.append([])
                        parsed[-1] += _moved(list(grammar.sentences(doc)), part.start)
                    if turns.is_awaited():
                        break
                else:
                    return parsed


def _bounded_memory(pipeline: Any) -> AbstractContextManager[Any]:
    """Outside a zone spaCy remembers each word for good, and so reads it faster the next time."""
    return pipeline.memory_zone() if len(pipeline.vocab) > REMEMBERED_WORDS else nullcontext()


def _parts(pipeline: Any, text: str) -> Iterator[Part]:
    doc = pipeline.make_doc(text)
    if len(doc) <= MAX_TOKENS:
        yield Part(doc, 0)
        return
    starts = [doc[position].idx for position in range(0, len(doc), TOKENS_AT_ONCE)]
    for start, end in pairwise([0, *starts[1:], len(text)]):
        yield Part(pipeline.make_doc(text[start:end]), start)


def _batches(parts: Iterable[Part]) -> Iterator[list[Part]]:
    """It never reads ahead: a document is valid only within the zone that it was made in."""
    batch, tokens = [], 0
    for part in parts:
        batch.append(part)
        if (tokens := tokens + len(part.doc)) >= TOKENS_AT_ONCE:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch


def _moved(sentences: list[Sentence], characters: int) -> list[Sentence]:
    for token in chain.from_iterable(sentences) if characters else ():
        token.start += characters
    return sentences
