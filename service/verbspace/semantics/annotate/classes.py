"""The class of each verb in a text: what its word allows, weighed by its context."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from verbspace.languages.base import OTHER, Mention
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


def class_spans(model: Model, classifier: Classifier, text: str) -> Iterator[Answer]:
    for use in uses(model, classifier, text):
        chances = use.chances()
        certainty = use.mention.certainty
        if certainty is None:
            certainty = sum(chances.values())
            if certainty < MIN_UNKNOWN_VERB and OTHER in classifier.labels:
                continue
            certainty **= 2  # a text's unknown words are more often slips than a vocabulary's are
        if (context := classifier.context) is not None:
            chances = use.prior(context)
            if len(chances) > 1:
                chances = context.posterior(chances, use.clues())
        label = max(chances, key=chances.__getitem__)
        confidence = certainty * chances[label] / sum(chances.values())
        verdict = use.verdict_for(label)
        certain = verdict["source"] == "dictionary" and len(chances) == 1 and certainty == 1
        yield {
            "start": use.mention.start,
            "end": use.mention.end,
            "label": label,
            "confidence": 1.0 if certain else round(min(confidence, SUREST_GUESS), 4),
            "key": verdict["lemma" if classifier.uses_dictionary else "key"],
            "source": verdict["source"],
        }


def uses(model: Model, classifier: Classifier, text: str) -> Iterator[Use]:
    """Those of the tidied text's words that may have one of the classifier's labels."""
    language = model.language
    if classifier.uses_dictionary:
        mentions = list(language.verb_mentions(text, model.parser))
    else:
        mentions = list(_taught_kinds(model, classifier, text))
    words = list({word for mention in mentions for word in mention.words})
    outcomes = classify(model.space, classifier, words, lemmas=classifier.uses_dictionary)
    verdicts = {word: v for word, v in zip(words, outcomes, strict=True) if isinstance(v, dict)}
    for mention in mentions:
        found = [(verdicts[w], share) for w, share in mention.words.items() if w in verdicts]
        if (use := Use(mention, found)).chances():
            yield use


def _taught_kinds(model: Model, classifier: Classifier, text: str) -> Iterator[Mention]:
    """A word goes by its usual part of speech, unless the text shows it to be a verb."""
    language, taught = model.language, classifier.parts_of_speech or []
    verbs: set[int] = set()
    if taught and (model.parser or not language.parses_for_verbs):
        verbs = {m.start for m in language.verb_mentions(text, model.parser) if m.certainty}
    applies = cache(partial(classifier.applies_to, language))
    for mention in language.word_mentions(text):
        is_verb = mention.start in verbs
        if ("VERB" in taught) if is_verb else all(map(applies, mention.words)):
            yield mention
