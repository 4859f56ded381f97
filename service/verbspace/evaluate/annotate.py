"""Aspect in running text, against the verbs of a treebank."""

import time
from pathlib import Path

from verbspace.errors import BadFile
from verbspace.evaluate.report import Report, mean
from verbspace.readers.conllu import FEATURES, FORM, POS, read_blocks, text_of, word_rows
from verbspace.semantics.annotate.spans import annotate
from verbspace.semantics.classes.classifier import classify
from verbspace.semantics.model import Model

ALONE = "the word without its context"
ASPECTS = {"Aspect=Perf": "perfective", "Aspect=Imp": "imperfective"}


def evaluate(model: Model, path: Path) -> Report:
    language = model.language
    right: dict[str, list[bool]] = {"verbspace": [], ALONE: []}
    on_verbs: list[bool] = []
    tokens, seconds = 0, 0.0
    for block in read_blocks(path, language):
        rows = word_rows(block)
        text = text_of(block)
        started = time.process_time()
        labels = {span["start"]: span["label"] for span in annotate(model, text, "aspect")}
        seconds, tokens, position = seconds + time.process_time() - started, tokens + len(rows), 0
        for row in rows:
            start = text.find(row[FORM], position)
            position = start + len(row[FORM]) if start >= 0 else position
            if start in labels:
                on_verbs.append(row[POS] in ("VERB", "AUX"))
            gold = next(
                (label for feature, label in ASPECTS.items() if feature in row[FEATURES]), None
            )
            if row[POS] == "VERB" and gold:
                right["verbspace"].append(labels.get(start) == gold)
                alone = classify(model.space, model.classifier("aspect"), [row[FORM]])[0]
                right[ALONE].append(isinstance(alone, dict) and alone["label"] == gold)
    if not right["verbspace"]:
        raise BadFile(path, "has no verb with an Aspect feature.")
    ours, baseline = ({"method": method, "accuracy": mean(hits)} for method, hits in right.items())
    ours |= {"spans that are verbs": mean(on_verbs), "tokens/s": round(tokens / max(seconds, 1e-9))}
    return Report(
        f"Aspect of {len(right['verbspace']):,} verbs in context. A missed verb counts as wrong.",
        [ours, baseline],
    )
