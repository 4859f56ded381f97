"""Russian, from the OpenCorpora dictionary through pymorphy3."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

from pymorphy3 import MorphAnalyzer

from verbspace.languages.base import (
    OTHER,
    WORD,
    Example,
    Language,
    Mention,
    Probabilities,
    Reading,
    VerbForm,
)
from verbspace.languages.clues import ClueSet, IsWord, letter_clues
from verbspace.languages.draft import Draft
from verbspace.languages.pairing import Pairing
from verbspace.languages.parser import Parser
from verbspace.languages.ru import morphology, spelling
from verbspace.languages.ru.analyses import Analysis, by_frequency, frequencies, parsed
from verbspace.languages.ru.grammar import RussianGrammar
from verbspace.languages.ru.homographs import fit_weights
from verbspace.languages.ru.kin import LOANS, Kin, loans
from verbspace.languages.ru.mentions import RUSSIAN, mentions
from verbspace.languages.ru.pairing import aspect_pairing
from verbspace.languages.ru.tokens import Passage, Word, word_of
from verbspace.shipped import SHIPPED

COORDINATORS = frozenset({"и", "а", "но", "или", "либо", "да", "зато", "однако"})
CLASSES = {
    "aspect": ({"perf": "perfective", "impf": "imperfective"}, "biaspectual"),
    "transitivity": ({"tran": "transitive", "intr": "intransitive"}, "both"),
}
# Someone who asks for the aspect of "стали" or "дали" means the verb, unless it is very rare.
MIN_VERB_SHARE = 0.2
MIN_RIVAL_SHARE = 0.1
"""A rarer verb that is spelt alike does not make писать both transitive and intransitive."""
COINAGES_A_LOAN = 6
NATIVE_BIASPECTUALS = frozenset(
    "велеть венчать женить завещать казнить крестить обещать ранить родить сочетать"
    " таранить".split()
)
STRESS_MARKS = dict.fromkeys((0x300, 0x301)) | str.maketrans("ѐѝáéóýàèò", "еиаеоуаео")
CONFUSED = str.maketrans("оеяэы", "аииии", "ьъ- ")
DOUBLED = re.compile(r"(.)(?=\1)")
CYRILLIC = re.compile(r"[а-яёѐѝ]", re.IGNORECASE)
NOT_RUSSIAN = re.compile(r"[іїєґўјљњђћџѓќѕәғқңөұүһ]|ъ(?![еёюя]|$)")
# Common in Ukrainian, Belarusian, Bulgarian or Serbian, and spelt with Russian letters.
NEIGHBOURS_WORDS = frozenset(
    "що це вона вони але або як дуже був була було ще гэта яна аз това тя защото беше".split()
)
MAX_NAMELESS = 3
"""A capitalised word that is longer may be a name, which says nothing of a text's language."""


