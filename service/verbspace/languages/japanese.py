"""Japanese, segmented by Sudachi, with transitivity from JMdict."""

import re
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from sudachipy import Dictionary

from verbspace.languages import jmdict
from verbspace.languages.base import OTHER, Knows, Language, Mention, Reading, Shares
from verbspace.languages.usage import usage_clues
from verbspace.shipped import shipped_table

POS = {
    "名詞": "NOUN", "代名詞": "PRON", "動詞": "VERB", "形容詞": "ADJ", "形状詞": "ADJ",
    "副詞": "ADV", "連体詞": "DET", "接続詞": "CCONJ", "感動詞": "INTJ", "助詞": "ADP",
    "助動詞": "AUX", "接頭辞": "NOUN", "接尾辞": "NOUN", "補助記号": "PUNCT", "記号": "SYM",
    "空白": "PUNCT", "固有名詞": "PROPN", "数詞": "NUM",
}  # fmt: skip
KANA = re.compile(r"[ぁ-ゖァ-ヺー]")
HIRAGANA = "".join(map(chr, range(ord("ぁ"), ord("ゖ") + 1)))
TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
TO_KATAKANA = {hiragana: katakana for katakana, hiragana in TO_HIRAGANA.items()}
# Sudachi refuses input of over 48 kB, measured after its own normalisation has grown it.
CHUNK = re.compile(r".{0,1200}(?:[。！？\n]|\Z)|.{1,1200}", re.DOTALL)
LIGHT_VERBS = frozenset({"する", "できる", "出来る"})
VOWELS = {
    kana: vowel
    for vowel, row in {
        "a": "あかがさざただなはばぱまやらわ",
        "i": "いきぎしじちぢにひびぴみり",
        "u": "うくぐすずつづぬふぶぷむゆる",
        "e": "えけげせぜてでねへべぺめれ",
        "o": "おこごそぞとどのほぼぽもよろ",
    }.items()
    for kana in row
}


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


