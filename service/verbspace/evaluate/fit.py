"""Spearman's correlation of thematic fit with human ratings."""

from pathlib import Path
from typing import NamedTuple

from verbspace.errors import BadFile, UnknownWord
from verbspace.evaluate.report import Report, correlation, gold_files, number
from verbspace.languages.base import Language
from verbspace.languages.syntax import ROLES
from verbspace.readers.table import columns, read_table
from verbspace.semantics.model import Model
from verbspace.semantics.roles.fit import fit
from verbspace.semantics.space.comparison import similarity

NOUN, RATING = ("noun", "word", "filler"), ("score", "rating", "mean_rat")
PROPBANK = {
    "a0": "agent",
    "a1": "patient",
    "a2": "recipient",
    "am-mnr": "instrument",
    "am-loc": "location",
}


class Rating(NamedTuple):
    verb: str
    role: str
    noun: str
    value: float
    context: list[str]


def read_ratings(path: Path, language: Language) -> list[Rating]:
    """Columns verb, noun, role and score; or DTFit's, where the noun's column names the role."""
    table = read_table(path, language, ("verb", "role", *NOUN, *RATING))
    implied = (
        None
        if "role" in table.header
        else next((r for r in reversed(ROLES) if r in table.header), None)
    )
    noun, role = ((implied,), (implied,)) if implied else (NOUN, ("role",))
    others = [(name,) for name in ("subject", "object") if name in table.header]
    ratings = []
    for line, (verb, filler, named, value, *context) in columns(
        path, table, ("verb",), noun, role, RATING, *others
    ):
        found = implied or PROPBANK.get(named.lower().replace("arg", "a"), named.lower())
        if found not in ROLES:
            raise BadFile(
                path, f"has the role '{named}'. Use one of: {', '.join(ROLES)}, A0, A1, A2.", line
            )
        ratings.append(Rating(verb, found, filler, number(path, line, value), context))
    return ratings


def evaluate(model: Model, path: Path) -> Report:
    roles = model.require_roles()

    def score(rating: Rating, in_context: bool) -> float | None:
        known = [word for word in rating.context if model.space.vocabulary.find(word) is not None]
        try:
            found = fit(
                model.space,
                roles.tables,
                roles.fit,
                rating.verb,
                rating.role,
                [rating.noun],
                known if in_context else (),
            )[0]
        except UnknownWord:
            return None
        return found["score"] if isinstance(found, dict) else None

    rows = []
    for file in gold_files(path):
        ratings = read_ratings(file, model.language)
        alike = similarity(model.space, [(rating.verb, rating.noun) for rating in ratings])
        cosines = [found["score"] if isinstance(found, dict) else None for found in alike]
        methods = {"fit": [score(rating, False) for rating in ratings]}
        if ratings[0].context:
            methods["fit, given agent and patient"] = [score(rating, True) for rating in ratings]
        methods["cosine of verb and noun"] = cosines
        for method, scores in methods.items():
            rows.append(
                {
                    "file": file.name,
                    "method": method,
                    **correlation(scores, [r.value for r in ratings]),
                }
            )
    return Report("Thematic fit. An unknown item gets the median score.", rows)
