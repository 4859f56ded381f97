"""The noun phrases of a Japanese verb, each with the particle that marks it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from verbspace.languages.ja.nouns import FORMAL, POSITIONS
from verbspace.languages.syntax import Token

TOPIC, BARE, BY = "は", "", "によって"
"""With the case particles, what may mark a phrase. TOPIC stands for も and しか too."""
PARTICLES = re.compile(
    r"(?:など|なんか|なんて|だけ|ばかり|のみ|か|とか|くらい|ぐらい|ほど|まで(?=[がをに])|と(?=[がを]))*"
    r"(?P<case>によって|により|にて|から|まで|より|[がをにでとへの])?"
    r"(?:だけ|ばかり|のみ)?(?P<topic>は|も|しか|さえも?|すら|こそ)?"
)
SYNONYMS = {"により": BY, "にて": "で"}
NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "NUM"})
ANIMATE = frozenset({"person", "animal", "group"})
CONCRETE = frozenset({"thing", "tool"})
LIMBS = frozenset("手 両手 片手 右手 左手 指 指先 足 目 眼 耳 口 鼻 歯 舌 爪 腕 拳 嘴".split())
JOINING = frozenset({"と", "や", "か", "とか", "やら"})
MOST_CONJUNCTS = 8
ADVERBIALS = {
    "に": frozenset(
        """
        一緒 本当 ほんと 実際 最初 最後 同時 絶対 特別 非常 主 次 逆 別 順 順番 一気 一斉 一度
        一様 一般 一面 共 互い お互い 直 代わり 為 ため 時 とき 際 後 あと 度 たび うち 内 間 頃
        ころ 他 ほか 以外 以上 以前 以降 通り とおり まま よう 様 ふう 風 割 わり ついで 途端 拍子
        間際 最中 途中 最終 直前 直後 同様 不意 急 無理 余計 真剣 交互 永遠 永久 一心 一向 無性
        久々 久しぶり 滅多 試し 仮 参考 念頭 契機 機 きっかけ 皮切り 中心 対象 舞台 前提 背景 理由
        末 初め 始め はじめ くせ 癖 わけ 訳 一 楽しみ 片手 適当 変 ちなみ 一概 やけ 仰向け
        うつ伏せ 時間 期間 感じ 程度 得 食後 背 手 実 誠 真 現 常 単 一時 一手 一生懸命 気 身 前
        先 上 場合 徐々 次第 次々 個別 事前 早め 多め 強烈 真っ直ぐ 元 もと 基 下 中 ゆえ 故 せい
        おかげ
        """.split()
    ),
    "で": frozenset(
        """
        自分 一人 二人 独り 皆 みんな 全員 全部 全体 合計 家族 夫婦 親子 単独 共同 合同 無料 有料
        本気 平気 必死 夢中 全力 自力 大声 小声 笑顔 無言 無断 調子 様子 感じ 気持ち 気分 勢い 形
        かたち 状態 意味 理由 目的 関係 影響 結果 おかげ お陰 せい つもり 積もり 途中 最初 最後
        時点 段階 一方 上 中 なか 間 あと 後 こと 事 もの 物 わけ 訳 ため まま よう 点 面 ところ
        感覚 ペース 頻度 なし 無し 姿 格好 タイミング 自動 時間 短時間 仰向け 声 顔 表情 眼つき
        目つき 心持 心持ち 思い 風 方 ほう 連続 直前 直後 一瞬 一言 急ぎ 大急ぎ 次 順 割合 程度
        範囲 条件 前提 予定 疑い 口調 態度 他 以上 以下 以外
        """.split()
    ),
    "と": frozenset("一緒 同時 同様 次々 段々 意外 割 わり 自然 色々 逆 ひょっと".split()),
    "から": frozenset(
        "心 最初 初め 始め はじめ こと 事 後 あと 頃 ころ 時 とき 次 以前 先".split()
    ),
    "まで": frozenset("最後 頃 ころ 時 とき 以前 直前 途中".split()),
    "より": frozenset("何 思い 予想 以前 前 頃 ころ".split()),
}
"""Nouns that say when, how or why with these particles, whatever the verb."""
COMPLEMENTS = frozenset({"obl", "obj", "iobj", "nsubj", "nsubj:outer", "dislocated", "nmod"})


class Phrase(NamedTuple):
    particle: str
    head: Token

    @property
    def kind(self) -> str:
        return self.head.tag

    @property
    def is_animate(self) -> bool:
        return self.head.tag in ANIMATE


def phrases_of(verb: Token) -> Iterator[Phrase]:
    for child in verb.children:
        if child.pos in NOMINAL and (particle := particle_of(child)) is not None:
            phrase = Phrase(particle, _named(child, particle))
            if _is_argument(phrase, child):
                yield phrase


def following(word: Token) -> str:
    """Its particles and auxiliaries."""
    return "".join([child.form for child in word.children if child.relation in ("case", "aux")])


def particle_of(noun: Token) -> str | None:
    """None after a compound particle such as について, or a copula."""
    particles = following(noun)
    if particles == "でも" and noun.tag != "place":  # "even", or "or something"
        return None
    return _particle(particles)


@lru_cache(maxsize=2_000)
def _particle(particles: str) -> str | None:
    match = PARTICLES.fullmatch(particles)
    if match is None:
        return None
    return SYNONYMS.get(match["case"], match["case"]) or (TOPIC if match["topic"] else BARE)


def owner_of(noun: Token) -> Token | None:
    """The last noun that modifies it with の."""
    owners = (child for child in reversed(noun.children) if child.pos in NOMINAL)
    return next((owner for owner in owners if following(owner) == "の"), None)


def conjuncts(noun: Token) -> list[Token]:
    """It, and the nouns of its own sort that are listed before it."""
    found = [noun]
    for last in found:
        found += [child for child in last.children[:MOST_CONJUNCTS] if _is_conjunct(child, last)]
        if len(found) > MOST_CONJUNCTS:
            break
    return found


def _is_conjunct(noun: Token, last: Token) -> bool:
    if noun.pos not in NOMINAL or (noun.tag in ANIMATE) != (last.tag in ANIMATE):
        return False
    return following(noun) in JOINING and (noun.tag == last.tag or last.tag not in ("", "abstract"))


def _named(noun: Token, particle: str) -> Token:
    """The desk of 机の上に, and the students of 学生の一人が."""
    is_position = noun.lemma in POSITIONS and particle in ("に", "で", "へ", "から", "まで", "を")
    is_share = noun.pos == "NUM" or noun.lemma in ("多く", "一部", "大半", "ほとんど", "全て")
    owner = owner_of(noun) if is_position or is_share else None
    if owner is None or noun.tag == "time" or (owner.lemma in LIMBS and noun.lemma == "前"):
        return noun
    return owner if owner.tag in CONCRETE or owner.tag == "place" or is_share else noun


def _is_argument(phrase: Phrase, noun: Token) -> bool:
    particle, head = phrase
    if particle in ("が", "を"):
        return True
    if head.tag == "time" or head.lemma in ADVERBIALS.get(particle, ()):
        return False
    if (head.index, head.form, particle) == (0, "そこ", "で"):  # "so"
        return False
    if particle in (TOPIC, BARE, "の"):
        is_vague = head.lemma in FORMAL and not phrase.is_animate
        return not is_vague and "Use=Adv" not in head.morphology and head.pos != "NUM"
    is_amount = head.pos == "NUM" and particle != "に"
    is_manner = "Use=Adv" in head.morphology and particle in ("に", "で")
    return noun.relation in COMPLEMENTS and not is_amount and not is_manner


def is_in_position(noun: Token) -> bool:
    """Whether it is the desk of 机の上, which is a place whatever its kind."""
    return noun.head is not None and noun.head.lemma in POSITIONS
