"""Which verbs and constructions are each other's opposites, by the language's lists."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from verbspace.building.roles.features.constructions import ones_at
from verbspace.building.roles.features.inventory import Inventory
from verbspace.readers.word_lists import read_pairs
from verbspace.shipped import SHIPPED


class Opposites:
    def __init__(self, inventory: Inventory) -> None:
        language, self._antonyms = inventory.language, defaultdict[str, set[str]](set)
        for path in sorted((SHIPPED / language.code).glob("*antonyms.tsv")):
            for word, other in read_pairs(path, language, "word", "antonym"):
                self._antonyms[word].add(other)
                self._antonyms[other].add(word)
        verbs = [{verb} for verb in inventory.verbs]
        words = [
            {alike.word for alike in inventory.narrative.worded_alike(construction)}
            for construction in inventory.constructions
        ]
        self.verbs = self._pairs(verbs, verbs)
        self.constructions = self._pairs(words, words)
        results = [{*inventory.narrative.result_states(verb)} for verb in inventory.verbs]
        self.undoing = self._pairs(verbs, words)
        """[verbs, constructions]: "melt" and "is frozen"."""
        self.start_states = self._pairs(results, words)
        """[verbs, constructions]: "dampen" and "is dry"."""
        self.end_states = self._pairs([self._of_any(states) for states in results], words)
        """The opposites of those: "is damp" and "is wet"."""

    def _of_any(self, words: set[str]) -> set[str]:
        return {other for word in words for other in self._antonyms[word]}

    def _pairs(self, rows: Sequence[set[str]], columns: Sequence[set[str]]) -> Any:
        places = defaultdict(list)
        for column, words in enumerate(columns):
            for word in words:
                places[word].append(column)
        cells = {
            (row, column)
            for row, words in enumerate(rows)
            for other in self._of_any(words)
            for column in places[other]
        }
        return ones_at(sorted(cells), (len(rows), len(columns)))
