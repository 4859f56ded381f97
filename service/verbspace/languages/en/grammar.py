"""English syntax, for roles."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from verbspace.languages.en import pronouns
from verbspace.languages.en.clauses import clauses
from verbspace.languages.en.tags import MORPHOLOGY_OF_TAG, tag_of
from verbspace.languages.en.trees import sentences_of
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


class EnglishGrammar(Grammar):
    copulas = ("be",)
    has_narrative = True
    person = "person"
    precision = {"verb": 0.97, "agent": 0.8, "patient": 0.88}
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

    def sentences(self, parse: "Doc") -> Iterable[Sentence]:
        return sentences_of(parse, self.english.lemma)

    def adopt(self, sentence: Sentence) -> Sentence:
        for token in sentence:
            if token.tag == "_":
                token.tag = tag_of(token.pos, token.morphology)
            token.morphology = token.morphology or MORPHOLOGY_OF_TAG.get(token.tag, frozenset())
        return sentence

    def clauses(self, sentence: Sentence) -> Iterator[Clause]:
        return clauses(sentence)

    def usage(self, clause: Clause) -> Iterator[str]:
        verb = clause.predicate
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
        return text[0].isupper() and text[-1] in ".!?"

    def noun_kind(self, noun: str) -> NounKind | None:
        return "person" if noun in (PERSON, self.person) else None

    def is_name(self, token: Token) -> bool:
        return token.index > 0 and token.form[0].isupper()

    def filler(self, head: Token) -> str:
        if head.pos == "NOUN" and not self.is_name(head):
            return head.lemma
        if pronouns.free_referent(head.form.lower()) not in (None, "it", "they"):
            return PERSON
        return NAME if head.pos in ("NOUN", "PROPN") else THING

    def noun_for(self, head: Token) -> str | None:
        if pronouns.free_referent(head.lemma) not in (None, "it", pronouns.ANYONE):
            return self.person
        return head.lemma if head.pos == "NOUN" else None

    def is_common_word(self, word: str) -> bool:
        spelt_out = len(word) > 1 and word.isalpha()
        return spelt_out and self.english.reading(word).pos not in ("X", "PROPN")

    def narrative(self) -> Narrative:
        from verbspace.languages.en.narrative import EnglishNarrative

        return EnglishNarrative(self.english)
