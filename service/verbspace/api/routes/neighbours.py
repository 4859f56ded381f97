from typing import Any

from marshmallow import Schema, fields, validate

from verbspace.api import parameters
from verbspace.api.limits import MAX_SUMMED_WORDS, MAX_WORDS
from verbspace.api.parameters import (
    Arguments,
    Batch,
    NeighbourSchema,
    NeighboursSchema,
    TermSchema,
    about,
)
from verbspace.api.resource import Resource
from verbspace.semantics.model import Model
from verbspace.semantics.space import neighbours as queries
from verbspace.semantics.space.batch import Outcome
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

resource = Resource("neighbours")


class MapQuery(Arguments):
    k = parameters.k()
    pos = parameters.several_pos("Only words whose usual part of speech is one of these.")
    lemmas = parameters.flag("Dictionary forms, each once, and not the word's own.")
    min_score = fields.Float(validate=validate.Range(-1, 1), **about("The least cosine."))
    exclude = parameters.several_words(  # type: ignore[assignment]
        "Relations, such as `antonym`, whose partners to leave out.", 10
    )
    exact = parameters.exact()
    unfiltered = parameters.unfiltered()


class NeighboursQuery(MapQuery):
    candidates = parameters.several_words("Rank only these.")


def _options(model: Model, exclude: tuple[str, ...] = (), **options: Any) -> dict[str, Any]:
    return options | {"excluded": model.partner_lemmas(exclude)} if exclude else options


def _skipped() -> fields.List[str]:
    return fields.List(fields.String(), **about("The `candidates` that are unknown."))


class RankedSchema(NeighboursSchema):
    skipped = _skipped()


@resource.words("neighbours", NeighboursQuery, RankedSchema, {"model": "en", "word": "cat"})
def neighbours(release: Release, words: list[str], **options: Any) -> list[Outcome]:
    """The nearest words, by cosine."""
    return queries.neighbours(release.model.space, words, **_options(release.model, **options))


class NearestQuery(NeighboursQuery):
    positive = parameters.words(most=MAX_SUMMED_WORDS, **about("Words to add."))
    negative = parameters.words(most=MAX_SUMMED_WORDS, **about("Words to subtract."))
    vector = Batch(fields.Float(), 1, MAX_WORDS, **about("In place of words. Of any length."))


class NearestSchema(Schema):
    keys = fields.List(fields.String(), required=True)
    results = parameters.listed(NeighbourSchema)
    skipped = _skipped()


@resource.route(
    "POST",
    "nearest",
    NearestQuery,
    NearestSchema,
    example={"model": "en", "positive": ["king", "woman"], "negative": ["man"]},
)
def nearest(release: Release, **arguments: Any) -> Answer:
    """The words nearest to a sum of words, or to a vector."""
    return queries.nearest_to(release.model.space, **_options(release.model, **arguments))


class PlacedSchema(NeighbourSchema):
    at = fields.List(fields.Float(), required=True, **about("x and y."))


class MapSchema(TermSchema):
    at = fields.List(fields.Float(), required=True, **about("x and y."))
    results = parameters.listed(PlacedSchema)


@resource.words("map", MapQuery, MapSchema, {"model": "en", "word": "cat"})
def word_map(release: Release, words: list[str], **options: Any) -> list[Outcome]:
    """A word and its neighbours, laid out on a plane."""
    return queries.word_map(release.model.space, words, **_options(release.model, **options))
