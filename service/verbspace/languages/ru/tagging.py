"""The dictionary's reading of a word that best fits what a tagger or a treebank says of it."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from verbspace.languages.ru import features, morphology, old_spelling, spelling, word_lists
from verbspace.languages.ru.analyses import Analysis, parsed
from verbspace.languages.ru.mentions import ASPECTS, RUSSIAN

if TYPE_CHECKING:
    from verbspace.languages.ru.language import Russian

CASES = {
    "nomn": "Nom", "gent": "Gen", "gen2": "Gen", "datv": "Dat", "accs": "Acc", "acc2": "Acc",
    "ablt": "Ins", "loct": "Loc", "loc2": "Loc", "voct": "Voc",
}  # fmt: skip
FEATURES = {grammeme: f"Case={case}" for grammeme, case in CASES.items()} | {
    "sing": "Number=Sing", "plur": "Number=Plur", "masc": "Gender=Masc", "femn": "Gender=Fem",
    "neut": "Gender=Neut", "anim": "Animacy=Anim", "inan": "Animacy=Inan", "1per": "Person=1",
    "2per": "Person=2", "3per": "Person=3", "perf": "Aspect=Perf", "impf": "Aspect=Imp",
    "VERB": "VerbForm=Fin", "INFN": "VerbForm=Inf", "GRND": "VerbForm=Conv",
    "PRTF": "VerbForm=Part", "PRTS": "VerbForm=Part", "impr": "Mood=Imp", "pssv": "Voice=Pass",
    "tran": features.TRANSITIVE, "Geox": features.PLACE_NAME,
}  # fmt: skip
SYNONYMS = {
    "Person=First": "Person=1", "Person=Second": "Person=2", "Person=Third": "Person=3",
    "Case=Par": "Case=Gen", "StyleVariant=Short": "Variant=Short",
}  # fmt: skip
ALL_CASES = ("Nom", "Gen", "Dat", "Acc", "Ins", "Loc")
# The dictionary's parts of speech that a tagger's may stand for.
ALIKE = {
    "AUX": ("VERB",), "PRON": ("PRON", "DET"), "DET": ("DET", "PRON"), "SCONJ": ("CCONJ",),
    "NOUN": ("NOUN",), "PROPN": ("PROPN", "NOUN"), "NUM": ("NUM", "ADV", "DET"),
    "ADJ": ("ADJ", "DET"),
}  # fmt: skip
OLD_FORMS = frozenset({"Arch", "V-oy", "V-ey"})
"""The dictionary's marks for archaisms, and for the instrumentals рукою and своею."""
POS_WEIGHT, FEATURE_WEIGHT, PLURAL_WEIGHT = 8.0, 1.5, 4.0
"""What each agreement adds to the logarithm of a reading's frequency."""
MAX_WORD = 40


class Tagged(NamedTuple):
    lemma: str
    pos: str
    morphology: frozenset[str]


