"""Spearman's correlation of thematic fit with human ratings."""

from itertools import compress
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
CONTEXT = {"subject": "agent", "object": "patient"}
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
    context: dict[str, str]
    """The event's other participants, by role."""


def read_ratings(path: Path, language: Language) -> list[Rating]:
    """Columns verb, noun, role and score; or DTFit's, where the noun's column names the role."""
    table = read_table(path, language, ("verb", "role", *NOUN, *RATING))
    implied = (
        None
        if "role" in table.header
        else next((r for r in reversed(ROLES) if r in table.header), None)
    )
    noun, role = ((implied,), (implied,)) if implied else (NOUN, ("role",))
    others = {role: (name,) for name, role in CONTEXT.items() if name in table.header}
    ratings = []
    for line, (verb, filler, named, value, *context) in columns(
        path, table, ("verb",), noun, role, RATING, *others.values()
    ):
        found = implied or PROPBANK.get(named.lower().replace("arg", "a"), named.lower())
        if found not in ROLES:
            raise BadFile(
                path, f"has the role '{named}'. Use one of: {', '.join(ROLES)}, A0, A1, A2.", line
            )
        participants = dict(zip(others, context, strict=True))
        ratings.append(Rating(verb, found, filler, number(path, line, value), participants))
    return ratings


def evaluate(model: Model, path: Path) -> Report:
    has_list = model.require_roles().participants is not None

    def score(rating: Rating, use_dictionary: bool, in_context: bool = False) -> float | None:
        vocabulary = model.space.vocabulary
        known = {role: w for role, w in rating.context.items() if vocabulary.find(w) is not None}
        sources = model.fit_sources(use_dictionary)
        try:
            found = fit(
                sources, rating.verb, rating.role, [rating.noun], known if in_context else {}
            )
        except UnknownWord:
            return None
        return found[0]["score"] if isinstance(found[0], dict) else None

    rows = []
    for file in gold_files(path):
        ratings = read_ratings(file, model.language)
        methods = {"fit": [score(rating, True) for rating in ratings]}
        if has_list:
            methods["fit, without the list"] = [score(rating, False) for rating in ratings]
        if ratings[0].context:
            methods["fit, given agent and patient"] = [score(r, True, True) for r in ratings]
        alike = similarity(model.space, [(rating.verb, rating.noun) for rating in ratings])
        cosines = [found["score"] if isinstance(found, dict) else None for found in alike]
        methods["cosine of verb and noun"] = cosines
        roles = {rating.role for rating in ratings}
        for role in [*filter(roles.__contains__, ROLES), None] if len(roles) > 1 else roles:
            of_role = [role in (None, rating.role) for rating in ratings]
            values = [rating.value for rating in compress(ratings, of_role)]
            for method, scores in methods.items():
                found = correlation(list(compress(scores, of_role)), values)
                rows.append({"file": file.name, "role": role or "all", "method": method, **found})
    return Report("Thematic fit. An unknown item gets the median score.", rows)
