from functools import partial
from typing import Any

from marshmallow import Schema, fields

from verbspace.api import parameters
from verbspace.api.parameters import (
    Arguments,
    EntrySchema,
    NeighbourSchema,
    NeighboursSchema,
    ResultSchema,
    about,
)
from verbspace.api.resource import Resource
from verbspace.semantics.analogy.from_pair import METHODS, pair_analogy
from verbspace.semantics.analogy.from_set import MIN_EXAMPLES, set_analogy
from verbspace.semantics.classes.partners import REASONS
from verbspace.semantics.relations import related
from verbspace.semantics.space.batch import Outcome
from verbspace.semantics.space.screening import screened
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

resource = Resource("analogy")


class AnalogyQuery(Arguments):
    a = parameters.word()
    a_prime = parameters.word()
    b = parameters.word()
    k = parameters.k()
    method = parameters.choice(METHODS, "How to score.", load_default="3cosadd")
    honest = parameters.flag("Keep the three given words as candidates.")
    exact = parameters.exact()
    unfiltered = parameters.unfiltered()


class AnalogySchema(Schema):
    method = fields.String(required=True)
    keys = fields.List(fields.String(), required=True)
    results = parameters.listed(NeighbourSchema)


@resource.route(
    "GET",
    "analogy",
    AnalogyQuery,
    AnalogySchema,
    example={"model": "en", "a": "man", "a_prime": "woman", "b": "king"},
)
def analogy(release: Release, **arguments: Any) -> Answer:
    """a is to a_prime as b is to what?"""
    return pair_analogy(release.model.space, **arguments)


class AnalogyByExamples(Arguments):
    examples = parameters.pairs(most=1000, **about("Pairs of a word and its answer."))
    words = parameters.words(required=True)
    k = parameters.k()
    method = parameters.choice(MIN_EXAMPLES, "How to learn the relation.", load_default="auto")
    exact = parameters.flag("Scan every word instead of using the index. `auto` ignores it.")
    unfiltered = parameters.unfiltered()


class LearntAnalogySchema(Schema):
    method = fields.String(required=True)
    skipped = fields.List(
        fields.List(fields.String()), required=True, **about("Examples with an unknown word.")
    )


@resource.route(
    "POST",
    "analogy",
    AnalogyByExamples,
    LearntAnalogySchema,
    item=NeighboursSchema,
    costly=True,
    example={
        "model": "en",
        "examples": [["cat", "cats"], ["dog", "dogs"], ["car", "cars"]],
        "words": ["king"],
    },
)
def analogy_by_examples(release: Release, **arguments: Any) -> Answer:
    """Learns a relation from example pairs, and applies it to each word."""
    return set_analogy(release.model.space, **arguments)


class RelationQuery(Arguments):
    k = parameters.k()
    use_dictionary = parameters.flag(
        "Answer from the model's own list of pairs where it can.", True
    )
    unfiltered = parameters.unfiltered()


class PartnerSchema(ResultSchema):
    source = parameters.choice(("dictionary", "model"), "Listed, or predicted.", required=True)


class PartnersSchema(EntrySchema):
    results = parameters.listed(PartnerSchema)
    reason = parameters.choice(REASONS, "Why a verb has no results.")


@resource.words(
    "relations/<name>",
    RelationQuery,
    PartnersSchema,
    {"model": "ru", "name": "perfective", "word": "читать"},
)
def relation(
    release: Release, words: list[str], name: str, k: int, **options: Any
) -> list[Outcome]:
    """A word's partners in a named relation. The name is that of the partner sought."""
    model = release.model
    ask = partial(related, model.space, model.relation(name), model.classifiers, **options)
    return screened(model.space.vocabulary, ask, words, k, options["unfiltered"])
