"""Whether a treebank's real objects fit their verbs better than random nouns of like frequency."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import numpy as np

from verbspace.evaluate.report import Report
from verbspace.languages.base import POS_TAGS
from verbspace.languages.syntax import NAME, PERSON, THING
from verbspace.readers.conllu import read_blocks, sentence_of
from verbspace.semantics.model import Model
from verbspace.semantics.roles.fit import SlotFit
from verbspace.semantics.roles.slots import Slot

RIVALS, NEAR_RANKS = 5, 50
SIDES: tuple[Literal["left", "right"], ...] = "left", "right"


def _objects(model: Model, path: Path) -> Iterator[tuple[str, str]]:
    grammar = model.language.require_grammar()
    for block in read_blocks(path, model.language):
        for clause in grammar.clauses(grammar.adopt(sentence_of(block))):
            for role, head, _ in clause.arguments:
                noun = grammar.filler(head)
                if (
                    role == "patient"
                    and head.relation == "obj"
                    and noun not in (PERSON, NAME, THING)
                ):
                    yield clause.lemma, noun


def evaluate(model: Model, path: Path) -> Report:
    roles, space, chance = model.require_roles(), model.space, random.Random(0)
    vocabulary, rows = space.vocabulary, np.unique(roles.fit.noun_rows)
    nouns = rows[(rows >= 0) & (vocabulary.pos[rows] == POS_TAGS.index("NOUN"))]
    nouns = nouns[np.argsort(vocabulary.frequency[nouns], kind="stable")]
    frequencies = vocabulary.frequency[nouns]
    objects = list(_objects(model, path))
    wins: dict[str, list[bool]] = {"fit": [], "fit, without the list": [], "cosine": []}
    for verb, noun in objects:
        row, verb_row = vocabulary.find(noun), vocabulary.find(verb.partition(" ")[0])
        if row is None or verb_row is None or verb not in roles.tables.verbs:
            continue
        alike = (frequencies.searchsorted(vocabulary.frequency[row], side) for side in SIDES)
        first, last = map(int, alike)
        near = [n for n in nouns[max(first - NEAR_RANKS, 0) : last + NEAR_RANKS] if n != row]
        rows = np.array([row, *chance.choices(near, k=RIVALS)])
        scorers = (SlotFit(model.fit_sources(use), Slot(verb, "patient")) for use in (True, False))
        scores = [list(map(scorer.logit, rows.tolist())) for scorer in scorers]
        scores.append((space.vectors[rows] @ space.vectors[verb_row]).tolist())
        for won, (real, *others) in zip(wins.values(), scores, strict=True):
            won += [real > other for other in others]
    table = [
        {
            "method": method,
            "right": sum(won) / max(len(won), 1),
            "coverage": len(won) / RIVALS / max(len(objects), 1),
            "objects": len(objects),
        }
        for method, won in wins.items()
    ]
    return Report("Real objects against random nouns of like frequency.", table)
