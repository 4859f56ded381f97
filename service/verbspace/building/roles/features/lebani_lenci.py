"""Lebani and Lenci's three models of a role's features (6.4.1 and 6.4.2)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from verbspace.building.roles.association import masked_columns, plmi, strongest
from verbspace.building.roles.evidence import Evidence
from verbspace.building.settings import RoleSettings
from verbspace.languages.syntax import NAME, PERSON, THING


def published_models(
    evidence: Evidence, targets: Sequence[int], settings: RoleSettings
) -> dict[str, Any]:
    """Each method's scores: [targets, all slots], where a slot stands for its construction."""
    syntactic = np.array([slot.construction is not None for slot in evidence.slots])
    common_nouns = [noun not in (PERSON, NAME, THING) for noun in evidence.nouns]
    tuples = masked_columns(masked_columns(evidence.fillers, common_nouns).T, syntactic).T
    association = plmi(tuples)
    direct = strongest(association[targets], settings.fillers)
    inverse = strongest(association.T, settings.preferences)
    distributional = sparse.csr_array((direct > 0).astype(np.float32) @ inverse)
    chains = evidence.chains()[targets]
    return {
        "distributional": distributional,
        "coreference": plmi(chains),
        "full": plmi(chains.multiply(distributional > 0)),
    }
