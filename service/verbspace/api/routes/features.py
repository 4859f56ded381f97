from functools import partial
from typing import Any

from marshmallow import fields

from verbspace.api import parameters
from verbspace.api.parameters import Arguments, ResultSchema, about
from verbspace.api.resource import Resource
from verbspace.api.routes.roles import ARRESTED, SlotSchema
from verbspace.semantics.roles.feature_tables import METHODS, PHASES
from verbspace.semantics.roles.features import features
from verbspace.semantics.roles.slots import FEATURE_ROLES
from verbspace.semantics.space.batch import Outcome
from verbspace.semantics.space.screening import screened
from verbspace.store.release import Release

resource = Resource("features")


class FeaturesQuery(Arguments):
    role = parameters.choice(FEATURE_ROLES, "Whose features.", required=True)
    k = parameters.k()
    unfiltered = parameters.unfiltered()
    method = parameters.choice(
        METHODS, "The blend, or one of Lebani and Lenci's models.", load_default="auto"
    )
    phase = parameters.choice(PHASES, "Only what holds at this time.")
    use_dictionary = parameters.flag(
        "With `auto`, answer from the model's own list where it can.", True
    )


class FeatureSchema(ResultSchema):
    construction = fields.String(required=True)
    phase = fields.String(required=True, allow_none=True)
    gloss = fields.String(required=True)
    source = parameters.choice(("dictionary", "model"), "Listed, or predicted.", required=True)


class FeaturesSchema(SlotSchema):
    method = fields.String(required=True)
    results = parameters.listed(FeatureSchema)
    reason = fields.String(**about("Why there are none, if the verb lacks the role."))


@resource.words("roles/features", FeaturesQuery, FeaturesSchema, ARRESTED, one="verb")
def role_features(
    release: Release, verbs: list[str], k: int, unfiltered: bool, **options: Any
) -> list[Outcome]:
    """What a verb's agent or patient is like before, during and after the event."""
    roles = release.model.require_roles()
    listed = roles.listed if options.pop("use_dictionary") else None
    ask = partial(features, roles.tables, listed=listed, **options)
    return screened(release.model.space.vocabulary, ask, verbs, k, unfiltered)
