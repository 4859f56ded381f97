"""Japanese text as morphemes and verb groups, by Sudachi."""

import re
import threading
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from sudachipy import Dictionary, SplitMode

from verbspace.languages.ja.kana import KANA, TO_HIRAGANA

POS = {
    "名詞": "NOUN", "代名詞": "PRON", "動詞": "VERB", "形容詞": "ADJ", "形状詞": "ADJ",
    "副詞": "ADV", "連体詞": "DET", "接続詞": "CCONJ", "感動詞": "INTJ", "助詞": "ADP",
    "助動詞": "AUX", "接頭辞": "NOUN", "接尾辞": "NOUN", "補助記号": "PUNCT", "記号": "SYM",
    "空白": "PUNCT", "固有名詞": "PROPN", "数詞": "NUM",
}  # fmt: skip
# Sudachi refuses input of over 48 kB, measured after its own normalisation has grown it.
CHUNK = re.compile(r".{0,1200}(?:[。！？!?\n]|\Z)|.{1,1200}", re.DOTALL)
FUNCTION_POS = frozenset({"ADP", "AUX", "PUNCT"})
POLITE = frozenset({"御", "さん", "ちゃん", "様"})
KANJI = re.compile(r"[一-鿿]")
SCRAP = re.compile(r"[ぁ-ゖァ-ヺー]{1,2}")
LIGHT_VERBS = frozenset({"する", "できる", "出来る"})


class Morpheme(NamedTuple):
    start: int
    end: int
    surface: str
    lemma: str
    normalised: str
    """The lemma in its standard spelling, as chiVe's keys have it: 為る for する."""
    tags: tuple[str, ...]

    @property
    def pos(self) -> str:
        return POS.get(self.tags[1]) or POS.get(self.tags[0], "X")


class VerbGroup(NamedTuple):
    """A verb with its endings, and the particle that comes before it."""

    start: int
    end: int
    lemma: str
    particle: str
    causative: bool
    passive: bool


class Segmenter:
    def __init__(self) -> None:
        self._thread = threading.local()
        self.head = lru_cache(maxsize=12_000)(self._find_head)

    @cached_property
    def dictionary(self) -> Any:
        return Dictionary()

    def _segment(self, text: str, shortest: bool = False) -> Any:
        if not hasattr(self._thread, "tokenizer"):  # one cannot be shared between threads
            self._thread.tokenizer = self.dictionary.tokenizer()
        return self._thread.tokenizer.tokenize(text, SplitMode.A if shortest else None)

    def morphemes(self, text: str, shortest: bool = False) -> list[Morpheme]:
        return [
            Morpheme(
                chunk.start() + m.begin(),
                chunk.start() + m.end(),
                m.surface(),
                m.dictionary_form(),
                m.normalized_form(),
                m.part_of_speech(),
            )
            for chunk in CHUNK.finditer(text)
            for m in self._segment(chunk.group(), shortest)
        ]

    def _find_head(self, word: str) -> Morpheme | None:
        """The one content word in a form such as 食べなかった or 勉強する. None for a phrase."""
        morphemes = self.morphemes(word)
        if len(morphemes) < 2:
            return next(iter(morphemes), None)
        head, *rest = morphemes
        if is_verbal_noun(head) and rest[0].lemma in LIGHT_VERBS:
            head, rest = head._replace(lemma=f"{head.lemma}する", tags=("動詞", "*")), rest[1:]
        inflects = head.pos in ("VERB", "ADJ")
        return head if inflects and all(map(_is_ending, rest)) else None

    def content_words(self, phrase: str) -> list[str]:
        """In standard spelling. None at all if the pieces look like scraps of one unknown word."""
        morphemes = self.morphemes(phrase, shortest=True)
        content = [m for m in morphemes if m.pos not in FUNCTION_POS and m.normalised not in POLITE]
        telling = [m for m in content if not (m.tags[1] == "非自立可能" and KANA.match(m.surface))]
        scraps = any(m.pos not in ("VERB", "ADJ") and SCRAP.fullmatch(m.surface) for m in telling)
        if len(morphemes) < 2 or (scraps and len(telling) > 1 and not KANJI.search(phrase)):
            return []
        return [m.normalised for m in telling or content]

    def kana(self, word: str) -> str:
        return "".join(m.reading_form() for m in self._segment(word)).translate(TO_HIRAGANA)

    def raw_morphemes(self, text: str, shortest: bool = False) -> Iterator[Any]:
        """Sudachi's own, which cost less than ours when there is a corpus to read."""
        return (m for chunk in CHUNK.findall(text) for m in self._segment(chunk, shortest))

    def words(self, text: str, lemmas: bool) -> list[str]:
        found = self.raw_morphemes(text)
        return [m.normalized_form() if lemmas else m.surface() for m in found]

    def verb_groups(self, text: str) -> Iterator[VerbGroup]:
        morphemes = self.morphemes(text)
        position, particle = 0, ""
        while position < len(morphemes):
            first = morphemes[position]
            position += 1
            following = morphemes[position] if position < len(morphemes) else first
            if is_verbal_noun(first) and following.lemma in LIGHT_VERBS:
                lemma = f"{first.lemma}する"
                position += 1
            elif first.pos == "VERB":
                lemma = first.lemma
                compound = first.tags[5].startswith("連用形") and following.pos == "VERB"
                if compound and following is not first:
                    lemma = first.surface + following.lemma
                    position += 1
            else:
                # を still marks the object after an adverb or another phrase; punctuation ends it.
                if first.tags[0] == "助詞" and (particle != "を" or first.surface == "て"):
                    particle = first.surface
                elif first.pos in ("PUNCT", "AUX") and first.surface not in "にな":
                    particle = ""
                continue
            stem_end = position
            while position < len(morphemes) and continues(morphemes[position - 1 : position + 1]):
                position += 1
            endings = {m.lemma for m in morphemes[stem_end:position]}
            causative, passive = endings & {"せる", "させる"}, endings & {"れる", "られる"}
            end = morphemes[position - 1].end
            yield VerbGroup(first.start, end, lemma, particle, bool(causative), bool(passive))
            particle = ""


def written(morphemes: Sequence[Morpheme]) -> str:
    return "".join([morpheme.surface for morpheme in morphemes])


def is_verbal_noun(morpheme: Morpheme) -> bool:
    return morpheme.tags[2].startswith("サ変")


def _is_ending(morpheme: Morpheme) -> bool:
    helper = morpheme.tags[1] == "非自立可能" and morpheme.lemma in ("いる", "ある", "ない")
    return morpheme.tags[0] == "助動詞" or morpheme.tags[1] == "接続助詞" or helper


def continues(pair: Sequence[Morpheme]) -> bool:
    """Whether the second is an ending of the first: た, て, or a helper after て, as in ている."""
    last, morpheme = pair
    if morpheme.pos == "VERB":
        return (
            morpheme.tags[1] == "非自立可能"
            and last.surface in ("て", "で")
            and (bool(KANA.match(morpheme.surface)) or morpheme.lemma in ("居る", "下さる"))
        )
    if morpheme.tags[0] == "助動詞":
        return morpheme.lemma not in ("だ", "です", "らしい") or morpheme.normalised == "た"
    return morpheme.tags[1] == "接続助詞" and morpheme.surface in ("て", "で", "ば")
