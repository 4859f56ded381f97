"""Russian, from the OpenCorpora dictionary through pymorphy3."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from pymorphy3 import MorphAnalyzer

from verbspace.languages.base import (
    OTHER,
    Example,
    Language,
    Mention,
    Probabilities,
    Reading,
)
from verbspace.languages.clues import ClueSet, IsWord, letter_clues
from verbspace.languages.pairing import Pairing
from verbspace.languages.parser import Parser
from verbspace.languages.ru import context, morphology
from verbspace.languages.ru.context import Analysis
from verbspace.languages.ru.pairing import aspect_pairing

POS = {
    "NOUN": "NOUN", "ADJF": "ADJ", "ADJS": "ADJ", "COMP": "ADJ", "VERB": "VERB", "INFN": "VERB",
    "PRTF": "VERB", "PRTS": "VERB", "GRND": "VERB", "NUMR": "NUM", "ADVB": "ADV", "NPRO": "PRON",
    "PRED": "ADV", "PREP": "ADP", "CONJ": "CCONJ", "PRCL": "PART", "INTJ": "INTJ",
}  # fmt: skip
NAMES = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})
COORDINATORS = frozenset({"и", "а", "но", "или", "либо", "да", "зато", "однако"})
CLASSES = {
    "aspect": ({"perf": "perfective", "impf": "imperfective"}, "biaspectual"),
    "transitivity": ({"tran": "transitive", "intr": "intransitive"}, "both"),
}
# Someone who asks for the aspect of "стали" or "дали" means the verb, unless it is very rare.
MIN_VERB_SHARE = 0.2
# Where only stress tells two verbs apart, as with находить, the imperfective is the usual one.
HOMOGRAPHS = {"imperfective": 0.75, "perfective": 0.25}
NATIVE_BIASPECTUALS = frozenset(
    "велеть венчать женить завещать казнить крестить обещать ранить родить сочетать"
    " таранить".split()
)
STRESS_MARKS = dict.fromkeys((0x300, 0x301)) | str.maketrans("ѐѝáéóýàèò", "еиаеоуаео")
CONFUSED = str.maketrans("оеяэы", "аииии", "ьъ- ")
DOUBLED = re.compile(r"(.)(?=\1)")
CYRILLIC = re.compile(r"[а-яёѐѝ]", re.IGNORECASE)


class TagFacts(NamedTuple):
    pos: str
    grammemes: frozenset[str]


class Russian(Language):
    letters = CYRILLIC
    legacy_encodings = ("cp1251",)
    dictionary_classes = {
        name: (*labels.values(), mixed) for name, (labels, mixed) in CLASSES.items()
    }
    paired_by = "aspect"
    sample_verb = "читать"

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.analyses = lru_cache(maxsize=12_000)(self._analyses)
        self._cached_lemma = lru_cache(maxsize=500_000)(lambda word: self.reading(word).lemma)

    @cached_property
    def morph(self) -> Any:
        return MorphAnalyzer(result_type=None)

    def load(self) -> None:
        _ = self.morph

    def fold(self, cleaned: str) -> str:
        """Most writers leave out stress marks and the dots of ё."""
        word = cleaned.lower()
        if CYRILLIC.search(word):
            word = unicodedata.normalize("NFC", word.translate(STRESS_MARKS))
        return word.replace("ё", "е")

    def sound(self, word: str) -> str:
        return DOUBLED.sub("", word.translate(CONFUSED))

    def _analyses(self, word: str) -> tuple[Analysis, ...]:
        """The dictionary's readings, likeliest first. Empty for a word that it lacks."""
        return self._guesses(word) if self._is_listed(word) else ()

    def _is_listed(self, word: str) -> bool:
        return "\0" not in word and bool(self.morph.word_is_known(word))

    def _guesses(self, word: str) -> tuple[Analysis, ...]:
        return tuple(
            Analysis(lemma.replace("ё", "е"), *_tag_facts(tag), score)
            for _, tag, lemma, score, _ in self.morph.parse(word)
        )

    def reading(self, word: str) -> Reading:
        if not CYRILLIC.search(word) or "\0" in word:
            return Reading(word, "X")
        best = (self.analyses(word) or self._guesses(word))[0]
        subordinating = best.pos == "CCONJ" and word not in COORDINATORS
        return Reading(best.lemma, "SCONJ" if subordinating else best.pos)

    def variants(self, word: str) -> Iterator[str]:
        yield from (analysis.lemma for analysis in self.analyses(word))
        if "." in word:  # т. е.
            yield word.replace(" ", "").removesuffix(".") + "."

    def verb_lemmas(self, word: str) -> Sequence[str]:
        analyses = self.analyses(word)
        if not analyses:
            return morphology.infinitives(word)
        lemmas = [analysis.lemma for analysis in analyses if analysis.pos == "VERB"]
        return list(dict.fromkeys(lemmas))

    def family(self, lemma: str) -> str:
        return morphology.REFLEXIVE.sub("", lemma)

    def pairing(self) -> Pairing:
        return aspect_pairing(self)

    def forms(self, lemma: str) -> Sequence[str]:
        parses = [p for p in self.morph.parse(lemma) if p[2].replace("ё", "е") == lemma]
        verbs = [parse for parse in parses if parse[1].POS == "INFN"]
        forms = (form[0] for parse in verbs or parses[:1] for form in self.morph.get_lexeme(parse))
        return list(dict.fromkeys([lemma, *(form.replace("ё", "е") for form in forms)]))

    def tokenise(self, text: str, lemmas: bool) -> list[str]:
        words = super().tokenise(text, lemmas)
        return [self._cached_lemma(word) for word in words] if lemmas else words

    def is_language_of(self, text: str) -> bool:
        """Ukrainian, Belarusian, Serbian and Bulgarian share the script and many words."""
        words = [word for word in self.tokenise(text[:20_000], False) if CYRILLIC.search(word)]
        foreign = sum(bool(context.NOT_RUSSIAN.search(word)) for word in words)
        unknown = sum(not self.verb_lemmas(word) and not self.analyses(word) for word in words)
        return bool(words) and foreign <= 0.08 * len(words) and unknown <= 2 + 0.3 * len(words)

    def in_dictionary(self, word: str) -> bool:
        return bool(self.analyses(word))

    def could_be_verb(self, word: str) -> bool:
        ending = morphology.ENDING.search(morphology.REFLEXIVE.sub("", word))
        native = word.isalpha() and context.RUSSIAN.fullmatch(word)
        return bool(len(word) > 4 and ending and native and not context.NOT_RUSSIAN.search(word))

    def dictionary_class(self, name: str, word: str) -> Probabilities | None:
        analyses = self.analyses(word)
        if not analyses:
            return None
        verbs = [analysis for analysis in analyses if analysis.pos == "VERB"]
        share = sum(verb.score for verb in verbs) / sum(analysis.score for analysis in analyses)
        if share < MIN_VERB_SHARE and not any("INFN" in verb.grammemes for verb in verbs):
            return {OTHER: 1.0}
        return self._verb_class(name, verbs)

    def _verb_class(self, name: str, verbs: Sequence[Analysis]) -> Probabilities | None:
        labels, mixed = CLASSES[name]
        shares: dict[str, float] = defaultdict(float)
        for lemma in dict.fromkeys(verb.lemma for verb in verbs):
            readings = [verb for verb in verbs if verb.lemma == lemma]
            found = {labels[mark] for verb in readings for mark in labels.keys() & verb.grammemes}
            split = dict.fromkeys(found, 1.0)
            if self.is_biaspectual(lemma) if name == "aspect" else len(found) > 1:
                split = {mixed: 1.0}
            elif len(found) > 1:
                split = HOMOGRAPHS
            for label, part in split.items():
                shares[label] += part * sum(verb.score for verb in readings)
        return {label: score / sum(shares.values()) for label, score in shares.items()} or None

    def is_biaspectual(self, lemma: str) -> bool:
        """The dictionary lists both aspects for these, but also for mere homographs."""
        plain = morphology.REFLEXIVE.sub("", lemma)
        if not plain.endswith(("овать", "чевать")) and plain not in NATIVE_BIASPECTUALS:
            return False
        infinitives = [found for found in self.analyses(lemma) if "INFN" in found.grammemes]
        return len({"perf" in infinitive.grammemes for infinitive in infinitives}) == 2

    def dictionary_verbs(self) -> Sequence[str]:
        dictionary = self.morph.dictionary
        verbs = {
            word.replace("ё", "е")
            for word, (paradigm, form) in dictionary.words.iteritems()
            if form == 0 and dictionary.build_tag_info(paradigm, form).POS == "INFN"
        }
        return sorted(verbs)

    def coinages(self, name: str, words: Sequence[str]) -> Iterator[Example]:
        if name != "aspect":
            return
        nouns = (word for word in words if morphology.can_be_stem(word))
        for noun in nouns:
            if self.reading(noun) == (noun, "NOUN"):
                for example in morphology.coin_verbs(noun):
                    if not self.in_dictionary(example.word):
                        yield example

    def clue_sets(self) -> dict[str, ClueSet]:
        probes = "читать переписывались подумал заспамили постить лайкнув кошка съездит".split()
        return {"form": ClueSet(self._form_clues, probes)}

    def _form_clues(self, word: str, knows: IsWord) -> list[str]:
        plain = morphology.REFLEXIVE.sub("", word)
        return [
            f"{word[-3:]}|",
            *letter_clues(plain),
            *morphology.clues(word, knows, lambda stem: knows(stem) or self._is_listed(stem)),
        ]

    def verb_mentions(self, text: str, parser: Parser | None) -> Iterator[Mention]:
        return context.mentions(text, self.normalise, self.analyses, self.is_biaspectual)


@lru_cache(maxsize=10_000)
def _tag_facts(tag: Any) -> TagFacts:
    grammemes = frozenset(map(str, tag.grammemes))
    pos = POS.get(str(tag.POS), "X")
    if grammemes & NAMES:
        pos = "PROPN"
    elif "Apro" in grammemes and pos == "ADJ":
        pos = "DET"
    return TagFacts(pos, grammemes)


LANGUAGE = Russian("ru")
