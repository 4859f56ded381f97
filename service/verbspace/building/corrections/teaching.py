"""From a layer's corrections to a classifier that heeds them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from verbspace.building.classifiers import Trainer, check_labels
from verbspace.building.context import Lesson, fit_context, untrained
from verbspace.building.corrections.finding import Finder
from verbspace.building.corrections.log import Log, Spot
from verbspace.building.discovery import MAX_WORDS, discoveries, rediscovered
from verbspace.languages.base import MIXED, OTHER, Mention
from verbspace.semantics.annotate.classes import class_span, judged, opened
from verbspace.semantics.annotate.use import Use
from verbspace.semantics.classes.classifier import Classifier
from verbspace.semantics.classes.context import Context
from verbspace.semantics.classes.corrections import Corrections, Lookup, new_verb_keys
from verbspace.semantics.model import Model
from verbspace.semantics.space.words import Words

CORRECTIONS_TO_SETTLE = 3
"""So many, all alike, show that a verb which the dictionary gives two classes has only one."""
WORDS_A_SHARED_CLUE = 3
OWN_PENALTY, SHARED_PENALTY = 1.0, 10.0


class Example(NamedTuple):
    spot: Spot
    mention: Mention
    entry: str
    label: str


class Teacher:
    """Always starts from the classifier as built, so the result depends on the log alone."""

    def __init__(self, model: Model, layer: str, built: Classifier | None) -> None:
        """With no classifier `built`, it trains one."""
        self.model, self.layer, self.built = model, layer, built
        self.finder = Finder(model, built)
        self._trainer = Trainer(model.space)

    def examples(self, spots: dict[Spot, str]) -> list[Example]:
        self.finder.read(spots)
        return [
            Example(spot, found.mention, found.entry, label)
            for spot, label in spots.items()
            if (found := self.finder.find(spot)) and self._has_label(label)
        ]

    def answers(self, classifier: Classifier, examples: Sequence[Example]) -> list[str]:
        """The label that each gets in its sentence. A word that gets no span is OTHER."""
        return [self._answer(classifier, use) for use in self.uses(classifier, examples)]

    def teach(self, log: Log) -> Classifier:
        """First the words that change in all their forms. What is still wrong goes to context."""
        examples = self.examples(log.spots)
        listed = {word: label for word, label in log.words.items() if self._has_label(label)}
        built = self.built or self._trained(listed, examples)
        settled = self._settled(built, examples) | self._unless_known(built, listed)
        by_word = Corrections(
            log.stored(),
            self._entries(built, settled),
            Lookup.of(sorted(settled.items())),
            open_words=Lookup.of([]),
            spots=Lookup.of([]),
            context=untrained(built.labels),
        )
        return self._with_context(replace(built, corrections=by_word), examples)

    def install(self, classifier: Classifier, max_words: int = MAX_WORDS) -> None:
        """Puts it in the model. For `discover`, a new layer is run over the commonest words."""
        model, layer, corrections = self.model, self.layer, classifier.corrections
        assert corrections is not None
        model.classifiers[layer] = classifier
        if self.built is None:
            model.discoveries |= discoveries(model.space, {layer: classifier}, max_words)
        elif (before := model.discoveries.get(layer)) is not None:
            corrections.discovered_before = before
            words = set(corrections.labels.keys)
            model.discoveries[layer] = rediscovered(model.space, classifier, before, words)

    def _has_label(self, label: str) -> bool:
        return self.built is None or label in self.built.labels

    def uses(self, classifier: Classifier, examples: Sequence[Example]) -> list[Use]:
        texts, mentions = [x.spot.sentence for x in examples], [[x.mention] for x in examples]
        return [use for (use,) in judged(self.model, classifier, texts, mentions)]

    def _answer(self, classifier: Classifier, use: Use) -> str:
        span = class_span(self.model.language, classifier, use)
        is_read = classifier.uses_dictionary or any(
            classifier.applies_to(self.model.space.vocabulary, word) for word in use.mention.words
        )
        return span["label"] if span and is_read else OTHER

    def _trained(self, listed: dict[str, str], examples: Iterable[Example]) -> Classifier:
        """A word with several labels is listed under its commonest, so that it gets a span."""
        given: dict[str, Counter[str]] = defaultdict(Counter)
        for example in examples:
            given[example.entry][example.label] += 1
        usual = {
            word: max(sorted(labels), key=lambda label: (label != OTHER, labels[label]))
            for word, labels in given.items()
        }
        words = dict(sorted((usual | listed).items()))
        check_labels(f"The new layer '{self.layer}'", words)
        rare = {label for labels in given.values() for label in labels}
        return self._trainer.train(self.layer, words, False, more_labels=rare)[0]

    def _settled(self, built: Classifier, examples: Sequence[Example]) -> dict[str, str]:
        """The words that always got one label, and not only by accepting the model's."""
        given: dict[str, set[str]] = defaultdict(set)
        corrected: Counter[str] = Counter()
        needed: dict[str, int] = {}
        for example, use in zip(examples, self.uses(built, examples), strict=True):
            entry, label = example.entry, example.label
            if _is_about_this_use(built, use, label):
                continue
            given[entry].add(label)
            corrected[entry] += self.built is None or self._answer(built, use) != label
            needed[entry] = CORRECTIONS_TO_SETTLE if _has_two_classes(built, use) else 1
        return {
            entry: min(labels)
            for entry, labels in given.items()
            if len(labels) == 1 and corrected[entry] >= needed[entry]
        }

    def _unless_known(self, built: Classifier, listed: dict[str, str]) -> dict[str, str]:
        def is_known(word: str) -> bool:
            said = built.look_up(self.model.language, word, is_lemma=True)
            return self.built is not None and said is not None and said[1].get(listed[word]) == 1

        return {word: label for word, label in listed.items() if not is_known(word)}

    def _entries(self, built: Classifier, words: Iterable[str]) -> Lookup:
        pairs = [(word, word) for word in sorted(words)]
        if built.uses_dictionary:
            vocabulary = self.model.space.vocabulary
            pairs += [(key, word) for word, _ in pairs for key in new_verb_keys(vocabulary, word)]
        return Lookup.of(list(dict.fromkeys(pairs)))

    def _with_context(self, classifier: Classifier, examples: Sequence[Example]) -> Classifier:
        labelled = [
            (use, example.label)
            for use, example in zip(self.uses(classifier, examples), examples, strict=True)
            if use.chances()
        ]
        wrong = {use.name for use, label in labelled if self._answer(classifier, use) != label}
        if not wrong or classifier.corrections is None:
            return classifier
        own = [(use, label) for use, label in labelled if use.name in wrong]
        open_words = Lookup.of(sorted({(use.name, label) for use, label in own}))
        shared = _shared_context(classifier, labelled)
        lessons, sizes = [], Counter(use.name for use, _ in own)
        # One use cannot show which of its clues mattered, so it holds only for its own sentence.
        for use, label in (found for found in own if sizes[found[0].name] > 1):
            prior = opened(use.chances_here(classifier.context), open_words.all(use.name))
            prior = shared.posterior(prior, use.mention.clues())
            lessons.append(Lesson(use.own_clues(self.model.language), prior, label))
        corrections = replace(
            classifier.corrections,
            open_words=open_words,
            spots=Lookup.of([(use.spot(), label) for use, label in own]),
            context=_joined(shared, fit_context(shared, lessons, OWN_PENALTY))
            if lessons
            else shared,
        )
        return replace(classifier, corrections=corrections)


