"""The word that a run of Japanese noun morphemes comes down to, and its kind."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from verbspace.languages.ja.segmenter import Morpheme, written
from verbspace.shipped import shipped_table

LONGEST_COMPOUND = 4
TITLES = frozenset("さん 様 ちゃん 君 氏 殿 どの".split())
PLURALS = frozenset("達 等 共 方 連".split())
TRANSPARENT = frozenset("自身 自体 全員 全体 同士 以外 内 辺り 付近 周辺 近く 一同".split())
"""They follow a noun and leave it the filler, as in 公園内."""
PEOPLE = frozenset(
    """
    私 僕 俺 我 我々 儂 吾輩 我が輩 余 己 自分 あたし あたくし わたし わたくし おいら 貴方 あなた
    あんた 君 御前 お前 貴様 手前 汝 其方 彼 彼女 彼等 彼奴 此奴 其奴 奴 誰 何方様 どなた 皆
    みんな 皆さん 皆様 自身 自ら 各自 互い お互い 一人 二人 独り 両者 全員 本人 拙者 小生
    """.split()
)
PLACE_PRONOUNS = frozenset("此処 其処 彼処 何処 ここ そこ あそこ どこ こちら そちら あちら".split())
TIME_PRONOUNS = frozenset({"何時", "いつ"})
COUNTED_PEOPLE = frozenset({"人", "名"})
ROUNDINGS = frozenset("目 半 余り 程度 過ぎ ぶり おき".split())
AMOUNT = re.compile(r"9+u?m*$")
"""Numerals, a short word that may be their unit, and words that measure."""
TIME_UNITS = re.compile(r"[年月日時分秒週歳才代度回頃晩夜期]|世紀")
POSITIONS = frozenset(
    """
    上 下 中 前 後ろ 横 隣 そば 側 傍 脇 奥 隅 端 先 外 内 裏 表 間 近く 周り 辺り 辺 周囲 周辺
    付近 真ん中 中央 中心 内部 内側 外側 片隅 手前 向こう 方 ところ 所 処 あたり もと 元 底 なか
    うえ
    """.split()
)
"""In 机の上 the place is the desk."""
FORMAL = POSITIONS - {"外", "底", "奥", "裏"} | frozenset(
    """
    とも もん とう なし ぶり 只 何事 仕舞 さん 氏 御覧 こと 事 もの 物 者 ため 為 わけ 訳 はず 筈
    つもり まま 儘 うち とき 時 頃 際 場合 通り とおり ほう ほか 他 度 たび よう 様 程 ほど くらい
    限り 以上 以下 以外 以来 以降 後 あと 方々 点 件 的 等 分 次 共 気 一方 一部 多く 全て すべて
    全部 ほとんど 大半 半分 両方 双方 それぞれ 一つ 自体 全体 同士 うえ 由 旨 筋 ふう 類 系 性 化
    相 場 在住
    """.split()
)


class Noun(NamedTuple):
    lemma: str
    pos: str
    kind: str
    """A NounKind, or empty where it is not known."""


class Nouns:
    def __init__(self) -> None:
        self.read = lru_cache(maxsize=30_000)(self._read)

    @cached_property
    def _table(self) -> dict[str, str]:
        """A noun's kind, or for another spelling `=` and the noun."""
        return shipped_table("ja/roles/nouns.tsv.xz")

    def listed(self, spelling: str) -> Noun | None:
        entry = self._table.get(spelling)
        if entry is None:
            return None
        lemma = entry[1:] if entry[0] == "=" else spelling
        return Noun(lemma, "NOUN", self._table[lemma])

    def _read(self, run: tuple[Morpheme, ...]) -> Noun:
        *before, last = run
        compound, counted = self._compound(run), _before_number(run)
        if counted is not None and not (compound and compound.kind in ("place", "tool")):
            return self._quantity(run, counted)
        if (word := compound.lemma if compound else last.normalised) in PEOPLE:
            return Noun(word if compound else last.lemma, "PRON", "person")
        is_plural = before and last.normalised in PLURALS and last.tags[0] == "接尾辞"
        if is_plural and (not compound or last.normalised == "達"):
            return self.read(run[:-1])
        if compound:
            return compound
        if before and last.normalised in TRANSPARENT:
            return self.read(run[:-1])
        if before and last.normalised in TITLES:
            titled = self.read(run[:-1])
            is_common = titled.pos != "PROPN" and titled.kind in ("person", "animal", "place")
            return titled if is_common else Noun(written(before), "PROPN", "person")
        return self._simple(last, before)

    def _compound(self, run: Sequence[Morpheme]) -> Noun | None:
        """The longest that ends the run."""
        for first in range(max(len(run) - LONGEST_COMPOUND, 0), len(run) - 1):
            standard = "".join([morpheme.normalised for morpheme in run[first:]])
            if found := self.listed(written(run[first:])) or self.listed(standard):
                return found
        return None

    def _simple(self, last: Morpheme, before: Sequence[Morpheme]) -> Noun:
        if last.pos == "PRON":
            spellings = {last.lemma, last.normalised}
            kind = "place" if spellings & PLACE_PRONOUNS else ""
            return Noun(last.lemma, "PRON", "time" if spellings & TIME_PRONOUNS else kind)
        if last.pos == "PROPN":
            kind = {"人名": "person", "地名": "place"}.get(last.tags[2], "group")
            is_site = kind == "group" and last.surface[-1] in "寺宮院城山川駅堂館園"
            return Noun(last.surface, "PROPN", "place" if is_site else kind)
        if last.lemma in FORMAL:
            return Noun(last.lemma, "NOUN", "person" if last.lemma in ("者", "方々") else "")
        found = self.listed(last.normalised) or self.listed(last.lemma)
        noun = found or Noun(last.normalised, "NOUN", "")
        if before and last.tags[0] == "接尾辞":  # it tells the kind, but is no word by itself
            kind = "time" if last.tags[2] == "副詞可能" else noun.kind
            kind = "person" if last.surface == "家" else kind
            return Noun(before[-1].surface + last.surface, "NOUN", kind)
        if before and len(last.surface) == 1 and _is_cut_short(before[-1], noun):
            return Noun(before[-1].surface + last.surface, "NOUN", "")
        return noun

    def _quantity(self, run: tuple[Morpheme, ...], counted: int) -> Noun:
        """学生3人 is students, and 3人 is people."""
        amount = written(run[counted:])
        if TIME_UNITS.search(amount):
            is_age = counted and amount[-1] in "歳才"
            return self.read(run[:counted]) if is_age else Noun(amount, "NUM", "time")
        if counted and run[counted - 1].tags[0] != "接頭辞":
            noun = self.read(run[:counted])
            if noun.kind != "abstract" and noun.kind:
                return noun
        are_people = any(morpheme.surface in COUNTED_PEOPLE for morpheme in run[counted:])
        return Noun(amount, "NUM", "person" if are_people else "")


def _is_cut_short(previous: Morpheme, character: Noun) -> bool:
    """The 円 of the name 慶円 is no word, but the 駅 of 東京駅 is."""
    return previous.tags[0] != "接頭辞" and (
        len(previous.surface) == 1 or character.kind == "abstract"
    )


def _before_number(run: Sequence[Morpheme]) -> int | None:
    """If the run ends in a number and what measures it, how many morphemes precede the number."""
    shape = "".join(map(_part_of_amount, run))
    amount = AMOUNT.search(shape)
    return amount.start() if amount else None


def _part_of_amount(morpheme: Morpheme) -> str:
    if morpheme.tags[1] == "数詞" or morpheme.surface == "何":
        return "9"
    if morpheme.tags[2] in ("助数詞", "助数詞可能", "副詞可能") or morpheme.surface in ROUNDINGS:
        return "m"
    return "u" if len(morpheme.surface) == 1 or morpheme.tags[0] == "接尾辞" else "-"
