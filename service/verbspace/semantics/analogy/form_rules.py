"""Changes of spelling learnt from example pairs, in any script."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rapidfuzz.distance import Indel

MAX_CONTEXT = 4


class Rule(NamedTuple):
    """Each field is a pair: what the source has there, and what the target has instead."""

    prefix: tuple[str, str]
    stem: tuple[str, str]
    suffix: tuple[str, str]

    @classmethod
    def between(cls, source: str, target: str) -> "Rule | None":
        """None if the two share too little to be forms of one stem."""
        if source == target:
            return None
        if source in target:
            start = target.find(source)
            return cls(("", target[:start]), ("", ""), ("", target[start + len(source) :]))
        if target in source:
            start = source.find(target)
            return cls((source[:start], ""), ("", ""), (source[start + len(target) :], ""))
        blocks = Indel.opcodes(source, target).as_matching_blocks()[:-1]
        if not blocks:
            return None
        first = last = max(blocks, key=lambda block: block.size)
        stem = ("", "")
        if blocks[0].a == blocks[0].b == 0:
            first = last = blocks[0]
            if len(blocks) > 1:  # a change inside the stem: sing, sang; Buch, Bücher
                inner = source[first.size : blocks[1].a], target[first.size : blocks[1].b]
                if all(0 < len(part) <= 2 for part in inner):
                    stem, last = inner, blocks[1]
        shared = first.size + (last.size if last is not first else 0)
        if 3 * shared < len(source) or (shared < 3 and first.a + first.b):
            return None
        suffix = source[last.a + last.size :], target[last.b + last.size :]
        return cls((source[: first.a], target[: first.b]), stem, suffix)

    def apply(self, word: str) -> str | None:
        start, end = len(self.prefix[0]), len(word) - len(self.suffix[0])
        if end <= start or not word.startswith(self.prefix[0]) or not word.endswith(self.suffix[0]):
            return None
        stem = word[start:end]
        if self.stem[0]:
            before, found, after = stem.rpartition(self.stem[0])
            if not found or not before:
                return None
            stem = before + self.stem[1] + after
        return self.prefix[1] + stem + self.suffix[1]


class Proposal(NamedTuple):
    word: str
    support: int
    """How many examples show its rule."""
    context: int
    """The most final letters that the question shares with one of them."""


class FormRules:
    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        self.sources: dict[Rule, list[str]] = defaultdict(list)
        for source, target in pairs:
            if rule := Rule.between(source, target):
                self.sources[rule].append(source)

    def propose(self, word: str, held_out: bool = False) -> Iterator[Proposal]:
        """With `held_out`, as if the word had not been among the examples."""
        for rule, sources in self.sources.items():
            if (formed := rule.apply(word)) is None:
                continue
            others = [source for source in sources if not (held_out and source == word)]
            if others:
                shared = (
                    size
                    for size in range(min(MAX_CONTEXT, len(word)), 0, -1)
                    if any(source.endswith(word[-size:]) for source in others)
                )
                yield Proposal(formed, len(others), next(shared, 0))
