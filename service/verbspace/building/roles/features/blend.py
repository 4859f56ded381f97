"""The `auto` features: corpus chains, smoothed over similar verbs, and a language model's view."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from verbspace.arrays import Array, top, unit
from verbspace.building.ids import Ids
from verbspace.building.roles.association import strongest
from verbspace.building.roles.distillation import Distiller
from verbspace.building.roles.evidence import Evidence
from verbspace.building.roles.features.constructions import is_presentable, own_forms
from verbspace.building.roles.verbs import Verb
from verbspace.building.roles.weights import shipped_weights
from verbspace.languages.narrative import RELATION_OF_ROLE, UNDERGOES, Construction
from verbspace.semantics.roles.slots import Slot
from verbspace.semantics.space.search import Space

MAX_CORPUS_CONSTRUCTIONS = 5_000
SIMILAR_VERBS = 10
PSEUDO_COUNT = 2.0
ROOT_FLOOR = 1e-3
SYNONYMS, TWIN_PROFILE = 2, 0.76
NEAR_PROFILE, NEAR_COSINE = 0.7, 0.55
ORDER_WEIGHT = 0.5
PHASE_PRIOR = np.array([0.55, 1.4, 1.0], dtype=np.float32)
"""A feature goes before or after the event only on a clear lead."""
MIN_VIOLENT_COUNT = 5
"""A language model offers violence of nearly anyone, so the corpus must bear it out."""
FEATURES_A_PHASE = 30


class Blend:
    """Dense arrays here are [verbs, constructions]."""

    def __init__(
        self, evidence: Evidence, verbs: Sequence[str], space: Space, distiller: Distiller | None
    ):
        self.evidence, self.verbs, self.distiller = evidence, verbs, distiller
        self.language = space.vocabulary.language
        self.narrative = narrative = self.language.require_grammar().narrative()
        self.chains = evidence.chains()
        ids = Ids[Construction](distiller.constructions if distiller else {})
        named = [slot.construction for slot in evidence.slots]
        for slot in top(self.chains.sum(axis=0), MAX_CORPUS_CONSTRUCTIONS).tolist():
            if construction := named[slot]:
                ids.of([construction])
        self.constructions = list(ids)
        columns = {row: ids[name] for row, name in enumerate(named) if name and name in ids}
        cells = np.ones(len(columns), np.float32), (list(columns), list(columns.values()))
        self.by_construction = sparse.csr_array(cells, shape=(len(named), len(ids)))

        verb_vectors = _vectors(space, verbs)
        self.cosines = verb_vectors @ _vectors(space, [c.word for c in self.constructions]).T
        alike = verb_vectors @ verb_vectors.T
        np.fill_diagonal(alike, 0)
        self.similar = strongest(
            sparse.csr_array(np.where(alike > 0.35, alike**3, 0)), SIMILAR_VERBS
        )
        self.violent = np.array([narrative.is_violent(c.word) for c in self.constructions], bool)
        wanted = [
            is_presentable(self.language, c.word) and c.head not in narrative.empty_words
            for c in self.constructions
        ]
        self.allowed = np.array(wanted, dtype=bool) & ~own_forms(
            narrative, verbs, self.constructions
        )

    def signals(self, role: str) -> tuple[dict[str, Array], Array, Array]:
        """The signals by name; each feature's likeliest phase; and which features may be shown."""
        rows = self.evidence.rows(Slot(verb, role) for verb in self.verbs)
        counts = self._counts(self.chains, rows)
        usual = (counts.sum(axis=0) + 1) / (counts.sum() + len(self.constructions))
        totals = counts.sum(axis=1, keepdims=True)
        # Each similar verb lends its shares, not its counts, or "say" would drown out the rest.
        lent = self.similar @ (counts * (np.minimum(totals, 2000) / np.maximum(totals, 1)))
        signals = {
            "chain_association": _surprise(counts, usual),
            "chain_count": np.log1p(counts),
            "similar_verbs": _surprise(lent, usual),
            "commonness": np.broadcast_to(np.log(usual * len(usual) + 0.1), counts.shape),
        }
        timing = self._timing(rows)
        allowed = self.allowed & ((counts > 1) | (lent > 2))
        if self.distiller is not None:
            roots = self.distiller.features(role)
            roots = np.pad(roots, [(0, 0), (0, 0), (0, len(self.constructions) - roots.shape[2])])
            asked = roots.sum(axis=(0, 2)) > 0
            signals["model_chance"] = np.log(roots.mean(axis=0) + ROOT_FLOOR)
            for kind in {verb.patient for verb in self.distiller.verbs}:
                peers = np.array([verb.patient == kind for verb in self.distiller.verbs])
                background = np.log(roots[:, peers].mean(axis=(0, 1)) + ROOT_FLOOR)
                signals.setdefault("model_background", np.zeros_like(counts))[peers] = background
            roots += ROOT_FLOOR
            timing += np.log(roots, out=roots)
            del roots
            allowed |= self.allowed & asked[:, None]
            allowed &= ~self.violent | (
                (counts >= MIN_VIOLENT_COUNT) & (signals["chain_association"] > 1.5)
            )
            allowed &= ~self._only_for_things(role, self.distiller.verbs)
            allowed &= ~self._synonyms(role, signals["model_chance"] - signals["model_background"])
        else:
            signals["cosine"] = self.cosines
            allowed &= ~self._synonyms(role, signals["chain_association"])
        return signals, timing.argmax(axis=0).astype(np.uint8), allowed

    def _counts(self, matrix: Any, rows: list[int]) -> Array:
        return np.asarray((matrix[rows] @ self.by_construction).toarray(), dtype=np.float32)

    def _timing(self, rows: list[int]) -> Array:
        """[phases, verbs, constructions]: the corpus's vote, from order and connectives."""
        sequence, overlap = self.evidence.sequence, self.evidence.overlap
        before, after = self._counts(sequence.T.tocsr(), rows), self._counts(sequence, rows)
        # What is told as often before as after, or under "while", goes with the event itself.
        during = (
            2 * self._counts((overlap + overlap.T).tocsr(), rows) + np.minimum(before, after) / 2
        )
        votes = np.array([before, during, after]) + PSEUDO_COUNT
        votes *= PHASE_PRIOR[:, None, None]
        return np.asarray(ORDER_WEIGHT * np.log(votes, out=votes))

    def _only_for_things(self, role: str, verbs: Sequence[Verb]) -> Array:
        """A pupil learns, but "is learnt" only of the lesson."""
        impersonal = {
            Construction(UNDERGOES, verb.lemma) for verb in verbs if verb.patient != "person"
        }
        people = [role == "agent" or verb.patient == "person" for verb in verbs]
        return np.outer(people, [name in impersonal for name in self.constructions])

    def _synonyms(self, role: str, profiles: Array) -> Array:
        """A near verb whose own role has the same features: whoever is arrested "is detained"."""
        alike = unit(profiles) @ unit(profiles).T
        among_closest = alike >= np.sort(alike)[:, -min(SYNONYMS + 1, len(alike)), None]
        columns = {construction: column for column, construction in enumerate(self.constructions)}
        found = np.zeros(self.cosines.shape, dtype=bool)
        for other, verb in enumerate(self.verbs):
            if (column := columns.get(Construction(RELATION_OF_ROLE[role], verb))) is not None:
                twin = among_closest[:, other] & (alike[:, other] > TWIN_PROFILE)
                near = (alike[:, other] > NEAR_PROFILE) & (self.cosines[:, column] > NEAR_COSINE)
                found[:, column] = twin | near
        return found

    def ranked(self, role: str) -> list[list[tuple[int, float, int]]]:
        """For each verb: construction, logit and phase, best first, with one feature a stem."""
        signals, phases, allowed = self.signals(role)
        table = "features" if self.distiller else "corpus_features"
        weights = shipped_weights(self.language, table, [*signals, "constant"])
        scores = np.full(allowed.shape, weights["constant"], dtype=np.float32)
        for name, signal in signals.items():
            scores += weights[name] * signal
        scores[~allowed] = -np.inf
        stems = [self.narrative.stem(construction.word) for construction in self.constructions]
        return [_best(*row, stems) for row in zip(scores, phases, strict=True)]


def _best(scores: Array, phases: Array, stems: list[str]) -> list[tuple[int, float, int]]:
    seen, room, best = set(), [FEATURES_A_PHASE] * 3, []
    for column in top(scores, 20 * FEATURES_A_PHASE).tolist():
        phase = int(phases[column])
        if scores[column] > -np.inf and stems[column] not in seen and room[phase]:
            best.append((column, float(scores[column]), phase))
            room[phase] -= 1
        seen.add(stems[column])
    return best


def _surprise(counts: Array, usual: Array) -> Array:
    """PMI, drawn towards zero where the counts are small."""
    expected = counts.sum(axis=1, keepdims=True) * usual
    return np.asarray(np.log((counts + PSEUDO_COUNT) / (expected + PSEUDO_COUNT)))


def _vectors(space: Space, phrases: Sequence[str]) -> Array:
    rows = np.array(
        [space.vocabulary.find(phrase.partition(" ")[0]) for phrase in phrases], dtype=float
    )
    known = ~np.isnan(rows)
    vectors = space.vectors[np.where(known, rows, 0).astype(int)] * known[:, None]
    return unit((vectors - vectors.sum(axis=0) / max(known.sum(), 1)) * known[:, None])
