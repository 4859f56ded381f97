"""Today's spelling of words from old books."""

import re
from collections.abc import Iterator

from verbspace.languages.ru import word_lists

OLD_LETTERS = str.maketrans("ѣіiѳѵ", "еиифи")
# Each is tried only on a word that the dictionary lacks.
OLD_HABITS = tuple(
    (re.compile(old), new)
    for old, new in (
        ("(?<=[жчшщ])аго(?=(ся)?$)|яго(?=(ся)?$)", "его"),
        ("аго$", "ого"),
        ("(?<=[ыи])я(?=(ся)?$)", "е"),
        ("(?<=^ра)з(?=[кпстфхцчшщ])|(?<=^бе|^во)з(?=[кпстфхцчшщ])|(?<=^и)з(?=с)", "с"),
        ("(?<=[жчшщ])о", "е"),
        ("(?<=[нт])ь(?=[еяюи][мх]?и?$)", "и"),
    )
)
SOFT_OR_FULL = re.compile("[ьи](?=[ея]$)")
SOFT_ENDING = re.compile("ь[еяюи][мх]?и?$")


def respellings(word: str) -> Iterator[str]:
    """What a word that the dictionary lacks could be since the reform of 1918."""
    plain = word.translate(OLD_LETTERS).removesuffix("ъ")
    yield word_lists.headwords().get(plain, plain)
    yield from (habit.sub(new, plain) for habit, new in OLD_HABITS if habit.search(plain))


def variants(lemma: str) -> tuple[str, str]:
    """As счастье and счастие. Both are the lemma itself if it has no such ending."""
    return SOFT_OR_FULL.sub("ь", lemma), SOFT_OR_FULL.sub("и", lemma)


def is_old_variant(form: str, lemma: str) -> bool:
    """As счастием is of счастье. The genitive plural, платий, has no other spelling."""
    return lemma.endswith(("ье", "ья")) and form.startswith(f"{lemma[:-2]}и") and form[-1] != "й"


def usual_noun(lemma: str, form: str) -> str:
    """The table of kinds has the usual variant alone, unless both are words: воскресенье."""
    soft, full = variants(lemma)
    by_form = (soft, full) if SOFT_ENDING.search(form) else (full, soft)
    return next((noun for noun in by_form if noun in word_lists.kinds()), lemma)
