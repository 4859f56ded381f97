"""Keeps hidden words out of the lists that come from tables other than the space."""

from collections.abc import Callable, Sequence

from verbspace.errors import UnknownWord
from verbspace.semantics.space.batch import Outcome, answered
from verbspace.semantics.space.vocabulary import Vocabulary

SPARE_RESULTS = 200

Ask = Callable[..., list[Outcome]]
"""From words, and `k` by name, to answers that have a `key` and `results`."""


def screened(
    vocabulary: Vocabulary, ask: Ask, words: Sequence[str], k: int, unfiltered: bool = False
) -> list[Outcome]:
    """Few lists hold a hidden word. Those are asked for again, longer, so that they stay full."""
    outcomes, ratings = ask(words, k=k), vocabulary.rated_words
    if unfiltered or not ratings:
        return outcomes
    for word, outcome in zip(words, outcomes, strict=True):
        if isinstance(outcome, UnknownWord):
            near = outcome.suggestions
            near[:] = filter(vocabulary.is_shown, near)
        elif any(result["word"] in ratings for result in outcome["results"]):
            tolerance = vocabulary.tolerance(vocabulary.spelt(outcome["key"]))
            longer = answered(ask([word], k=k + SPARE_RESULTS)[0])["results"]
            outcome["results"] = vocabulary.shown(longer, tolerance)[:k]
    return outcomes
