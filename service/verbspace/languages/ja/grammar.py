"""Japanese syntax, for roles."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, cast

from verbspace.languages.ja.clauses import clauses
from verbspace.languages.ja.docs import make_doc
from verbspace.languages.ja.nouns import FORMAL, PEOPLE, Nouns
from verbspace.languages.ja.quotable import is_quotable
from verbspace.languages.ja.trees import TreeReader
from verbspace.languages.ja.valency import Valencies
from verbspace.languages.ja.words import WordReader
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

    from verbspace.languages.ja.language import Japanese

SCRAP = re.compile(r"[ぁ-ヺー]|[ -~]+")
KATAKANA = re.compile(r"[ァ-ヺー]+")


class JapaneseGrammar(Grammar):
    copulas = ()
    """だ and です are auxiliaries, and never a clause's verb."""
    person = "人"
    word_space = ""
    components = ("tok2vec", "parser")
    precision = {
        "verb": 0.98,
        "agent": 0.8,
        "patient": 0.91,
        "recipient": 0.92,
        "instrument": 0.67,
        "location": 0.93,
    }

    def __init__(self, japanese: "Japanese") -> None:
        self.japanese, self.nouns, self.valencies = japanese, Nouns(), Valencies(japanese)
        words = WordReader(japanese, self.nouns, self.valencies)
        self.trees = TreeReader(japanese.segmenter, words)

    def tokenized(self, pipeline: Any, text: str) -> "Doc":
        return make_doc(self.japanese.segmenter, pipeline.vocab, text)

    def sentences(self, parse: "Doc") -> Iterable[Sentence]:
        return self.trees.of_parse(parse)

    def adopt(self, sentence: Sentence) -> Sentence:
        return self.trees.of_treebank(sentence)

    def clauses(self, sentence: Sentence) -> Iterator[Clause]:
        return clauses(self.valencies, sentence)

    def phrase_extent(self, head: Token) -> Extent:
        determiners = (w for w in head.children if w.pos == "DET" and w.end == head.start)
        return next(determiners, head).start, head.end

    def is_quotable(self, text: str, sentence: Sentence) -> bool:
        return is_quotable(text, sentence)

    def is_name(self, token: Token) -> bool:
        return token.pos == "PROPN"

    def filler(self, head: Token) -> str:
        if head.pos == "PROPN":
            return NAME
        if head.pos == "NOUN" and head.lemma not in FORMAL:
            return head.lemma
        return PERSON if head.tag == "person" else THING

    def noun_for(self, head: Token) -> str | None:
        if head.pos == "NOUN" and head.lemma not in FORMAL:
            return head.lemma
        return self.person if head.tag == "person" else None

    def is_common_word(self, word: str) -> bool:
        if word in FORMAL or word in PEOPLE or SCRAP.fullmatch(word):
            return False
        if self.nouns.listed(word) or self.japanese.is_listed(word):
            return True
        if self._has_entry(word, "動詞") or (len(word) > 1 and self._has_entry(word, "普通名詞")):
            return True
        noun = word.removesuffix("する")
        if noun == word:
            return False
        is_loan = bool(KATAKANA.fullmatch(noun) and self.nouns.listed(noun))
        return is_loan or self._has_entry(noun, "副詞", "サ変可能", "サ変形状詞可能")

    def _has_entry(self, word: str, *tags: str) -> bool:
        entries = self.japanese.segmenter.dictionary.lookup(word)
        return any(tag in entry.part_of_speech() for entry in entries for tag in tags)

    def noun_kind(self, noun: str) -> NounKind | None:
        if noun == PERSON:
            return "person"
        listed = self.nouns.listed(noun)
        return cast(NounKind, listed.kind) if listed else None
