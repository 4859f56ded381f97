"""The verbs that get role tables, and what the corpus says of their objects."""

from dataclasses import dataclass
from functools import cached_property

import lemminflect
import numpy as np
import wordfreq

from verbspace.arrays import Array
from verbspace.building.roles.evidence import Evidence
from verbspace.building.roles.extraction import NAME, PERSON, THING
from verbspace.languages import language_of
from verbspace.languages.en.clauses import ROLES

MIN_TRANSITIVE_SHARE = 0.15
MIN_PERSONAL_SHARE = 0.12
MIN_PRONOUN_COMPANY = 0.2
MIN_PHRASAL_USES = 150
STAND_INS = {
    "person": {"obj": "him", "some": "someone", "others": "others", "them": "them"},
    "thing": {"obj": "it", "some": "something", "others": "things", "them": "it"},
    None: {"obj": "", "some": "", "others": "", "them": ""},
}


@dataclass(frozen=True)
class Verb:
    lemma: str
    uses: int
    patient: str | None
    """`person`, `thing`, or None for a verb that seldom has one."""

    @cached_property
    def _blanks(self) -> dict[str, str]:
        tags = {"base": "VB", "past": "VBD", "part": "VBN", "ing": "VBG"}
        forms = {blank: inflect(self.lemma, tag) for blank, tag in tags.items()}
        return forms | STAND_INS[self.patient]

    def complete(self, template: str) -> str:
        sentence = template.format(**self._blanks)
        if particle := self.lemma.partition(" ")[2]:  # "picked up him" is not English
            for pronoun in ("him", "it", "you"):
                sentence = sentence.replace(f" {particle} {pronoun}", f" {pronoun} {particle}")
        return " ".join(sentence.split()).replace(" .", ".").replace(" ,", ",")


def inflect(lemma: str, tag: str) -> str:
    verb, *particle = lemma.split()
    form = verb if tag == "VB" else next(iter(lemminflect.getInflection(verb, tag)), verb)
    return " ".join([form, *particle])


def choose_verbs(evidence: Evidence, limit: int, min_uses: int) -> list[Verb]:
    """The commonest real verbs. An encyclopedia seldom says "tickle", so wordfreq has a say too."""
    english = language_of("en")
    uses = dict(zip(evidence.verbs, evidence.usage[:, 0].tolist(), strict=True))

    def is_verb(lemma: str) -> bool:
        verb, *particle = lemma.split()
        enough = uses[lemma] >= (MIN_PHRASAL_USES if particle else min_uses)
        return enough and len(verb) > 1 and verb in english.verb_lemmas(verb)

    def commonness(lemma: str) -> float:
        forms = [] if " " in lemma else [inflect(lemma, tag) for tag in ("VBG", "VBD")]
        elsewhere = min((wordfreq.word_frequency(form, "en") for form in forms), default=0)
        return float(uses[lemma] / total + 3 * elsewhere)

    total = 8 * sum(uses.values())  # about one word in eight is a verb
    lemmas = sorted(filter(is_verb, sorted(uses)), key=commonness, reverse=True)[:limit]
    patients = evidence.fillers[evidence.slot_rows(lemmas, ROLES[1:2])]
    counts = patients.sum(axis=1)
    personal = patients @ personhood(evidence) / np.maximum(counts, 1) >= MIN_PERSONAL_SHARE
    return [
        Verb(lemma, uses[lemma], None if count < MIN_TRANSITIVE_SHARE * uses[lemma] else kind)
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
