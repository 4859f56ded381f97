"""A language that has no package: each word is its own lemma, and none is known to be a verb."""

from collections.abc import Iterator, Sequence

from verbspace.languages.base import Language, Mention, Reading
from verbspace.languages.clues import ClueSet, letter_clues
from verbspace.languages.parser import Parser


class Generic(Language):
    def load(self) -> None:
        """It has no dictionary."""

    def in_dictionary(self, word: str) -> bool:
        return False

    def reading(self, word: str) -> Reading:
        return Reading(word, "X")

    def variants(self, word: str) -> Sequence[str]:
        return ()

    def forms(self, lemma: str) -> Sequence[str]:
        return (lemma,)

    def verb_lemmas(self, word: str) -> Sequence[str]:
        return ()

    def could_be_verb(self, word: str) -> bool:
        return word.isalpha()

    def dictionary_class(self, name: str, word: str) -> None:
        return None

    def dictionary_verbs(self) -> Sequence[str]:
        return ()

    def clue_sets(self) -> dict[str, ClueSet]:
        probes = ("a", "word", "uncharacteristically")
        return {"form": ClueSet(lambda word, _: letter_clues(word), probes)}

    def verb_mentions(self, text: str, parser: Parser | None) -> Iterator[Mention]:
        return self.word_mentions(text)
