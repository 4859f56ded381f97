"""English, from a lexicon of forms and the usage counts of its verbs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from verbspace.languages.base import OTHER, WORD, ClueSet, IsWord, Language, Reading, Shares
from verbspace.languages.usage import usage_clues
from verbspace.shipped import SHIPPED, shipped_table

BRITISH = [
    (re.compile(r"(?<=\w{3})([iy])s(?=e[dsr]?s?$|ing$|ations?$)"), r"\1z"),
    (re.compile(r"(?<=\w{3})our"), "or"),
    (re.compile(r"(?<=\w{2}[bt])re(?=s?$)"), "er"),
    (re.compile(r"^practis"), "practic"),
    (re.compile(r"^(lic|def|off)ence"), r"\1ense"),
    (re.compile(r"^(enro|fulfi|disti|insti|appa)l(?=s?$)"), r"\1ll"),
]
# Words that English text has plenty of, and that its neighbours in the Latin script do not.
FUNCTION_WORDS = frozenset(
    (
        "the of and to is was that it for with he she they you we this his her be are were at"
        " by from not have has had"
    ).split()
)
FOREIGN_SHARE = 0.4


class English(Language):
    letters = re.compile(r"[A-Za-z]")
    legacy_encodings = ("cp1252",)
    facts = ("aspect", "transitivity")

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.lemma = lru_cache(maxsize=100_000)(self._lemma)

    @cached_property
    def lexicon(self) -> dict[str, str]:
        """A form to its readings, commonest first: `VERB see<TAB>NOUN saw`."""
        return shipped_table("en/lexicon.tsv.xz")

    @cached_property
    def usage(self) -> dict[str, str]:
        return shipped_table("en/usage.tsv.xz")

    @cached_property
    def _verb_forms(self) -> dict[str, list[str]]:
        forms = defaultdict(list)
        for word in self.lexicon:
            for lemma in self.verb_lemmas(word)[:1]:
                forms[lemma].append(word)
        return dict(forms)

    def load(self) -> None:
        _ = self.lexicon, self.usage

    def readings(self, word: str) -> list[Reading]:
        row = self.lexicon.get(word)
        pairs = (reading.split(" ", 1) for reading in row.split("\t")) if row else ()
        return [Reading(lemma, pos) for pos, lemma in pairs]

    def reading(self, word: str) -> Reading:
        return next(iter(self.readings(word)), Reading(word, "X"))

    def _lemma(self, word: str, pos: str, inflected: bool) -> str:
        """The American spelling of a tagged word's lemma."""
        lemmas = [lemma for lemma, tag in self.readings(word) if tag == pos] if inflected else []
        lemma = next((lemma for lemma in lemmas if lemma != word), word)
        return next((w for w in respellings(lemma) if Reading(w, pos) in self.readings(w)), lemma)

    def variants(self, word: str) -> Iterator[str]:
        spellings = [word, *respellings(word)]
        yield from spellings[1:]
        for spelling in spellings:
            yield from (lemma for lemma, _ in self.readings(spelling))

    def verb_lemmas(self, word: str) -> Sequence[str]:
        spellings = [*respellings(word), word]
        readings = (reading for spelling in spellings for reading in self.readings(spelling))
        return [lemma for lemma, pos in readings if pos in ("VERB", "AUX")]

    def forms(self, lemma: str) -> Sequence[str]:
        return self._verb_forms.get(lemma, [lemma])

    def tokenise(self, text: str, lemmas: bool) -> list[str]:
        words = super().tokenise(text, lemmas)
        return [self.reading(word).lemma for word in words] if lemmas else words

    def is_language_of(self, text: str) -> bool:
        words = [word for word in WORD.findall(text) if word.isalpha() and word.islower()]
        if not super().is_language_of(text):
            return False
        # The lexicon has many foreign words, as parts of names. Here they are in lower case.
        foreign = sum(self.reading(word).pos in ("X", "PROPN") for word in words)
        native = sum(word in FUNCTION_WORDS for word in words)
        return foreign - 2 * native <= FOREIGN_SHARE * len(words)

    def in_dictionary(self, word: str) -> bool:
        return word in self.lexicon

    def fact(self, name: str, word: str) -> Shares | None:
        return {OTHER: 1.0} if word in self.lexicon and not self.verb_lemmas(word) else None

    def clue_sets(self) -> dict[str, ClueSet]:
        probes = "knew running fell realised tickles kitchen zork".split()
        return {"form": ClueSet(self.clues, probes, [SHIPPED / "en/usage.tsv.xz"])}

    def clues(self, word: str, knows: IsWord) -> list[str]:
        lemma = next(iter(self.verb_lemmas(word)), word)
        return [f"{word[-3:]}>", f"{word[-2:]}>", *usage_clues(self.usage.get(lemma))]


def respellings(word: str) -> list[str]:
    return [pattern.sub(ending, word) for pattern, ending in BRITISH if pattern.search(word)]


LANGUAGE = English("en")
