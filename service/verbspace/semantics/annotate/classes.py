"""The class of each verb in a text: what its word allows, weighed by its context."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from verbspace.languages.base import OTHER, Language, Mention, Probabilities
from verbspace.semantics.annotate.batches import Joined
from verbspace.semantics.annotate.use import Use
from verbspace.semantics.classes.classifier import SUREST_GUESS, Classifier, classify
from verbspace.semantics.classes.corrections import CORRECTION, Corrections
from verbspace.semantics.model import Model
from verbspace.semantics.space.search import Answer

MIN_UNKNOWN_VERB = 0.6
DOUBT = 0.1


def class_spans(model: Model, classifier: Classifier, texts: Sequence[str]) -> list[list[Answer]]:
    """Those of each tidied text."""
    return [
        [span for use in found if (span := class_span(model.language, classifier, use))]
        for found in _uses_of_each(model, classifier, texts)
    ]


def class_span(language: Language, classifier: Classifier, use: Use) -> Answer | None:
    if not use.chances():
        return None
    chances: Probabilities = use.chances_here(classifier.context)
    certainty = use.mention.certainty
    taught = classifier.corrections and _as_corrected(
        language, classifier.corrections, use, chances
    )
    if certainty is None:
        certainty = 1.0 if taught and taught.is_own else sum(use.chances().values())
        if certainty < MIN_UNKNOWN_VERB and OTHER in classifier.labels:
            return None
        certainty **= 2  # a text's unknown words are more often slips than a vocabulary's are
    usual, chances = likeliest(chances), taught.chances if taught else chances
    if (label := likeliest(chances)) == OTHER:
        return None
    confidence = certainty * chances[label] / sum(chances.values())
    verdict = use.verdict_for(label)
    source = CORRECTION if (taught and taught.is_own) or label != usual else verdict["source"]
    certain = source != "model" and len(chances) == 1 and certainty == 1
    return {
        "start": use.mention.start,
        "end": use.mention.end,
        "label": label,
        "confidence": 1.0 if certain else round(min(confidence, SUREST_GUESS), 4),
        "key": verdict["lemma" if classifier.uses_dictionary else "key"],
        "source": source,
    }


def likeliest(chances: Probabilities) -> str:
    return max(chances, key=chances.__getitem__)


class Taught(NamedTuple):
    chances: Probabilities
    is_own: bool
    """Whether the word's own uses were corrected, and not only other words'."""


def _as_corrected(
    language: Language, corrections: Corrections, use: Use, chances: Probabilities
) -> Taught | None:
    if given := corrections.open_words.all(use.name):
        if label := corrections.spots.first([use.spot()]):
            return Taught({label: 1.0}, is_own=True)
        clues = [*use.mention.clues(), *use.own_clues(language)]
        return Taught(corrections.context.posterior(opened(chances, given), clues), is_own=True)
    if len(chances) > 1 and len(corrections.context.clues):
        return Taught(corrections.context.posterior(chances, use.mention.clues()), is_own=False)
    return None


def opened(chances: Probabilities, labels: Collection[str]) -> dict[str, float]:
    """With room for labels that the word was thought never to have."""
    if len(chances) == 1 and chances.keys() <= {*labels}:  # its one label has proved no guide
        return dict.fromkeys(labels, 1 / len(labels))
    total = sum(chances.values())
    prior = {label: (1 - DOUBT) * chance / total for label, chance in chances.items()}
    return prior | {label: prior.get(label, 0.0) + DOUBT / len(labels) for label in labels}


def uses(model: Model, classifier: Classifier, text: str) -> list[Use]:
    """Those of the tidied text's words that may have one of the classifier's labels."""
    return _uses_of_each(model, classifier, [text])[0]


def finds_verbs(model: Model) -> bool:
    return model.parser is not None or not model.language.parses_for_verbs


def verb_mentions(model: Model, texts: Sequence[str]) -> list[list[Mention]]:
    """Those of each tidied text."""
    language = model.language
    if not language.parses_for_verbs:
        return [list(language.verb_mentions(text, model.parser)) for text in texts]
    joined = Joined(texts)
    found: list[list[Mention]] = [[] for _ in texts]
    for mention in language.verb_mentions(joined.text, model.parser):
        index, start = joined.origin(mention.start)
        found[index].append(mention._replace(start=mention.start - start, end=mention.end - start))
    return found


def _uses_of_each(model: Model, classifier: Classifier, texts: Sequence[str]) -> list[list[Use]]:
    if classifier.uses_dictionary:
        found = verb_mentions(model, texts)
    else:
        found = list(_taught_kinds(model, classifier, texts))
    return [
        [use for use in each if use.chances()] for each in judged(model, classifier, texts, found)
    ]


def judged(
    model: Model, classifier: Classifier, texts: Sequence[str], found: Sequence[Sequence[Mention]]
) -> list[list[Use]]:
    """Each text's mentions, with the classifier's verdicts on their words."""
    words = list({word for mentions in found for mention in mentions for word in mention.words})
    outcomes = classify(model.space, classifier, words, lemmas=classifier.uses_dictionary)
    verdicts = {word: v for word, v in zip(words, outcomes, strict=True) if isinstance(v, dict)}

    def use_of(mention: Mention, text: str) -> Use:
        known = [(verdicts[w], share) for w, share in mention.words.items() if w in verdicts]
        return Use(mention, known, text)

    return [
        [use_of(mention, text) for mention in mentions]
        for text, mentions in zip(texts, found, strict=True)
    ]


def _taught_kinds(
    model: Model, classifier: Classifier, texts: Sequence[str]
) -> Iterator[list[Mention]]:
    """A word goes by its usual part of speech, unless the text shows it to be a verb."""
    language, taught = model.language, classifier.parts_of_speech or []
    verbs: list[list[Mention]] = [[] for _ in texts]
    if taught and finds_verbs(model):
        verbs = verb_mentions(model, texts)
    applies = cache(partial(classifier.applies_to, model.space.vocabulary))
    for text, its_verbs in zip(texts, verbs, strict=True):
        starts = {verb.start for verb in its_verbs if verb.certainty}
        yield [
            mention
            for mention in language.word_mentions(text)
            if ("VERB" in taught if mention.start in starts else all(map(applies, mention.words)))
        ]
