"""The verbs that get role tables, and what the corpus says of their objects."""

from typing import NamedTuple

import numpy as np
import wordfreq

from verbspace.arrays import Array
from verbspace.building.roles.evidence import Evidence
from verbspace.languages.base import Language
from verbspace.languages.narrative import Patient
from verbspace.languages.syntax import NAME, PERSON, THING
from verbspace.semantics.roles.slots import Slot

MIN_TRANSITIVE_SHARE = 0.15
MIN_PERSONAL_SHARE = 0.12
MIN_PRONOUN_COMPANY = 0.2
MIN_PHRASAL_USES = 150


class Verb(NamedTuple):
    lemma: str
    patient: Patient


def choose_verbs(language: Language, evidence: Evidence, limit: int, min_uses: int) -> list[Verb]:
    """The commonest real verbs. An encyclopedia seldom says "tickle", so wordfreq has a say too."""
    narrative = language.require_grammar().narrative()
    uses = dict(zip(evidence.verbs, evidence.usage[:, 0].tolist(), strict=True))

    def is_verb(lemma: str) -> bool:
        verb, *particle = lemma.split()
        enough = uses[lemma] >= (MIN_PHRASAL_USES if particle else min_uses)
        return enough and len(verb) > 1 and verb in language.verb_lemmas(verb)

    def commonness(lemma: str) -> float:
        forms = [] if " " in lemma else narrative.verbal_forms(lemma)
        elsewhere = min((wordfreq.word_frequency(form, language.code) for form in forms), default=0)
        return float(uses[lemma] / total + 3 * elsewhere)

    total = 8 * sum(uses.values())  # about one word in eight is a verb
    lemmas = sorted(filter(is_verb, sorted(uses)), key=commonness, reverse=True)[:limit]
    patients = evidence.fillers[evidence.rows(Slot(lemma, "patient") for lemma in lemmas)]
    counts = patients.sum(axis=1)
    personal = patients @ personhood(evidence) / np.maximum(counts, 1) >= MIN_PERSONAL_SHARE
    return [
        Verb(lemma, None if count < MIN_TRANSITIVE_SHARE * uses[lemma] else kind)
        for lemma, count, kind in zip(
            lemmas, counts, np.where(personal, "person", "thing").tolist(), strict=True
        )
    ]


def personhood(evidence: Evidence) -> Array:
    """How far each filler is a person. A noun is, if it fills the slots that "he" and "she" do."""
    fillers, pronoun = evidence.fillers.astype(np.float32), evidence.nouns[PERSON]
    pronoun_shares = fillers[:, [pronoun]].toarray()[:, 0] / np.maximum(fillers.sum(axis=1), 1)
    company = fillers.T @ pronoun_shares / np.maximum(fillers.sum(axis=0), 1)
    people: Array = (company > MIN_PRONOUN_COMPANY).astype(np.float32)
    people[[pronoun, evidence.nouns[NAME], evidence.nouns[THING]]] = 1, 0.3, 0
    return people
