"""The class of each verb in a text: what its word allows, weighed by its context."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from verbspace.languages.base import OTHER, Mention
from verbspace.semantics.annotate.batches import Joined
from verbspace.semantics.classes.classifier import SUREST_GUESS, Classifier, classify
from verbspace.semantics.classes.context import Context, verb_clue
from verbspace.semantics.model import Model
from verbspace.semantics.space.search import Answer

MIN_UNKNOWN_VERB = 0.6


class Use(NamedTuple):
    """A mention, with what the classifier says of its word out of context."""

    mention: Mention
    verdicts: list[tuple[Answer, float]]
    """One for each word that it may be a form of, with that word's share."""

    def chances(self) -> dict[str, float]:
        chances: dict[str, float] = defaultdict(float)
        for verdict, share in self.verdicts:
            for label, chance in verdict["probabilities"].items():
                if chance and label != OTHER:
                    chances[label] += share * chance
        return chances

    def prior(self, context: Context) -> dict[str, float]:
        prior = context.prior(self.chances())
        allowed = {label: p for label, p in prior.items() if label not in self.mention.ruled_out}
        return allowed or prior

    def clues(self) -> list[str]:
        return [verb_clue(self.verdicts[0][0]["lemma"]), *self.mention.clues()]

    def verdict_for(self, label: str) -> Answer:
        return max(self.verdicts, key=lambda v: v[1] * v[0]["probabilities"].get(label, 0))[0]


def class_spans(model: Model, classifier: Classifier, texts: Sequence[str]) -> list[list[Answer]]:
    """Those of each tidied text."""
    return [
        [span for use in found if (span := class_span(classifier, use))]
        for found in _uses_of_each(model, classifier, texts)
    ]


def class_span(classifier: Classifier, use: Use) -> Answer | None:
    chances = use.chances()
    certainty = use.mention.certainty
    if certainty is None:
        certainty = sum(chances.values())
        if certainty < MIN_UNKNOWN_VERB and OTHER in classifier.labels:
            return None
        certainty **= 2  # a text's unknown words are more often slips than a vocabulary's are
    if (context := classifier.context) is not None:
        chances = use.prior(context)
        if len(chances) > 1:
            chances = context.posterior(chances, use.clues())
    label = max(chances, key=chances.__getitem__)
    confidence = certainty * chances[label] / sum(chances.values())
    verdict = use.verdict_for(label)
    certain = verdict["source"] == "dictionary" and len(chances) == 1 and certainty == 1
    return {
        "start": use.mention.start,
        "end": use.mention.end,
        "label": label,
        "confidence": 1.0 if certain else round(min(confidence, SUREST_GUESS), 4),
        "key": verdict["lemma" if classifier.uses_dictionary else "key"],
        "source": verdict["source"],
    }


def uses(model: Model, classifier: Classifier, text: str) -> list[Use]:
    """Those of the tidied text's words that may have one of the classifier's labels."""
    return _uses_of_each(model, classifier, [text])[0]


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
    words = list({word for mentions in found for mention in mentions for word in mention.words})
    outcomes = classify(model.space, classifier, words, lemmas=classifier.uses_dictionary)
    verdicts = {word: v for word, v in zip(words, outcomes, strict=True) if isinstance(v, dict)}

    def use_of(mention: Mention) -> Use:
        return Use(mention, [(verdicts[w], p) for w, p in mention.words.items() if w in verdicts])

    return [[use for use in map(use_of, mentions) if use.chances()] for mentions in found]


def _taught_kinds(
    model: Model, classifier: Classifier, texts: Sequence[str]
) -> Iterator[list[Mention]]:
    """A word goes by its usual part of speech, unless the text shows it to be a verb."""
    language, taught = model.language, classifier.parts_of_speech or []
    verbs: list[list[Mention]] = [[] for _ in texts]
    if taught and (model.parser or not language.parses_for_verbs):
        verbs = verb_mentions(model, texts)
    applies = cache(partial(classifier.applies_to, language))
    for text, its_verbs in zip(texts, verbs, strict=True):
        starts = {verb.start for verb in its_verbs if verb.certainty}
        yield [
            mention
            for mention in language.word_mentions(text)
            if ("VERB" in taught if mention.start in starts else all(map(applies, mention.words)))
        ]
