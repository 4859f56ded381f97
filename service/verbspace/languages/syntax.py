"""Dependency trees in Universal Dependencies terms, and the grammar that reads their clauses."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from spacy.tokens import Doc

    from verbspace.languages.narrative import Narrative

ROLES = ("agent", "patient", "recipient", "instrument", "location")
PROPERTY = "property"
"""The role of what an adjective or a noun is said of, as "letter" in "the letter is famous"."""

PERSON, NAME, THING = "<person>", "<name>", "<thing>"
"""The fillers that pronouns and names count as."""


@dataclass(slots=True, eq=False)
class Token:
    index: int
    """Position in its sentence."""
    form: str
    lemma: str
    pos: str
    morphology: frozenset[str]
    """Such as `Tense=Past`."""
    tag: str
    """The parser's or the treebank's own. Only the language's package reads it."""
    relation: str
    head: "Token | None" = field(default=None, repr=False)
    children: list["Token"] = field(default_factory=list, repr=False)
    start: int = 0
    """Offset in the text that was parsed."""
    entity: str | None = None
    """Shared by the heads of mentions that corefer."""

    @property
    def end(self) -> int:
        return self.start + len(self.form)

    def dependents(self, *relations: str) -> list["Token"]:
        return [child for child in self.children if child.relation in relations]

    def governs(self, relation: str, *lemmas: str) -> bool:
        return any(
            child.relation == relation and (not lemmas or child.lemma in lemmas)
            for child in self.children
        )


Sentence = list[Token]


def link_children(sentence: Sentence) -> Sentence:
    for token in sentence:
        if token.head is not None:
            token.head.children.append(token)
    return sentence


class Clause(NamedTuple):
    predicate: Token
    lemma: str
    """With its particle, if it has one: `pick up`."""
    arguments: list[tuple[str, Token]]
    """Each role, with the head of a phrase that has it."""
    passive: bool
    negated: bool


class Grammar(ABC):
    """What a language supplies for roles: trees from its parser, and clauses from trees."""

    copula: str
    """The verb that gives no roles."""
    person: str
    """The noun for any person."""
    precision: Mapping[str, float]
    """How often its parser is right about a verb and about each role, on a treebank."""
    traits: tuple[str, ...]
    """The ways of using a verb that `usage` can name."""

    @abstractmethod
    def sentences(self, parse: "Doc") -> Iterable[Sentence]:
        """The parser's output as our tokens."""

    @abstractmethod
    def adopt(self, sentence: Sentence) -> Sentence:
        """A treebank's sentence, with what the clause reader needs and the treebank lacks."""

    @abstractmethod
    def clauses(self, sentence: Sentence) -> Iterator[Clause]: ...

    @abstractmethod
    def usage(self, clause: Clause) -> Iterable[str]:
        """The traits that a verb shows in its clause."""

    @abstractmethod
    def phrase_start(self, head: Token) -> int:
        """The offset at which a participant's phrase begins."""

    @abstractmethod
    def is_name(self, token: Token) -> bool: ...

    @abstractmethod
    def filler(self, head: Token) -> str:
        """What a participant is counted as: its lemma, or PERSON, NAME or THING."""

    @abstractmethod
    def noun_for(self, head: Token) -> str | None:
        """The common noun by which a participant's fit is judged, if one stands for it."""

    @abstractmethod
    def is_common_word(self, word: str) -> bool:
        """Whether a lemma is a real word, and no name."""

    @abstractmethod
    def narrative(self) -> "Narrative":
        """Only the build asks for it, so its libraries may be imported then."""
