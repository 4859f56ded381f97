"""Spearman's correlation of typicality with ratings of how well words describe roles."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from verbspace.errors import BadFile, UnknownWord
from verbspace.evaluate.report import Report, Row, correlation, number
from verbspace.languages.base import Language
from verbspace.readers.table import columns, read_table
from verbspace.semantics.model import Model
from verbspace.semantics.roles.feature_tables import ListedFeatures
from verbspace.semantics.roles.slots import FEATURE_ROLES
from verbspace.semantics.roles.typicality import typicality
from verbspace.semantics.space.batch import Outcome
from verbspace.semantics.space.comparison import similarity

WORD, RATING = ("feature", "word", "adjective"), ("score", "rating")


class Rating(NamedTuple):
    verb: str
    word: str
    value: float


def read_ratings(path: Path, language: Language) -> dict[str, list[Rating]]:
    """By role, from the columns verb, role, feature and score."""
    table, ratings = read_table(path, language, ("verb", "role", *WORD, *RATING)), defaultdict(list)
    for line, (verb, role, word, value) in columns(path, table, ("verb",), ("role",), WORD, RATING):
        if role.lower() not in FEATURE_ROLES:
            raise BadFile(path, f"has the role '{role}'. Use agent or patient.", line)
        ratings[role.lower()].append(Rating(verb, word, number(path, line, value)))
    return ratings


def evaluate(model: Model, path: Path) -> Report:
    roles = model.require_roles()

    def judged(role: str, rating: Rating, listed: ListedFeatures | None) -> Outcome:
        verb, word, _ = rating
        try:
            return typicality(model.space, roles.tables, verb, role, [word], listed=listed)[0]
        except UnknownWord as unknown:
            return unknown

    rows: list[Row] = []
    for role, ratings in read_ratings(path, model.language).items():
        methods = {"typicality": [judged(role, rating, None) for rating in ratings]}
        if roles.listed is not None:
            methods["with the list"] = [judged(role, rating, roles.listed) for rating in ratings]
        methods["cosine of verb and word"] = similarity(model.space, [r[:2] for r in ratings])
        for method, outcomes in methods.items():
            scores = [found["score"] if isinstance(found, dict) else None for found in outcomes]
            agreement = correlation(scores, [rating.value for rating in ratings])
            rows.append({"role": role, "method": method, **agreement})
    return Report("Typicality. An unknown item gets the median score.", rows)
