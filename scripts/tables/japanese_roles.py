"""What the Japanese grammar knows of words: the kinds of nouns, and the spellings of verbs."""

import re
import sqlite3
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from jamdict_data import JAMDICT_DB_PATH
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import OneHotEncoder

from tables.common import HOME, write_table
from tables.wordnet import WordNet, synsets_of
from verbspace.arrays import Array
from verbspace.languages.ja.language import LANGUAGE
from verbspace.languages.ja.segmenter import KANJI
from verbspace.languages.syntax import NOUN_KINDS
from verbspace.semantics.space.vocabulary import Vocabulary
from verbspace.shipped import SHIPPED

CORRECTIONS = Path(__file__).with_name("ja-noun-kinds.toml")
KIND_OF_FILE = {
    "person": "person", "animal": "animal", "location": "place", "time": "time",
    "artifact": "thing", "body": "thing", "food": "thing", "object": "thing", "plant": "thing",
    "substance": "thing",
}  # fmt: skip
KINDS_OF_ANCESTORS = {
    "artifact": {
        "furniture": "thing", "structure": "place", "facility": "place", "way": "place",
        "instrumentality": "tool",
    },
    "object": {"geological formation": "place", "body of water": "place", "dry land": "place"},
    "group": {"social group": "group", "people": "group"},
    "phenomenon": {"atmospheric phenomenon": "thing"},
    "Tops": {"person": "person", "animal": "animal", "location": "place", "food": "thing"},
}  # fmt: skip
"""Where one of WordNet's files holds several kinds. The first ancestor in the list decides."""
GLOSS_ASIDE = re.compile(r"\s*\([^)]*\)")
GLOSS_MODIFIER = re.compile(r" (?:of|for|in|on|to|with|who|that|which|from|by|at|used|made) .*")
SURE_GLOSS, GLOSS_DOUBT = 0.75, 0.06
DOMINANT, USUALLY_KANA_WEIGHT, KANA_SHARE = 0.8, 10, 0.3
KEPT_APART = frozenset(
    "載せる 載る 発つ 逝く 祀る 揚げる 揚がる 炒る 煎る 診る 看る 弾く 撮る 採る".split()
)
"""JMdict or Sudachi takes them for spellings of verbs that mean something else."""
MERGED = frozenset({"判る", "解る"})
"""Common spellings in other kanji that do mean the same."""
LAST_GRADE = 8
"""KANJIDIC's grades above this are for kanji outside the official list."""


@dataclass
class Entry:
    """One of JMdict's, with its first sense."""

    spellings: list[str] = field(default_factory=list)
    readings: list[str] = field(default_factory=list)
    common: list[str] = field(default_factory=list)
    """Those of its spellings and readings that are."""
    tags: list[str] = field(default_factory=list)
    glosses: list[str] = field(default_factory=list)

    def is_tagged(self, *beginnings: str) -> bool:
        return any(tag.startswith(beginnings) for tag in self.tags)

    @property
    def usually_kana(self) -> bool:
        return not self.spellings or self.is_tagged("word usually written using kana")


def tables(wordnet: Path, model: str = "ja", out: Path = SHIPPED / "ja/roles") -> None:
    """The Japanese nouns' kinds and verbs' spellings. Needs a built model and WordNet's YAML."""
    space, entries = HOME.open(model).model.space, _read_entries()
    nouns = _nouns(entries, space.vocabulary)
    lexicon = EnglishKinds(wordnet)
    glossed = np.array([lexicon.of_glosses(entry.glosses) for entry in nouns.values()])
    vectors = space.vectors[[space.vocabulary.require(noun) for noun in nouns]]
    kinds = _kinds(list(nouns), glossed, vectors) | _corrections()
    write_table(out / "nouns.tsv.xz", _noun_rows(kinds, nouns, space.vocabulary))
    keys = _verb_keys(entries) | dict(_verbal_noun_keys(space.vocabulary))
    respelt = ((verb, key) for verb, key in keys.items() if verb != key and _uses(verb, key))
    write_table(out / "verb-spellings.tsv.xz", respelt)


def _query(sql: str) -> list[Any]:
    address = f"{Path(JAMDICT_DB_PATH).as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as database:
        return database.execute(sql).fetchall()


