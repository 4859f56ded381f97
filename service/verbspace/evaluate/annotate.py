"""Aspect in running text, against the verbs of a treebank."""

import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from verbspace.errors import BadFile
from verbspace.evaluate.noise import DAMAGED_SHARE, damaged
from verbspace.evaluate.report import Report, Row, mean
from verbspace.readers.conllu import FEATURES, FORM, POS, read_blocks, text_of, word_rows
from verbspace.semantics.annotate.spans import annotate
from verbspace.semantics.classes.classifier import classify
from verbspace.semantics.model import Model

ASPECTS = {"Aspect=Perf": "perfective", "Aspect=Imp": "imperfective"}


def evaluate(model: Model, path: Path) -> Report:
    blocks = list(read_blocks(path, model.language))
    verbs = [row for block in blocks for row in word_rows(block) if _aspect(row)]
    if not verbs:
        raise BadFile(path, "has no verb with an Aspect feature.")
    verdicts = classify(model.space, model.classifier("aspect"), [row[FORM] for row in verbs])
    alone = [
        isinstance(verdict, dict) and verdict["label"] == _aspect(row)
        for row, verdict in zip(verbs, verdicts, strict=True)
    ]
    chance = random.Random(0)
    noisy = f"with noise in {DAMAGED_SHARE:.0%} of longer words"
    return Report(
        f"Aspect of {len(verbs):,} verbs in context. A missed verb counts as wrong.",
        [
            _in_text("verbspace", model, blocks, lambda word: word),
            _in_text(noisy, model, blocks, lambda word: damaged(word, chance)),
            {"method": "the word without its context", "accuracy": mean(alone)},
        ],
    )


def _aspect(row: list[str]) -> str | None:
    labels = (label for feature, label in ASPECTS.items() if feature in row[FEATURES])
    return next(labels, None) if row[POS] == "VERB" else None


def _in_text(method: str, model: Model, blocks: Sequence[str], typed: Callable[[str], str]) -> Row:
    right, on_verbs, guesses = [], [], []
    tokens, seconds = 0, 0.0
    for block in blocks:
        text, places = _retyped(block, typed)
        started = time.process_time()
        spans = annotate(model, text, "aspect")
        seconds, tokens = seconds + time.process_time() - started, tokens + len(places)
        for row, place in zip(word_rows(block), places, strict=True):
            span = next((span for span in spans if span["start"] in place), None)
            if span:
                on_verbs.append(row[POS] in ("VERB", "AUX"))
            if gold := _aspect(row):
                right.append(span is not None and span["label"] == gold)
            if span and span["confidence"] < 1 and row[POS] != "AUX":
                guesses.append((span["confidence"], span["label"] == gold))
    return {
        "method": method,
        "accuracy": mean(right),
        "spans that are verbs": mean(on_verbs),
        "confidence of guesses": mean([confidence for confidence, _ in guesses]),
        "guesses right": mean([hit for _, hit in guesses]),
        "tokens/s": round(tokens / max(seconds, 1e-9)),
    }


def _retyped(block: str, typed: Callable[[str], str]) -> tuple[str, list[range]]:
    """A sentence with each word as it is `typed`, and the place of each."""
    rest, text, places = text_of(block), "", []
    for row in word_rows(block):
        gap, found, after = rest.partition(row[FORM])
        word = typed(found)
        if found:
            rest, text = after, text + gap + word
        places.append(range(len(text) - len(word), len(text)))
    return text + rest, places
