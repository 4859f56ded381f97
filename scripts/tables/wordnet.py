"""Open English WordNet's entries and synsets, and the antonyms that ship."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from tables.common import files_of
from verbspace.building.vocabulary import zipf_of
from verbspace.shipped import SHIPPED

POS = {"n": "NOUN", "v": "VERB", "a": "ADJ", "s": "ADJ", "r": "ADV"}
HEADING = (
    "# Opposites, the likeliest first. From Open English WordNet (CC BY 4.0), which derives from"
    " Princeton WordNet.\nword\tantonym\n"
)

Synsets = dict[str, dict[str, Any]]


@dataclass
class WordNet:
    entries: dict[str, dict[str, Any]]
    """By lemma as written, then by part of speech."""

    @classmethod
    def read(cls, archive: Path) -> "WordNet":
        return cls({lemma: parts for _, lemma, parts in _records(archive, "entries-*.yaml")})

    def senses(self, lemma: str) -> list[dict[str, Any]]:
        """Every part of speech's first sense, then their second, and so on."""
        parts = sorted(self.entries[lemma].values(), key=lambda part: -len(part["sense"]))
        ranked = (pair for part in parts for pair in enumerate(part["sense"]))
        return [sense for _, sense in sorted(ranked, key=lambda pair: pair[0])]

    def pos(self, lemma: str) -> str:
        parts = self.entries[lemma]
        return POS[max(parts, key=lambda part: len(parts[part]["sense"]))[0]]


def synsets_of(archive: Path, pos: str) -> Synsets:
    """Each with the name of its `file`, such as `verb.change`."""
    records = _records(archive, f"{pos}.*.yaml")
    return {key: synset | {"file": name} for name, key, synset in records}


def _records(archive: Path, pattern: str) -> Iterator[tuple[str, str, dict[str, Any]]]:
    for name, content in files_of(archive, pattern):
        for key, record in yaml.load(content, yaml.CBaseLoader).items():
            yield name, key, record


def antonyms(wordnet: Path, out: Path = SHIPPED / "en") -> None:
    """The English antonyms, from an archive of Open English WordNet's YAML."""
    lexicon = WordNet.read(wordnet)
    lists = {lemma: dict.fromkeys(_opposites(lexicon, lemma)) for lemma in lexicon.entries}
    lines = (
        f"{lemma}\t{'/'.join(found)}\n"
        for lemma, found in sorted(lists.items())
        if found and lemma.islower()
    )
    (out / "wordnet-antonyms.tsv").write_text(HEADING + "".join(lines), "utf-8")


def _opposites(lexicon: WordNet, lemma: str) -> Iterator[str]:
    popularity = zipf_of("en")
    for key in (key for sense in lexicon.senses(lemma) for key in sense.get("antonym", ())):
        word = key.partition("%")[0].replace("_", " ").replace("-ap-", "'")
        if word != lemma and all(map(popularity, word.replace("-", " ").split())):
            yield word
