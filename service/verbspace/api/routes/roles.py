from functools import partial
from typing import Any

from marshmallow import Schema, fields

from verbspace.api import parameters
from verbspace.api.parameters import Arguments, EntrySchema, ResultSchema, about
from verbspace.api.resource import Resource
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles import queries
from verbspace.semantics.roles.fit import fit
from verbspace.semantics.roles.tables import THIN_EVIDENCE
from verbspace.semantics.space.batch import Outcome
from verbspace.semantics.space.screening import screened
from verbspace.store.release import Release

resource = Resource("roles")
ARRESTED = {"model": "en", "verb": "arrest", "role": "patient"}


class EvidenceSchema(Schema):
    occurrences = fields.Integer(
        required=True, **about("Of the verb with this role, in the corpus.")
    )
    thin = fields.Boolean(required=True, **about(f"Fewer than {THIN_EVIDENCE}."))


class SlotSchema(Schema):
    verb = fields.String(required=True)
    key = fields.String(required=True, **about("The entry that answered."))
    role = fields.String(required=True)
    evidence = fields.Nested(EvidenceSchema, required=True)


class FillersQuery(Arguments):
    role = parameters.choice(ROLES, "Which role.", required=True)
    k = parameters.k()
    unfiltered = parameters.unfiltered()


class FillersSchema(SlotSchema):
    results = parameters.listed(ResultSchema)


@resource.words("roles/fillers", FillersQuery, FillersSchema, ARRESTED, one="verb")
def role_fillers(
    release: Release, verbs: list[str], k: int, unfiltered: bool, **options: Any
) -> list[Outcome]:
    """The nouns that typically have a role."""
    ask = partial(queries.fillers, release.model.require_roles().tables, **options)
    return screened(release.model.space.vocabulary, ask, verbs, k, unfiltered)


class RolesOfQuery(Arguments):
    k = parameters.k()
    unfiltered = parameters.unfiltered()


class VerbRoleSchema(ResultSchema):
    role = fields.String(required=True)


class RolesOfSchema(EntrySchema):
    results = parameters.listed(VerbRoleSchema)


@resource.words("roles/of", RolesOfQuery, RolesOfSchema, {"model": "en", "word": "thief"})
def roles_of(release: Release, words: list[str], k: int, unfiltered: bool) -> list[Outcome]:
    """The roles that a noun typically has."""
    vocabulary = release.model.space.vocabulary
    ask = partial(queries.roles_of, release.model.require_roles().tables, vocabulary)
    return screened(vocabulary, ask, words, k, unfiltered)


class FitQuery(Arguments):
    verb = parameters.word()
    role = parameters.choice(ROLES, "Which role.", required=True)

    agent = parameters.word("The event's agent, if it is known.", required=False)
    patient = parameters.word("The event's patient, if it is known.", required=False)


class FitSchema(SlotSchema):
    word = fields.String(required=True)
    verb_key = fields.String(required=True)
    score = fields.Float(required=True, **about("From 0 to 1, on one scale for all verbs."))


@resource.words("roles/fit", FitQuery, FitSchema, {**ARRESTED, "word": "thief"})
def role_fit(
    release: Release, words: list[str], verb: str, role: str, **context: str
) -> list[Outcome]:
    """How well a noun suits a role."""
    roles = release.model.require_roles()
    return fit(
        release.model.space, roles.tables, roles.fit, verb, role, words, list(context.values())
    )
