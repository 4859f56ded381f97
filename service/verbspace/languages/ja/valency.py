"""What a Japanese verb's particles mean: its transitivity, and the classes that it belongs to."""

import tomllib
from collections import defaultdict
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from verbspace.shipped import SHIPPED, shipped_lines

if TYPE_CHECKING:
    from verbspace.languages.ja.language import Japanese

MIN_USES = 10
MIN_OBJECT_SHARE = 0.12


class Valency(NamedTuple):
    transitive: bool
    intransitive: bool
    """Some verbs are both."""
    changes: bool
    """Whether a thing that is its subject undergoes it, as what melts or opens does."""
    classes: frozenset[str]
    """Those of `verb-classes.toml`."""


class Valencies:
    def __init__(self, japanese: "Japanese") -> None:
        self.japanese = japanese
        self.of = lru_cache(maxsize=20_000)(self._find)

    @cached_property
    def listed(self) -> dict[str, str]:
        return dict(_rows("ja/transitivity.tsv"))

    @cached_property
    def _partnered(self) -> set[str]:
        pairs = _rows("ja/transitivity-pairs.tsv")
        return {verb for verb, partner in pairs if partner != "-"}

    @cached_property
    def _classes(self) -> dict[str, set[str]]:
        lists = tomllib.loads((SHIPPED / "ja/roles/verb-classes.toml").read_text("utf-8"))
        classes = defaultdict(set)
        for name, verbs in lists.items():
            for verb in verbs.split():
                classes[self.japanese.usual_spelling(verb)].add(name)
        return dict(classes)

    def is_in_use(self, verb: str) -> bool:
        return self._uses(verb)[0] >= MIN_USES

    def _find(self, verb: str) -> Valency:
        label, classes = self._label(verb), frozenset(self._classes.get(verb, ()))
        has_twin = label == "both" or (label == "intransitive" and verb in self._partnered)
        changes = "changing" in classes or (has_twin and "unchanging" not in classes)
        return Valency(label != "intransitive", label != "transitive", changes, classes)

    def _label(self, verb: str) -> str:
        if verb in self.listed:
            return self.listed[verb]
        shares = self.japanese.dictionary_class("transitivity", verb) or {}
        label = max(shares, key=shares.__getitem__, default=None)
        if label in ("transitive", "intransitive"):
            return label
        uses, objects = self._uses(verb)
        if uses >= MIN_USES and objects < MIN_OBJECT_SHARE * uses:
            return "intransitive"
        return "both" if label == "both" else "transitive"

    def _uses(self, verb: str) -> tuple[int, int]:
        """All of them, and those that have an object or are passive."""
        uses, objects, _, _, passives = map(int, self.japanese.usage.get(verb, "0 " * 5).split())
        return uses, objects + passives


def _rows(name: str) -> list[tuple[str, str]]:
    rows = (line.split("\t") for line in shipped_lines(name)[1:])
    return [(row[0], row[1]) for row in rows]
