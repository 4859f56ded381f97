"""A verb's partner in another class: the perfective of an imperfective, and the like."""

from dataclasses import dataclass

import numpy as np

from verbspace.arrays import rounded
from verbspace.languages.base import OTHER
from verbspace.semantics.classes.classifier import Classifier, classify
from verbspace.semantics.space.batch import answered
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.words import Rankings, Words

COINED_CONFIDENCE = 0.5
"""The most that a partner gets on the strength of its form alone."""
MIN_SCORE, MIN_SHARE_OF_BEST = 0.1, 0.5
MIN_UNLISTED_SCORE = 0.4
"""A dictionary's verb that the list leaves out is rare, and more often has no partner at all."""
REASONS = ("wrong_direction", "no_partner", "none_found", "not_a_verb")

Ranked = list[tuple[str, float]]


@dataclass
class Partners:
    """What the build predicted for the dictionary's verbs, and the rules for new ones."""

    ranked: Rankings
    classifier: str
    rules: list[list[str]]
    """Each is a prefix and its replacement, then a suffix and its replacement."""
    rule_shares: list[float]
    unpaired: list[str]
    """Verbs that the recipe lists as having no partner."""


def plausible(predicted: Ranked, least: float) -> Ranked:
    """Without those that are unlikely in themselves, or beside the first."""
    least = max([least, *(MIN_SHARE_OF_BEST * score for _, score in predicted)])
    return [(partner, score) for partner, score in predicted if score >= least]


def why_none(sought: str, own_class: str | None, unpaired: bool) -> str:
    if own_class == sought:
        return "wrong_direction"
    if unpaired:
        return "no_partner"
    return "not_a_verb" if own_class in (OTHER, None) else "none_found"


def coined(
    space: Space, classifier: Classifier, sought: str, verb: str, formed: Ranked, verbs: Words
) -> Ranked:
    """For a verb that no dictionary has: the real words among those that rules have `formed`."""
    shares: dict[str, float] = {}
    for partner, share in formed:
        # Any prefix might be added, but one that is there was added to a real verb.
        if partner in verbs or partner in space.vocabulary.words or verb.endswith(partner):
            shares.setdefault(partner, share)
    own, *verdicts = map(answered, classify(space, classifier, [verb, *shares]))
    if not shares or own["label"] in (sought, OTHER):
        return []
    scores = np.array([shares[v["word"]] * v["probabilities"][sought] for v in verdicts])
    scores *= COINED_CONFIDENCE * own["confidence"] / sum(shares.values())
    return sorted(zip(shares, rounded(scores), strict=True), key=lambda pair: -pair[1])
