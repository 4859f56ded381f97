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
        required=True, **about("Of the verb, with the role if one is asked, in the corpus.")
    )
    thin = fields.Boolean(required=True, **about(f"Fewer than {THIN_EVIDENCE}."))
    lent_by = fields.List(fields.String(), **about("The verbs whose evidence eked it out."))


class VerbSchema(Schema):
    verb = fields.String(required=True)
    key = fields.String(required=True, **about("The entry that answered."))


class SlotSchema(VerbSchema):
    role = fields.String(required=True)
    evidence = fields.Nested(EvidenceSchema, required=True)


class FillersQuery(Arguments):
    role = parameters.choice(ROLES, "Which role.", required=True)
    k = parameters.k()
    unfiltered = parameters.unfiltered()
    use_dictionary = parameters.flag("Add the nouns of the model's own list.", True)


class FillerSchema(ResultSchema):
    count = fields.Integer(required=True, **about("In this role, in the corpus."))
    source = parameters.choice(
        ("dictionary", "corpus", "lent"), "Listed, seen, or seen with like verbs.", required=True
    )


class FillersSchema(SlotSchema):
    results = parameters.listed(FillerSchema)
    reason = fields.String(**about("Why there are none."))


@resource.words("roles/fillers", FillersQuery, FillersSchema, ARRESTED, one="verb")
def role_fillers(
    release: Release, verbs: list[str], k: int, unfiltered: bool, **options: Any
) -> list[Outcome]:
    """The nouns that typically have a role."""
    roles = release.model.require_roles()
    listed = roles.participants if options.pop("use_dictionary") else None
    ask = partial(queries.fillers, roles.tables, listed=listed, **options)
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
    use_dictionary = parameters.flag("Heed the nouns that the model's list gives the verb.", True)


class FitSchema(SlotSchema):
    word = fields.String(required=True)
    verb_key = fields.String(required=True)
    score = fields.Float(required=True, **about("From 0 to 1, on one scale for all verbs."))
    source = parameters.choice(("dictionary", "model"), "Whether it is listed.", required=True)


@resource.words("roles/fit", FitQuery, FitSchema, {**ARRESTED, "word": "thief"})
def role_fit(
    release: Release, words: list[str], verb: str, role: str, use_dictionary: bool, **context: str
) -> list[Outcome]:
    """How well a noun suits a role."""
    return fit(release.model.fit_sources(use_dictionary), verb, role, words, context)
