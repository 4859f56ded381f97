"""What a language supplies to say how participants are before, during and after an event."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple, Self

from verbspace.languages.syntax import PROPERTY, Sentence, Token

DOES, UNDERGOES, IS, HAS, NEEDS, GOES_TO = "sbj-1", "obj-1", "prd-1", "have", "need", "place"
"""The relations of constructions. The first three have Lebani and Lenci's names."""

RELATION_OF_ROLE = {"agent": DOES, "patient": UNDERGOES, PROPERTY: IS}

Timing = Literal["before", "during", "after"]
Patient = Literal["person", "thing"] | None
"""What a verb's patient usually is, if it has one."""


class Construction(NamedTuple):
    """One thing that can be said of a participant. `obj-1:release` is "is released"."""

    relation: str
    word: str

    @classmethod
    def parse(cls, written: str) -> Self:
        relation, _, word = written.partition(":")
        return cls(relation, word)

    def __str__(self) -> str:
        return f"{self.relation}:{self.word}"

    @property
    def head(self) -> str:
        """The word without its particle."""
        return self.word.partition(" ")[0]


class Narrative(ABC):
    empty_words: Collection[str]
    """Those that can be said of anyone, or that say nothing without a complement."""

    # Reading stories

    @abstractmethod
    def links(self, document: Sequence[Sentence]) -> Iterator[tuple[Token, Token]]:
        """Each mention that has an antecedent, with it."""

    @abstractmethod
    def timing(self, first: Token, second: Token) -> Timing:
        """When the event that is told first happened, relative to the other."""

    # Wording features

    @abstractmethod
    def gloss(self, construction: Construction) -> str: ...

    @abstractmethod
    def read_gloss(self, gloss: str) -> Construction:
        """The reverse of `gloss`, for the features that a list words itself."""

    @abstractmethod
    def stem(self, word: str) -> str: ...

    @abstractmethod
    def roots(self, word: str) -> tuple[str, ...]:
        """The stems of the verbs that it may derive from. Always as many of them."""

    @abstractmethod
    def worded_alike(self, construction: Construction) -> Collection[Construction]:
        """Itself, and any other with its gloss: "is tired" is a state, and a passive too."""

    @abstractmethod
    def result_states(self, lemma: str) -> Collection[str]:
        """The adjectives that the verb is made from, and makes true: "damp" for "dampen"."""

    # Asking a language model

    @abstractmethod
    def verbal_forms(self, lemma: str) -> Sequence[str]:
        """The forms that are seldom anything but this verb, and so show how common it is."""

    @abstractmethod
    def complete(self, template: str, lemma: str, patient: Patient) -> str:
        """A template of the language's `templates.toml` as a sentence about this verb."""

    @abstractmethod
    def read_blank(self, word: str, kind: str) -> Construction | None:
        """What a word in a blank of this kind says of the participant, if it can stand there."""
