"""The stored frames: the cases, prepositions or particles that each verb takes."""

from dataclasses import dataclass

from verbspace.arrays import Array
from verbspace.semantics.space.words import Rankings, Words


@dataclass
class Frames:
    uses: Array
    """[verbs]: how often the corpus has it."""
    markers: Words
    ranked: Rankings
    """Markers with their counts, by verb. A frame is known by its entry here."""
    fillers: Rankings
    """The tables' nouns with their counts, most typical first, by frame."""
