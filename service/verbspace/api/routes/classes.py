from typing import Any

from marshmallow import Schema, ValidationError, fields, pre_load, validate

from verbspace.api import parameters
from verbspace.api.limits import MAX_RESULTS, MAX_WORD_CHARACTERS, MAX_WORDS
from verbspace.api.parameters import Arguments, EntrySchema, ResultSchema, about
from verbspace.api.resource import Resource
from verbspace.errors import BadInput
from verbspace.semantics.classes import classifier, discovery, from_examples
from verbspace.semantics.space.batch import Outcome
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

resource = Resource("classes")


class ClassQuery(Arguments):
    use_dictionary = parameters.flag("Give the dictionary's answer where there is one.", True)


class VerdictSchema(EntrySchema):
    label = fields.String(required=True)
    confidence = fields.Float(required=True)
    probabilities = fields.Dict(fields.String(), fields.Float(), required=True)
    source = parameters.choice(
        ("correction", "dictionary", "model"), "Who answered.", required=True
    )


class WordClassSchema(VerdictSchema):
    lemma = fields.String(required=True, **about("What the label is that of."))
    voice = parameters.choice(
        ("potential", "passive", "causative"), "Given if the word is such a form of `lemma`."
    )


@resource.words(
    "classify/<name>",
    ClassQuery,
    WordClassSchema,
    {"model": "ru", "name": "aspect", "word": "читать"},
)
def classify(release: Release, words: list[str], name: str, use_dictionary: bool) -> list[Outcome]:
    """A word's class, such as its aspect or transitivity."""
    model = release.model
    return classifier.classify(model.space, model.classifier(name), words, use_dictionary)


class ClassesByExamples(Arguments):
    examples = fields.Dict(
        fields.String(validate=validate.Length(1, MAX_WORD_CHARACTERS)),
        parameters.words(),
        required=True,
        **about("Each label, with words that have it."),
    )
    words = parameters.words(required=True)

    @pre_load
    def refuse_too_many_examples(self, given: Answer, **_: Any) -> Answer:
        if isinstance(examples := given.get("examples"), dict):
            sizes = (
                max(len(words), 1) if isinstance(words, list) else 1 for words in examples.values()
            )
            if sum(sizes) > MAX_WORDS:
                raise ValidationError(f"Give {MAX_WORDS:,} examples at most.", "examples")
        return given


class LearntVerdictSchema(parameters.TermSchema, VerdictSchema):
    pass


class LearntClassesSchema(Schema):
    accuracy = fields.Float(required=True, **about("On the examples, cross-validated."))
    folds = fields.Integer(required=True)
    skipped = fields.List(fields.String(), required=True, **about("Examples that are unknown."))


@resource.route(
    "POST",
    "classify",
    ClassesByExamples,
    LearntClassesSchema,
    item=LearntVerdictSchema,
    costly=True,
    example={
        "model": "en",
        "examples": {"animal": ["cat", "dog"], "person": ["man", "woman"]},
        "words": ["king"],
    },
)
def classify_by_examples(
    release: Release, examples: dict[str, list[str]], words: list[str]
) -> Answer:
    """Learns classes from labelled examples, and applies them to each word."""
    if len(examples) * max(len(words), sum(map(len, examples.values()))) > MAX_RESULTS:
        raise BadInput(
            "examples", f"Labels times words, or times examples, may be {MAX_RESULTS:,} at most."
        )
    return from_examples.classify_by_examples(release.model.space, examples, words)


class DiscoverQuery(Arguments):
    label = fields.String(**about("Only words of this class."))
    min_confidence = parameters.confidence(0.9)
    novel = parameters.flag("Only words that the dictionary lacks.")
    limit = parameters.limit()
    offset = parameters.offset()
    unfiltered = parameters.unfiltered()


class DiscoverySchema(ResultSchema):
    label = fields.String(required=True)
    confidence = fields.Float(required=True)
    novel = fields.Boolean(required=True)
    forms = fields.List(fields.String(), **about("Of a verb: those in the vocabulary."))


class DiscoveriesSchema(Schema):
    results = parameters.listed(DiscoverySchema)
    total = fields.Integer(required=True)


@resource.route(
    "GET",
    "discover/<name>",
    DiscoverQuery,
    DiscoveriesSchema,
    example={"model": "ru", "name": "aspect", "novel": True},
)
def discover(release: Release, name: str, **options: Any) -> Answer:
    """The members of a class in the whole vocabulary, most confident first."""
    return discovery.discover(release.model.space, release.model.discovered(name), **options)
