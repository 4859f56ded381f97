"""The stored format: the name of every part, and the attribute that it is read into.

An attribute may be renamed freely. Changing a stored name or what it means needs a new FORMAT, and
a migration from the last released one.
"""

from verbspace.languages.parser import Parser
from verbspace.semantics.classes.classifier import Classifier, Weights
from verbspace.semantics.classes.context import Context
from verbspace.semantics.classes.discovery import Discoveries
from verbspace.semantics.classes.partners import Partners
from verbspace.semantics.model import Model, Roles
from verbspace.semantics.relations import Relation
from verbspace.semantics.roles.fit import Fit
from verbspace.semantics.roles.tables import Features, FillerSpace, ListedFeatures, RoleTables
from verbspace.semantics.space.index import Index
from verbspace.semantics.space.search import NeighbourTable, Space
from verbspace.semantics.space.vocabulary import Vocabulary
from verbspace.semantics.space.words import HashIndex, Rankings, Words
from verbspace.store.codec import Leaf, Named, Record

FORMAT = 2
LEAF = Leaf()

HASH_INDEX = Record(
    HashIndex,
    hashes=("hashes", LEAF),
    rows=("rows", LEAF),
)
WORDS = Record(
    Words,
    text=("text", LEAF),
    starts=("starts", LEAF),
    index=("index", HASH_INDEX),
)
RANKINGS = Record(
    Rankings,
    starts=("starts", LEAF),
    ids=("ids", LEAF),
    scores=("scores", LEAF),
)
VOCABULARY = Record(
    Vocabulary,
    language=("language_code", LEAF),
    words=("words", WORDS),
    pos=("pos", LEAF),
    lemmas=("lemmas", WORDS),
    lemma_ids=("lemma_ids", LEAF),
    aliases=("aliases", WORDS),
    alias_rows=("alias_rows", LEAF),
    spelling=("spelling", HASH_INDEX),
    frequency=("frequency", LEAF),
    origins=("origins", LEAF),
    parts=("parts", LEAF),
    ratings=("ratings", LEAF),
    tolerances=("tolerances", LEAF),
    corrections=("corrections", LEAF),
)
INDEX = Record(
    Index,
    codes=("codes", LEAF),
    rotation=("rotation", LEAF),
    shortlist=("shortlist", LEAF),
)
NEIGHBOUR_TABLE = Record(
    NeighbourTable,
    rows=("rows", LEAF),
    scores=("scores", LEAF),
)
SPACE = Record(
    Space,
    vocabulary=("vocabulary", VOCABULARY),
    vectors=("vectors", LEAF),
    index=("index", INDEX),
    table=("table", NEIGHBOUR_TABLE),
)
WEIGHTS = Record(
    Weights,
    clues=("clues", LEAF),
    blend=("blend", LEAF),
    clue_sets=("clue_sets", LEAF),
)
CONTEXT = Record(
    Context,
    labels=("labels", LEAF),
    clues=("clues", WORDS),
    weights=("weights", LEAF),
    doubt=("doubt", LEAF),
)
CLASSIFIER = Record(
    Classifier,
    name=("name", LEAF),
    labels=("labels", LEAF),
    weights=("weights", WEIGHTS),
    listed=("listed", WORDS),
    listed_labels=("listed_labels", LEAF),
    uses_dictionary=("uses_dictionary", LEAF),
    context=("context", CONTEXT),
    parts_of_speech=("parts_of_speech", LEAF),
)
DISCOVERIES = Record(
    Discoveries,
    labels=("labels", LEAF),
    rows=("rows", LEAF),
    label_ids=("label_ids", LEAF),
    confidence=("confidence", LEAF),
    novel=("novel", LEAF),
    lemmas=("lemmas", WORDS),
    forms=("forms", RANKINGS),
)
PARTNERS = Record(
    Partners,
    ranked=("ranked", RANKINGS),
    classifier=("classifier", LEAF),
    rules=("rules", LEAF),
    rule_shares=("rule_shares", LEAF),
    unpaired=("unpaired", LEAF),
)
RELATION = Record(
    Relation,
    name=("name", LEAF),
    words=("words", WORDS),
    listed=("listed", RANKINGS),
    example_rows=("example_rows", LEAF),
    partners=("partners", PARTNERS),
    min_score=("min_score", LEAF),
)
FEATURES = Record(
    Features,
    ranked=("ranked", RANKINGS),
    phases=("phases", LEAF),
)
FILLER_SPACE = Record(
    FillerSpace,
    nouns=("nouns", WORDS),
    noun_factors=("noun_factors", LEAF),
    slot_factors=("slot_factors", LEAF),
)
ROLE_TABLES = Record(
    RoleTables,
    language=("language_code", LEAF),
    verbs=("verbs", WORDS),
    spelling=("spelling", HASH_INDEX),
    occurrences=("occurrences", LEAF),
    constructions=("constructions", WORDS),
    glosses=("glosses", WORDS),
    features=("features", Named(FEATURES)),
    nouns=("nouns", WORDS),
    fillers=("fillers", RANKINGS),
    filler_counts=("filler_counts", LEAF),
    slots_of_nouns=("slots_of_nouns", RANKINGS),
    distilled=("distilled", FILLER_SPACE),
)
FIT = Record(
    Fit,
    centre=("centre", LEAF),
    prototypes=("prototypes", LEAF),
    noun_rows=("noun_rows", LEAF),
    noun_factors=("noun_factors", LEAF),
    role_factors=("role_factors", LEAF),
    slot_spread=("slot_spread", LEAF),
    weights=("weights", LEAF),
)
LISTED_FEATURES = Record(
    ListedFeatures,
    verbs=("verbs", WORDS),
    constructions=("constructions", WORDS),
    glosses=("glosses", WORDS),
    features=("features", FEATURES),
)
ROLES = Record(
    Roles,
    tables=("tables", ROLE_TABLES),
    fit=("fit", FIT),
    listed=("listed", LISTED_FEATURES),
)
PARSER = Record(
    Parser,
    config=("config", LEAF),
    weights=("weights", LEAF),
)
MODEL = Record(
    Model,
    space=("space", SPACE),
    classifiers=("classifiers", Named(CLASSIFIER)),
    discoveries=("discoveries", Named(DISCOVERIES)),
    relations=("relations", Named(RELATION)),
    roles=("roles", ROLES),
    parser=("parser", PARSER),
)