def _read_entries() -> list[Entry]:
    first_sense = "JOIN (SELECT idseq, min(ID) AS first FROM Sense GROUP BY idseq) ON first = sid"
    sources = (
        ("spellings", "SELECT idseq, text FROM Kanji ORDER BY ID"),
        ("readings", "SELECT idseq, text FROM Kana ORDER BY ID"),
        ("common", "SELECT idseq, text FROM Kanji WHERE ID IN (SELECT kid FROM KJP)"),
        ("common", "SELECT idseq, text FROM Kana WHERE ID IN (SELECT kid FROM KNP)"),
        ("tags", f"SELECT idseq, text FROM pos {first_sense}"),
        ("tags", f"SELECT idseq, text FROM misc {first_sense}"),
        ("glosses", f"SELECT idseq, text FROM SenseGloss {first_sense} ORDER BY SenseGloss.rowid"),
    )
    entries: dict[int, Entry] = defaultdict(Entry)
    for name, sql in sources:
        for number, text in _query(sql):
            getattr(entries[number], name).append(text)
    return list(entries.values())


# Nouns


class EnglishKinds:
    """The kinds that WordNet gives English nouns."""

    def __init__(self, archive: Path) -> None:
        self.entries = WordNet.read(archive).entries
        self.synsets = synsets_of(archive, "noun")

    def of_glosses(self, glosses: Iterable[str]) -> Array:
        """A share for each kind. Early glosses and early senses count most."""
        votes = np.zeros(len(NOUN_KINDS))
        for place, gloss in enumerate(glosses, 1):
            for rank, sense in enumerate(self._senses(gloss), 1):
                votes[NOUN_KINDS.index(self._kind(sense["synset"]))] += 1 / place / rank**1.5
        return votes / (votes.sum() or 1)

    def _senses(self, gloss: str) -> list[dict[str, str]]:
        whole = GLOSS_ASIDE.sub("", gloss).strip()
        phrase = GLOSS_MODIFIER.sub("", whole)
        head = phrase.rpartition(" ")[2]
        nouns = (
            entry["sense"]
            for word in (whole, phrase, head, head.removesuffix("s"))
            for pos, entry in self.entries.get(word, {}).items()
            if pos.startswith("n")
        )
        return next(nouns, [])

    def _kind(self, key: str) -> str:
        file, ancestors = self.synsets[key]["file"].removeprefix("noun."), set(self._ancestors(key))
        inherited = (k for name, k in KINDS_OF_ANCESTORS.get(file, {}).items() if name in ancestors)
        return next(inherited, KIND_OF_FILE.get(file, "abstract"))

    def _ancestors(self, key: str) -> Iterator[str]:
        yield from self.synsets[key]["members"]
        for parent in self.synsets[key].get("hypernym", ()):
            yield from self._ancestors(parent)


def _nouns(entries: list[Entry], vocabulary: Vocabulary) -> dict[str, Entry]:
    """The model's common nouns that JMdict has, each with its likeliest entry."""
    homographs = defaultdict(list)
    for entry in entries:
        if entry.is_tagged("noun"):
            for written in (*entry.spellings, *entry.readings):
                homographs[written].append(entry)

    def likeliest(noun: str) -> Entry:
        reading = LANGUAGE.segmenter.kana(noun) if len(homographs[noun]) > 1 else ""
        return max(
            homographs[noun],
            key=lambda entry: (
                entry.is_tagged("noun (common)"),
                noun in entry.common and (noun in entry.spellings or entry.usually_kana),
                reading in entry.readings,
                bool(entry.common),
            ),
        )

    words = (vocabulary.words[r] for r in range(len(vocabulary)) if vocabulary.tag(r) == "NOUN")
    return {word: likeliest(word) for word in words if word in homographs}


def _kinds(nouns: list[str], glossed: Array, vectors: Array) -> dict[str, str]:
    """A gloss such as "bank" is ambiguous. The clear ones teach a classifier to settle the rest."""
    endings = OneHotEncoder(min_frequency=5).fit_transform([[noun[-1]] for noun in nouns])
    inputs = sparse.hstack([sparse.csr_array(3 * vectors.astype(np.float32)), endings]).tocsr()
    clear = glossed.max(axis=1) >= SURE_GLOSS
    classifier = LogisticRegression(C=0.5, max_iter=100, tol=1e-3)
    classifier.fit(inputs[clear], glossed[clear].argmax(axis=1))
    scores = classifier.predict_proba(inputs) * (glossed + GLOSS_DOUBT)
    return {noun: NOUN_KINDS[best] for noun, best in zip(nouns, scores.argmax(axis=1), strict=True)}


def _corrections() -> dict[str, str]:
    lists = tomllib.loads(CORRECTIONS.read_text("utf-8"))
    return {noun: kind for kind, nouns in lists.items() for noun in nouns.split()}


