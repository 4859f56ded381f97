"""Assembles the role tables from the corpus evidence."""

from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from verbspace.arrays import Array, sigmoid
from verbspace.building.ids import Ids
from verbspace.building.progress import say, step
from verbspace.building.roles.association import masked_columns, plmi, ranked_rows
from verbspace.building.roles.blend import Blend
from verbspace.building.roles.constructions import is_presentable, own_forms
from verbspace.building.roles.distillation import Distiller
from verbspace.building.roles.evidence import Evidence
from verbspace.building.roles.lebani_lenci import published_models
from verbspace.building.roles.masked_model import MaskedModel
from verbspace.building.roles.verbs import choose_verbs
from verbspace.building.settings import RoleSettings
from verbspace.languages.base import Language
from verbspace.languages.narrative import Construction
from verbspace.languages.syntax import ROLES
from verbspace.semantics.roles.slots import FEATURE_ROLES, SlotRows
from verbspace.semantics.roles.tables import PHASES, UNKNOWN_PHASE, Features, RoleTables
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.spelling import spelling_index
from verbspace.semantics.space.words import Rankings, Words

PUBLISHED_FEATURES = 50
MAX_FILLERS = 200
MAX_SLOTS_OF_NOUN = 50
MIN_PHASE_VOTES, MIN_PHASE_SHARE = 3, 0.6


def role_tables(
    evidence: Evidence, space: Space, settings: RoleSettings, cache: Path
) -> RoleTables | None:
    language = space.vocabulary.language
    narrative = language.require_grammar().narrative()
    verbs = choose_verbs(language, evidence, settings.verbs, settings.min_uses)
    if not verbs:
        say(f"  no role tables: no verb occurs {settings.min_uses} times with a parse")
        return None
    lemmas = [verb.lemma for verb in verbs]
    words, distiller = Words.of(lemmas), None
    if settings.language_model:
        model = MaskedModel(settings.language_model, cache / "language-model")
        distiller = Distiller(language, model, verbs)
        distiller.prepare()
    constructions = Ids[Construction]()
    with step("weigh role features"):
        features = {"auto": _auto(Blend(evidence, lemmas, space, distiller), constructions)}
        features |= _published(language, evidence, words, settings, constructions)
    with step("weigh role fillers"):
        by_slot = evidence.fillers[evidence.rows(SlotRows(words, ROLES))]
        names = list(evidence.nouns)
        nouns = [i for i, noun in enumerate(names) if is_presentable(language, noun)]
        counts = by_slot[:, nouns]
        association = plmi(counts)
        fillers = _shipped(association, MAX_FILLERS)
        distilled = distiller.filler_space() if distiller else None
    return RoleTables(
        language_code=space.vocabulary.language_code,
        verbs=words,
        spelling=spelling_index(lemmas, language),
        occurrences=by_slot.sum(axis=1).astype(np.int32),
        constructions=Words.of(map(str, constructions)),
        glosses=Words.of(map(narrative.gloss, constructions)),
        features=features,
        nouns=Words.of(names[noun] for noun in nouns),
        fillers=fillers,
        filler_counts=_cells(counts, fillers).astype(np.int32),
        slots_of_nouns=_shipped(association.T, MAX_SLOTS_OF_NOUN),
        distilled=distilled,
    )


def _shipped(matrix: Any, limit: int) -> Rankings:
    """Scores keep about four digits, so that the file compresses."""
    ranked = ranked_rows(matrix, limit)
    fractions, exponents = np.frexp(ranked.scores)
    ranked.scores = np.ldexp((fractions * 4096).round() / 4096, exponents)
    return ranked


def _cells(matrix: Any, ranked: Rankings) -> Array:
    """The matrix's value at each entry of the rankings."""
    rows = np.repeat(np.arange(len(ranked.starts) - 1), np.diff(ranked.starts))
    return np.asarray(sparse.csr_array(matrix)[rows, ranked.ids]) if len(rows) else np.zeros(0)


def _auto(blend: Blend, constructions: Ids[Construction]) -> Features:
    by_role = [blend.ranked(role) for role in FEATURE_ROLES]
    lists = [ranked for roles in zip(*by_role, strict=True) for ranked in roles]
    ranked = Rankings.of(
        [(constructions[blend.constructions[column]], logit) for column, logit, _ in entries]
        for entries in lists
    )
    ranked.scores = sigmoid(ranked.scores).astype(np.float16)
    return Features(
        ranked, np.array([phase for entries in lists for *_, phase in entries], np.uint8)
    )


def _published(
    language: Language,
    evidence: Evidence,
    verbs: Words,
    settings: RoleSettings,
    constructions: Ids[Construction],
) -> dict[str, Features]:
    """Lebani and Lenci's three methods, without unpresentable words and the verb's own forms."""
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
        ranked = _shipped(masked_columns(scores - scores.multiply(own), shown), PUBLISHED_FEATURES)
        votes = np.array([_cells(order[targets], ranked) for order in orders]).reshape(
            len(PHASES), -1
        )
        most = votes.max(axis=0)
        clear = (most >= MIN_PHASE_VOTES) & (most >= MIN_PHASE_SHARE * votes.sum(axis=0))
        ranked.ids = constructions.of([named[slot] for slot in ranked.ids.tolist()])
        features[method] = Features(
            ranked, np.where(clear, votes.argmax(axis=0), UNKNOWN_PHASE).astype(np.uint8)
        )
    return features
