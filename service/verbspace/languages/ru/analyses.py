"""The dictionary's readings of a form, and how common each is."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from verbspace.shipped import shipped_table

POS = {
    "NOUN": "NOUN", "ADJF": "ADJ", "ADJS": "ADJ", "COMP": "ADJ", "VERB": "VERB", "INFN": "VERB",
    "PRTF": "VERB", "PRTS": "VERB", "GRND": "VERB", "NUMR": "NUM", "ADVB": "ADV", "NPRO": "PRON",
    "PRED": "ADV", "PREP": "ADP", "CONJ": "CCONJ", "PRCL": "PART", "INTJ": "INTJ",
}  # fmt: skip
NAMES = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})
LEXICAL = frozenset({"perf", "impf", "tran", "intr", "anim", "inan"})
FREQUENCY_TABLE = "ru/frequency.tsv.xz"
RARE_LEXEME, RARE_TAG = 5.0, 1e-5
"""For those that the table lacks: uses in a billion words, and share of a lexeme's uses."""
TAGGED_TRUST = 0.5
"""The weight of OpenCorpora's own counts of a form, beside our estimate."""


class Analysis(NamedTuple):
    lemma: str
    pos: str
    grammemes: frozenset[str]
    kind: str
    """What kind of word its lemma is, such as a perfective transitive verb."""
    tag: str
    score: float

    @property
    def lexeme(self) -> str:
        return f"{self.lemma} {self.kind}"


def parsed(morph: Any, word: str) -> tuple[Analysis, ...]:
    """As pymorphy3 gives them. For a word that it lacks, these are guesses."""
    return tuple(
        Analysis(lemma.replace("ё", "е"), *_tag_facts(tag), score)
        for _, tag, lemma, score, _ in morph.parse(word)
    )


def is_verb_homograph(analyses: Sequence[Analysis]) -> bool:
    return len(analyses) > 1 and any(analysis.pos == "VERB" for analysis in analyses)


def by_frequency(analyses: tuple[Analysis, ...]) -> tuple[Analysis, ...]:
    """pymorphy3 scores most homographs evenly, which puts наслать before найти for нашли.

    A reading is about as common as its lexeme, times the share that its tag usually takes.
    """
    if not is_verb_homograph(analyses):
        return analyses
    table = frequencies()
    uses = [table.get(a.lexeme, RARE_LEXEME) * table.get(a.tag, RARE_TAG) for a in analyses]
    trust = TAGGED_TRUST if has_counts(analyses) else 0.0
    rescored = (
        analysis._replace(score=trust * analysis.score + (1 - trust) * count / sum(uses))
        for analysis, count in zip(analyses, uses, strict=True)
    )
    return tuple(sorted(rescored, key=lambda analysis: -analysis.score))


def has_counts(analyses: Sequence[Analysis]) -> bool:
    return len({analysis.score for analysis in analyses}) > 1


@cache
def frequencies() -> dict[str, float]:
    return {name: float(value) for name, value in shipped_table(FREQUENCY_TABLE).items()}


@lru_cache(maxsize=10_000)
def _tag_facts(tag: Any) -> tuple[str, frozenset[str], str, str]:
    grammemes = frozenset(map(str, tag.grammemes))
    pos = POS.get(str(tag.POS), "X")
    if grammemes & NAMES:
        pos = "PROPN"
    elif "Apro" in grammemes and pos == "ADJ":
        pos = "DET"
    # A participle's animacy is that of the noun that it agrees with.
    lexical = grammemes & LEXICAL - (set() if pos == "NOUN" else {"anim", "inan"})
    return pos, grammemes, " ".join([pos, *sorted(lexical)]), str(tag)
