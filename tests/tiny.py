"""Models small enough to check by hand."""

from pathlib import Path

import numpy as np

from verbspace.arrays import unit
from verbspace.building.indexing import index_and_list
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.vocabulary import Vocabulary

# Axes: animal, royal, female, plural, vehicle, person.
ENGLISH = {
    "cat": (1, 0, 0, 0, 0, 0),
    "kitten": (0.9, 0, 0.1, 0, 0, 0),
    "cats": (1, 0, 0, 0.5, 0, 0),
    "dog": (1, 0, 0, 0, 0, 0.3),
    "dogs": (1, 0, 0, 0.5, 0, 0.3),
    "purr": (1, 0, 0.2, 0, 0.6, 0),
    "car": (0, 0, 0, 0, 1, 0),
    "cars": (0, 0, 0, 0.5, 1, 0),
    "man": (0, 0, 0, 0, 0, 1),
    "woman": (0, 0, 1, 0, 0, 1),
    "king": (0, 1, 0, 0, 0, 1),
    "kings": (0, 1, 0, 0.7, 0, 1),
    "queen": (0, 1, 1, 0, 0, 1),
    "person": (0, 0, 0.4, 0, 0, 1),
    "thief": (0.1, 0, 0, 0, 0.3, 1),
    "officer": (0, 0.3, 0, 0, 0.2, 1),
    "color": (0.2, 0.2, 0.2, -1, 0, 0),
    "=1+1": (0, 0, 0, 0.1, 1, 0),
}
RUSSIAN = {
    "читать": (1, 0, 0),
    "прочитать": (0.9, 0.1, 0),
    "читал": (1, 0, 0.1),
    "книга": (0.5, 0, 0.5),
    "котёнок": (0, 0.1, 1),
    "кошка": (0, 0, 1),
    "хлеб": (0, 1, 0),
}
JAPANESE = {
    "上がる": (1, 0, 0),
    "上げる": (0.9, 0.1, 0),
    "食べる": (0, 1, 0),
    "猫": (0, 0, 1),
    "勉強": (0, 0.5, 0.5),
}
STORY = (
    "The thief stole a car. The officer arrested the thief. He was later released.\n\n"
    "The cat ate a fish and slept. The king wrote a letter with a pen in the garden.\n\n"
)


def space_of(vectors, language="en"):
    space = Space(
        Vocabulary.of(language, list(vectors)), unit(np.array(list(vectors.values()), "f4"))
    )
    index_and_list(space, seed=0)
    return space


def clustered_space(size=6000, dimensions=101, seed=0):
    """Large enough for an index. Every 500th word is an adverb and every third a verb."""
    chance = np.random.default_rng(seed)
    centres = chance.normal(size=(60, dimensions))
    vectors = unit(centres[chance.integers(60, size=size)] + chance.normal(size=(size, dimensions)))
    tags = ["ADV" if row % 500 == 0 else "VERB" if row % 3 == 0 else "NOUN" for row in range(size)]
    space = Space(Vocabulary.of("xx", [f"w{row}" for row in range(size)], tags), vectors)
    index_and_list(space, seed)
    return space


def write_vectors(path: Path, vectors):
    rows = [f"{word} {' '.join(map(str, vector))}" for word, vector in vectors.items()]
    path.write_text(f"{len(rows)} {len(next(iter(vectors.values())))}\n" + "\n".join(rows), "utf-8")
    return path


def words(answer):
    return [result["word"] for result in answer["results"]]
