"""What a language's package supplies."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from verbspace.errors import MissingFeature
from verbspace.languages.clues import ClueSet, IsWord
from verbspace.languages.draft import Draft
from verbspace.languages.pairing import Pairing
from verbspace.languages.parser import Parser
from verbspace.languages.syntax import Grammar
from verbspace.shipped import SHIPPED, shipped_lines

OTHER = "other"
MIXED = ("biaspectual", "both")
"""The labels of verbs that have one class in some uses, and another in others."""
POS_TAGS = (
    "X", "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN",
    "NUM", "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB",
)  # fmt: skip

INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))
WORD = re.compile(r"\w[\w\u0300-\u036f\u0900-\u0963]*(?:['-]\w+)*")

Probabilities = Mapping[str, float]
"""By label."""


class Reading(NamedTuple):
    lemma: str
    pos: str


class Example(NamedTuple):
    word: str
    lemma: str
    label: str


class Mention(NamedTuple):
    """A verb in running text."""

    start: int
    end: int
    words: Mapping[str, float]
    """What to look it up as, likeliest first, with shares that add up to 1."""
    certainty: float | None = 1.0
    """That it is a verb. None leaves that to the classifier."""
    clues: Callable[[], list[str]] = list
    """Names what its context shows. Called only if its class is in question."""
    ruled_out: frozenset[str] = frozenset()
    """Labels that its lemma can have, but not in this form."""


class VerbForm(NamedTuple):
    lemma: str
    voice: str | None = None


class Language(ABC):
    """Methods take a normalised word unless they say otherwise."""

    letters = re.compile(r"[^\W\d_]")
    word_space = " "
    """What stands between the words of a phrase."""
    legacy_encodings: tuple[str, ...] = ()
    """What Windows saves it in, then older systems. With none, any encoding may be detected."""
    dictionary_classes: Mapping[str, Sequence[str]] = {}
    """The classes that its dictionary records, with their labels."""
    paired_by: str | None = None
    """The class whose members have partners, which `pairing` proposes."""
    lemma_keys = False
    """Whether its vectors usually stand under lemmas, so that a form has none of its own."""
    grammar: Grammar | None = None
    """Roles need one."""
    parses_for_verbs = False
    """Whether `verb_mentions` needs the model's parser."""
    sample_verb = ""
    """For the examples that `serve` prints."""

    def __init__(self, code: str) -> None:
        self.code = code

    def require_grammar(self) -> Grammar:
        if self.grammar is None:
            raise MissingFeature("layer", "roles")
        return self.grammar

    # Spelling

    def clean(self, typed: str) -> str:
        """Without what nobody means by a spelling: outer spaces, width, invisible characters."""
        return unicodedata.normalize("NFKC", typed).translate(INVISIBLE).strip().replace("’", "'")

    def fold(self, cleaned: str) -> str:
        """Without the distinctions that writers often ignore, such as case."""
        return cleaned.lower()

    def normalise(self, typed: str) -> str:
        return self.fold(self.clean(typed))

    def sound(self, word: str) -> str:
        """Shared by spellings that a writer could confuse."""
        return word

    def parts(self, word: str) -> Sequence[str]:
        """The words that a phrase or a compound is made of."""
        return re.findall(r"[^\s_\-‐–]+", word)

    # The dictionary

    @abstractmethod
    def load(self) -> None:
        """Opens the dictionaries now, so that forked workers share them."""

    @abstractmethod
    def in_dictionary(self, word: str) -> bool: ...

    @abstractmethod
    def reading(self, word: str) -> Reading:
        """The likeliest lemma and part of speech."""

    @abstractmethod
    def variants(self, word: str) -> Iterable[str]:
        """Its other spellings, then its lemmas. Never a guess."""

    @abstractmethod
    def forms(self, lemma: str) -> Sequence[str]: ...

    def names_group(self, word: str) -> bool:
        """Whether it is a word for a group of people, which no role may be said to favour."""
        return word in self.group_words or self.reading(word).lemma in self.group_words

    def has_plain_sense(self, word: str) -> bool:
        """Whether a word for a group also names a thing, as "blinds" and "whites" do."""
        return any(map(self.group_words.get, (word, self.reading(word).lemma)))

    @cached_property
    def group_words(self) -> dict[str, bool]:
        """Each with whether it has a plain sense too, which its list marks with `?`."""
        name = f"{self.code}/identity-terms.txt"
        words = " ".join(shipped_lines(name)).split() if (SHIPPED / name).exists() else []
        return {word.removesuffix("?"): word.endswith("?") for word in words}

    # Verbs

    @abstractmethod
    def verb_lemmas(self, word: str) -> Sequence[str]:
        """The verbs that it may be a form of, likeliest first."""

    def verb_spelling(self, typed: str) -> str:
        """Normalised, but with any marks that tell verbs apart.

        `verb_keys`, `verb_form` and `dictionary_class` take this too.
        """
        return self.normalise(typed)

    def as_verb(self, typed: str) -> str:
        """The verb that a word stands for where nothing but a verb can be meant."""
        return typed

    def verb_keys(self, word: str) -> Sequence[str]:
        """What a list may call the one verb that is meant, best first. All verb tables use this."""
        return (word, *self.verb_lemmas(word)[:1])

    def keys_of_lemma(self, lemma: str) -> Sequence[str]:
        """`verb_keys` for what is known to be a lemma, though it may look like another's form."""
        return self.verb_keys(lemma)

    def verb_form(self, word: str, listed_as: str | None = None) -> VerbForm:
        """`listed_as` is the one of its keys that a list has."""
        return VerbForm(listed_as or next(iter(self.verb_lemmas(word)), word))

    def new_verb(self, word: str, knows: IsWord) -> str | None:
        """The lemma of a form that the dictionary lacks, unless it seems to be no verb's.

        `knows` tells which other forms are in use.
        """
        return self.verb_form(word).lemma if self.could_be_verb(word) else None

    def family(self, lemma: str) -> str:
        """Shared by verbs that give away each other's class, and so are held out together."""
        return lemma

    @abstractmethod
    def could_be_verb(self, word: str) -> bool:
        """By its shape alone."""

    @abstractmethod
    def dictionary_class(self, name: str, word: str) -> Probabilities | None:
        """What the dictionary says of it, if anything."""

    @abstractmethod
    def dictionary_verbs(self) -> Sequence[str]:
        """The lemmas that the dictionary gives a class."""

    def coinages(self, name: str, words: Sequence[str]) -> Iterable[Example]:
        """Verbs that speakers could coin from these words, if a rule gives their class."""
        return ()

    def pairing(self) -> Pairing:
        """The verbs that could be partners. Only a language with `paired_by` has it."""
        raise NotImplementedError

    @abstractmethod
    def clue_sets(self) -> dict[str, ClueSet]: ...

    @cached_property
    def clue_fingerprints(self) -> dict[str, str]:
        return {name: clues.fingerprint() for name, clues in self.clue_sets().items()}

    # Running text, as it was typed

    def tokenise(self, text: str, lemmas: bool) -> list[str]:
        return WORD.findall(self.normalise(text))

    def is_language_of(self, text: str) -> bool:
        letters = Language.letters.findall(text)
        return 2 * len(self.letters.findall(text)) >= len(letters)

    def tidy(self, draft: Draft) -> None:  # noqa: B027
        """Mends what only this language's texts suffer from."""

    @abstractmethod
    def verb_mentions(self, text: str, parser: Parser | None) -> Iterator[Mention]:
        """`parser` is the model's, if it has one."""

    def word_mentions(self, text: str) -> Iterator[Mention]:
        """Every word, for classes that are not about verbs."""
        return (Mention(*match.span(), {match[0]: 1.0}, None) for match in WORD.finditer(text))
