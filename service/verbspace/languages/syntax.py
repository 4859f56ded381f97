"""Dependency trees in Universal Dependencies terms, and the grammar that reads their clauses."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, cast, get_args

if TYPE_CHECKING:
    from spacy.tokens import Doc

    from verbspace.languages.narrative import Narrative

ROLES = ("agent", "patient", "recipient", "instrument", "location")
PROPERTY = "property"
"""The role of what an adjective or a noun is said of, as "letter" in "the letter is famous"."""

PERSON, NAME, THING = "<person>", "<name>", "<thing>"
"""The fillers that pronouns and names count as."""

NounKind = Literal["person", "animal", "group", "place", "tool", "thing", "time", "abstract"]
NOUN_KINDS: tuple[NounKind, ...] = get_args(NounKind)
Extent = tuple[int, int]
"""Offsets in the text that was parsed."""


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


class Argument(NamedTuple):
    role: str | None
    """None for a complement that has none of ours, as "luck" in "depend on luck"."""
    head: Token
    marker: str | None = None
    """Its case, preposition or particle, as the active verb takes it. A plain subject has none."""


class Clause(NamedTuple):
    predicate: Token
    lemma: str
    """With its particle, if it has one: `pick up`."""
    arguments: list[Argument]
    passive: bool
    negated: bool


class Grammar(ABC):
    """What a language supplies for roles: trees from its parser, and clauses from trees."""

    copulas: Collection[str]
    """The verbs that give no roles."""
    person: str
    """The noun for any person."""
    precision: Mapping[str, float]
    """How often its parser is right about a verb and about each role, on a treebank."""
    traits: tuple[str, ...] = ()
    """The ways of using a verb that `usage` can name."""
    has_narrative = False
    word_space = " "
    """What its parser expects between words."""
    components: tuple[str, ...] = ("tok2vec", "tagger", "morphologizer", "parser")
    """Those of a spaCy pipeline that it needs."""

    def tokenized(self, pipeline: Any, text: str) -> "Doc":
        return cast("Doc", pipeline.make_doc(text))

    @abstractmethod
    def sentences(self, parse: "Doc") -> Iterable[Sentence]:
        """The parser's output as our tokens."""

    @abstractmethod
    def adopt(self, sentence: Sentence) -> Sentence:
        """A treebank's sentence, with what the clause reader needs and the treebank lacks."""

    @abstractmethod
    def clauses(self, sentence: Sentence) -> Iterator[Clause]: ...

    def usage(self, clause: Clause) -> Iterable[str]:
        """The traits that a verb shows in its clause."""
        return ()

    def verb_extent(self, clause: Clause) -> Extent:
        return clause.predicate.start, clause.predicate.end

    @abstractmethod
    def phrase_extent(self, head: Token) -> Extent:
        """A participant's noun, with the words that belong closely to it."""

    @abstractmethod
    def is_quotable(self, text: str, sentence: Sentence) -> bool:
        """Whether it is a whole sentence of today's language that can be read by itself."""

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
    def noun_kind(self, noun: str) -> NounKind | None:
        """Of a filler's main sense, if it is known."""

    def narrative(self) -> "Narrative":
        """Only with `has_narrative`. Only the build asks, so its libraries may be imported then."""
        raise NotImplementedError
