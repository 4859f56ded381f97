"""The damage that text takes on its way through chats, web pages and PDF files."""

import random
from collections.abc import Callable

LOOK_ALIKES = str.maketrans("асеорху", "aceopxy")
DAMAGED_SHARE = 0.3

Damage = Callable[[str, str], str]
"""From the two halves of a word."""

DAMAGES: list[Damage] = [
    lambda left, right: f"{left}-\n{right}",
    lambda left, right: f"{left}\u200b{right}",
    lambda left, right: f"{left}\u00ad{right}",
    lambda left, right: left.translate(LOOK_ALIKES) + right,
    lambda left, right: f"<b>{left}{right}</b>",
    lambda left, right: f"{left}{right}😀",
    lambda left, right: f"{left}{right}\n",
    lambda left, right: (left + right).upper(),
]


def damaged(word: str, chance: random.Random) -> str:
    if len(word) < 4 or not word.isalpha() or chance.random() > DAMAGED_SHARE:
        return word
    cut = chance.randint(2, len(word) - 2)
    return chance.choice(DAMAGES)(word[:cut], word[cut:])