class Tagger:
    def __init__(self, russian: "Russian") -> None:
        self.russian = russian
        self._cached = lru_cache(maxsize=30_000)(self._tagged)

    def tagged(self, form: str, pos: str, guide: frozenset[str]) -> Tagged:
        if len(form) > MAX_WORD:
            return Tagged(form.lower(), "X", frozenset())
        return self._cached(form, pos, guide)

    def is_never_a_name(self, form: str) -> bool:
        analyses = self.russian.analyses(self.russian.fold(form[:MAX_WORD]))
        common = (a.pos == "NOUN" and a.lemma in word_lists.kinds() for a in analyses)
        return bool(analyses) and all(common)

    def _tagged(self, form: str, pos: str, guide: frozenset[str]) -> Tagged:
        typed = self.russian.fold(form)
        guide = frozenset(SYNONYMS.get(feature, feature) for feature in guide)
        word, analyses = self._listed(typed)
        if pos == "PROPN" and not form[:1].isupper():
            pos = "NOUN"
        if not analyses:
            return self._guessed(form, word, pos, guide)
        if len(word) == 1 and pos == "NOUN" and analyses[0].pos == "ADP":
            pos = "ADP"  # къ and въ, which the dictionary would also allow as abbreviations
        best = max(analyses, key=lambda analysis: _fit(analysis, pos, guide))
        lemma = self._headword(best, word)
        found = set(self._features(best, analyses))
        respelt = word not in (typed, spelling.PARTICLE.sub("", typed))
        if respelt or _is_old(best, lemma, word):
            found.add(features.OLD)
        if pos == "PROPN" and best.pos != "PROPN":  # a name that is spelt like a common word
            return Tagged(lemma, pos, _shared(frozenset(_unchecked(guide))))
        return Tagged(lemma, _part_of_speech(best, pos, form), _shared(frozenset(found)))

    def _listed(self, typed: str) -> tuple[str, Sequence[Analysis]]:
        """The first spelling that the dictionary has, with its readings."""
        if analyses := self.russian.analyses(typed):
            return typed, analyses
        bare = spelling.PARTICLE.sub("", typed)
        for word in old_spelling.respellings(bare):
            if analyses := self.russian.analyses(word):
                return word, analyses
        return bare, ()

    def _guessed(self, form: str, word: str, pos: str, guide: frozenset[str]) -> Tagged:
        found, lemma = {features.UNLISTED, *_unchecked(guide)}, word
        native = RUSSIAN.fullmatch(word)
        if not word[:1].isalnum() and pos != "SYM":
            return Tagged(word, "X", frozenset())
        if pos == "VERB":
            if not (native and (infinitives := morphology.infinitives(word))):
                return Tagged(word, "X", frozenset({features.UNLISTED}))
            lemma = infinitives[0]
            if not morphology.REFLEXIVE.search(word):
                found.add(features.TRANSITIVE)
        elif pos == "NOUN" and form[:1].isupper():
            pos = "PROPN"
        elif pos == "NOUN" and native:
            guesses = [a for a in parsed(self.russian.morph, word) if a.pos == "NOUN"]
            if guesses:
                lemma = max(guesses, key=lambda guess: _fit(guess, pos, guide)).lemma
        return Tagged(lemma, pos, _shared(frozenset(found)))

    def _headword(self, best: Analysis, word: str) -> str:
        lemma = word_lists.headwords().get(best.lemma, best.lemma)
        return old_spelling.usual_noun(lemma, word) if best.pos == "NOUN" else lemma

    def _features(self, best: Analysis, analyses: Sequence[Analysis]) -> Iterator[str]:
        yield from _translated(best.grammemes)
        if best.grammemes & {"PRTS", "ADJS"}:
            yield "Variant=Short"
        for other in analyses:
            if other.pos != best.pos or (other.lemma != best.lemma and best.pos != "PROPN"):
                continue
            # Выходи́ть is not the transitive вы́ходить.
            if "tran" in other.grammemes and other.grammemes & best.grammemes & ASPECTS.keys():
                yield features.TRANSITIVE
            for case in other.grammemes & CASES.keys():
                yield f"{features.POSSIBLE_CASE}={CASES[case]}"
            if "nomn" in other.grammemes:
                number = "Plur" if "plur" in other.grammemes else "Sing"
                yield f"{features.SUBJECT_NUMBER}={number}"
        if best.pos == "VERB" and (plain := self.russian.family(best.lemma)) != best.lemma:
            twins = self.russian.analyses(plain)
            if any(twin.grammemes >= {"INFN", "tran"} for twin in twins):
                yield features.HAS_TWIN


def _fit(analysis: Analysis, pos: str, guide: frozenset[str]) -> float:
    return (
        math.log(analysis.score + 1e-4)
        + POS_WEIGHT * (analysis.pos in ALIKE.get(pos, (pos,)))
        + FEATURE_WEIGHT * len(_translated(analysis.grammemes) & guide)
        + PLURAL_WEIGHT * (analysis.lemma in word_lists.nouns()["plurals"])
        + FEATURE_WEIGHT * (analysis.pos == pos)
    )


def _part_of_speech(best: Analysis, pos: str, form: str) -> str:
    """The tagger's, unless the dictionary rules it out."""
    if best.pos == "PROPN" and not form[:1].isupper():
        return "NOUN"
    return pos if best.pos in ALIKE.get(pos, ()) else best.pos


def _is_old(best: Analysis, lemma: str, word: str) -> bool:
    if best.grammemes & OLD_FORMS:
        return True
    if best.pos == "VERB":
        return lemma != best.lemma
    return best.pos == "NOUN" and old_spelling.is_old_variant(word, lemma)


def _unchecked(guide: frozenset[str]) -> Iterator[str]:
    """The tagger's word must do, and any case is possible."""
    yield from guide
    yield from (f"{features.POSSIBLE_CASE}={case}" for case in ALL_CASES)


@cache
def _translated(grammemes: frozenset[str]) -> frozenset[str]:
    return frozenset(FEATURES[grammeme] for grammeme in grammemes & FEATURES.keys())


@lru_cache(maxsize=20_000)
def _shared(found: frozenset[str]) -> frozenset[str]:
    """One copy for all the cached forms that are inflected alike."""
    return found
