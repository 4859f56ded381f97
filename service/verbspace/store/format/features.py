"""What a verb's participants are like."""

from verbspace.semantics.roles.feature_tables import Features, FeatureTables, ListedFeatures
from verbspace.store.codec import LEAF, Named, Record
from verbspace.store.format.space import RANKINGS, WORDS

FEATURES = Record(
    Features,
    ranked=("ranked", RANKINGS),
    phases=("phases", LEAF),
)
FEATURE_TABLES = Record(
    FeatureTables,
    constructions=("constructions", WORDS),
    glosses=("glosses", WORDS),
    methods=("methods", Named(FEATURES)),
)
LISTED_FEATURES = Record(
    ListedFeatures,
    verbs=("verbs", WORDS),
    constructions=("constructions", WORDS),
    glosses=("glosses", WORDS),
    features=("features", FEATURES),
)
