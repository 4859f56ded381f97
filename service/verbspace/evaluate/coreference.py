"""The precision of the coreference resolver's links, on a treebank with `Entity=` annotation."""

from collections import defaultdict
from pathlib import Path

from verbspace.errors import BadFile
from verbspace.evaluate.report import Report, mean
from verbspace.readers.conllu import documents_of, read_blocks, sentence_of
from verbspace.semantics.model import Model

KINDS = {"PRON": "pronouns", "PROPN": "names", "NOUN": "repeated heads"}


def evaluate(model: Model, path: Path) -> Report:
    grammar, right = model.language.require_grammar(), defaultdict(list)
    for blocks in documents_of(read_blocks(path, model.language)):
        document = [grammar.adopt(sentence_of(block)) for block in blocks]
        if any(token.entity for sentence in document for token in sentence):
            for mention, antecedent in grammar.narrative().links(document):
                for kind in ("all", KINDS[mention.pos]):
                    right[kind].append(
                        mention.entity is not None and mention.entity == antecedent.entity
                    )
    if not right:
        raise BadFile(path, "has no Entity= coreference to compare with.")
    rows = [
        {"mentions": kind, "precision": mean(hits), "links": len(hits)}
        for kind, hits in right.items()
    ]
    return Report("Coreference links on gold trees.", rows)
