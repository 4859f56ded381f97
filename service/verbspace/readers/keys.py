"""What publishers write into a vector's key beside the word: a tag, a language, joined words."""

import re
from collections.abc import Sequence

from verbspace.languages.base import POS_TAGS

OTHER_TAGS = {
    # Mystem's, OpenCorpora's, and the kinds of entity that sense2vec has.
    "NOUN": "S DATE TIME",
    "VERB": "V INFN PRTF PRTS GRND",
    "ADJ": "A ANUM ADJF ADJS ORDINAL",
    "ADV": "ADVPRO PRAEDIC PARENTH ADVB",
    "PRON": "SPRO NPRO",
    "DET": "APRO",
    "ADP": "PR PREP",
    "CCONJ": "CONJ",
    "NUM": "NUMR CARDINAL MONEY PERCENT QUANTITY",
    "PROPN": "PERSON NORP FAC FACILITY ORG GPE LOC PRODUCT EVENT WORK_OF_ART LAW LANGUAGE",
    "X": "COM UNKN NONLEX ENT",
}
TAGS = {tag: tag for tag in POS_TAGS} | {
    other: tag for tag, others in OTHER_TAGS.items() for other in others.split()
}
TAGGED = re.compile(rf"(.+?)[_|]({'|'.join(TAGS)})")
CONCEPT = re.compile(r"/c/([a-z-]+)/(.+)")
ENTITY = "ENTITY/"
JOINER = re.compile(r"(?<=[^\s_:])(?:_|::)(?=[^\s_:])")
SAMPLED_KEYS = 1_000


def _matches(pattern: re.Pattern[str], keys: Sequence[str]) -> list[re.Match[str] | None]:
    """Empty unless most keys match: a few that look so do not make a convention."""
    sample = keys[:: len(keys) // SAMPLED_KEYS + 1]
    usual = 2 * sum(bool(pattern.fullmatch(key)) for key in sample) > len(sample)
    return list(map(pattern.fullmatch, keys)) if usual else []


def split_tags(keys: list[str]) -> tuple[list[str], list[str | None] | None]:
    """кошка_NOUN, кошка_S or duck|VERB. Of two tags that come to the same, the later stays on."""
    if not (matches := _matches(TAGGED, keys)):
        return keys, None
    owners: dict[tuple[str, str], str] = {}
    words: list[str] = []
    tags: list[str | None] = []
    for key, match in zip(keys, matches, strict=True):
        is_free = match and owners.setdefault((match[1], TAGS[match[2]]), key) == key
        words.append(match[1] if match and is_free else key)
        tags.append(TAGS[match[2]] if match else None)
    return words, tags


def split_languages(keys: list[str]) -> tuple[list[str], list[str] | None]:
    """ConceptNet Numberbatch writes /c/en/cat."""
    if not (matches := _matches(CONCEPT, keys)):
        return keys, None
    words = [match[2] if match else key for key, match in zip(keys, matches, strict=True)]
    return words, [match[1] if match else "" for match in matches]


def with_spaces(words: list[str]) -> list[str]:
    """New_York, нижний::новгород and ENTITY/New_York as people type them.

    A key stays as it is where its plain spelling would hide another word's.
    """
    present, plain = set(words), {}
    for word in words:
        if word in plain or not ("_" in word or "::" in word or word.startswith(ENTITY)):
            continue
        spaced = JOINER.sub(" ", word.removeprefix(ENTITY))
        hides_word = word.startswith(ENTITY) and spaced.lower() in present
        if spaced and spaced not in present and not hides_word and not TAGGED.fullmatch(word):
            plain[word] = spaced
            present.add(spaced)
    return [plain.get(word, word) for word in words]
