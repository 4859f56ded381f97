"""Spearman's correlation of cosines with similarity ratings."""

from pathlib import Path

from rapidfuzz.distance import Indel

from verbspace.evaluate.report import Report, correlation, gold_files, number
from verbspace.readers.table import columns, read_table
from verbspace.semantics.model import Model
from verbspace.semantics.space.comparison import similarity

FIRST, SECOND = ("word1", "word 1", "a"), ("word2", "word 2", "b")
RATING = ("score", "sim", "similarity", "simlex999", "mean", "human (mean)")


def evaluate(model: Model, path: Path) -> Report:
    rows = []
    for file in gold_files(path):
        table = read_table(file, model.language, (*FIRST, *SECOND, *RATING))
        items = columns(file, table, FIRST, SECOND, RATING)
        pairs = [cells[:2] for _, cells in items]
        ratings = [number(file, line, cells[2]) for line, cells in items]
        cosines = [
            found["score"] if isinstance(found, dict) else None
            for found in similarity(model.space, pairs)
        ]
        spelling = [Indel.normalized_similarity(a, b) for a, b in pairs]
        for method, scores in (("cosine", cosines), ("shared letters", spelling)):
            rows.append({"file": file.name, "method": method, **correlation(scores, ratings)})
    return Report("Word similarity. An unknown pair gets the median score.", rows)