def _noun_rows(
    kinds: dict[str, str], nouns: dict[str, Entry], vocabulary: Vocabulary
) -> Iterable[tuple[str, str]]:
    """A noun with its kind, or Sudachi's standard spelling or another with `=` and the noun."""
    rows = {}
    for noun in reversed(nouns):
        head = LANGUAGE.segmenter.head(noun)
        for spelling in (*nouns[noun].common, head.normalised if head else noun):
            if vocabulary.words.take(vocabulary.spelt(spelling)[:1]) == [noun]:
                rows[spelling] = f"={noun}"
    rows |= kinds
    for noun in (noun for noun in nouns if noun[0] == "御"):  # the model has お酒 as 御酒
        polite = (word for word in nouns[noun].common if word in (f"お{noun[1:]}", f"ご{noun[1:]}"))
        if usual := next(polite, None):
            rows |= {word: f"={usual}" for word, row in rows.items() if row == f"={noun}"}
            rows |= {noun: f"={usual}", usual: kinds.get(usual, kinds[noun])}
    return rows.items()


# Verbs


def _uses(*spellings: str) -> int:
    return sum(int(LANGUAGE.usage.get(word, "0").partition("\t")[0]) for word in spellings)


def _verb_keys(entries: list[Entry]) -> dict[str, str]:
    """Each spelling that is nearly always one verb's, with that verb's usual spelling."""
    verbs = [entry for entry in entries if entry.is_tagged("Godan", "Ichidan", "Kuru", "suru verb")]
    homographs = defaultdict(list)
    for verb in verbs:
        for written in (*verb.spellings, *verb.readings):
            homographs[written].append(verb)
    owners = {written: _owner(written, rivals) for written, rivals in homographs.items()}
    keys: dict[str, str] = {}
    for verb in verbs:
        own = [word for word in (*verb.spellings, *verb.readings) if owners[word] is verb]
        keys |= {word: _key(word, verb, own) for word in own}
    for word in LANGUAGE.usage.keys() | keys.keys():
        if standard := _modern_conjugation(word):
            keys[word] = keys.get(standard, standard)
    return {word: keys.get(key, key) for word, key in keys.items()}


def _owner(written: str, rivals: list[Entry]) -> Entry | None:
    """None for かえる, which is 帰る about as often as 変える."""
    if len(rivals) == 1:
        return rivals[0]
    if KANJI.search(written):
        reading = LANGUAGE.segmenter.kana(written)
        return max(
            rivals,
            key=lambda verb: (
                written in verb.common,
                reading in verb.readings,
                _uses(*verb.common),
            ),
        )
    weights = [
        (1 + _uses(*verb.spellings))
        * (USUALLY_KANA_WEIGHT if verb.usually_kana else 1)
        * (1 if written in verb.common else 0.01)
        for verb in rivals
    ]
    likeliest, head = rivals[np.argmax(weights)], LANGUAGE.segmenter.head(written)
    sudachi_agrees = head is None or head.normalised in (written, *likeliest.spellings)
    return likeliest if sudachi_agrees and max(weights) >= DOMINANT * sum(weights) else None


def _key(written: str, verb: Entry, own: list[str]) -> str:
    """Common spellings in other kanji stay apart: JMdict has 計る and 図る in one entry."""
    spelt = [word for word in own if word in verb.spellings]
    if not spelt or spelt[0] != verb.spellings[0]:
        return written
    distinct = [w for w in spelt if w in verb.common and _is_official(w) and w not in MERGED]
    distinct += KEPT_APART.intersection(spelt)
    kanji = set(KANJI.findall(written))
    alike = (word for word in (spelt[0], *distinct) if kanji <= set(word))
    key, kana = next(alike, spelt[0]), verb.readings[0]
    in_kana = verb.usually_kana and kana in own and _uses(kana) > KANA_SHARE * _uses(spelt[0])
    return kana if in_kana and key == spelt[0] else key


@cache
def _official_kanji() -> set[str]:
    rows = _query(f"SELECT literal FROM character WHERE 0 + grade BETWEEN 1 AND {LAST_GRADE}")
    return {kanji for (kanji,) in rows}


def _is_official(word: str) -> bool:
    return set(KANJI.findall(word)) <= _official_kanji()


def _modern_conjugation(verb: str) -> str | None:
    """信ずる and 信じる share most of their forms, as do 愛す and 愛する."""
    head = LANGUAGE.segmenter.head(verb)
    twins = (re.sub("ずる$", "じる", verb), f"{verb}る", re.sub("する$", "す", verb))
    return head.normalised if head and verb != head.normalised in twins else None


def _verbal_noun_keys(vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """Sudachi's standard spelling may be a rare one, as 吃驚する is of びっくりする."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for verb in LANGUAGE.usage:
        head = LANGUAGE.segmenter.head(verb)
        if head and head.surface + "する" == verb:
            spellings[head.normalised][head.surface] = _uses(verb)
    for standard, uses in spellings.items():
        usual = next(iter(vocabulary.words.take(vocabulary.spelt(standard))), standard)
        key = usual if usual in uses else uses.most_common(1)[0][0]
        yield from ((f"{noun}する", f"{key}する") for noun in (standard, *uses))
