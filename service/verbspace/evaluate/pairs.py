"""A list of partners, asked in both directions."""

from pathlib import Path

from verbspace.building.relations import NO_PARTNER, partner_relations
from verbspace.evaluate.questions import ask, is_covered, is_right, questions_of
from verbspace.evaluate.report import Report, Row, mean
from verbspace.readers.word_lists import read_pairs
from verbspace.semantics.model import Model
from verbspace.semantics.relations import Relation, related


def evaluate(model: Model, path: Path) -> Report:
    named = [relation for relation in model.relations.values() if relation.partners]
    target, source = [relation.name for relation in named] or ("target", "source")
    pairs = read_pairs(path, model.language, source, target)
    words = {word for pair in pairs for cell in pair for word in cell.split("/")}
    retrained = _without(model, named[0], named[1], words) if named else [None, None]
    rows: dict[str, Row] = {}
    for name, relation, directed in zip(
        (target, source), retrained, (pairs, [(b, a) for a, b in pairs]), strict=True
    ):
        questions = questions_of(directed)
        coverage = mean([is_covered(model.space, question) for question in questions])
        for method, earned in ask(model.space, questions).items():
            rows.setdefault(method, {"method": method, "coverage": coverage})[f"to {name}"] = mean(
                earned
            )
        if relation is not None:
            found = related(
                model.space, relation, model.classifiers, [q.word for q in questions], 1, False
            )
            best = [
                next((r["word"] for r in f["results"]), None) if isinstance(f, dict) else None
                for f in found
            ]
            right = [
                is_right(model.space, word, q) for word, q in zip(best, questions, strict=True)
            ]
            row = rows.setdefault(
                "named",
                {"method": "named relation", "coverage": mean([word is not None for word in best])},
            )
            row[f"to {name}"] = mean(right)
    return Report(
        "Partners: top-1 accuracy, on words kept out of training. Unknown words count as wrong.",
        list(rows.values()),
    )


def _without(
    model: Model, forward: Relation, backward: Relation, words: set[str]
) -> list[Relation]:
    assert forward.partners is not None and backward.partners is not None
    seeds = forward.listed_pairs()
    seeds += [(verb, NO_PARTNER) for verb in forward.partners.unpaired]
    seeds += [(NO_PARTNER, verb) for verb in backward.partners.unpaired]
    return partner_relations(
        model.space, forward.name, backward.name, forward.partners.classifier, seeds, words
    )
