"""A recipe's own lists about roles, read before the slow stages so that a mistake costs no time."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from verbspace.building.roles.features.listed import listed_features
from verbspace.building.roles.lending import Partners
from verbspace.building.settings import RoleSettings
from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.languages.syntax import ROLES
from verbspace.readers.table import read_table
from verbspace.semantics.roles.feature_tables import ListedFeatures
from verbspace.semantics.roles.slots import Slot

SEPARATOR = re.compile(r"[,;、/]")


@dataclass
class RoleLists:
    features: ListedFeatures | None = None
    participants: dict[Slot, list[str]] = field(default_factory=dict)
    partners: Partners = field(default_factory=dict)
    paths: Sequence[Path] = ()

    @classmethod
    def read(
        cls, settings: RoleSettings, language: Language, aspect_pairs: Iterable[tuple[str, str]]
    ) -> Self:
        partners = defaultdict(list)
        for verb, partner in aspect_pairs:
            partners[verb].append(partner)
            partners[partner].append(verb)
        participants: dict[Slot, list[str]] = {}
        for path in reversed(settings.participants):  # the first list that has a verb wins
            participants |= _participants(path, language)
        features = listed_features(settings.features, language) if settings.features else None
        return cls(features, participants, partners, [*settings.features, *settings.participants])

    def verbs(self) -> list[str]:
        described = self.features.verbs if self.features else ()
        return [*described, *(slot.verb for slot in self.participants)]


def _participants(path: Path, language: Language) -> dict[Slot, list[str]]:
    """A row for each verb, or for several that share it, and a column for each role."""

    def words(cell: str) -> list[str]:
        return list(filter(None, map(language.normalise, SEPARATOR.split(cell))))

    table = read_table(path, language, ("verb", *ROLES))
    if "verb" not in table.header:
        raise BadFile(path, f"has no header. Head its columns verb, {', '.join(ROLES)}.")
    listed: dict[Slot, list[str]] = {}
    for line, cells in table.rows:
        if any(cells[len(table.header) :]):
            raise BadFile(path, "has more columns than the header. Quote each list of nouns.", line)
        row = dict(zip(table.header, cells, strict=False))
        for verb in words(row.get("verb", "")):
            for role in filter(table.header.__contains__, ROLES):
                nouns = [*listed.get(Slot(verb, role), ()), *words(row.get(role, ""))]
                listed[Slot(verb, role)] = list(dict.fromkeys(nouns))
    return listed
