from typing import Any

from marshmallow import Schema, fields, validate

from verbspace.api import parameters
from verbspace.api.limits import MAX_WORD_CHARACTERS
from verbspace.api.parameters import Arguments, EntrySchema, TermSchema, about
from verbspace.api.resource import Resource
from verbspace.semantics.space import comparison
from verbspace.semantics.space.batch import Outcome, answered
from verbspace.semantics.space.completion import complete
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

resource = Resource("words")


class WordsQuery(Arguments):
    prefix = fields.String(validate=validate.Length(max=MAX_WORD_CHARACTERS))
    pos = parameters.several_pos("Only words whose usual part of speech is one of these.")
    limit = parameters.limit()
    offset = parameters.offset()
    unfiltered = parameters.unfiltered()


class WordSchema(Schema):
    word = fields.String(required=True)
    pos = fields.String(required=True)
    frequency = parameters.frequency()


class WordsSchema(Schema):
    results = parameters.listed(WordSchema)
    total = fields.Integer(required=True)


@resource.route("GET", "words", WordsQuery, WordsSchema, example={"model": "en", "prefix": "ca"})
def list_words(release: Release, **options: Any) -> Answer:
    """The model's words, commonest first: all, or those that complete a prefix."""
    return complete(release.model.space, **options)


class VectorQuery(Arguments):
    pos = parameters.pos("Which entry, if the model has the word under several tags.")


class VectorSchema(TermSchema):
    pos = fields.String(required=True)
    vector = fields.List(fields.Float(), required=True, **about("Of length 1."))


@resource.words("vector", VectorQuery, VectorSchema, {"model": "en", "word": "cat"})
def vector(release: Release, words: list[str], **options: Any) -> list[Outcome]:
    """A word's vector."""
    return comparison.vectors(release.model.space, words, **options)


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
    origins = fields.List(fields.String(), required=True, **about("Of the two vectors."))


@resource.route(
    "GET",
    "similarity",
    SimilarityQuery,
    SimilaritySchema,
    example={"model": "en", "a": "cat", "b": "dog"},
)
def similarity(release: Release, a: str, b: str) -> Answer:
    """The cosine of two words."""
    return answered(comparison.similarity(release.model.space, [(a, b)])[0])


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
    return {"items": comparison.similarity(release.model.space, pairs)}


class OddOneOutQuery(Arguments):
    words = parameters.words(least=3, required=True)


class OddnessSchema(EntrySchema):
    score = fields.Float(required=True, **about("Its mean cosine to the other words."))


class OddOneOutSchema(Schema):
    results = parameters.listed(OddnessSchema)


@resource.route(
    "POST",
    "odd-one-out",
    OddOneOutQuery,
    OddOneOutSchema,
    example={"model": "en", "words": ["cat", "dog", "car"]},
)
def odd_one_out(release: Release, words: list[str]) -> Answer:
    """The words, the least like the others first."""
    return comparison.odd_one_out(release.model.space, words)
