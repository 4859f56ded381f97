"""A Japanese verb as it is used: with its honorifics, voice and endings."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from verbspace.languages.base import VerbForm
from verbspace.languages.ja.segmenter import Morpheme, Segmenter, continues, is_verbal_noun

POLITE_DO = frozenset(
    {"為る", "出来る", "致す", "為さる", "下さる", "頂く", "頂ける", "申し上げる", "願う"}
)
FAVOURS = frozenset({"世話", "馳走"})
"""お世話になる is "to receive help", and no polite form of 世話する."""
PHASES = frozenset({"始める", "続ける", "終わる", "終える", "過ぎる", "為さる"})
"""They follow a verb's stem, and leave its transitivity alone."""
VOICES = {"れる": "passive", "られる": "passive", "せる": "causative", "させる": "causative"}
FROM_POTENTIAL = dict(zip("えけげせてねべめれ", "うくぐすつぬぶむる", strict=True))
FROM_SHORT_CAUSATIVE = dict(zip("わかがたなばまら", "うくぐつぬぶむる", strict=True))
MIMETIC = re.compile(r"(..)\1|.[っん].り")
"""Adverbs such as いらいら and はっきり, which make verbs as nouns do."""
NOTHING = Morpheme(0, 0, "", "", "", ("",) * 6)


class Predicate(NamedTuple):
    first: int
    last: int
    """The positions of its morphemes."""
    readings: list[VerbForm]
    """The verbs that it may be a form of. The first has every suffix of voice in its lemma, as
    知らせる does, and the last is the base."""


class Stem(NamedTuple):
    last: int
    readings: list[VerbForm]


class PredicateReader:
    def __init__(self, segmenter: Segmenter, is_listed: Callable[[str], bool]) -> None:
        self.segmenter, self.is_listed = segmenter, is_listed

    def read(self, morphemes: Sequence[Morpheme]) -> Iterator[Predicate]:
        padded = [*morphemes, *[NOTHING] * 4]
        first = 0
        while first < len(morphemes):
            if stem := self._stem(padded, first):
                predicate = _with_endings(padded, first, stem)
                yield predicate
                first = predicate.last
            first += 1

    def _stem(self, morphemes: Sequence[Morpheme], at: int) -> Stem | None:
        first = morphemes[at]
        if first.tags[0] == "動詞":
            return self._plain(morphemes, at)
        if first.normalised == "御":
            return self._polite(morphemes, at) or self._of_noun(morphemes, at)
        return self._of_noun(morphemes, at) if morphemes[at + 1].normalised in POLITE_DO else None

    def _polite(self, morphemes: Sequence[Morpheme], at: int) -> Stem | None:
        """お送りいたします, ご確認ください, お読みになる."""
        body, second, third = morphemes[at + 1 : at + 4]
        becomes = (second.surface, third.normalised) == ("に", "成る")
        if second.normalised not in POLITE_DO and not (becomes and body.surface not in FAVOURS):
            return None
        verb = self.segmenter.head(f"{body.surface}ます")
        if verb and verb.pos == "VERB":
            return Stem(at + 2 + becomes, [VerbForm(verb.lemma)])
        return (
            Stem(at + 2 + becomes, [VerbForm(f"{body.lemma}する")])
            if is_verbal_noun(body)
            else None
        )

    def _of_noun(self, morphemes: Sequence[Morpheme], at: int) -> Stem | None:
        """勉強する, 確認いたします. Sudachi does not know of every noun that it takes する."""
        noun, verb = morphemes[at : at + 2]
        plain_noun = noun.tags[1:3] == ("普通名詞", "一般")
        mimetic = noun.pos == "ADV" and bool(MIMETIC.fullmatch(noun.surface))
        takes_suru = (plain_noun or mimetic) and verb.normalised == "為る"
        if not takes_suru and not (is_verbal_noun(noun) and verb.normalised in POLITE_DO):
            return None
        voice = "potential" if verb.normalised == "出来る" else None
        return Stem(at + 1, [VerbForm(f"{noun.lemma}する", voice)])

    def _plain(self, morphemes: Sequence[Morpheme], at: int) -> Stem:
        verb, second = morphemes[at : at + 2]
        if second.pos != "VERB" or not verb.tags[5].startswith("連用形"):
            return Stem(at, self._bases(verb))
        compound = [VerbForm(verb.surface + lemma, voice) for lemma, voice in self._bases(second)]
        if second.normalised in PHASES and not self.is_listed(compound[0].lemma):
            compound += self._bases(verb)
        return Stem(at + 1, compound)

    def _bases(self, verb: Morpheme) -> list[VerbForm]:
        """Sudachi gives 話せる and 書かす as words, though they are forms of 話す and 書く."""
        lemma, own = verb.lemma, VerbForm(verb.lemma)
        if verb.tags[4].startswith("下一段") and lemma[-2:-1] in FROM_POTENTIAL and len(lemma) > 2:
            base = lemma[:-2] + FROM_POTENTIAL[lemma[-2]]
            standard_is_base = verb.normalised[-2:-1] not in FROM_POTENTIAL
            if standard_is_base and self._sound_alike(base, verb.normalised):
                return [own, VerbForm(base, "potential")]
        short_causative = lemma.endswith("す") and lemma[-2:-1] in FROM_SHORT_CAUSATIVE
        if short_causative and not self.is_listed(lemma) and not self.is_listed(verb.normalised):
            base = lemma[:-2] + FROM_SHORT_CAUSATIVE[lemma[-2]]
            if self.is_listed(base):
                return [own, VerbForm(base, "causative")]
        return [own]

    def _sound_alike(self, one: str, other: str) -> bool:
        return one == other or self.segmenter.kana(one) == self.segmenter.kana(other)


def _with_endings(morphemes: Sequence[Morpheme], first: int, stem: Stem) -> Predicate:
    last, readings = stem
    if morphemes[last + 1].normalised in PHASES and morphemes[last].tags[5].startswith("連用形"):
        last += 1
    while voice := VOICES.get(morphemes[last + 1].lemma):
        last += 1
        whole = "".join(m.surface for m in morphemes[first:last]) + morphemes[last].lemma
        readings = [VerbForm(whole), *(VerbForm(lemma, voice) for lemma, _ in readings)]
    while continues(morphemes[last : last + 2]):
        last += 1
    return Predicate(first, last, readings)