class Russian(Language):
    grammar: RussianGrammar
    letters = CYRILLIC
    legacy_encodings = ("cp1251", "koi8-r", "cp866")
    dictionary_classes = {
        name: (*labels.values(), mixed) for name, (labels, mixed) in CLASSES.items()
    }
    paired_by = "aspect"
    sample_verb = "читать"

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.analyses = lru_cache(maxsize=12_000)(self._analyses)
        self.word = lru_cache(maxsize=30_000)(self._word)
        self._cached_lemma = lru_cache(maxsize=500_000)(lambda word: self.reading(word).lemma)
        self.grammar = RussianGrammar(self)

    @cached_property
    def morph(self) -> Any:
        return MorphAnalyzer(result_type=None)

    @cached_property
    def _kin(self) -> Kin:
        return Kin(self.morph)

    def load(self) -> None:
        _ = self.morph, frequencies(), fit_weights()

    def clean(self, typed: str) -> str:
        return spelling.in_cyrillic(super().clean(typed))

    def fold(self, cleaned: str) -> str:
        """Most writers leave out stress marks and the dots of ё."""
        word = cleaned.lower()
        if CYRILLIC.search(word):
            word = unicodedata.normalize("NFC", word.translate(STRESS_MARKS))
        return word.replace("ё", "е")

    def sound(self, word: str) -> str:
        return DOUBLED.sub("", word.translate(CONFUSED))

    def verb_spelling(self, typed: str) -> str:
        """Keeps ё and stress, and drops the particle of скажи-ка."""
        cleaned = self.clean(typed)
        if not CYRILLIC.search(cleaned):
            return cleaned.lower()
        word = spelling.with_marks(cleaned)
        bare = spelling.PARTICLE.sub("", word)
        return bare if bare != word and self.verb_lemmas(self.fold(bare)) else word

    def _analyses(self, word: str) -> tuple[Analysis, ...]:
        """The readings that the dictionary and the word's marks allow, likeliest first."""
        unstressed = word.replace(spelling.ACUTE, "")
        listed = next(filter(self._is_listed, (unstressed, unstressed.replace("ё", "е"))), None)
        analyses = by_frequency(parsed(self.morph, listed)) if listed else ()
        if unstressed == word or not (lemmas := {a.lemma for a in analyses if a.pos == "VERB"}):
            return analyses
        aspect = spelling.stressed_aspect(word, lemmas)
        if aspect is None or any(map(self.is_biaspectual, lemmas)):
            return analyses
        allowed = tuple(a for a in analyses if a.pos != "VERB" or aspect in a.grammemes)
        return allowed if any(a.pos == "VERB" for a in allowed) else analyses

    def _is_listed(self, word: str) -> bool:
        return "\0" not in word and bool(self.morph.word_is_known(word))

    def reading(self, word: str) -> Reading:
        if not CYRILLIC.search(word) or "\0" in word:
            return Reading(word, "X")
        best = (self.analyses(word) or parsed(self.morph, word))[0]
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

    def verb_keys(self, word: str) -> Sequence[str]:
        return (self.fold(word), self.verb_form(word).lemma)

    def verb_form(self, word: str, listed_as: str | None = None) -> VerbForm:
        verbs = _verbs_meant(self.analyses(word), plain := self.fold(word))
        lemmas = [verb.lemma for verb in verbs] or self.verb_lemmas(plain)
        return VerbForm(listed_as or next(iter(lemmas), plain))

    def new_verb(self, word: str, knows: IsWord) -> str | None:
        if not self.could_be_verb(word):
            return None
        # A form that the dictionary has is another word's: сначала shows no verb сначать.
        return morphology.attested_infinitive(word, lambda f: knows(f) and not self._is_listed(f))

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
        typed = [word for word in WORD.findall(text[:20_000]) if CYRILLIC.search(word)]
        words = [self.normalise(w) for w in typed if not w.istitle() or len(w) <= MAX_NAMELESS]
        foreign = sum(word in NEIGHBOURS_WORDS or bool(NOT_RUSSIAN.search(word)) for word in words)
        unknown = sum(not self.verb_lemmas(word) and not self.analyses(word) for word in words)
        return bool(typed) and foreign <= 0.08 * len(typed) and unknown <= 2 + 0.3 * len(typed)

    def tidy(self, draft: Draft) -> None:
        spelling.mend_look_alikes(draft)

    def in_dictionary(self, word: str) -> bool:
        return bool(self.analyses(word))

    def could_be_verb(self, word: str) -> bool:
        ending = morphology.ENDING.search(morphology.REFLEXIVE.sub("", word))
        native = word.isalpha() and RUSSIAN.fullmatch(word)
        return bool(len(word) > 4 and ending and native and not NOT_RUSSIAN.search(word))

    def dictionary_class(self, name: str, word: str) -> Probabilities | None:
        analyses = self.analyses(word)
        if not analyses:
            return None
        verbs = _verbs_meant(analyses, self.fold(word))
        share = sum(verb.score for verb in verbs) / sum(analysis.score for analysis in analyses)
        if share < MIN_VERB_SHARE and not any("INFN" in verb.grammemes for verb in verbs):
            as_verb = self._verb_class(name, verbs) or {}
            return {OTHER: 1 - share} | {label: share * part for label, part in as_verb.items()}
        return self._verb_class(name, verbs)

    def _verb_class(self, name: str, verbs: Sequence[Analysis]) -> Probabilities | None:
        labels, mixed = CLASSES[name]
        shares: dict[str, float] = defaultdict(float)
        for lemma in dict.fromkeys(verb.lemma for verb in verbs):
            readings = [verb for verb in verbs if verb.lemma == lemma]
            found: dict[str, float] = defaultdict(float)
            for verb in readings:
                for mark in labels.keys() & verb.grammemes:
                    found[labels[mark]] += verb.score
            total = sum(found.values())
            if name == "aspect":
                found = {mixed: total} if self.is_biaspectual(lemma) else found
            elif len(found) > 1:
                evenly = min(found.values()) >= MIN_RIVAL_SHARE * total
                found = {mixed if evenly else max(found, key=found.__getitem__): total}
            for label, score in found.items():
                shares[label] += score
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
        for stem, transitivity in loans().items():
            for variety in range(COINAGES_A_LOAN):
                for form, _, aspect in morphology.coin_verbs(stem, variety):
                    reflexive = morphology.REFLEXIVE.search(form)
                    label = (
                        aspect
                        if name == "aspect"
                        else "intransitive"
                        if reflexive
                        else transitivity
                    )
                    if not self.in_dictionary(form):
                        yield Example(form, stem, label)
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
        return {
            "form": ClueSet(self._form_clues, probes),
            "kin": ClueSet(lambda word, _: self._kin.clues(word), probes, [SHIPPED / LOANS]),
        }

    def _form_clues(self, word: str, knows: IsWord) -> list[str]:
        plain = morphology.REFLEXIVE.sub("", word)
        return [
            f"{word[-3:]}|",
            *letter_clues(plain),
            *morphology.clues(word, knows, lambda stem: knows(stem) or self._is_listed(stem)),
        ]

    def verb_mentions(self, text: str, parser: Parser | None) -> Iterator[Mention]:
        return mentions(Passage(text, self.word))

    def _word(self, typed: str) -> Word:
        marked = spelling.with_marks(typed[:100]) if CYRILLIC.search(typed) else typed
        return word_of(typed, self.fold(marked), self.analyses(marked))


def _verbs_meant(analyses: Sequence[Analysis], word: str) -> list[Analysis]:
    """Someone who gives an infinitive means it: есть is "to eat", and not a form of быть."""
    verbs = [analysis for analysis in analyses if analysis.pos == "VERB"]
    return [verb for verb in verbs if verb.lemma == word] or verbs


LANGUAGE = Russian("ru")
