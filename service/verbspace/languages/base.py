"""What every language offers, with the behaviour of one that we know nothing about."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from verbspace.checksums import fingerprint

OTHER = "other"
POS_TAGS = (
    "X", "ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN",
    "NUM", "PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB",
)  # fmt: skip

INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))
WORD = re.compile(r"\w[\w\u0300-\u036f\u0900-\u0963]*(?:['-]\w+)*")

Shares = Mapping[str, float]
"""Labels and their probabilities."""

IsWord = Callable[[str], bool]


class ClueSet(NamedTuple):
    """What a classifier may read from a normalised word, with no dictionary label.

    Released weights depend on these strings, so new clues go into a new set.
    """

    read: Callable[[str, IsWord], list[str]]
    """Takes the word, and a test of whether another word is in the model's vocabulary."""
    probes: Sequence[str]
    """Words that between them reach every kind of clue."""
    tables: Sequence[Path] = ()
    """The shipped files that it reads."""

    def fingerprint(self) -> str:
        tests: list[IsWord] = [lambda _: False, lambda _: True, lambda word: len(word) % 2 == 0]
        clues = [sorted(self.read(word, test)) for word in self.probes for test in tests]
        return fingerprint(clues, self.tables)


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
    word: str
    certainty: float | None = 1.0
    """That it is a verb. None leaves that to the classifier."""
    leanings: tuple[str, ...] = ()
    """The labels that its context favours, where the word alone allows several."""


class Language:
    letters = re.compile(r"[^\W\d_]")
    legacy_encodings: tuple[str, ...] = ()
    """What Windows saves it in. With none listed, the encoding is detected."""
    facts: tuple[str, ...] = ()
    """The classes that its dictionary records."""
    lemma_keys = False
    """Whether its vectors usually stand under lemmas, so that a form has none of its own."""

    def __init__(self, code: str) -> None:
        self.code = code

    def load(self) -> None:
        """Opens the dictionaries now, so that forked workers share them."""

    def normalise(self, word: str) -> str:
        folded = unicodedata.normalize("NFKC", word).translate(INVISIBLE)
        return folded.strip().lower().replace("’", "'")

    def reading(self, word: str) -> Reading:
        """The likeliest lemma and part of speech of a normalised word."""
        return Reading(word, "X")

    def variants(self, word: str) -> Iterable[str]:
        """Other spellings of a normalised word, then its lemmas. Never a guess."""
        return ()

    def verb_lemmas(self, word: str) -> Sequence[str]:
        """The verbs that a normalised word may be a form of, likeliest first."""
        return ()

    def forms(self, lemma: str) -> Sequence[str]:
        return (lemma,)

    def tokenise(self, text: str, lemmas: bool) -> list[str]:
        return WORD.findall(self.normalise(text))

    def is_language_of(self, text: str) -> bool:
        letters = Language.letters.findall(text)
        return 2 * len(self.letters.findall(text)) >= len(letters)

    def in_dictionary(self, word: str) -> bool:
        return False

    def could_be_verb(self, word: str) -> bool:
        """By its shape alone."""
        return word.isalpha()

    def fact(self, name: str, word: str) -> Shares | None:
        """What the dictionary says of a normalised word, if anything."""
        return None

    def dictionary_verbs(self) -> Sequence[str]:
        return ()

    def coinages(self, name: str, words: Sequence[str]) -> Iterator[Example]:
        """Verbs that speakers could coin from these words, with the class they would have."""
        return iter(())

    def clue_sets(self) -> dict[str, ClueSet]:
        return {"form": ClueSet(self.clues, ("a", "word", "uncharacteristically"))}

    @cached_property
    def clue_fingerprints(self) -> dict[str, str]:
        return {name: clues.fingerprint() for name, clues in self.clue_sets().items()}

    def clues(self, word: str, knows: IsWord) -> list[str]:
        marked = f"<{word}>"
        edges = range(2, min(len(marked), 8) + 1)
        return [
            *(marked[:size] for size in edges),
            *(marked[-size:] for size in edges),
            *(word[start : start + 3] for start in range(1, len(word) - 3)),
        ]

    def mentions(self, text: str) -> Iterator[Mention]:
        return iter(())

    def word_mentions(self, text: str) -> Iterator[Mention]:
        """Every word, for classes that are not about verbs."""
        return (Mention(*match.span(), match.group(), None) for match in WORD.finditer(text))
