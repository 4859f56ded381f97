"""Asks a masked language model to fill blanks, and keeps its work so that a run can resume."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from copy import deepcopy
from itertools import groupby
from pathlib import Path

import numpy as np

from verbspace.arrays import Array
from verbspace.building.progress import step
from verbspace.errors import VerbspaceError

BATCH = 96


class MaskedModel:
    """For models of the RoBERTa family."""

    def __init__(self, name: str, cache: Path) -> None:
        try:
            import torch
            from transformers import AutoModelForMaskedLM, AutoTokenizer
        except ImportError as error:
            raise VerbspaceError(
                "A recipe with `language_model` needs torch: install verbspace[distil]."
            ) from error
        self._torch = torch
        self._tokenizer = AutoTokenizer.from_pretrained(name)
        model = AutoModelForMaskedLM.from_pretrained(name).eval()
        self._head = deepcopy(model.lm_head)  # it shares its weights with the encoder
        self._encoder = model.roberta.to(torch.bfloat16)  # three times as fast, cosine 0.999
        cache.mkdir(parents=True, exist_ok=True)
        self._store = cache / f"{name.replace('/', '--')}.sqlite"

    def whole_words(self) -> dict[str, int]:
        """The lower-case words that are one token, with its id. Common words come first."""
        tokens = self._tokenizer.get_vocab().items()
        words = {token[1:]: number for token, number in tokens if token.startswith("Ġ")}
        return {
            word: words[word]
            for word in sorted(words, key=words.__getitem__)
            if word.isalpha() and word.islower()
        }

    def states(self, sentences: Sequence[str]) -> Array:
        """[sentences, dimensions]: the last layer, at each sentence's `_`."""
        self.prepare(sentences)
        with closing(self._connect()) as store:
            query = "SELECT state FROM states WHERE sentence = ?"
            saved = b"".join(store.execute(query, (text,)).fetchone()[0] for text in sentences)
        return np.frombuffer(saved, np.float16).reshape(len(sentences), -1).astype(np.float32)

    def logits(self, sentences: Sequence[str], tokens: Sequence[int]) -> Array:
        """[sentences, tokens], at each sentence's `_`."""
        states = self.states(sentences)
        with self._torch.inference_mode():
            head, wanted = self._head, list(tokens)
            hidden = head.layer_norm(
                self._torch.nn.functional.gelu(head.dense(self._torch.tensor(states)))
            )
            return np.asarray(hidden @ head.decoder.weight[wanted].T + head.decoder.bias[wanted])

    def prepare(self, sentences: Sequence[str]) -> None:
        with closing(self._connect()) as store:
            query = "SELECT 1 FROM states WHERE sentence = ?"
            missing = [
                s for s in dict.fromkeys(sentences) if not store.execute(query, (s,)).fetchone()
            ]
            if not missing:
                return
            masked = [sentence.replace("_", self._tokenizer.mask_token) for sentence in missing]
            encoded = zip(missing, self._tokenizer(masked)["input_ids"], strict=True)
            with step("ask the language model (sentences)", len(missing)) as advance:
                # Equal lengths need no padding.
                for _, group in groupby(sorted(encoded, key=_length), _length):
                    alike = list(group)
                    for start in range(0, len(alike), BATCH):
                        texts, ids = zip(*alike[start : start + BATCH], strict=True)
                        rows = zip(texts, map(bytes, self._encode(ids)), strict=True)
                        with store:
                            store.executemany("INSERT OR REPLACE INTO states VALUES (?, ?)", rows)
                        advance(len(texts))

    def _encode(self, ids: Sequence[list[int]]) -> Array:
        with self._torch.inference_mode():
            batch = self._torch.tensor(ids)
            states = self._encoder(batch)[0][batch == self._tokenizer.mask_token_id]
            return np.asarray(states.half())

    def _connect(self) -> sqlite3.Connection:
        store = sqlite3.connect(self._store, timeout=60)
        store.execute("CREATE TABLE IF NOT EXISTS states (sentence TEXT PRIMARY KEY, state BLOB)")
        return store


def _length(encoded: tuple[str, list[int]]) -> int:
    return len(encoded[1])