def _is_about_this_use(built: Classifier, use: Use, label: str) -> bool:
    """The label only says which of two verbs that are spelt alike it is, or that it is neither."""
    is_listed = all(verdict["source"] == "dictionary" for verdict, _ in use.verdicts)
    if built.uses_dictionary and label == OTHER:
        return is_listed
    return len(use.verdicts) > 1 and label in use.chances()


def _has_two_classes(built: Classifier, use: Use) -> bool:
    verdict = use.verdicts[0][0] if use.verdicts else {}
    if not built.uses_dictionary or verdict.get("source") != "dictionary":
        return False
    return verdict["label"] in MIXED or len(use.chances()) > 1


def _shared_context(classifier: Classifier, labelled: Sequence[tuple[Use, str]]) -> Context:
    """What several words' uses teach counts for all words that are open to context."""
    lessons, words = [], defaultdict(set)
    for use, label in labelled:
        prior = use.chances_here(classifier.context)
        if len(prior) > 1 and label in prior:
            lessons.append(Lesson(use.mention.clues(), prior, label))
            for clue in use.mention.clues():
                words[clue].add(use.name)
    shared = {clue for clue, names in words.items() if len(names) >= WORDS_A_SHARED_CLUE}
    lessons = [x._replace(clues=[clue for clue in x.clues if clue in shared]) for x in lessons]
    blank = untrained(classifier.labels)
    return fit_context(blank, lessons, SHARED_PENALTY) if shared else blank


def _joined(first: Context, second: Context) -> Context:
    clues = Words.of([*first.clues, *second.clues])
    return replace(first, clues=clues, weights=np.vstack([first.weights, second.weights]))


def forget_corrections(model: Model, layer: str) -> None:
    """Puts a layer of the model back as it was built."""
    if (corrections := model.classifiers[layer].corrections) is not None:
        model.classifiers[layer] = replace(model.classifiers[layer], corrections=None)
        if corrections.discovered_before is not None:
            model.discoveries[layer] = corrections.discovered_before
