"""Who does what to whom in a Japanese sentence."""

from collections.abc import Iterator

from verbspace.languages.ja.nouns import FORMAL
from verbspace.languages.ja.phrases import (
    ANIMATE,
    BARE,
    CONCRETE,
    NOMINAL,
    TOPIC,
    Phrase,
    conjuncts,
    following,
    owner_of,
    phrases_of,
)
from verbspace.languages.ja.roles import Frame
from verbspace.languages.ja.valency import Valencies
from verbspace.languages.syntax import Argument, Clause, Sentence, Token

LINKS = frozenset({"", "ながら", "つつ", "から", "は", "に", "たり", "だり"})
"""What may follow a verb's stem or て form, if the next verb is to have the same subject."""
MOST_PHRASES = 12
AFTER_KOTO = frozenset({"ある", "できる", "なる", "する"})
CONNECTIVES = frozenset(
    """
    そうして こうして どうして そうしたら 思わず 相変わらず 絶えず したがって 従って にかけて
    にしたがい に従い をはじめ を始め を通して に加え に加えて に向けて にしても にしろ にせよ
    かかわらず 関わらず を問わず
    """.split()
)
DESCRIBED = FORMAL | frozenset(
    """
    事件 事故 事実 事態 理由 原因 結果 目的 方法 手段 仕方 様子 状態 状況 姿 形 音 声 匂い 臭い
    香り 味 感じ 気配 気持ち 気分 感覚 印象 記憶 経験 体験 覚え 思い 思い出 考え 話 噂 ニュース
    予定 計画 方針 約束 必要 可能性 恐れ 危険 見込み 見通し 傾向 機会 チャンス 習慣 癖 疑い 容疑
    罪 問題 権利 義務 責任 資格 能力 力 技術 意味 意思 意志 意向 意図 勇気 自信 余裕 暇 隙 準備
    用意 努力 工夫 仕事 作業 役 役割 役目 仕組み 制度 動き 運動 行為 例 ケース 場面 光景 写真 映像
    跡 痕跡 証拠 途中 最中 途端 瞬間 直後 直前 一方 反面 代わり おかげ せい 程度 具合 調子 ふり 様
    顔 説 見方 見解 判決 内容 過程 経緯 背景 影響 効果 費用 金 お金 道具 機能 場 場所 相手 番 まね
    真似 始末 次第 筈 条件 立場 段階 時点 挙句 末 きっかけ 契機 対象 価値 甲斐 夢
    """.split()
)
"""A clause before these says what they are or what they come of, and has no gap for them."""


def clauses(valencies: Valencies, sentence: Sentence) -> Iterator[Clause]:
    frames = {
        token: _frame(valencies, token, sentence)
        for token in sentence
        if token.pos == "VERB" and not _is_idle(token, sentence)
    }
    _share_subjects(frames)
    for verb, frame in frames.items():
        arguments = [
            Argument(role, noun, marker)
            for role, head, marker in frame.arguments()
            for noun in conjuncts(head)
        ]
        if gap := _gap(verb, frame):
            arguments.append(gap)
        yield Clause(verb, frame.lemma, arguments, frame.passive, "Polarity=Neg" in frame.features)


def _is_idle(verb: Token, sentence: Sentence) -> bool:
    """A verb in a connective such as そうして, or the last in 読むことができる or 読もうとする."""
    before = sentence[max(verb.index - 3, 0) : verb.index]
    if verb.form in CONNECTIVES or (before and before[-1].form + verb.form in CONNECTIVES):
        return True
    if verb.lemma not in AFTER_KOTO or len(before) < 2:
        return False
    if before[-1].form == "と":
        return verb.lemma == "する" and before[-2].pos in ("VERB", "AUX")
    return before[-2].form in ("こと", "事") and before[0].pos in ("VERB", "AUX")


