"""The verbs that get role tables, and what the corpus says of their objects."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import wordfreq

from verbspace.arrays import Array, centred
from verbspace.building.roles.evidence import Evidence
from verbspace.languages.base import Language
from verbspace.languages.narrative import Patient
from verbspace.languages.syntax import NAME, PERSON, THING
from verbspace.semantics.roles.slots import Slot
from verbspace.semantics.space.search import Space

MIN_TRANSITIVE_SHARE = 0.15
MIN_PERSONAL_SHARE = 0.12
MIN_PRONOUN_COMPANY = 0.2
MIN_PHRASAL_USES = 150


class Verb(NamedTuple):
    lemma: str
    patient: Patient


def choose_verbs(
    language: Language, evidence: Evidence, limit: int, min_uses: int, listed: Iterable[str] = ()
) -> list[Verb]:
    """The commonest real verbs, then the rest of the listed ones.

    An encyclopedia seldom says "tickle", so wordfreq has a say too.
    """
    grammar, frequencies = language.require_grammar(), wordfreq.get_frequency_dict(language.code)
    uses = Counter(dict(zip(evidence.verbs, evidence.usage[:, 0].tolist(), strict=True)))

    def is_verb(lemma: str) -> bool:
        verb, *particle = lemma.split(" ")
        enough = uses[lemma] >= (MIN_PHRASAL_USES if particle else min_uses)
        return enough and len(verb) > 1 and verb in language.verb_lemmas(verb)

    def commonness(lemma: str) -> float:
        forms = grammar.narrative().verbal_forms(lemma) if grammar.has_narrative else [lemma]
        return uses[lemma] / total + 3 * min(frequencies.get(form, 0) for form in forms)

    total = 8 * uses.total()  # about one word in eight is a verb
    commonest = sorted(filter(is_verb, sorted(uses)), key=commonness, reverse=True)[:limit]
    lemmas = list(dict.fromkeys([*commonest, *listed]))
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


def verb_vectors(space: Space, verbs: Sequence[str]) -> Array:
    """Less what all verbs share. A phrasal verb has its head's, and an unknown one zeros."""
    rows = space.vocabulary.rows_found(verb.partition(" ")[0] for verb in verbs)
    return centred(space.vectors[rows] * (rows >= 0)[:, None])
