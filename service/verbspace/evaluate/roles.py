"""Role features against elicited ones, matched by Snowball stem (Lebani and Lenci 6.4.3)."""

import os
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from verbspace.evaluate.report import Report, Row, mean
from verbspace.languages.base import Language
from verbspace.languages.narrative import UNDERGOES
from verbspace.readers.table import columns, read_table
from verbspace.semantics.model import Model
from verbspace.semantics.roles.feature_tables import METHODS, PHASES, ListedFeatures
from verbspace.semantics.roles.features import features
from verbspace.semantics.roles.slots import FEATURE_ROLES, Slot
from verbspace.semantics.space.search import Answer
from verbspace.semantics.space.vocabulary import Vocabulary

CUTOFFS = (5, 10, 15, 20, 25)
TOP_OF_PHASE = 5
COMMON_SHARE = 0.25
CONTENT_WORDS = ("NOUN", "VERB", "ADJ", "ADV")


@dataclass
class Gold:
    stem: Callable[[str], str]
    words: dict[Slot, set[str]]
    by_phase: dict[tuple[Slot, str], set[str]]

    @classmethod
    def read(cls, path: Path, language: Language) -> "Gold":
        table = read_table(path, language, ("verb", "role", "phase", "feature", "features"))
        phase = [("phase",)] if "phase" in table.header else []
        gold = cls(language.require_grammar().narrative().stem, defaultdict(set), defaultdict(set))
        for _, cells in columns(path, table, ("verb",), ("role",), ("features", "feature"), *phase):
            verb, role, words, *when = map(str.lower, cells)
            if role in FEATURE_ROLES:
                gold.words[Slot(verb, role)].update(words.split())
                gold.by_phase[Slot(verb, role), "".join(when)].update(map(gold.stem, words.split()))
        return gold

    def plain(self) -> dict[Slot, set[str]]:
        return {slot: set(map(self.stem, words)) for slot, words in self.words.items()}

    def distinctive(self) -> dict[Slot, set[str]]:
        plain = self.plain()
        spread = Counter(word for stems in plain.values() for word in stems)
        return {
            slot: {s for s in stems if spread[s] <= max(COMMON_SHARE * len(plain), 1)}
            for slot, stems in plain.items()
        }

    def expanded(self, wordnet: Path) -> dict[Slot, set[str]]:
        synonyms = defaultdict(set)
        for file in wordnet.glob("data.*"):
            for line in file.read_text("utf-8").splitlines():
                if line[0] != " ":  # the licence at the top is indented
                    fields = line.lower().split()
                    synset = [
                        word.partition("(")[0]
                        for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]
                    ]
                    for word in synset:
                        synonyms[word].update(synset)
        return {
            slot: {self.stem(s) for word in words for s in (word, *synonyms[word])}
            for slot, words in self.words.items()
        }

    def stems_of(self, words: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(map(self.stem, words)))

    def precision(
        self, ranked: dict[Slot, list[str]], right: dict[Slot, set[str]], k: int
    ) -> float | None:
        return mean(
            [len(right[slot].intersection(self.stems_of(ranked[slot])[:k])) / k for slot in right]
        )

    def by_phases(self, found: dict[Slot, list[Answer]]) -> Row:
        """Of the first few features of each phase. A short list loses only in `shown`."""
        plain = self.plain()
        shown = [
            (slot, self.stem(feature["word"]), feature)
            for slot, results in found.items()
            for phase in PHASES
            for feature in [f for f in results if f["phase"] == phase][:TOP_OF_PHASE]
        ]
        rivals = {slot: plain.get(slot.rival, set()) - stems for slot, stems in plain.items()}
        has_phases = any(phase for _, phase in self.by_phase)
        in_phase = [stem in self.by_phase.get((slot, f["phase"]), ()) for slot, stem, f in shown]
        astray = [stem in rivals[slot] for slot, stem, _ in shown]
        # A stem has no voice: the patient who "is examined" matches the agent's "examine".
        active = [not f["construction"].startswith(UNDERGOES) for *_, f in shown]
        return {
            "top 5 of a phase": mean([stem in plain[slot] for slot, stem, _ in shown]),
            "in that phase": mean(in_phase) if has_phases else None,
            "other role only": mean(astray),
            "and not passive": mean(list(map(all, zip(astray, active, strict=True)))),
            "shown": len(shown) / (TOP_OF_PHASE * len(PHASES) * len(plain) or 1),
        }


def evaluate(model: Model, path: Path) -> Report:
    roles, gold = model.require_roles(), Gold.read(path, model.language)
    golds = {"distinctive": gold.distinctive(), "plain": gold.plain()}
    wordnet = Path(os.environ.get("WNSEARCHDIR", "/usr/share/wordnet"))
    has_wordnet = (wordnet / "data.verb").exists()
    if has_wordnet:
        golds["WordNet-expanded"] = gold.expanded(wordnet)

    def ask(method: str, listed: ListedFeatures | None = None) -> dict[Slot, list[Answer]]:
        found = {
            slot: features(roles.tables, [slot.verb], slot.role, 100, method, listed=listed)[0]
            for slot in gold.words
        }
        return {slot: f["results"] if isinstance(f, dict) else [] for slot, f in found.items()}

    results = {method: ask(method) for method in METHODS}
    if roles.listed is not None:
        results["auto, with the list"] = ask("auto", roles.listed)
    lists = {
        method: {slot: [feature["word"] for feature in some] for slot, some in found.items()}
        for method, found in results.items()
    }
    lists["random, frequency-matched"] = _frequency_matched(model.space.vocabulary, lists["full"])
    lists["ignores the verb"] = {slot: _usual_features(gold, slot) for slot in gold.words}
    rows: list[Row] = [
        {
            "gold": kind,
            "method": method,
            **{f"P@{k}": gold.precision(ranked, stems, k) for k in CUTOFFS},
            "coverage": mean([bool(words) for words in ranked.values()]),
        }
        for kind, stems in golds.items()
        for method, ranked in lists.items()
    ]
    for row in rows:
        if row["gold"] == "plain" and row["method"].startswith("auto"):
            row |= gold.by_phases(results[row["method"]])
    hint = (
        ""
        if has_wordnet
        else " For the WordNet-expanded gold, set WNSEARCHDIR to WordNet's dict folder."
    )
    return Report(f"Role features of {len(gold.words)} verb-roles: precision at k.{hint}", rows)


def _usual_features(gold: Gold, asked: Slot) -> list[str]:
    """What the gold says most often of this role in the other verbs."""
    others = (
        sorted(words)
        for slot, words in gold.words.items()
        if slot.role == asked.role and slot != asked
    )
    return [
        word for word, _ in Counter(word for words in others for word in words).most_common(100)
    ]


def _frequency_matched(
    vocabulary: Vocabulary, lists: dict[Slot, list[str]]
) -> dict[Slot, list[str]]:
    chance = random.Random(0)

    def stand_in(word: str) -> str:
        row = vocabulary.find(word) or 0
        near = range(int(row * 0.8), min(int(row * 1.25) + 50, len(vocabulary)))
        drawn = (chance.choice(near) for _ in range(50))
        return vocabulary.words[next((r for r in drawn if vocabulary.tag(r) in CONTENT_WORDS), row)]

    return {slot: list(map(stand_in, words)) for slot, words in lists.items()}
