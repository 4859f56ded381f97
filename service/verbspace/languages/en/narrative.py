"""How English tells of events, and words what their participants are like."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

import lemminflect
from Stemmer import Stemmer

from verbspace.languages.en import coreference
from verbspace.languages.en.timing import timing
from verbspace.languages.narrative import (
    DOES,
    GOES_TO,
    HAS,
    IS,
    NEEDS,
    UNDERGOES,
    Construction,
    Narrative,
    Patient,
    Timing,
)
from verbspace.languages.syntax import Sentence, Token

if TYPE_CHECKING:
    from verbspace.languages.en.language import English

stem = cache(Stemmer("english").stemWord)

EMPTY = frozenset(
    (
        "be have do get go come make take give put let say seem become keep begin start"
        " continue try use turn set tend happen include involve able unable likely such same"
        " other own more less most much many sure good well better very thing way one someone"
        " something kind sort lot next last first due"
    ).split()
)
NOMINAL_RELATIONS = {"has": HAS, "needs": NEEDS, "goes to": GOES_TO, "is a": IS, "is an": IS}
NOMINAL_GLOSS = re.compile(rf"(?P<verb>{'|'.join(NOMINAL_RELATIONS)}) (?:an? |the )?(?P<noun>.+)")
CAUSATIVE = re.compile(r"(?P<base>.{3,})(?:en|ify|ize)|en(?P<prefixed>.{3,})")
IRREGULAR_STATES = {
    "lengthen": "long",
    "strengthen": "strong",
    "heighten": "high",
    "heat": "hot",
    "fill": "full",
    "clarify": "clear",
    "liquefy": "liquid",
    "stabilize": "stable",
    "beautify": "beautiful",
}
PREPOSITIONS = frozenset("across after at for into to with".split())
"""They stay before a pronoun, where a particle would follow it."""
STAND_INS: dict[Patient, dict[str, str]] = {
    "person": {"obj": "him", "them": "them"},
    "thing": {"obj": "it", "them": "it"},
    None: {"obj": "", "them": ""},
}


class EnglishNarrative(Narrative):
    empty_words = EMPTY

    def __init__(self, english: "English") -> None:
        self.english = english

    def links(self, document: Sequence[Sentence]) -> Iterator[tuple[Token, Token]]:
        return coreference.links(document)

    def timing(self, first: Token, second: Token) -> Timing:
        return timing(first, second)

    def gloss(self, construction: Construction) -> str:
        relation, word = construction
        if relation == DOES:
            return inflect(word, "VBZ")
        if relation == UNDERGOES:
            return f"is {inflect(word, 'VBN')}"
        if self.english.reading(word).pos == "NOUN":
            return f"is {'an' if word[0] in 'aeiou' else 'a'} {word}"
        return f"is {word}"

    def read_gloss(self, gloss: str) -> Construction:
        if said := NOMINAL_GLOSS.fullmatch(gloss):
            return Construction(NOMINAL_RELATIONS[said["verb"]], said["noun"])
        first, *rest = gloss.removeprefix("is ").split()
        verb = next((lemma for lemma in self.english.verb_lemmas(first) if lemma != first), first)
        if not gloss.startswith("is "):
            return Construction(DOES, " ".join([verb, *rest]))
        usual = self.english.reading(first).pos
        if (usual == "VERB" or rest) and not first.endswith("ing"):
            return Construction(UNDERGOES, " ".join([verb, *rest]))
        return Construction(IS, " ".join([first, *rest]))

    def stem(self, word: str) -> str:
        return str(stem(word))

    def roots(self, word: str) -> tuple[str, ...]:
        lemma = next(iter(self.english.verb_lemmas(word)), word)
        derived_from = word.removeprefix("re").removesuffix("er").removesuffix("or")
        return stem(word), stem(lemma), stem(derived_from)

    def worded_alike(self, construction: Construction) -> Collection[Construction]:
        relation, word = construction
        if relation == UNDERGOES:
            return {construction, Construction(IS, inflect(word, "VBN"))}
        verbs = self.english.verb_lemmas(word) if relation == IS else ()
        passives = (verb for verb in verbs if inflect(verb, "VBN") == word)
        return {construction, *(Construction(UNDERGOES, verb) for verb in passives)}

    def result_states(self, lemma: str) -> Collection[str]:
        verb = lemma.partition(" ")[0]
        bases = {verb, IRREGULAR_STATES.get(verb, verb)}
        if made := CAUSATIVE.fullmatch(verb):
            base = made["base"] or made["prefixed"]
            bases |= {base, f"{base}e", re.sub(r"(.)\1$", r"\1", base)}  # dampen, widen, flatten
        return {base for base in bases if self.english.reading(base).pos == "ADJ"}

    def verbal_forms(self, lemma: str) -> Sequence[str]:
        return [inflect(lemma, tag) for tag in ("VBG", "VBD")]

    def complete(self, template: str, lemma: str, patient: Patient) -> str:
        tags = {"base": "VB", "past": "VBD", "part": "VBN", "ing": "VBG"}
        forms = {blank: inflect(lemma, tag) for blank, tag in tags.items()}
        sentence = template.format(**forms, **STAND_INS[patient])
        particle = lemma.partition(" ")[2]
        if particle and PREPOSITIONS.isdisjoint(particle.split()):  # not "picked up him"
            for pronoun in ("him", "it", "them"):
                sentence = sentence.replace(f" {particle} {pronoun}", f" {pronoun} {particle}")
        return " ".join(sentence.split()).replace(" .", ".").replace(" ,", ",")

    def read_blank(self, word: str, kind: str) -> Construction | None:
        readings = self.english.readings(word)
        if not readings or len(word) < 3:
            return None
        usual, tags = readings[0], [reading.pos for reading in readings]
        verb = next(iter(self.english.verb_lemmas(word)), None)
        if kind == "state" and usual.pos == "ADJ":
            return Construction(IS, usual.lemma)
        if kind == "state" and usual.pos == "VERB" and "ADJ" in tags[:2] and word.endswith("ed"):
            return Construction(IS, word)
        if kind == "state" and verb and word != verb and inflect(verb, "VBN") == word:
            return Construction(UNDERGOES, verb)
        if kind == "action" and verb and "VERB" in tags[:2] and usual.pos in ("VERB", "NOUN"):
            return Construction(DOES, verb)
        if kind == "filler" and usual.pos == "NOUN":
            return Construction(kind, usual.lemma)
        return None


@cache
def inflect(lemma: str, tag: str) -> str:
    verb, *particle = lemma.split()
    form = verb if tag == "VB" else next(iter(lemminflect.getInflection(verb, tag)), verb)
    return " ".join([form, *particle])
