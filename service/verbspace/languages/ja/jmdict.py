"""The verbs of JMdict, with their spellings, readings and transitivity."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from jamdict_data import JAMDICT_DB_PATH

UNTAGGED = "untagged"
TAGS = {"transitive verb": "transitive", "intransitive verb": "intransitive"}
VERB_SENSES = """
    SELECT idseq, text, (SELECT group_concat(text, ' ') FROM stagk WHERE stagk.sid = pos.sid)
    FROM pos JOIN Sense ON Sense.ID = sid
    WHERE text GLOB '*transitive verb' OR text GLOB 'Godan*' OR text GLOB 'Ichidan*'
    ORDER BY sid, text DESC
"""
SPELLINGS = """
    SELECT idseq, text, EXISTS (SELECT 1 FROM {priorities} WHERE kid = {table}.ID)
    FROM {table} WHERE idseq IN (SELECT value FROM json_each(?)) ORDER BY ID
"""
MAX_SPELLING = 8
"""Longer entries with no tag are idioms and proverbs."""


class Verb(NamedTuple):
    spellings: tuple[str, ...]
    readings: tuple[str, ...]
    label: str
    own_label: str
    """By the senses that are restricted to its spellings, if there are any."""
    usual_label: str
    """That of its first sense, for a verb that is both."""
    common: bool

    @property
    def headword(self) -> str:
        return (self.spellings or self.readings)[0]


def read_verbs() -> list[Verb]:
    senses: dict[int, list[tuple[str, list[str]]]] = defaultdict(list)
    kanji: dict[int, list[str]] = defaultdict(list)
    kana: dict[int, list[str]] = defaultdict(list)
    common = set()
    address = f"{Path(JAMDICT_DB_PATH).as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as database:
        for entry, tag, only_for in database.execute(VERB_SENSES):
            senses[entry] += [(TAGS[tag], (only_for or "").split())] if tag in TAGS else []
        for table, priorities, found in (("Kanji", "KJP", kanji), ("Kana", "KNP", kana)):
            query = SPELLINGS.format(table=table, priorities=priorities)
            for entry, text, has_priority in database.execute(query, [str(list(senses))]):
                found[entry].append(text)
                if has_priority:
                    common.add(entry)
    verbs = []
    for entry, tagged in senses.items():
        headword = (kanji[entry] or kana[entry])[0]
        if not tagged and (len(headword) > MAX_SPELLING or "を" in headword):
            continue
        # One entry can hold several verbs: あける is transitive as 開ける, intransitive as 明ける.
        alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
        general = [tag for tag, only_for in tagged if not only_for]
        for spelling in kanji[entry] or [""]:
            own = [tag for tag, only_for in tagged if spelling in only_for]
            alike[tuple(dict.fromkeys(own or general or [UNTAGGED]))] += filter(None, [spelling])
        for labels, spellings in alike.items():
            classes = _label([*labels, *general]), _label(labels), labels[0]
            verbs.append(Verb(tuple(spellings), tuple(kana[entry]), *classes, entry in common))
    return verbs


def _label(tags: Sequence[str]) -> str:
    return "both" if len(set(tags)) > 1 else tags[0]
