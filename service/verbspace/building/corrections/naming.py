"""Which of an export's labels are a layer's, and what we call them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from verbspace.errors import VerbspaceError
from verbspace.readers.exports.marks import Mark
from verbspace.readers.word_lists import plain_label
from verbspace.semantics.annotate.brat import type_name
from verbspace.semantics.annotate.labels import tool_label

MIN_MISTYPED_LETTERS = 4


@dataclass
class Naming:
    layer: str
    labels: Sequence[str]
    """Empty for a new layer, which takes the export's."""
    renamed: Mapping[str, str]
    """From our label to the tool's, as the user gave them."""

    def ours(self, theirs: str) -> str | None:
        plain = plain_label(theirs)
        for label, name in self.renamed.items():
            if type_name(plain_label(name)) == type_name(plain):
                return label
        if not self.labels:
            return plain or None
        exact = (label for label in self.labels if type_name(label) == type_name(plain))
        abbreviated = (label for label in self.labels if tool_label(label, [plain]))
        return next(exact, None) or next(abbreviated, None)

    def advice(self, theirs: str) -> str:
        guess = extractOne(plain_label(theirs), self.labels, scorer=OSA.distance, score_cutoff=2)
        return f" Is it '{guess[0]}'?" if guess else ""

    def fields(self, marks: Sequence[Mark], named: str | None) -> set[str]:
        """A project may label other things too, such as names."""
        labels: dict[str, Counter[str]] = defaultdict(Counter)
        for mark in marks:
            labels[mark.field][mark.label] += 1
        wanted = (named or self.layer).lower()
        chosen = {f for f in labels if wanted in (f.lower(), *f.lower().split("."))}
        choices = ", ".join(sorted(filter(None, labels))) or "none"
        if named and not chosen:
            raise VerbspaceError(f"No span has the field '{named}'. The fields are: {choices}.")
        if named:
            return {"", *chosen}
        if self.labels:
            shares = {field: self._known_share(found) for field, found in labels.items()}
            return {"", *(f for f, share in shares.items() if share >= max(shares.values()) / 2)}
        if len(chosen := chosen or labels.keys() - {""}) > 1:
            raise VerbspaceError(
                f"The spans have several fields: {choices}. Choose one with --field."
            )
        return {"", *chosen}

    def _known_share(self, labels: Counter[str]) -> float:
        return sum(count for label, count in labels.items() if self.ours(label)) / labels.total()


def look_alike(name: str, others: Sequence[str]) -> str | None:
    """The one that it may be a mistyping of. Numbered names differ on purpose."""
    if len(name) < MIN_MISTYPED_LETTERS or any(map(str.isdigit, name)):
        return None
    return next((other for other in others if OSA.distance(name.lower(), other.lower()) <= 1), None)