class Japanese(Language):
    letters = re.compile(r"[ぁ-ゖァ-ヺー々一-鿿ｦ-ﾟ\U00020000-\U0002ffff]")
    legacy_encodings = ("cp932",)
    facts = ("transitivity",)
    lemma_keys = True

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self._thread = threading.local()
        self._head = lru_cache(maxsize=20_000)(self._find_head)

    @cached_property
    def _sudachi(self) -> Any:
        return Dictionary()

    @cached_property
    def verbs(self) -> dict[str, list[jmdict.Verb]]:
        """By spelling or reading: common verbs first, then those whose usual spelling it is."""
        index = defaultdict(list)
        for verb in jmdict.read_verbs():
            for spelling in (*verb.spellings, *verb.readings):
                index[spelling].append(verb)
        return {
            spelling: sorted(verbs, key=lambda verb: (not verb.common, verb.headword != spelling))
            for spelling, verbs in index.items()
        }

    @cached_property
    def usage(self) -> dict[str, str]:
        return shipped_table("ja/usage.tsv.xz")

    def load(self) -> None:
        _ = self._sudachi, self._endings, self.usage

    def _segment(self, text: str) -> Any:
        if not hasattr(self._thread, "tokenizer"):  # one cannot be shared between threads
            self._thread.tokenizer = self._sudachi.tokenizer()
        return self._thread.tokenizer.tokenize(text)

    def morphemes(self, text: str) -> list[Morpheme]:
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
            for m in self._segment(chunk.group())
        ]

    def _find_head(self, word: str) -> Morpheme | None:
        """The one content word in a form such as 食べなかった or 勉強する. None for a phrase."""
        morphemes = self.morphemes(word)
        if len(morphemes) < 2:
            return next(iter(morphemes), None)
        head, *rest = morphemes
        if _is_verbal_noun(head) and rest[0].lemma in LIGHT_VERBS:
            head, rest = head._replace(lemma=f"{head.lemma}する", tags=("動詞", "*")), rest[1:]
        inflects = head.pos in ("VERB", "ADJ")
        return head if inflects and all(map(_is_ending, rest)) else None

    def is_listed(self, word: str) -> bool:
        """JMdict also tags the nouns that take する, and those are not verbs as they stand."""
        return word in self.verbs and word[-1] in "うくぐすつぬぶむる"

    def reading(self, word: str) -> Reading:
        head = self._head(word)
        if self.is_listed(word) and (head is None or head.pos == "VERB"):
            return Reading(word, "VERB")
        return Reading(head.lemma, head.pos) if head else Reading(word, "X")

    def variants(self, word: str) -> Iterator[str]:
        if head := self._head(word):
            yield head.normalised
        for spelling in dict.fromkeys([word, *self.verb_lemmas(word)]):
            yield spelling
            yield from (verb.headword for verb in self.verbs.get(spelling, ())[:1])
        if KANA.search(word):
            for kana in (word.translate(TO_HIRAGANA), word.translate(TO_KATAKANA)):
                yield kana
                entries = self._sudachi.lookup(kana)
                yield from (m.normalized_form() for m in entries if m.dictionary_form() == kana)

    def verb_lemmas(self, word: str) -> Sequence[str]:
        if self.is_listed(word):
            return [word]
        head = self._head(word)
        if head is None:
            # Sudachi splits compounds that it does not list: 書き殴った, 読み始めた.
            groups = list(self.verb_groups(word))
            whole = len(groups) == 1 and (groups[0].start, groups[0].end) == (0, len(word))
            return [groups[0].lemma] if whole else []
        if head.pos != "VERB":
            return []
        return [head.lemma] if head.lemma.endswith("する") else [head.lemma, head.normalised]

    def kana(self, word: str) -> str:
        return "".join(m.reading_form() for m in self._segment(word)).translate(TO_HIRAGANA)

    def tokenise(self, text: str, lemmas: bool) -> list[str]:
        found = (m for chunk in CHUNK.findall(text) for m in self._segment(chunk))
        words = [m.normalized_form() if lemmas else m.surface() for m in found]
        return [word.lower() for word in words if word.isalnum()]

    def is_language_of(self, text: str) -> bool:
        """Chinese shares the characters but has no kana."""
        return 10 * len(KANA.findall(text)) >= max(len(self.letters.findall(text)), 1)

    def entries(self, word: str) -> list[jmdict.Verb]:
        """Its likely entries. A rare verb does not blur a common one that it is spelt like."""
        for lemma in self.verb_lemmas(word):
            if verbs := self.verbs.get(lemma) or self.verbs.get(lemma.removesuffix("する")):
                head = self._head(lemma)
                spellings = (
                    (lemma, head.normalised) if head and lemma in verbs[0].readings else (lemma,)
                )
                usual = [verb for verb in verbs if verb.common and verb.headword in spellings]
                return usual or [verb for verb in verbs if verb.common == verbs[0].common]
        return []

    def in_dictionary(self, word: str) -> bool:
        return bool(self.entries(word) or self.fact("transitivity", word))

    def could_be_verb(self, word: str) -> bool:
        return bool(self.verb_lemmas(word))

    def fact(self, name: str, word: str) -> Shares | None:
        if entries := self.entries(word):
            # 開ける is あける far more often than ひらける, and Sudachi knows it.
            usual = self.kana(self.verb_lemmas(word)[0]) if len(entries) > 1 else ""
            labels: Counter[str] = Counter()
            for verb in entries:
                if verb.label != jmdict.UNTAGGED:
                    labels[verb.label] += 3 if usual in verb.readings else 1
            return {label: count / labels.total() for label, count in labels.items()} or None
        head = self._head(word)
        if head is None or head.pos == "VERB" or not self._sudachi.lookup(head.surface):
            return None
        return {OTHER: 1.0}

    def dictionary_verbs(self) -> Sequence[str]:
        headwords = {verb.headword for verbs in self.verbs.values() for verb in verbs}
        return sorted(w if self.is_listed(w) else f"{w}する" for w in headwords)

    def clues(self, word: str, knows: Knows) -> list[str]:
        lemmas = self.verb_lemmas(word)
        lemma = lemmas[0] if lemmas else word
        kana = self.kana(lemma)
        vowels = "".join(VOWELS.get(sound, "") for sound in kana[-3:-1])
        parts = [f"part {part}" for part in re.findall(r"[一-鿿][ぁ-ゖ]*", lemma)]
        counted = next((self.usage[key] for key in lemmas if key in self.usage), None)
        return [
            *super().clues(lemma, knows),
            *(f"read {kana[-size:]}" for size in range(1, 6)),
            *(f"vowel {vowels[-size:]}{kana[-1:]}" for size in (1, 2)),
            *parts,
            *(f"kanji {part[5]}" for part in parts),
            *(f"last {part}" for part in parts[-1:]),
            *usage_clues(counted),
            f"verb {bool(lemmas)}",
            *(self._family_clues(lemma) if lemmas else ()),
        ]

    def _family_clues(self, lemma: str) -> Iterator[str]:
        """What other verbs say of this one: those with its stem, and those it is made of."""
        stem = lemma.rstrip(HIRAGANA)
        for sibling in self._endings.get(stem, ()):
            if stem + sibling != lemma:
                yield f"{lemma[len(stem) :]} beside {sibling}"
                yield f"{_sounds(lemma[len(stem) :])} beside {_sounds(sibling)}"
        cut = next((cut for cut in range(1, len(lemma) - 1) if self.is_listed(lemma[cut:])), None)
        if cut is not None:
            last = self.verbs[lemma[cut:]][0]
            first = next((verb.label for verb in self.entries(f"{lemma[:cut]}ます")), None)
            yield from (
                f"ends {last.label}",
                f"{first} then {last.label}",
                f"{first} then {last.headword}",
            )
            yield f"{lemma[cut - 1]} then {last.label}"
            yield from (
                f"end {clue}" for clue in usage_clues(self.usage.get(lemma[cut:])) if clue[0] == "0"
            )

    @cached_property
    def _endings(self) -> dict[str, list[str]]:
        endings = defaultdict(list)
        for word, verbs in self.verbs.items():
            if (stem := word.rstrip(HIRAGANA)) and verbs[0].headword == word:
                endings[stem].append(word[len(stem) :])
        return dict(endings)

    def verb_groups(self, text: str) -> Iterator[VerbGroup]:
        morphemes = self.morphemes(text)
        position, particle = 0, ""
        while position < len(morphemes):
            first = morphemes[position]
            position += 1
            following = morphemes[position] if position < len(morphemes) else first
            if _is_verbal_noun(first) and following.lemma in LIGHT_VERBS:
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
            while position < len(morphemes) and _continues(morphemes[position - 1 : position + 1]):
                position += 1
            endings = {m.lemma for m in morphemes[stem_end:position]}
            causative, passive = endings & {"せる", "させる"}, endings & {"れる", "られる"}
            end = morphemes[position - 1].end
            yield VerbGroup(first.start, end, lemma, particle, bool(causative), bool(passive))
            particle = ""

    def mentions(self, text: str) -> Iterator[Mention]:
        for group in self.verb_groups(text):
            word = self.normalise(group.lemma)
            if (group.particle == "を" and not group.causative) or group.passive:
                leaning = "transitive"
            elif group.particle == "が":
                leaning = "intransitive"
            else:
                leaning = next((verb.usual_label for verb in self.entries(word)), "intransitive")
            yield Mention(group.start, group.end, word, 1.0, (leaning,))

    def word_mentions(self, text: str) -> Iterator[Mention]:
        return (
            Mention(m.start, m.end, m.lemma, None)
            for m in self.morphemes(text)
            if m.surface.isalnum()
        )


def _sounds(ending: str) -> str:
    """まる and がる are both aる."""
    return VOWELS.get(ending[:1], "") + ending[1:]


def _is_verbal_noun(morpheme: Morpheme) -> bool:
    return morpheme.tags[2].startswith("サ変")


def _is_ending(morpheme: Morpheme) -> bool:
    helper = morpheme.tags[1] == "非自立可能" and morpheme.lemma in ("いる", "ある", "ない")
    return morpheme.tags[0] == "助動詞" or morpheme.tags[1] == "接続助詞" or helper


def _continues(pair: Sequence[Morpheme]) -> bool:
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
