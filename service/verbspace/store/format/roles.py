"""Role tables, fit, and the parser."""

from verbspace.languages.network import WordVectors
from verbspace.languages.parser import Parser
from verbspace.semantics.model import Roles
from verbspace.semantics.roles.fit_tables import Fit
from verbspace.semantics.roles.frame_table import Frames
from verbspace.semantics.roles.participants import Participants
from verbspace.semantics.roles.sightings import Sightings
from verbspace.semantics.roles.tables import FillerSpace, RoleTables
from verbspace.store.codec import LEAF, Record
from verbspace.store.format.features import FEATURE_TABLES, LISTED_FEATURES
from verbspace.store.format.space import (
    HASH_INDEX,
    RANKINGS,
    STRINGS,
    WORDS,
)

FILLER_SPACE = Record(
    FillerSpace,
    nouns=("nouns", WORDS),
    noun_factors=("noun_factors", LEAF),
    slot_factors=("slot_factors", LEAF),
)
FRAMES = Record(
    Frames,
    uses=("uses", LEAF),
    markers=("markers", WORDS),
    ranked=("ranked", RANKINGS),
    fillers=("fillers", RANKINGS),
)
SIGHTINGS = Record(
    Sightings,
    sentences=("sentences", STRINGS),
    sentence_sources=("sentence_sources", LEAF),
    sources=("sources", STRINGS),
    source_licences=("source_licences", LEAF),
    licences=("licences", LEAF),
    constructions=("constructions", WORDS),
    starts=("starts", LEAF),
    facts=("facts", LEAF),
    extents=("extents", LEAF),
)
ROLE_TABLES = Record(
    RoleTables,
    language=("language_code", LEAF),
    verbs=("verbs", WORDS),
    spelling=("spelling", HASH_INDEX),
    occurrences=("occurrences", LEAF),
    features=("features", FEATURE_TABLES),
    nouns=("nouns", WORDS),
    fillers=("fillers", RANKINGS),
    filler_counts=("filler_counts", LEAF),
    slots_of_nouns=("slots_of_nouns", RANKINGS),
    distilled=("distilled", FILLER_SPACE),
    kinds=("kinds", LEAF),
    lenders=("lenders", RANKINGS),
    frames=("frames", FRAMES),
    sightings=("sightings", SIGHTINGS),
)
FIT = Record(
    Fit,
    centre=("centre", LEAF),
    prototypes=("prototypes", LEAF),
    noun_rows=("noun_rows", LEAF),
    noun_factors=("noun_factors", LEAF),
    role_factors=("role_factors", LEAF),
    slot_spread=("slot_spread", LEAF),
    role_axes=("role_axes", LEAF),
    agent_axis=("agent_axis", LEAF),
    like_verbs=("like_verbs", LEAF),
    weights=("weights", LEAF),
)
PARTICIPANTS = Record(
    Participants,
    verbs=("verbs", WORDS),
    nouns=("nouns", WORDS),
    noun_rows=("noun_rows", LEAF),
    ranked=("ranked", RANKINGS),
    counts=("counts", LEAF),
)
ROLES = Record(
    Roles,
    tables=("tables", ROLE_TABLES),
    fit=("fit", FIT),
    listed=("listed", LISTED_FEATURES),
    participants=("participants", PARTICIPANTS),
)
WORD_VECTORS = Record(
    WordVectors,
    keys=("keys", LEAF),
    rows=("rows", LEAF),
    vectors=("vectors", LEAF),
)
PARSER = Record(
    Parser,
    config=("config", LEAF),
    weights=("weights", LEAF),
    word_vectors=("word_vectors", WORD_VECTORS),
)
