"""What the grammar knows of single words, from the lists in `models/ru/roles/`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import cast

from verbspace.languages.syntax import NounKind
from verbspace.shipped import SHIPPED, shipped_table

KINDS_TABLE = "ru/roles/kinds.tsv.xz"


def read_lists(path: Path) -> dict[str, frozenset[str]]:
    lists = tomllib.loads(path.read_text("utf-8"))
    return {name: frozenset(words.split()) for name, words in lists.items()}


@cache
def verbs() -> dict[str, frozenset[str]]:
    return read_lists(SHIPPED / "ru/roles/verbs.toml")


@cache
def nouns() -> dict[str, frozenset[str]]:
    return read_lists(SHIPPED / "ru/roles/nouns.toml")


@cache
def set_phrases() -> dict[str, frozenset[str]]:
    return read_lists(SHIPPED / "ru/roles/set-phrases.toml")


@cache
def headwords() -> dict[str, str]:
    return dict(pair.split(">") for pair in nouns()["headwords"])


@cache
def kinds() -> dict[str, NounKind]:
    return cast(dict[str, NounKind], shipped_table(KINDS_TABLE))
