"""English syntax, for roles."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from verbspace.languages.en.clauses import clauses
from verbspace.languages.en.nouns import (
    BROAD_KINDS,
    PEOPLE,
    PLURALS,
    STAND_INS,
    THINGS,
    headword,
    noun_kinds,
)
from verbspace.languages.en.quotable import is_quotable
from verbspace.languages.en.surface import lemma_of, surface_clause
from verbspace.languages.en.tags import MORPHOLOGY_OF_TAG, tag_of
from verbspace.languages.en.trees import Trees
from verbspace.languages.narrative import Narrative
from verbspace.languages.syntax import (
    NAME,
    PERSON,
    THING,
    Clause,
    Extent,
    Grammar,
    NounKind,
    Sentence,
    Token,
)

if TYPE_CHECKING:
    from spacy.tokens import Doc

    from verbspace.languages.en.language import English

MODIFIERS = ("det", "amod", "compound", "nummod", "nmod:poss")
NATIONALITY_ENDINGS = ("ese", "ish", "an", "ch")
FORMAL_NOUNS = THINGS | STAND_INS | {"thing", "lot", "kind", "sort", "bit", "plenty"}


class EnglishGrammar(Grammar):
    copulas = ("be",)
    has_narrative = True
    person = "person"
    precision = {
        "verb": 0.97,
        "agent": 0.87,
        "patient": 0.9,
        "recipient": 0.85,
        "instrument": 0.83,  # four of four, counted as five of six
        "location": 0.68,
    }
    traits = (
        "object",
        "passive",
        "clause",
        "progressive",
        "present",
        "past",
        "imperative",
        "manner",
    )

    def __init__(self, english: "English") -> None:
        self.english = english
        self._trees = Trees(english.lemma)
        self._may_be_lower_case = lru_cache(50_000)(self._is_lower_case_word)

    def sentences(self, parse: "Doc") -> Iterable[Sentence]:
        return self._trees.sentences(parse)

    def adopt(self, sentence: Sentence) -> Sentence:
        for token in sentence:
            if token.tag == "_":
                token.tag = tag_of(token.pos, token.morphology)
            token.morphology = token.morphology or MORPHOLOGY_OF_TAG.get(token.tag, frozenset())
            spelling = token.form.lower() if token.pos == "PRON" else token.lemma
            token.lemma = self.english.lemma(spelling, token.pos, False)
        return sentence

    def clauses(self, sentence: Sentence) -> Iterator[Clause]:
        return clauses(sentence)

    def usage(self, clause: Clause) -> Iterator[str]:
        verb = clause.predicate
        # Only the clause itself knows the object of `look after`.
        if clause.lemma == lemma_of(verb):
            clause = surface_clause(verb)
        if clause.passive:
            yield "passive"
        elif any(role == "patient" for role, *_ in clause.arguments):
            yield "object"
        if verb.governs("ccomp") or verb.governs("xcomp"):
            yield "clause"
        if verb.tag == "VBG" and verb.governs("aux", "be"):
            yield "progressive"
        if verb.tag in ("VBZ", "VBP"):
            yield "present"
        if verb.tag == "VBD":
            yield "past"
        if verb.tag == "VB" and verb.index == 0:
            yield "imperative"
        if any(adverb.form.endswith("ly") for adverb in verb.dependents("advmod")):
            yield "manner"

    def phrase_extent(self, head: Token) -> Extent:
        first = head
        while before := [word for word in first.dependents(*MODIFIERS) if word.index < first.index]:
            first = before[0]
        return first.start, head.end

    def is_quotable(self, text: str, sentence: Sentence) -> bool:
        return is_quotable(text, sentence, self._may_be_lower_case)

    def _is_lower_case_word(self, form: str) -> bool:
        """Some texts have lost their capitals: "popular in japan"."""
        english = self.english
        nationality = form in english.group_words and form.endswith(NATIONALITY_ENDINGS)
        is_name = nationality or all(pos == "PROPN" for _, pos in english.readings(form))
        return english.in_dictionary(form) and not is_name

    def noun_kind(self, noun: str) -> NounKind | None:
        kinds = noun_kinds().get(self.person if noun == PERSON else noun)
        return BROAD_KINDS[kinds[0]] if kinds else None

    def is_name(self, token: Token) -> bool:
        return token.index > 0 and token.form[0].isupper()

    def filler(self, head: Token) -> str:
        if head.lemma in PEOPLE and head.pos != "PROPN":
            return PERSON
        if head.lemma in THINGS or head.lemma in STAND_INS:
            return THING
        if head.pos == "NOUN" and not self.is_name(head):
            return headword(head)
        return NAME if head.pos in ("NOUN", "PROPN") else THING

    def noun_for(self, head: Token) -> str | None:
        if head.pos != "PROPN" and (head.lemma in PEOPLE or head.lemma in PLURALS):
            return self.person
        vague = head.lemma in THINGS or head.lemma in STAND_INS
        return headword(head) if head.pos == "NOUN" and not vague else None

    def is_common_word(self, word: str) -> bool:
        spelt_out = len(word) > 1 and word.isalpha() and word not in FORMAL_NOUNS
        # Not by its usual reading: an encyclopedia has "Street" more often than "street".
        tags = [pos for _, pos in self.english.readings(word)]
        return spelt_out and tags[:1] != ["NUM"] and not {"X", "PROPN"}.issuperset(tags)

    def narrative(self) -> Narrative:
        from verbspace.languages.en.narrative import EnglishNarrative

        return EnglishNarrative(self.english)
