"""What a language hands to the partner model."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Candidate(NamedTuple):
    source: str
    target: str
    kind: str
    """Its broad pattern. Each kind weighs meaning and frequency in its own way."""
    clues: list[str]


@dataclass
class Pairing:
    labels: tuple[str, str]
    """The class of the sources, and of the targets."""
    verbs: list[str]
    candidates: list[Candidate]
    own_partners: list[str] = field(default_factory=list)
    """Verbs that serve for both classes."""
    spellings: dict[str, list[tuple[str, float]]] = field(default_factory=dict)
    """Other ways to write verbs, with how likely each verb is to be the one meant."""
    frequency: dict[str, int] = field(default_factory=dict)
    """Corpus counts, if they know more verbs than the vectors do."""
