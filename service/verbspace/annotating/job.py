"""The work on one batch of passages, wherever it is done."""

from dataclasses import dataclass, replace
from typing import Any

from verbspace.annotating.conllu import marked_blocks
from verbspace.semantics.annotate.spans import annotations
from verbspace.semantics.model import Model
from verbspace.semantics.space.search import Answer, Space
from verbspace.store.codec import Tree
from verbspace.store.format import MODEL

Batch = list[tuple[str, str]]
"""Each passage's text, and its CoNLL-U block if it came as one."""


@dataclass
class Job:
    model: Model
    layer: str
    min_confidence: float
    as_conllu: bool
    """Whether to add `blocks` to each annotation. Cutting text into words is worth sharing out."""

    def run(self, batch: Batch) -> list[Answer]:
        texts = (text for text, _ in batch)
        found = list(annotations(self.model, texts, self.layer, self.min_confidence))
        if self.as_conllu:
            for (text, block), annotation in zip(batch, found, strict=True):
                spans, language = annotation["spans"], self.model.language
                annotation["blocks"] = marked_blocks(text, block, spans, self.layer, language)
        return found

    def __reduce__(self) -> tuple[Any, ...]:
        """It travels with the parts of the model that its layer reads, so workers need no disk."""
        model, layer = self.model, self.layer
        needed = replace(
            model,
            space=Space(model.space.vocabulary, model.space.vectors),
            classifiers={name: own for name, own in model.classifiers.items() if name == layer},
            discoveries={},
            relations={},
            roles=model.roles if layer == "roles" else None,
            parser=model.parser if layer == "roles" or model.language.parses_for_verbs else None,
        )
        return _arrived, (MODEL.write(needed), layer, self.min_confidence, self.as_conllu)


def _arrived(model: Tree, *settings: Any) -> Job:
    return Job(MODEL.read(model), *settings)
