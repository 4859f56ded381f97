"""The Japanese syllabaries."""

import re

KANA = re.compile(r"[ぁ-ゖァ-ヺー]")
HIRAGANA = "".join(map(chr, range(ord("ぁ"), ord("ゖ") + 1)))
TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
TO_KATAKANA = {hiragana: katakana for katakana, hiragana in TO_HIRAGANA.items()}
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


def sounds(ending: str) -> str:
    """まる and がる are both aる."""
    return VOWELS.get(ending[:1], "") + ending[1:]
