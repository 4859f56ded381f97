"""What a verb's participants are like."""

from verbspace.semantics.roles.feature_tables import (
    Factors,
    Features,
    FeatureTables,
    ListedFeatures,
    Typicality,
)
from verbspace.store.codec import LEAF, Named, Record
from verbspace.store.format.space import RANKINGS, WORDS

FEATURES = Record(
    Features,
    ranked=("ranked", RANKINGS),
    phases=("phases", LEAF),
    counts=("counts", LEAF),
)
FACTORS = Record(
    Factors,
    slots=("slots", LEAF),
    constructions=("constructions", LEAF),
    scale=("scale", LEAF),
)
TYPICALITY = Record(
    Typicality,
    whether=("whether", FACTORS),
    when=("when", FACTORS),
)
FEATURE_TABLES = Record(
    FeatureTables,
    constructions=("constructions", WORDS),
    glosses=("glosses", WORDS),
    methods=("methods", Named(FEATURES)),
    has_patient=("has_patient", LEAF),
    listed_counts=("listed_counts", RANKINGS),
    typicality=("typicality", TYPICALITY),
)
LISTED_FEATURES = Record(
    ListedFeatures,
    verbs=("verbs", WORDS),
    constructions=("constructions", WORDS),
    glosses=("glosses", WORDS),
    features=("features", FEATURES),
)
