"""Russian syntax, for roles."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from verbspace.languages.ru import participants, quoting, word_lists
from verbspace.languages.ru.clauses import clauses
from verbspace.languages.ru.tagging import Tagger
from verbspace.languages.ru.trees import retagged, sentences_of
from verbspace.languages.syntax import PERSON, Clause, Extent, Grammar, NounKind, Sentence, Token

if TYPE_CHECKING:
    from spacy.tokens import Doc

    from verbspace.languages.ru.language import Russian

MODIFIERS = ("det", "amod", "nummod", "nummod:gov", "compound")
NAME_PARTS = ("flat", "flat:name")


class RussianGrammar(Grammar):
    copulas = ("быть",)
    person = "человек"
    precision = {
        "verb": 0.98,
        "agent": 0.81,
        "patient": 0.83,
        "recipient": 0.75,
        "instrument": 0.91,
        "location": 0.91,
    }

    def __init__(self, russian: "Russian") -> None:
        self.russian = russian
        self.tagger = Tagger(russian)

    def sentences(self, parse: "Doc") -> Iterable[Sentence]:
        return sentences_of(parse, self.tagger)

    def adopt(self, sentence: Sentence) -> Sentence:
        return retagged(sentence, self.tagger)

    def clauses(self, sentence: Sentence) -> Iterator[Clause]:
        return clauses(sentence)

    def phrase_extent(self, head: Token) -> Extent:
        first = last = head
        for word in reversed(head.dependents(*MODIFIERS)):
            if word.index == first.index - 1:
                first = word
        for word in head.dependents(*NAME_PARTS):
            if word.index == last.index + 1:
                last = word
        return first.start, last.end

    def is_quotable(self, text: str, sentence: Sentence) -> bool:
        return quoting.is_quotable(text, sentence)

    def is_name(self, token: Token) -> bool:
        return token.pos == "PROPN"

    def filler(self, head: Token) -> str:
        """An infinitive counts as itself."""
        return head.lemma if head.pos == "VERB" else participants.filler(head)

    def noun_for(self, head: Token) -> str | None:
        if head.pos == "NOUN":
            return head.lemma
        return self.person if participants.filler(head) == PERSON else None

    def is_common_word(self, word: str) -> bool:
        if word in word_lists.kinds():
            return True
        return len(word) > 2 and any(
            analysis.pos in ("NOUN", "VERB") and "Abbr" not in analysis.grammemes
            for analysis in self.russian.analyses(word)
        )

    def noun_kind(self, noun: str) -> NounKind | None:
        return "person" if noun == PERSON else word_lists.kinds().get(noun)