def _frame(valencies: Valencies, verb: Token, sentence: Sentence) -> Frame:
    lemma, phrases = verb.lemma, list(phrases_of(verb))[-MOST_PHRASES:]
    if verb.form.startswith("行っ"):
        lemma = _go_or_carry_out(phrases) or lemma
    elif lemma == "する" and (action := _action(valencies, verb, phrases)):
        lemma = f"{action.head.lemma}する"
        phrases.remove(action)
        owner = owner_of(action.head)
        if owner and owner.tag not in ("time", "") and not valencies.of(lemma).intransitive:
            phrases.append(Phrase("を", owner))
    valency = valencies.of(lemma)
    if _modified_noun(verb) and verb.index > 1 and not valency.intransitive:
        # The parser gives the 父の of 父の書いた手紙 to the letter.
        before, particle = sentence[verb.index - 2 : verb.index]
        if particle.form == "の" and before.tag == "person" and before.head is verb.head:
            phrases.append(Phrase("の", before))
    helpers = [child.morphology for child in verb.children if child.relation == "aux"]
    return Frame(verb, lemma, valency, verb.morphology.union(*helpers), phrases)


def _go_or_carry_out(phrases: list[Phrase]) -> str | None:
    """行った is a form of both 行く and 行う, and Sudachi does not look at the particles."""
    for phrase in reversed(phrases):
        if phrase.particle == "を":
            return "行く" if phrase.kind == "place" else "行う"
        if phrase.particle in ("に", "へ", "まで") and phrase.kind in ("place", "group"):
            return "行く"
    return None


def _action(valencies: Valencies, verb: Token, phrases: list[Phrase]) -> Phrase | None:
    """The 勉強を of 勉強をする."""
    nearest = phrases[-1] if phrases else None
    if nearest and nearest.particle == "を" and nearest.head.index == verb.index - 2:
        name = f"{nearest.head.lemma}する"
        if nearest.kind == "abstract" and len(name) > 3 and valencies.is_in_use(name):
            return nearest
    return None


def _share_subjects(frames: dict[Token, Frame]) -> None:
    """In 母は買い物に行って、パンを買った one person does both, whichever verb she is hung on."""
    links = [
        (frame, frames[verb.head])
        for verb, frame in frames.items()
        if verb.head in frames and verb.head is not None and _is_linked(verb)
    ]
    for earlier, later in links:
        doer = earlier.doer()
        if doer and doer.particle == TOPIC:
            later.offer(doer)
    for earlier, later in reversed(links):
        doer = later.doer()
        if doer and doer.head.index < earlier.verb.index:
            earlier.offer(doer)


def _is_linked(verb: Token) -> bool:
    return "VerbForm=Conv" in verb.morphology and following(verb) in LINKS


def _modified_noun(verb: Token) -> Token | None:
    noun = verb.head
    if noun is None or noun.pos not in NOMINAL or "VerbForm=Fin" not in verb.morphology:
        return None
    return noun if verb.relation == "acl" and not following(verb) else None


def _gap(verb: Token, frame: Frame) -> Argument | None:
    """The role of the noun that a relative clause modifies, where only one is likely."""
    noun = _modified_noun(verb)
    if noun is None or noun.tag in ("time", "") or noun.pos == "NUM" or frame.is_indirect:
        return None
    if noun.lemma in DESCRIBED and noun.tag != "person":
        return None
    subject, valency = frame.subject(), frame.valency
    if frame.passive:
        is_free = not subject and not frame.has("を") and noun.tag != "place"
        return frame.as_subject(Phrase("が", noun)) if is_free else None
    lacks_object = not valency.intransitive and not frame.has_object
    if noun.tag in ANIMATE:
        if subject or lacks_object or "stative" in valency.classes:
            return None
        return frame.as_subject(Phrase("が", noun))
    if lacks_object:
        is_done = bool({"Tense=Past", "Aspect=Prog", "Aspect=Res"} & frame.features)
        is_sure = noun.tag == "thing" or (is_done and (noun.tag == "tool" or subject))
        is_place_for_it = noun.tag == "place" or frame.lemma == "する"
        return Argument("patient", noun, "を") if is_sure and not is_place_for_it else None
    if noun.tag in CONCRETE and not subject and not frame.has(BARE) and not frame.has_object:
        return frame.as_subject(Phrase(TOPIC, noun))
    return None
