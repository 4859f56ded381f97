"""Learns from seed pairs which candidates are real partners.

The second round also sees each pair's rivals: переписать is not the partner of писать, because it
has a better one in переписывать.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from verbspace.arrays import Array, sigmoid, unit
from verbspace.building.ids import Ids
from verbspace.languages.pairing import Pairing
from verbspace.semantics.space.search import Space

ROUNDS = 3
NO_RIVAL = -6.0


def score_candidates(
    space: Space, pairing: Pairing, seeds: Collection[tuple[str, str]]
) -> tuple[Array, Array]:
    """How likely each candidate's target is to be its source's partner, and the reverse.

    A seed verb's other candidates serve as wrong examples. The two differ: выпить is the partner of
    выпивать, but its own is пить.
    """
    ids = Ids[str]()
    sources = ids.of([candidate.source for candidate in pairing.candidates])
    targets = ids.of([candidate.target for candidate in pairing.candidates])
    centroids, frequency = _lemma_vectors(space, list(ids))
    if pairing.frequency:
        frequency = np.log1p([pairing.frequency.get(verb, 0) for verb in ids]) / 2
    cosines = np.einsum("ij,ij->i", centroids[sources], centroids[targets])
    have_vectors = np.abs(centroids).sum(axis=1) > 0
    gap = frequency[sources] - frequency[targets]
    measures = [
        np.ones(len(sources)),
        4 * cosines,
        have_vectors[sources] & have_vectors[targets],
        np.abs(gap),
        np.minimum(frequency[sources], frequency[targets]) / 2,
        *(4 * (cosines - _best_rival(side, cosines, 0)).clip(max=0) for side in (sources, targets)),
        (frequency[targets] - _best_rival(sources, frequency[targets], 0)).clip(max=0),
        (frequency[sources] - _best_rival(targets, frequency[sources], 0)).clip(max=0),
    ]
    clues = DictVectorizer().fit_transform(dict.fromkeys(c.clues, 1) for c in pairing.candidates)
    kinds = Ids[str]().of([candidate.kind for candidate in pairing.candidates])
    listed_sources, listed_targets = ({pair[side] for pair in seeds} for side in (0, 1))
    from_source = np.array([c.source in listed_sources for c in pairing.candidates])
    from_target = np.array([c.target in listed_targets for c in pairing.candidates])
    right = np.array([candidate[:2] in seeds for candidate in pairing.candidates])

    def logits_for(taught: Array, rivalry: list[Array]) -> Array:
        dense = np.array([*measures, *rivalry], dtype=np.float64).T
        by_kind = [sparse.csr_matrix(dense * (kinds == kind)[:, None]) for kind in np.unique(kinds)]
        features = sparse.hstack([clues, dense, *(0.5 * part for part in by_kind)], format="csr")
        model = LogisticRegression(max_iter=1000).fit(features[taught], right[taught])
        return np.asarray(model.decision_function(features))

    rivalry: list[Array] = []
    for _ in range(ROUNDS - 1):
        logits = logits_for(from_source | from_target, rivalry)
        rivalry = [sigmoid(_best_rival(side, logits, NO_RIVAL)) * 3 for side in (sources, targets)]
    return sigmoid(logits_for(from_source, rivalry)), sigmoid(logits_for(from_target, rivalry))


def _best_rival(groups: Array, scores: Array, default: float) -> Array:
    """For each item, the highest score among the others of its group."""
    order = np.lexsort((-scores, groups))
    opens = np.diff(groups[order], prepend=-1) != 0
    ranked = np.append(scores[order], default)
    leaders = np.maximum.accumulate(np.where(opens, np.arange(len(order)), 0))
    has_second = ~np.append(opens[1:], True)
    rivals = np.empty(len(order))
    rivals[order] = np.where(opens, np.where(has_second, ranked[1:], default), ranked[leaders])
    return rivals


def _lemma_vectors(space: Space, verbs: Sequence[str]) -> tuple[Array, Array]:
    """The mean of each verb's forms, and its log frequency as their ranks imply it."""
    vocabulary = space.vocabulary
    forms = defaultdict(list)
    for row, lemma in enumerate(vocabulary.lemma_ids.tolist()):
        forms[lemma].append(row)
    centroids = np.zeros((len(verbs), space.vectors.shape[1]), dtype=np.float32)
    frequency = np.zeros(len(verbs))
    for position, verb in enumerate(verbs):
        if rows := [*vocabulary.spelt(verb), *forms.get(vocabulary.lemmas.row(verb), ())]:
            shares = len(vocabulary) / (np.array(rows) + 1.0)
            centroids[position] = np.log1p(shares) @ space.vectors[rows]
            frequency[position] = np.log1p(shares.sum()) / 2
    mean = centroids.sum(axis=0) / max(np.count_nonzero(frequency), 1)
    return unit(unit(centroids) - 0.2 * unit(mean) * (frequency > 0)[:, None]), frequency
