"""Labels the verbs of a running text. Offsets always refer to the text as it was sent."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from verbspace.languages.base import OTHER, Mention
from verbspace.semantics.annotate.roles import role_spans
from verbspace.semantics.classes.classifier import Classifier, classify
from verbspace.semantics.model import Model
from verbspace.semantics.space.search import Answer

MIXED = ("biaspectual", "both")
CONTEXT_TRUST = 0.75
"""The share of a mixed class's probability that goes to the reading that context favours."""
MIN_UNKNOWN_VERB = 0.6


def annotate(
    model: Model, text: str, layer: str, min_confidence: float = 0.0, offsets: str = "codepoints"
) -> list[Answer]:
    model.layer_labels(layer)
    if not text.strip() or not model.language.is_language_of(text):
        return []
    found = (
        role_spans(model, text)
        if layer == "roles"
        else _class_spans(model, model.classifier(layer), text)
    )
    spans = [span for span in found if span["confidence"] >= min_confidence]
    spans.sort(key=lambda span: (span["start"], span["end"]))
    extents = [*spans, *(span["verb"] for span in spans if "verb" in span)]
    for extent in extents:
        extent["text"] = text[extent["start"] : extent["end"]]
    if offsets == "utf16":
        _count_in_utf16(text, extents)
    return spans


def _count_in_utf16(text: str, extents: Iterable[Answer]) -> None:
    units = [0, *accumulate(1 + (character > "\uffff") for character in text)]
    for extent in extents:
        extent["start"], extent["end"] = units[extent["start"]], units[extent["end"]]


def _class_spans(model: Model, classifier: Classifier, text: str) -> Iterator[Answer]:
    if classifier.uses_dictionary:
        mentions = list(model.language.verb_mentions(text, model.parser))
    else:
        mentions = list(model.language.word_mentions(text))
    words = list({mention.word for mention in mentions})
    verdicts = dict(zip(words, classify(model.space, classifier, words), strict=True))
    for mention in mentions:
        verdict = verdicts[mention.word]
        if isinstance(verdict, dict) and (choice := _in_context(mention, verdict)):
            label, confidence = choice
            yield {
                "start": mention.start,
                "end": mention.end,
                "label": label,
                "confidence": round(confidence, 4),
                "key": verdict["key"],
                "source": verdict["source"],
            }


def _in_context(mention: Mention, verdict: Answer) -> tuple[str, float] | None:
    chances = {
        label: chance for label, chance in verdict["probabilities"].items() if label != OTHER
    }
    total = sum(chances.values())
    if total <= 0 or (mention.certainty is None and total < MIN_UNKNOWN_VERB):
        return None
    if favoured := next((label for label in mention.leanings if label in chances), None):
        open_question = sum(chances.pop(label, 0.0) for label in MIXED)
        if verdict["source"] == "dictionary" and 0 < chances[favoured] < total:  # homographs
            open_question, chances = total, dict.fromkeys(chances, 0.0)
        for label in chances:
            chances[label] += open_question * (
                CONTEXT_TRUST if label == favoured else 1 - CONTEXT_TRUST
            )
    label = max(chances, key=lambda label: chances[label])
    return label, min(
        chances[label] * (1 if mention.certainty is None else mention.certainty / total), 1.0
    )
