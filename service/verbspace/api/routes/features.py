from functools import partial
from typing import Any

from marshmallow import fields

from verbspace.api import parameters
from verbspace.api.parameters import Arguments, ResultSchema, about
from verbspace.api.resource import Resource
from verbspace.api.routes.roles import ARRESTED, SlotSchema
from verbspace.errors import MissingFeature
from verbspace.semantics.model import Model, Roles
from verbspace.semantics.roles.feature_tables import METHODS, PHASES
from verbspace.semantics.roles.features import DICTIONARY, MODEL, features
from verbspace.semantics.roles.slots import FEATURE_ROLES
from verbspace.semantics.roles.typicality import typicality
from verbspace.semantics.space.batch import Outcome
from verbspace.semantics.space.screening import screened
from verbspace.store.release import Release

resource = Resource("features")


class FeaturesQuery(Arguments):
    role = parameters.choice(FEATURE_ROLES, "Whose features.", required=True)
    k = parameters.k()
    unfiltered = parameters.unfiltered()
    method = parameters.choice(
        METHODS, "The ranker, or one of Lebani and Lenci's models.", load_default="auto"
    )
    phase = parameters.choice(PHASES, "Only what holds at this time.")
    use_dictionary = parameters.flag(
        "With `auto`, answer from the model's own list where it can.", True
    )


class FeatureSchema(ResultSchema):
    construction = fields.String(required=True)
    phase = fields.String(required=True, allow_none=True)
    gloss = fields.String(required=True)
    source = parameters.choice((DICTIONARY, MODEL), "Listed, or predicted.", required=True)
    count = fields.Integer(
        required=True,
        allow_none=True,
        **about("How often the corpus says it of this participant. Null if it was not counted."),
    )


class FeaturesSchema(SlotSchema):
    method = fields.String(required=True)
    results = parameters.listed(FeatureSchema)
    reason = fields.String(**about("Why there are none."))


@resource.words("roles/features", FeaturesQuery, FeaturesSchema, ARRESTED, one="verb")
def role_features(
    release: Release, verbs: list[str], k: int, unfiltered: bool, **options: Any
) -> list[Outcome]:
    """What a verb's agent or patient is like before, during and after the event."""
    roles = _with_features(release.model)
    listed = roles.listed if options.pop("use_dictionary") else None
    ask = partial(features, roles.tables, listed=listed, **options)
    return screened(release.model.space.vocabulary, ask, verbs, k, unfiltered)


class TypicalityQuery(Arguments):
    verb = parameters.word()
    role = parameters.choice(FEATURE_ROLES, "Whom the word is to describe.", required=True)
    phase = parameters.choice(PHASES, "Score it for this time, and not for its likeliest.")
    use_dictionary = parameters.flag("Answer from the model's own list where it can.", True)


class TypicalitySchema(SlotSchema):
    word = fields.String(required=True)
    verb_key = fields.String(required=True)
    score = fields.Float(required=True, **about("From 0 to 1."))
    phase = fields.String(required=True, allow_none=True, **about("The likeliest."))
    construction = fields.String(**about("The reading of the word that was scored."))
    gloss = fields.String()
    source = parameters.choice((DICTIONARY, MODEL), "Listed, or predicted.", required=True)
    reason = fields.String(**about("Given if the verb lacks the role, or the word is not judged."))


@resource.words(
    "roles/typicality", TypicalityQuery, TypicalitySchema, {**ARRESTED, "word": "afraid"}
)
def role_typicality(
    release: Release, words: list[str], use_dictionary: bool, **options: Any
) -> list[Outcome]:
    """How well an adjective or a verb describes a verb's agent or patient, and when."""
    roles = _with_features(release.model)
    listed = roles.listed if use_dictionary else None
    return typicality(release.model.space, roles.tables, words=words, listed=listed, **options)


def _with_features(model: Model) -> Roles:
    if model.roles is None or model.roles.tables.features is None:
        why = "Before-and-after features are English only, and come with the role tables."
        raise MissingFeature("table", "features", why)
    return model.roles
