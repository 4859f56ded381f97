"""A spaCy tagger and parser, as a release stores it."""

import math
import re
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from verbspace.arrays import Array
from verbspace.batching import batches
from verbspace.languages.network import WordVectors, analyse, streamline
from verbspace.languages.syntax import Grammar, Sentence

if TYPE_CHECKING:
    from spacy.tokens import Doc

TOKENS_AT_ONCE, TOKENS_IN_COMPANY = 2_000, 400
"""Large batches are quicker, but a token takes 6 kB, and another thread may wait for a batch."""
CONTEST_SECONDS = 5
MAX_TOKENS = 1_000
"""No prose has a passage this long, but each of a run of brackets is a token."""
REMEMBERED_WORDS = 20_000
WORD_ATTRIBUTES = ("NORM", "PREFIX", "SUFFIX", "SHAPE", "LOWER", "IS_SPACE", "IS_PUNCT")


class Part(NamedTuple):
    """A paragraph, or a stretch of one that is too long to parse whole."""

    doc: "Doc"
    start: int


class Turns:
    """A lock that goes to a thread that waits for it, not back to the one that let it go."""

    def __init__(self) -> None:
        self._next, self._lock = threading.Lock(), threading.Lock()
        self._last_wait = -math.inf

    @contextmanager
    def take(self) -> Iterator[None]:
        with self._next:
            if not self._lock.acquire(blocking=False):
                self._last_wait = time.monotonic()
                self._lock.acquire()
        try:
            yield
        finally:
            self._lock.release()

    def is_awaited(self) -> bool:
        return self._next.locked()

    def is_contested(self) -> bool:
        """Whether any thread has had to wait lately."""
        return time.monotonic() < self._last_wait + CONTEST_SECONDS


@dataclass
class Parser:
    config: str
    weights: Array
    word_vectors: WordVectors | None = None

    @cached_property
    def _pipeline(self) -> tuple[Any, Turns]:
        # Imported on first use: not every model parses, and spaCy is large.
        from spacy.attrs import IDS  # type: ignore[import-not-found]
        from spacy.tokenizer import Tokenizer  # type: ignore[import-not-found]
        from spacy.util import get_lang_class
        from thinc.api import Config

        config = Config().from_str(self.config)
        pipeline = get_lang_class(config["nlp"]["lang"]).from_config(config)
        pipeline.from_bytes(self.weights.tobytes(), exclude=["vocab"])
        for label in chain.from_iterable(pipeline.pipe_labels.values()):
            pipeline.vocab.strings.add(label)
        streamline(pipeline, self.word_vectors)
        # Each new word would be tested for looking like a URL, a number and much else.
        getters = cast(Any, pipeline.vocab).lex_attr_getters
        for name in {*IDS} - {*WORD_ATTRIBUTES, *re.findall(r"\w+", self.config)}:
            getters.pop(IDS[name], None)
        if isinstance(pipeline.tokenizer, Tokenizer) and not pipeline.tokenizer.token_match:
            pipeline.tokenizer.token_match = str.isalpha  # spares plain words four regex searches
        return pipeline, Turns()

    def load(self) -> None:
        _ = self._pipeline

    def docs(self, grammar: Grammar, paragraphs: Iterable[str]) -> Iterator["Doc"]:
        pipeline = self._pipeline[0]
        tokenized = (grammar.tokenized(pipeline, text) for text in paragraphs)
        for batch in batches(tokenized, len, TOKENS_AT_ONCE):
            analyse(pipeline, batch)
            yield from batch

    def parse(self, grammar: Grammar, paragraphs: Iterable[str]) -> list[list[Sentence]]:
        pipeline, turns = self._pipeline
        parsed: list[list[Sentence]] = []

        def share_of_batch(part: Part) -> float:
            return len(part.doc) / (TOKENS_IN_COMPANY if turns.is_contested() else TOKENS_AT_ONCE)

        # Made as they are needed: a document is valid only in the memory zone that it was made in.
        parts = (part for text in paragraphs for part in _parts(grammar, pipeline, text))
        pending = batches(parts, share_of_batch, 1)
        while True:
            with turns.take(), _bounded_memory(pipeline):
                for batch in pending:
                    analyse(pipeline, [part.doc for part in batch])
                    for doc, start in batch:
                        if not start:
                            parsed.append([])
                        parsed[-1] += _moved(list(grammar.sentences(doc)), start)
                    if turns.is_awaited():
                        break
                else:
                    return parsed


def _bounded_memory(pipeline: Any) -> AbstractContextManager[Any]:
    """Outside a zone spaCy remembers each word for good, and so reads it faster the next time."""
    return pipeline.memory_zone() if len(pipeline.vocab) > REMEMBERED_WORDS else nullcontext()


def _parts(grammar: Grammar, pipeline: Any, text: str) -> Iterator[Part]:
    doc = grammar.tokenized(pipeline, text)
    if len(doc) <= MAX_TOKENS:
        yield Part(doc, 0)
        return
    starts = [doc[position].idx for position in range(0, len(doc), MAX_TOKENS)]
    for start, end in pairwise([0, *starts[1:], len(text)]):
        yield Part(grammar.tokenized(pipeline, text[start:end]), start)


def _moved(sentences: list[Sentence], characters: int) -> list[Sentence]:
    for token in chain.from_iterable(sentences) if characters else ():
        token.start += characters
    return sentences
