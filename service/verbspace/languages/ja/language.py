"""Japanese, segmented by Sudachi, with transitivity from JMdict."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

import regex

from verbspace.languages.base import OTHER, Language, Mention, Probabilities, Reading, VerbForm
from verbspace.languages.clues import ClueSet, IsWord, letter_clues, trait_clues, usage_clues
from verbspace.languages.draft import Draft
from verbspace.languages.ja import jmdict
from verbspace.languages.ja.grammar import JapaneseGrammar
from verbspace.languages.ja.kana import HIRAGANA, KANA, TO_HIRAGANA, TO_KATAKANA, VOWELS, sounds
from verbspace.languages.ja.mentions import mentions
from verbspace.languages.ja.old_kanji import TO_MODERN
from verbspace.languages.ja.pairing import transitivity_pairing
from verbspace.languages.ja.predicates import PredicateReader
from verbspace.languages.ja.segmenter import Segmenter, is_verbal_noun
from verbspace.languages.pairing import Pairing
from verbspace.languages.parser import Parser
from verbspace.shipped import SHIPPED, shipped_table

MISTYPED_VOWEL = re.compile(r"(?<=[ァ-ヺ])[―—−‐-](?![A-Za-z\d])")
USAGE_TRAITS = ("を", "が", "に", "passive")
"""What the usage table counts of each verb: the particle before it, or the passive."""

# Aozora Bunko's ruby and editors' notes, and readings in brackets: 開《あ》ける, 開(あ)ける.
RUBY = regex.compile(
    r"《[ぁ-ゖァ-ヺー]+》|\|(?=[^|《\n]{1,20}《)|\[#[^\[\]]*\]|(?<=\p{Han})\([ぁ-ゖ]+\)"
)
SPACE_IN_TEXT = regex.compile(r"(?<=[\p{Han}ぁ-ヺー]) (?=[ぁ-ゖ])")
OLD_KANJI = regex.compile(f"[{''.join(map(chr, TO_MODERN))}]")
MIN_KANA_SHARE = 0.03
MAX_HEADLINE = 25


class Japanese(Language):
    letters = re.compile(r"[ぁ-ゖァ-ヺー々一-鿿ｦ-ﾟ\U00020000-\U0002ffff]")
    word_space = ""
    legacy_encodings = ("cp932", "euc_jis_2004", "iso2022_jp_2")
    dictionary_classes = {"transitivity": ("transitive", "intransitive", "both")}
    paired_by = "transitivity"
    sample_verb = "開く"
    lemma_keys = True
    grammar: JapaneseGrammar

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.segmenter = Segmenter()
        self.predicates = PredicateReader(self.segmenter, self.is_listed)
        self._verb_readings = lru_cache(maxsize=12_000)(self._find_verb_readings)
        self.grammar = JapaneseGrammar(self)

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

    @cached_property
    def usual_spellings(self) -> dict[str, str]:
        return shipped_table("ja/roles/verb-spellings.tsv.xz")

    def load(self) -> None:
        _ = self.segmenter.dictionary, self._endings, self.usage, self.usual_spellings

    def is_listed(self, word: str) -> bool:
        """JMdict also tags the nouns that take する, and those are not verbs as they stand."""
        return word in self.verbs and word[-1] in "うくぐすつぬぶむる"

    def reading(self, word: str) -> Reading:
        head = self.segmenter.head(word)
        if self.is_listed(word) and (head is None or head.pos == "VERB"):
            return Reading(word, "VERB")
        return Reading(head.lemma, head.pos) if head else Reading(word, "X")

    def variants(self, word: str) -> Iterator[str]:
        if head := self.segmenter.head(word):
            yield head.normalised
        for spelling in dict.fromkeys([word, *self.verb_lemmas(word)]):
            yield spelling
            yield from (verb.headword for verb in self.verbs.get(spelling, ())[:1])
        if KANA.search(word):
            for kana in (word.translate(TO_HIRAGANA), word.translate(TO_KATAKANA)):
                yield kana
                entries = self.segmenter.dictionary.lookup(kana)
                yield from (m.normalized_form() for m in entries if m.dictionary_form() == kana)

    def clean(self, typed: str) -> str:
        """A dash inside katakana is a mistyped long vowel."""
        return MISTYPED_VOWEL.sub("ー", super().clean(typed))

    def parts(self, word: str) -> Sequence[str]:
        return self.segmenter.content_words(word)

    def verb_lemmas(self, word: str) -> Sequence[str]:
        if self.is_listed(word):
            return [word]
        head = self.segmenter.head(word)
        if head is None:
            # Sudachi splits compounds that it does not list: 書き殴った, 読み始めた.
            groups = list(self.segmenter.verb_groups(word))
            whole = len(groups) == 1 and (groups[0].start, groups[0].end) == (0, len(word))
            return [groups[0].lemma] if whole else []
        if head.pos != "VERB":
            return []
        return [head.lemma] if head.lemma.endswith("する") else [head.lemma, head.normalised]

    def verb_spelling(self, typed: str) -> str:
        return self.normalise(typed).translate(TO_MODERN)

    def as_verb(self, typed: str) -> str:
        """Dictionaries list 予約する under the noun 予約."""
        word = self.normalise(typed)
        head = None if self.verb_lemmas(word) else self.segmenter.head(word)
        return f"{word}する" if head and is_verbal_noun(head) else typed

    def verb_keys(self, word: str) -> Sequence[str]:
        """知らせた is a form of 知らせる, or failing that of 知る. Each in its spellings."""
        word = word.translate(TO_MODERN)
        lemmas = (form.lemma for form in self._verb_readings(word))
        return [word, *(key for lemma in lemmas for key in self._spellings(lemma))]

    def verb_form(self, word: str, listed_as: str | None = None) -> VerbForm:
        readings = self._verb_readings(word)
        if listed_as:
            voices = (voice for lemma, voice in readings if listed_as in self._spellings(lemma))
            return VerbForm(listed_as, next(voices, None))
        # 魘される looks like a passive, but has no verb to be the passive of.
        known = (form for form in reversed(readings) if self.entries(form.lemma))
        return next(known, readings[-1] if readings else VerbForm(word))

    def _find_verb_readings(self, word: str) -> list[VerbForm]:
        morphemes = self.segmenter.morphemes(word)
        found = next(self.predicates.read(morphemes), None)
        if found and (found.first, found.last) == (0, len(morphemes) - 1):
            readings = found.readings
            if not self.is_listed(word) or readings[0].lemma == word:
                return readings
        return [VerbForm(lemma) for lemma in self.verb_lemmas(word)[:1]]

    def usual_spelling(self, lemma: str) -> str:
        """The one under which a verb's uses are counted: 飲む for 呑む."""
        return self._spellings(lemma.translate(TO_MODERN))[-1]

    def _spellings(self, lemma: str) -> list[str]:
        found = self._standard_spellings(lemma)
        usual = self.usual_spellings.get(lemma) or self.usual_spellings.get(found[-1])
        return [*found, usual] if usual else found

    def _standard_spellings(self, lemma: str) -> list[str]:
        """As it is written, then in the standard way, unless that is another voice's verb."""
        head = self.segmenter.head(lemma)
        if head is None or head.pos != "VERB" or head.lemma != lemma or self.is_listed(lemma):
            return [lemma]
        standard = head.normalised
        if lemma.endswith("する") and not standard.endswith("る"):
            return [lemma, f"{standard}する"]
        return [lemma, standard] if len(self._verb_readings(lemma)) == 1 else [lemma]

    def forms(self, lemma: str) -> Sequence[str]:
        """Endings are words of their own."""
        return (lemma,)

    def pairing(self) -> Pairing:
        return transitivity_pairing(self)

    def tokenise(self, text: str, lemmas: bool) -> list[str]:
        return [word.lower() for word in self.segmenter.words(text, lemmas) if word.isalnum()]

    def is_language_of(self, text: str) -> bool:
        """Chinese shares the characters but has no kana. Nor has many a headline."""
        letters = "".join(self.letters.findall(text))
        if KANA.search(letters):
            return len(KANA.findall(letters)) >= MIN_KANA_SHARE * len(letters)
        in_japanese_use = letters.encode("cp932", "ignore").decode("cp932") == letters
        return 0 < len(letters) <= MAX_HEADLINE and in_japanese_use

    def tidy(self, draft: Draft) -> None:
        draft.replace(RUBY, "")
        draft.replace(SPACE_IN_TEXT, "")
        draft.replace(OLD_KANJI, lambda kanji: kanji[0].translate(TO_MODERN))

    def entries(self, word: str) -> list[jmdict.Verb]:
        """Its likely entries. A rare verb does not blur a common one that it is spelt like."""
        for lemma in self.verb_lemmas(word):
            if verbs := self.verbs.get(lemma) or self.verbs.get(lemma.removesuffix("する")):
                head = self.segmenter.head(lemma)
                spellings = (
                    (lemma, head.normalised) if head and lemma in verbs[0].readings else (lemma,)
                )
                usual = [verb for verb in verbs if verb.common and verb.headword in spellings]
                return usual or [verb for verb in verbs if verb.common == verbs[0].common]
        return []

    def in_dictionary(self, word: str) -> bool:
        return bool(self.entries(word) or self.dictionary_class("transitivity", word))

    def could_be_verb(self, word: str) -> bool:
        return bool(self.verb_lemmas(word))

    def dictionary_class(self, name: str, word: str) -> Probabilities | None:
        word = self.verb_form(word).lemma
        if entries := self.entries(word):
            # 開ける is あける far more often than ひらける, and Sudachi knows it.
            usual = self.segmenter.kana(self.verb_lemmas(word)[0]) if len(entries) > 1 else ""
            labels: Counter[str] = Counter()
            for verb in entries:
                if verb.label != jmdict.UNTAGGED:
                    labels[verb.label] += 3 if usual in verb.readings else 1
            return {label: count / labels.total() for label, count in labels.items()} or None
        head = self.segmenter.head(word)
        if head is None or head.pos == "VERB" or not self.segmenter.dictionary.lookup(head.surface):
            return None
        return {OTHER: 1.0}

    def dictionary_verbs(self) -> Sequence[str]:
        headwords = {verb.headword for verbs in self.verbs.values() for verb in verbs}
        verbs = (word if self.is_listed(word) else f"{word}する" for word in headwords)
        return sorted(verb for verb in verbs if not self.verb_form(verb).voice)

    def clue_sets(self) -> dict[str, ClueSet]:
        probes = "上がる 壊した 取り出す 書き殴った 勉強する ググる 猫".split()
        tables = [SHIPPED / "ja/usage.tsv.xz"]
        return {
            "form": ClueSet(self._form_clues, probes, tables),
            "spellings": ClueSet(self._spelling_clues, [*probes, "詰め掛ける"], tables),
        }

    def _spelling_clues(self, word: str, knows: IsWord) -> list[str]:
        """Its uses in all its spellings: a dictionary's 詰め掛ける is a corpus's 詰めかける."""
        entries = self.entries(word)[:1]
        spellings = {word, *(spelling for verb in entries for spelling in verb.spellings)}
        readings = (reading for verb in entries for reading in verb.readings)
        spellings |= {reading for reading in readings if len(self.verbs[reading]) == 1}
        rows = [map(int, self.usage[key].split()) for key in spellings if key in self.usage]
        pooled = "\t".join(str(sum(column)) for column in zip(*rows, strict=True))
        return [f"pooled {clue}" for clue in usage_clues(pooled or None)]

    def _form_clues(self, word: str, knows: IsWord) -> list[str]:
        lemmas = self.verb_lemmas(word)
        lemma = lemmas[0] if lemmas else word
        kana = self.segmenter.kana(lemma)
        vowels = "".join(VOWELS.get(sound, "") for sound in kana[-3:-1])
        parts = re.findall(r"[一-鿿][ぁ-ゖ]*", lemma)
        counted = next((self.usage[key] for key in lemmas if key in self.usage), None)
        return [
            *letter_clues(lemma),
            *(f"read {kana[-size:]}" for size in range(1, 6)),
            *(f"vowel {vowels[-size:]}{kana[-1:]}" for size in (1, 2)),
            *(f"part {part}" for part in parts),
            *(f"kanji {part[0]}" for part in parts),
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
                yield f"{sounds(lemma[len(stem) :])} beside {sounds(sibling)}"
        cut = next((cut for cut in range(1, len(lemma) - 1) if self.is_listed(lemma[cut:])), None)
        if cut is not None:
            last = self.verbs[lemma[cut:]][0]
            first = next((verb.own_label for verb in self.entries(f"{lemma[:cut]}ます")), None)
            yield from (
                f"ends {last.own_label}",
                f"{first} then {last.own_label}",
                f"{first} then {last.headword}",
            )
            yield f"{lemma[cut - 1]} then {last.own_label}"
            if usage := self.usage.get(lemma[cut:]):
                yield from (f"end {clue}" for clue in trait_clues(usage, USAGE_TRAITS.index("を")))

    @cached_property
    def _endings(self) -> dict[str, list[str]]:
        endings = defaultdict(list)
        for word, verbs in self.verbs.items():
            if (stem := word.rstrip(HIRAGANA)) and verbs[0].headword == word:
                endings[stem].append(word[len(stem) :])
        return dict(endings)

    def verb_mentions(self, text: str, parser: Parser | None) -> Iterator[Mention]:
        return mentions(self, text)

    def word_mentions(self, text: str) -> Iterator[Mention]:
        return (
            Mention(m.start, m.end, {m.lemma: 1.0}, None)
            for m in self.segmenter.morphemes(text)
            if m.surface.isalnum()
        )


LANGUAGE = Japanese("ja")
