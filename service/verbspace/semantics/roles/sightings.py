"""The corpus's sentences that a model keeps, and what each is an example of."""

from dataclasses import dataclass

from verbspace.arrays import Array
from verbspace.semantics.space.words import Strings, Words

NONE = -1
SENTENCE, ROLE, MARKER, NOUN, FEATURE = range(5)
"""The rows of `Sightings.facts`."""


@dataclass
class Sightings:
    """A sighting is a verb in a sentence, with one of its participants if it has any."""

    sentences: Strings
    sentence_sources: Array
    sources: Strings
    source_licences: Array
    licences: list[str]
    constructions: Words
    starts: Array
    """Where each verb's sightings begin. The best come first."""
    facts: Array
    """[5, sightings]: positions in `sentences`, ROLES, the frames' markers, the tables' nouns and
    `constructions`, or NONE."""
    extents: Array
    """[6, sightings]: the start and end of the verb, the participant and the feature, or zeros."""
