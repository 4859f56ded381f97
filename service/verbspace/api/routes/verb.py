from typing import Any

from marshmallow import Schema, fields

from verbspace.api import parameters
from verbspace.api.parameters import Arguments, EntrySchema, NeighbourSchema, about
from verbspace.api.resource import Resource
from verbspace.api.routes.analogy import PartnerSchema
from verbspace.api.routes.classes import VerdictSchema
from verbspace.api.routes.features import FeatureSchema
from verbspace.api.routes.frames import FrameSchema
from verbspace.api.routes.roles import EvidenceSchema, FillerSchema
from verbspace.semantics.entry import VERDICT, Entries
from verbspace.semantics.space.batch import Outcome
from verbspace.store.release import Release

resource = Resource("verb")


def _lists(schema: type[Schema], description: str, required: bool = True) -> fields.Dict:
    results = fields.List(fields.Nested(schema))
    return fields.Dict(fields.String(), results, required=required, **about(description))


class VerbQuery(Arguments):
    k = parameters.k()
    unfiltered = parameters.unfiltered()


ClassSchema = Schema.from_dict(
    {name: VerdictSchema().fields[name] for name in VERDICT}, name="ClassSchema"
)


class VerbEntrySchema(EntrySchema):
    frequency = parameters.frequency()
    classes = fields.Dict(fields.String(), fields.Nested(ClassSchema), required=True)
    relations = _lists(PartnerSchema, "By relation. Opposites only if they are listed.")
    evidence = fields.Nested(EvidenceSchema)
    frames = parameters.listed(FrameSchema)
    fillers = _lists(FillerSchema, "By role.")
    features = _lists(FeatureSchema, "Of the agent and the patient, in English.", required=False)
    neighbours = parameters.listed(NeighbourSchema)


@resource.words("verb", VerbQuery, VerbEntrySchema, {"model": "en", "word": "arrested"})
def verb_entry(release: Release, words: list[str], **options: Any) -> list[Outcome]:
    """All that the model knows of a verb, from any of its forms."""
    return Entries(release.model, **options).of(words)
