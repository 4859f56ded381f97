#!/usr/bin/env python
"""Trains the network behind the `auto` analogy method on the relations in `scripts/analogies/`."""

import csv
import random
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path

import numpy as np
import typer

from tables.common import HOME
from verbspace.arrays import Array, softmax, unit
from verbspace.building.indexing import index_and_list
from verbspace.building.progress import tracked
from verbspace.evaluate.questions import Question, known_terms
from verbspace.evaluate.report import gold_files
from verbspace.languages import CODES, language_of
from verbspace.readers.word_lists import read_pairs
from verbspace.semantics.analogy.choice import ABSENT
from verbspace.semantics.analogy.examples import Examples
from verbspace.semantics.analogy.network import PATH, Network
from verbspace.semantics.analogy.ranker import padded
from verbspace.semantics.analogy.signals import DEPTH, Evidence
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.terms import require_term
from verbspace.semantics.space.vocabulary import Vocabulary

EXAMPLE_COUNTS = (3, 3, 3, 4, 5, 5, 6, 10, 20, 35)
ROUNDS, QUESTIONS_A_ROUND = 4, 4
FAMILIAR_SHARE = 0.5
"""People tend to give the best-known pairs as examples, and to ask about rarer ones."""
BLURRED_WORDS, BLURRED_DIMENSIONS, BLURRED_LESSONS = 30_000, (8, 40), 20
NETWORKS, HIDDEN, EPOCHS, BATCH = 4, 64, 12, 32
RATE, DECAY, DROPOUT = 2e-3, 0.1, 0.2

Lesson = tuple[Array, Array]
"""The candidates' signals, and which of them are right."""

chance = random.Random(0)


def relations(code: str, held_out: Collection[frozenset[str]]) -> list[list[Question]]:
    found = defaultdict(list)
    with (
        Path(__file__).with_name("analogies").joinpath(f"{code}.tsv").open(encoding="utf-8") as file
    ):
        _, *rows = csv.reader((line for line in file if line[0] != "#"), delimiter="\t")
    for relation, word, written in rows:
        answers = written.split("/")
        if not any(frozenset((word, answer)) in held_out for answer in answers):
            found[relation].append(Question(word, answers))
    return list(found.values())


def lessons(
    space: Space, questions: list[Question], names: list[str], rounds: int
) -> Iterator[Lesson]:
    """Asks some of a relation's pairs from a few of the others, over and over. Fills in `names`."""
    questions = [q for q in questions if known_terms(space, [(q.word, q.answers[0])])]
    questions.sort(key=lambda q: require_term(space, q.answers[0]).rows)
    for count in EXAMPLE_COUNTS * rounds if len(questions) >= 3 + QUESTIONS_A_ROUND else ():
        asked = chance.sample(questions, QUESTIONS_A_ROUND)
        others = [question for question in questions if question not in asked]
        if chance.random() < FAMILIAR_SHARE:
            others = others[: count + 2]
        taught = chance.sample(others, min(count, len(others)))
        pairs = known_terms(space, [(q.word, q.answers[0]) for q in taught])
        evidence = Evidence(Examples(space, pairs))
        terms, relation = [require_term(space, q.word) for q in asked], evidence.relation()
        for question, term, near in zip(
            asked, terms, evidence.near(terms, DEPTH, False), strict=True
        ):
            hits, signals = evidence.weigh(term, near, False)
            right = np.isin(hits, [space.vocabulary.find(a) or -1 for a in question.answers])
            if right.any():
                names[:] = [*signals, *relation]
                columns = np.broadcast_arrays(*signals.values(), *relation.values())
                yield np.array(columns, dtype=np.float32).T, right


def train(names: list[str], taught: list[Lesson], seed: int) -> Network:
    """AdamW on the log of the chance that a list's right answers get between them."""
    noise = np.random.default_rng(seed)
    sample = np.concatenate([signals for signals, _ in taught[::10]])
    hidden = noise.normal(0, len(names) ** -0.5, (len(names), HIDDEN)).astype(np.float32)
    weights = [hidden, *(np.zeros(size, np.float32) for size in (HIDDEN, HIDDEN, len(names)))]
    network = Network(names, sample.mean(axis=0), sample.std(axis=0) + 1e-6, *weights)
    moments = [(np.zeros_like(of), np.zeros_like(of)) for of in weights]
    steps = EPOCHS * len(taught) // BATCH
    for step in tracked("train", range(1, steps + 1), steps):
        batch = [taught[position] for position in noise.integers(len(taught), size=BATCH)]
        rate = RATE * (1 - step / steps)
        for values, slope, (mean, square) in zip(
            weights, _slopes(network, batch, noise), moments, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            values -= rate * (mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8) + DECAY * values)
    return network


def averaged(networks: list[Network]) -> Network:
    """One wider network whose opinion is their mean. It varies less with the luck of training."""
    return replace(
        networks[0],
        hidden=np.hstack([network.hidden for network in networks]),
        biases=np.hstack([network.biases for network in networks]),
        output=np.hstack([network.output for network in networks]) / len(networks),
        direct=np.mean([network.direct for network in networks], axis=0),
    )


def _slopes(network: Network, batch: list[Lesson], noise: np.random.Generator) -> list[Array]:
    signals, present, right = padded(batch)
    inputs = network.standardised(signals).reshape(-1, signals.shape[-1])
    kept = ((noise.random(HIDDEN) > DROPOUT) / (1 - DROPOUT)).astype(np.float32)
    active = network.activations(inputs) * kept
    logits = (active @ network.output + inputs @ network.direct).reshape(present.shape)
    errors = softmax(np.where(present, logits, ABSENT)) - softmax(np.where(right, logits, ABSENT))
    errors = errors.ravel()
    inner = np.outer(errors, network.output * kept) * (active > 0)
    return [inputs.T @ inner, inner.sum(axis=0), errors @ active, errors @ inputs]


def blurred(space: Space, dimensions: int) -> Space:
    """Vectors as poor as a small corpus gives, so that the network learns when to trust form."""
    words = space.vocabulary.words.take(range(BLURRED_WORDS))
    projection = np.random.default_rng(0).normal(size=(space.vectors.shape[1], dimensions))
    vocabulary = Vocabulary.of(space.vocabulary.language_code, words)
    poor = Space(vocabulary, unit(space.vectors[:BLURRED_WORDS] @ projection))
    index_and_list(poor, seed=0)
    return poor


def test_pairs(paths: list[Path]) -> set[frozenset[str]]:
    files = (file for path in paths for file in gold_files(path))
    return {frozenset(pair) for file in files for pair in read_pairs(file, language_of("und"))}


def main(test_sets: list[Path]) -> None:
    """No pair of the TEST_SETS is trained on, in either direction. Needs the default models."""
    held_out = test_pairs(test_sets)
    names: list[str] = []
    taught: list[Lesson] = []
    for code in CODES:
        space = HOME.open(code).model.space
        for questions in tracked(f"ask the {code} relations", relations(code, held_out)):
            taught += lessons(space, questions, names, ROUNDS)
        for dimensions in BLURRED_DIMENSIONS:
            poor = blurred(space, dimensions)
            for questions in relations(code, held_out):
                taught += islice(lessons(poor, questions, names, 1), BLURRED_LESSONS)
    network = averaged([train(names, taught, seed) for seed in range(NETWORKS)])
    np.savez_compressed(PATH, **asdict(network))


if __name__ == "__main__":
    typer.run(main)
