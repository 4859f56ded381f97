"""Joins Japanese morphemes into words: a verb with its endings, a noun with its affixes."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from verbspace.languages.base import VerbForm
from verbspace.languages.ja.mentions import is_grammatical
from verbspace.languages.ja.nouns import Nouns
from verbspace.languages.ja.predicates import Predicate
from verbspace.languages.ja.segmenter import Morpheme, written
from verbspace.languages.ja.valency import Valencies

if TYPE_CHECKING:
    from verbspace.languages.ja.language import Japanese

NOMINAL = frozenset({"名詞", "代名詞", "接頭辞"})
LONGEST_WORD = 12
"""In morphemes. No more of a noun is looked at, and no longer verb is remembered."""
DAYS = frozenset(
    """
    今 今日 昨日 明日 今朝 今夜 今晩 昨夜 毎日 毎朝 毎晩 毎週 毎年 今年 去年 昨年 来年 先日 先週
    来週 最近 昔 うち 普段 現在 当時
    """.split()
)
"""Adverbs that Sudachi calls nouns. They make no compound with the noun that follows."""
FEATURES_OF_ENDINGS = {
    "ない": "Polarity=Neg", "ず": "Polarity=Neg", "まい": "Polarity=Neg", "たい": "Mood=Des",
    "た": "Tense=Past", "ます": "Polite=Form", "居る": "Aspect=Prog", "てる": "Aspect=Prog",
    "有る": "Aspect=Res", "貰う": "Voice=Ben", "頂く": "Voice=Ben", "欲しい": "Voice=Ben",
    "易い": "Mood=Pot", "難い": "Mood=Pot", "辛い": "Mood=Pot", "られる": "Mood=PotOrPass",
}  # fmt: skip
"""By standard spelling. Res is the result of てある, and Ben a favour that is received."""
FEATURES_OF_VOICES = {"passive": "Voice=Pass", "causative": "Voice=Cau", "potential": "Mood=Pot"}
HELPERS = frozenset(
    "居る 有る 来る 行く 見る 置く 仕舞う 貰う 頂く 呉れる 下さる 上げる 遣る 欲しい 参る".split()
)
"""After て they are no verbs of their own."""
OLD_ENDING = re.compile(r"[ふひへつ]$")
NO_FEATURES = frozenset[str]()
OLD = frozenset({"Style=Arch"})
ADVERBIAL = frozenset({"Use=Adv"})


class Word(NamedTuple):
    size: int
    """In morphemes."""
    form: str
    lemma: str
    pos: str
    morphology: frozenset[str]
    tag: str
    """A noun's kind. For other words, Sudachi's second tag, such as 格助詞."""


class WordReader:
    def __init__(self, japanese: "Japanese", nouns: Nouns, valencies: Valencies) -> None:
        self.japanese, self.nouns, self.valencies = japanese, nouns, valencies
        self._verb = lru_cache(maxsize=20_000)(self._read_verb)
        self._single = lru_cache(maxsize=10_000)(_single)

    def words(self, morphemes: tuple[Morpheme, ...]) -> Iterator[Word]:
        done, verb = 0, None
        for predicate in self.japanese.predicates.read(morphemes):
            if _precedes_suffix(morphemes, predicate.last):
                continue
            first = self._compound_start(morphemes, done, predicate)
            helps = first == done and verb is not None and _helps(morphemes[first], verb)
            yield from self._others(morphemes[done:first])
            done = predicate.last + 1
            prefix = written(morphemes[first : predicate.first])
            read = self._verb if done - first <= LONGEST_WORD else self._read_verb
            verb = read(morphemes[first:done], prefix, tuple(predicate.readings))
            if helps or is_grammatical(morphemes, predicate):
                verb = _as_auxiliary(verb, morphemes[first])
            yield verb
        yield from self._others(morphemes[done:])

    def _compound_start(self, morphemes: Sequence[Morpheme], done: int, verb: Predicate) -> int:
        """The parser has Sudachi's shortest units, which part 活性化する and 気に入る."""
        first, lemma = verb.first, verb.readings[-1].lemma
        if lemma in ("化する", "化す") and first > done:
            return first - _is_stem(morphemes[first - 1])
        for start in range(max(done, first - 2), first):
            parts = morphemes[start:first]
            whole = written(parts) + lemma
            is_verbal_noun = morphemes[first].tags[0] != "動詞" and all(map(_is_stem, parts))
            if is_verbal_noun or (whole in self.japanese.verbs and _is_nominal(parts[0])):
                head = self.japanese.segmenter.head(whole)
                if head and head.lemma == whole:
                    return start
        return first

    def _others(self, morphemes: tuple[Morpheme, ...]) -> Iterator[Word]:
        first = 0
        for position, morpheme in enumerate(morphemes):
            if morpheme.tags[0] not in NOMINAL and not _joins_noun(morphemes, position):
                if first < position:
                    yield self._noun(morphemes[first:position])
                yield self._single(morpheme)
                first = position + 1
            elif first < position and _parts_nouns(morphemes[position - 1], morpheme):
                yield self._noun(morphemes[first:position])
                first = position
        if first < len(morphemes):
            yield self._noun(morphemes[first:])

    def _noun(self, run: tuple[Morpheme, ...]) -> Word:
        lemma, pos, kind = self.nouns.read(run[-LONGEST_WORD:])
        is_adverbial = run[-1].tags[2] in ("副詞可能", "形状詞可能") and kind in ("", "abstract")
        features = ADVERBIAL if is_adverbial else NO_FEATURES
        return Word(len(run), written(run), lemma, pos, features, kind)

    def _read_verb(
        self, morphemes: tuple[Morpheme, ...], prefix: str, readings: tuple[VerbForm, ...]
    ) -> Word:
        lemma, voice = self._meant(readings)
        endings = [morpheme.normalised for morpheme in morphemes[1:]]
        features = {FEATURES_OF_ENDINGS.get(ending) for ending in endings}
        features.add(FEATURES_OF_VOICES.get(voice or ""))
        if voice == "passive" and {"せる", "させる"} & set(endings):
            features.add("Voice=Cau")
        last = morphemes[-1]
        if last.tags[5].startswith("連用形") or last.normalised in ("て", "で"):
            features.add("VerbForm=Conv")
        elif last.tags[5].startswith(("終止形", "連体形", "命令形", "意志推量形")):
            features.add("VerbForm=Fin")
        if any(map(_is_old, morphemes)):
            features |= OLD
        key = self.japanese.usual_spelling(prefix + ("化する" if lemma == "化す" else lemma))
        morphology = frozenset(filter(None, features))
        return Word(len(morphemes), written(morphemes), key, "VERB", morphology, "")

    def _meant(self, readings: Sequence[VerbForm]) -> VerbForm:
        """知らせる and 焼ける look like forms of 知る and 焼く, but are verbs of their own."""
        return readings[0] if readings[0].lemma in self.valencies.listed else readings[-1]


