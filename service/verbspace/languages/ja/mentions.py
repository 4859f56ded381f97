"""Finds the verbs of a Japanese text, with the particles that bear on their transitivity."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from verbspace.languages.base import Mention
from verbspace.languages.ja.predicates import NOTHING, Predicate
from verbspace.languages.ja.segmenter import Morpheme, written

if TYPE_CHECKING:
    from verbspace.languages.ja.language import Japanese

# Verbs that have worn down to particles or endings. | stands where the verb begins.
GRAMMATICAL = re.compile(
    r"に\|(?:つい|つきまし|よっ|よりまし|おい|おきまし|とっ|対し|対しまし|たいし|関し|関しまし|際し|わたっ|つれ)て$"
    r"|に\|(?:つき|より|よる|よれば|おけ|おける|対し|対する|関し|関する|際し|わたり|わたる|つれ|すぎな|過ぎな)"
    r"(?:い|かった)?$|と\|(?:して|しまして|いう|いった|いって)$|って\|いう$|を\|(?:めぐって|めぐる|もって|通じて)$"
    r"|(?:では|でも|じゃ|く|くは|くも|つつ)\|(?:あ[らりるれろっ]|ござ)"
    r"|(?:ければ|ねば|なくては|なきゃ|なくちゃ|ないと|ては|では|ちゃ|じゃ)\|(?:ならな|なりませ|ならぬ|いけな|いけませ)"
    r"|かも\|(?:しれ|知れ)"
)
SENTENCE_ENDS = frozenset("。.!?")
CASE_PARTICLES = frozenset({"を", "が", "は", "も", "に", "で", "と", "から", "へ", "の"})
TELLING_ENDINGS = frozenset(
    {"たい", "ある", "おく", "いる", "くださる", "しまう", "くる", "う", "よう"}
)
# With these verbs, the を of a place marks the way that is taken or the spot that is left.
MOTION = re.compile(
    r"[歩走飛渡通泳登昇上下降曲回廻巡越超進滑流抜離退去発出過駆転戻移旅散横往潜這]|^(?:くぐ|すべ|わた|まわ|のぼ|おり)"
)
PLACE = re.compile(
    r"[道路橋坂山川海空街町村国園駅峠森林門角港湾島庭内中上下間側線界地場域所口段廊沿辺面]$"
    r"|^(?:通り|トンネル|コース|ルート|カーブ|部屋|家|前|横|そば|交差点)$"
)


def mentions(japanese: "Japanese", text: str) -> Iterator[Mention]:
    morphemes = japanese.segmenter.morphemes(text)
    open_phrases: dict[str, Morpheme] = {}
    done = 0
    for predicate in japanese.predicates.read(morphemes):
        if is_grammatical(morphemes, predicate):
            continue
        _note_particles(morphemes, range(done, predicate.first), open_phrases)
        done = predicate.last + 1
        word = japanese.normalise(predicate.readings[0].lemma)
        clues = _clues(morphemes, predicate, open_phrases)
        start, end = morphemes[predicate.first].start, morphemes[predicate.last].end
        yield Mention(start, end, {word: 1.0}, 1.0, clues.copy)
        # In 窓を急いで開いた the object waits for a verb that can take it.
        waiting = "marked を" in clues and _takes_no_object(japanese, word)
        open_phrases = {"を": open_phrases["を"]} if waiting else {}


def is_grammatical(morphemes: Sequence[Morpheme], predicate: Predicate) -> bool:
    first, last, _ = predicate
    previous = morphemes[first - 1] if first else NOTHING
    if morphemes[first].normalised in ("有る", "御座る") and previous.lemma == "だ":
        return True
    before = written(morphemes[max(first - 4, 0) : first])[-4:]
    return bool(GRAMMATICAL.search(f"{before}|{written(morphemes[first : last + 1])}"))


def _note_particles(
    morphemes: Sequence[Morpheme], positions: range, open_phrases: dict[str, Morpheme]
) -> None:
    """Keeps each particle that no predicate has claimed, with its noun, the nearest last."""
    for position in positions:
        morpheme = morphemes[position]
        if morpheme.surface in SENTENCE_ENDS or "\n" in morpheme.surface:
            open_phrases.clear()
        elif morpheme.tags[1] in ("格助詞", "係助詞") and morpheme.surface in CASE_PARTICLES:
            open_phrases.pop(morpheme.surface, None)
            open_phrases[morpheme.surface] = morphemes[position - 1]
        elif morpheme.pos == "ADJ" and morpheme.tags[5].startswith(("終止形", "連体形")):
            open_phrases.pop("が", None)


def _clues(
    morphemes: Sequence[Morpheme], predicate: Predicate, open_phrases: dict[str, Morpheme]
) -> list[str]:
    base, voice = predicate.readings[-1]
    marks = {particle: particle for particle in open_phrases}
    if "を" in marks and MOTION.search(base) and _is_place(open_phrases["を"]):
        marks["を"] = "path"
    nearest = next(reversed(marks.values()), "none")
    if voice:  # it changes what each particle marks
        return [voice, f"{voice} nearest {nearest}", *(f"{voice} {m}" for m in marks.values())]
    endings = {m.lemma for m in morphemes[predicate.first + 1 : predicate.last + 1]}
    following = next(iter(morphemes[predicate.last + 1 : predicate.last + 2]), NOTHING)
    found = [f"marked {mark}" for mark in marks.values()]
    if marks.get("を") == "を":
        return [*found, f"object, nearest {nearest}"]
    subject = next((open_phrases[p] for p in ("が", "は", "も") if p in open_phrases), None)
    return [
        *found,
        f"nearest {nearest}",
        f"nearest {nearest}, before {following.pos}",
        *(f"ending {ending}" for ending in endings & TELLING_ENDINGS),
        *([f"subject {subject.pos}", f"subject {subject.normalised}"] if subject else ()),
    ]


def _is_place(noun: Morpheme) -> bool:
    return noun.tags[2] == "地名" or bool(PLACE.search(noun.surface))


def _takes_no_object(japanese: "Japanese", verb: str) -> bool:
    shares = japanese.dictionary_class("transitivity", verb) or {}
    return "intransitive" in shares and not MOTION.search(verb)
