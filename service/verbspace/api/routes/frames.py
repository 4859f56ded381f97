from typing import Any

from marshmallow import Schema, fields

from verbspace.api import parameters
from verbspace.api.parameters import Arguments, about
from verbspace.api.resource import Resource
from verbspace.api.routes.roles import EvidenceSchema, VerbSchema
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles.examples import Examples
from verbspace.semantics.roles.frames import frames
from verbspace.semantics.space.batch import Outcome
from verbspace.store.release import Release

resource = Resource("frames")
MARKER = (
    "A case, a preposition with its case, or a particle: `Dat`, `на+Acc`, `に`, `on`, `object`."
)


class FramesQuery(Arguments):
    k = parameters.k()
    unfiltered = parameters.unfiltered()


class CountedSchema(Schema):
    word = fields.String(required=True)
    count = fields.Integer(required=True)


class FrameSchema(Schema):
    marker = fields.String(required=True, **about(MARKER))
    count = fields.Integer(required=True, **about("0 if only the verb's aspect partner shows it."))
    share = fields.Float(required=True, **about("Of the verb's uses. One use may have several."))
    fillers = parameters.listed(CountedSchema)


class FramesSchema(VerbSchema):
    evidence = fields.Nested(EvidenceSchema, required=True)
    results = parameters.listed(FrameSchema)


@resource.words(
    "roles/frames", FramesQuery, FramesSchema, {"model": "ru", "verb": "помогать"}, one="verb"
)
def role_frames(release: Release, verbs: list[str], **options: Any) -> list[Outcome]:
    """The cases, prepositions or particles that a verb takes, commonest first, with their nouns."""
    model = release.model
    return frames(model.require_roles().tables, model.space.vocabulary, verbs, **options)


class ExamplesQuery(Arguments):
    k = parameters.k()
    role = parameters.choice(ROLES, "Only with a participant in this role.")
    marker = parameters.word(MARKER, required=False)
    word = parameters.word("Only with this noun.", required=False)
    feature = parameters.word(
        "Only where the participant has this feature, by its word, gloss or construction.",
        required=False,
    )


class MarkSchema(Schema):
    start = fields.Integer(required=True, **about("In code points."))
    end = fields.Integer(required=True, **about("Exclusive."))
    text = fields.String(required=True)
    label = parameters.choice(
        ("verb", *ROLES, "complement", "feature"), "A complement has no role.", required=True
    )


class ExampleSchema(Schema):
    text = fields.String(required=True)
    source = fields.String(required=True)
    licence = fields.String(required=True)
    spans = parameters.listed(MarkSchema)


class ExamplesSchema(VerbSchema):
    results = parameters.listed(ExampleSchema)
    reason = fields.String(**about("Why there are none."))


@resource.words(
    "roles/examples",
    ExamplesQuery,
    ExamplesSchema,
    {"model": "en", "verb": "eat", "role": "patient"},
    one="verb",
)
def role_examples(release: Release, verbs: list[str], **options: Any) -> list[Outcome]:
    """Sentences of the corpus for a verb, a frame, a noun or a feature, the easiest first."""
    roles = release.model.require_roles()
    return Examples(roles.tables, roles.listed).find(verbs, **options)