def _single(morpheme: Morpheme) -> Word:
    pos = morpheme.pos
    if morpheme.tags[1] == "助動詞語幹":
        pos = "AUX"
    elif morpheme.tags[0] == "接尾辞":
        pos = "AUX" if morpheme.normalised in FEATURES_OF_ENDINGS else "ADJ"
    features = OLD if _is_old(morpheme) else NO_FEATURES
    if ending := pos in ("AUX", "ADJ") and FEATURES_OF_ENDINGS.get(morpheme.normalised):
        features |= {ending}
    tag = morpheme.tags[0] if morpheme.tags[1] == "*" else morpheme.tags[1]
    return Word(1, morpheme.surface, morpheme.lemma, pos, features, tag)


def _is_nominal(morpheme: Morpheme) -> bool:
    return morpheme.tags[0] in NOMINAL or morpheme.tags[1] == "名詞的"


def _parts_nouns(one: Morpheme, following: Morpheme) -> bool:
    if one.tags[0] != "代名詞" and one.surface not in DAYS:
        return False
    return following.tags[0] != "接尾辞" and following.normalised not in ("自身", "自体")


def _is_stem(morpheme: Morpheme) -> bool:
    return _is_nominal(morpheme) or morpheme.tags[0] == "形状詞"


def _joins_noun(morphemes: Sequence[Morpheme], at: int) -> bool:
    return morphemes[at].tags[1] == "名詞的" or _precedes_suffix(morphemes, at)


def _precedes_suffix(morphemes: Sequence[Morpheme], at: int) -> bool:
    """Whether it is a verb or an adjective that is being made a noun: 読み方, 美しさ."""
    is_stem = morphemes[at].tags[0] in ("動詞", "形容詞", "形状詞")
    return is_stem and at + 1 < len(morphemes) and morphemes[at + 1].tags[1] == "名詞的"


def _helps(morpheme: Morpheme, verb: Word) -> bool:
    """Most helpers are among a verb's endings, but not those of 書いて貰う or 到達し得る."""
    if verb.pos != "VERB" or "VerbForm=Conv" not in verb.morphology:
        return False
    return (
        morpheme.normalised in HELPERS
        if verb.form[-1] in "てで"
        else morpheme.tags[1] == "非自立可能"
    )


def _as_auxiliary(verb: Word, first: Morpheme) -> Word:
    own = FEATURES_OF_ENDINGS.get(first.normalised)
    return verb._replace(
        pos="AUX", morphology=frozenset({own} if own else ()) | OLD & verb.morphology
    )


def _is_old(morpheme: Morpheme) -> bool:
    """A classical conjugation, or the kana of before 1946: 思ひ, あつた, でせう."""
    conjugation, form = morpheme.tags[4:]
    if conjugation.startswith("文語"):
        return morpheme.lemma != "べし"
    if "促音便" in form or conjugation == "五段-ワア行":
        return bool(OLD_ENDING.search(morpheme.surface))
    return form == "意志推量形" and morpheme.surface.endswith(("せう", "らう", "やう", "かう"))
