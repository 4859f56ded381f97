"""The stored features of Lebani and Lenci's three methods."""

import numpy as np
from scipy import sparse

from verbspace.building.ids import Ids
from verbspace.building.roles.association import cells_at, masked_columns, shipped_rankings
from verbspace.building.roles.evidence import Evidence
from verbspace.building.roles.features.constructions import is_presentable, own_forms
from verbspace.building.roles.features.lebani_lenci import published_models
from verbspace.building.settings import RoleSettings
from verbspace.languages.base import Language
from verbspace.languages.narrative import Construction
from verbspace.semantics.roles.feature_tables import PHASES, UNKNOWN_PHASE, Features
from verbspace.semantics.roles.slots import FEATURE_ROLES, SlotRows
from verbspace.semantics.space.words import Words

PUBLISHED_FEATURES = 50
MIN_PHASE_VOTES, MIN_PHASE_SHARE = 3, 0.6


def published_features(
    language: Language,
    evidence: Evidence,
    verbs: Words,
    settings: RoleSettings,
    constructions: Ids[Construction],
) -> dict[str, Features]:
    """Without unpresentable words and the verb's own forms."""
    targets = evidence.rows(SlotRows(verbs, FEATURE_ROLES))
    named = {
        row: construction
        for slot, row in evidence.slots.items()
        if (construction := slot.construction) and is_presentable(language, construction.word)
    }
    columns = np.array(list(named), dtype=np.intp)
    shown = np.isin(np.arange(len(evidence.slots)), columns)
    narrative = language.require_grammar().narrative()
    own = sparse.coo_array(own_forms(narrative, list(verbs), list(named.values())))
    own = sparse.csr_array((own.data, (own.row, columns[own.col])), (len(verbs), len(shown)))
    own = own[np.repeat(np.arange(len(verbs)), len(FEATURE_ROLES))]
    orders = evidence.sequence.T.tocsr(), evidence.overlap + evidence.overlap.T, evidence.sequence
    features = {}
    for method, scores in published_models(evidence, targets, settings).items():
        ranked = shipped_rankings(
            masked_columns(scores - scores.multiply(own), shown), PUBLISHED_FEATURES
        )
        votes = np.array([cells_at(order[targets], ranked) for order in orders]).reshape(
            len(PHASES), -1
        )
        most = votes.max(axis=0)
        clear = (most >= MIN_PHASE_VOTES) & (most >= MIN_PHASE_SHARE * votes.sum(axis=0))
        ranked.ids = constructions.of([named[slot] for slot in ranked.ids.tolist()])
        phases = np.where(clear, votes.argmax(axis=0), UNKNOWN_PHASE).astype(np.uint8)
        features[method] = Features(ranked, phases, None)
    return features
