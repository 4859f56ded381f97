from typing import Any

from marshmallow import Schema, fields

from verbspace.api import parameters
from verbspace.api.parameters import (
    Arguments,
    EntrySchema,
    NeighbourSchema,
    NeighboursSchema,
    about,
)
from verbspace.api.resource import Resource
from verbspace.semantics.space import neighbours as queries
from verbspace.semantics.space.batch import Outcome, answered
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

resource = Resource("neighbours")


class NeighboursQuery(Arguments):
    k = parameters.k()
    pos = parameters.pos("Only words whose usual part of speech this is.")
    lemmas = parameters.flag("One form of each lemma, and none of the word's own.")
    exact = parameters.exact()


@resource.words("neighbours", NeighboursQuery, NeighboursSchema, {"model": "en", "word": "cat"})
def neighbours(release: Release, words: list[str], **options: Any) -> list[Outcome]:
    """The nearest words, by cosine."""
    return queries.neighbours(release.model.space, words, **options)


class PlacedSchema(NeighbourSchema):
    at = fields.List(fields.Float(), required=True, **about("x and y."))


class MapSchema(EntrySchema):
    at = fields.List(fields.Float(), required=True, **about("x and y."))
    results = parameters.listed(PlacedSchema)


@resource.words("map", NeighboursQuery, MapSchema, {"model": "en", "word": "cat"})
def word_map(release: Release, words: list[str], **options: Any) -> list[Outcome]:
    """A word and its neighbours, laid out on a plane."""
    return queries.word_map(release.model.space, words, **options)


class VectorQuery(Arguments):
    pos = parameters.pos("Which entry, if the model has the word under several tags.")


class VectorSchema(EntrySchema):
    pos = fields.String(required=True)
    vector = fields.List(fields.Float(), required=True, **about("Of length 1."))


@resource.words("vector", VectorQuery, VectorSchema, {"model": "en", "word": "cat"})
def vector(release: Release, words: list[str], **options: Any) -> list[Outcome]:
    """A word's vector."""
    return queries.vectors(release.model.space, words, **options)


class SimilarityQuery(Arguments):
    a = parameters.word()
    b = parameters.word()


class SimilarityBatch(Arguments):
    pairs = parameters.pairs()


class SimilaritySchema(Schema):
    a = fields.String(required=True)
    b = fields.String(required=True)
    keys = fields.List(fields.String(), required=True)
    score = fields.Float(required=True)


@resource.route(
    "GET",
    "similarity",
    SimilarityQuery,
    SimilaritySchema,
    example={"model": "en", "a": "cat", "b": "dog"},
)
def similarity(release: Release, a: str, b: str) -> Answer:
    """The cosine of two words."""
    return answered(queries.similarity(release.model.space, [(a, b)])[0])


@resource.route(
    "POST",
    "similarity",
    SimilarityBatch,
    Schema,
    item=SimilaritySchema,
    example={"model": "en", "pairs": [["cat", "dog"]]},
)
def similarity_batch(release: Release, pairs: list[list[str]]) -> Answer:
    """The cosine of each pair."""
    return {"items": queries.similarity(release.model.space, pairs)}
