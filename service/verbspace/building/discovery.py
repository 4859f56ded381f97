"""Runs a classifier over the whole vocabulary, and weeds out what only looks like a new word."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from verbspace.languages.base import OTHER, POS_TAGS
from verbspace.semantics.classes.classifier import Classifier, classify
from verbspace.semantics.classes.discovery import Discoveries
from verbspace.semantics.space.ranking import nearest
from verbspace.semantics.space.search import Space
from verbspace.semantics.space.spelling import near_rows
from verbspace.semantics.space.vocabulary import Vocabulary
from verbspace.semantics.space.words import Rankings, Words

MAX_WORDS = 500_000
WORDS_AT_ONCE = 10_000
NEIGHBOURS = 10
TYPO_COSINE = 0.25


class Finding(NamedTuple):
    row: int
    label: int
    confidence: float
    novel: bool
    lemma: str
    doubtful: bool
    """Whether it looks like a name or a slip. A verb needs one form that does not."""


Entry = tuple[Finding, list[Finding]]
"""What is listed, and its forms."""


def discoveries(
    space: Space, classifiers: dict[str, Classifier], max_words: int = MAX_WORDS
) -> dict[str, Discoveries]:
    found: dict[str, list[Finding]] = {name: [] for name in classifiers}
    noisy = cache(partial(_is_noise, space))
    rows = range(min(len(space.vocabulary), max_words))
    # All classifiers see one batch in turn, while its dictionary look-ups are still cached.
    for start in rows[::WORDS_AT_ONCE]:
        for name, classifier in classifiers.items():
            found[name] += _findings(space, classifier, rows[start : start + WORDS_AT_ONCE], noisy)
    return {name: _arranged(classifiers[name], findings) for name, findings in found.items()}


def rediscovered(
    space: Space, classifier: Classifier, before: Discoveries, words: Collection[str]
) -> Discoveries:
    """With the forms of these words judged anew."""
    vocabulary, by_lemma = space.vocabulary, before.lemmas is not None
    entries = list(_read(before))
    lemma_ids = [row for word in words for row in vocabulary.lemmas.rows(word)]
    rows = {*np.isin(vocabulary.lemma_ids, lemma_ids).nonzero()[0].tolist()}
    rows |= {
        vocabulary.row_spelt(form) for word in words for form in vocabulary.language.forms(word)
    }
    rows |= {form.row for entry, forms in entries if entry.lemma in words for form in forms}
    found = list(_findings(space, classifier, sorted(rows - {-1}), lambda _: False))
    if by_lemma:
        found = [finding for finding in found if finding.lemma in words]
    kept = [e for e in entries if (e[0].lemma not in words if by_lemma else e[0].row not in rows)]
    return _stored(classifier.labels, kept + _entries(found, by_lemma), by_lemma)


def _read(found: Discoveries) -> Iterator[Entry]:
    columns = (found.rows, found.label_ids, found.confidence, found.novel)
    for at, (row, label, sure, novel) in enumerate(
        zip(*(c.tolist() for c in columns), strict=True)
    ):
        lemma = found.lemmas[at] if found.lemmas else ""
        rows, scores = found.forms[at] if found.forms else (np.empty(0), np.empty(0))
        forms = zip(rows.tolist(), scores.tolist(), strict=True)
        yield (
            Finding(row, label, sure, novel, lemma, False),
            [Finding(int(form), label, score, novel, lemma, False) for form, score in forms],
        )


def _findings(
    space: Space, classifier: Classifier, rows: Sequence[int], noisy: Callable[[int], bool]
) -> Iterator[Finding]:
    words, language = space.vocabulary.words, space.vocabulary.language
    if not classifier.uses_dictionary:
        rows = _likely_members(space.vocabulary, classifier, rows)
    for row, verdict in zip(rows, classify(space, classifier, words.take(rows)), strict=True):
        if not isinstance(verdict, dict) or verdict["label"] == OTHER:
            continue
        lemma, novel = verdict["lemma"], verdict["source"] == "model"
        if not classifier.uses_dictionary:
            wanted = classifier.applies_to(space.vocabulary, words[row])
        elif novel := novel and not language.in_dictionary(verdict["key"]):
            lemma = language.new_verb(verdict["key"], words.__contains__)
            wanted = lemma is not None and not language.in_dictionary(lemma)
        else:
            wanted = True
        if wanted:
            label = classifier.labels.index(verdict["label"])
            doubtful = classifier.uses_dictionary and novel and noisy(row)
            yield Finding(row, label, verdict["confidence"], novel, lemma, doubtful)


def _likely_members(
    vocabulary: Vocabulary, classifier: Classifier, rows: Sequence[int]
) -> list[int]:
    """By the tags and lemmas that the vocabulary holds, which spares analysing most words again."""
    taught = {*(classifier.parts_of_speech or POS_TAGS)}
    taught |= {"PROPN"} if "NOUN" in taught else set()
    lemmas = vocabulary.lemmas.take(vocabulary.lemma_ids[list(rows)].tolist())
    return [
        row
        for row, word, lemma in zip(rows, vocabulary.words.take(rows), lemmas, strict=True)
        if vocabulary.tag(row) in taught or word in classifier.listed or lemma in classifier.listed
    ]


def _arranged(classifier: Classifier, findings: list[Finding]) -> Discoveries:
    """A class of verbs has one entry for each verb, and any other one for each word."""
    by_lemma = classifier.uses_dictionary
    return _stored(classifier.labels, _entries(findings, by_lemma), by_lemma)


def _entries(findings: Iterable[Finding], by_lemma: bool) -> list[Entry]:
    groups: dict[object, list[Finding]] = defaultdict(list)
    for finding in findings:
        groups[finding.lemma if by_lemma else finding.row].append(finding)
    real = (forms for forms in groups.values() if not all(form.doubtful for form in forms))
    return [(_summed_up(forms), forms) for forms in real]


def _stored(labels: list[str], entries: list[Entry], by_lemma: bool) -> Discoveries:
    entries = sorted(entries, key=lambda entry: -entry[0].confidence)
    rows, ids, confidence, novel = np.array([entry[:4] for entry, _ in entries]).reshape(-1, 4).T
    found = Discoveries(
        labels,
        rows.astype(np.int32),
        ids.astype(np.int32),
        confidence.astype(np.float32),
        novel > 0,
    )
    if by_lemma:
        found.lemmas = Words.of(entry.lemma for entry, _ in entries)
        found.forms = Rankings.of([(f.row, f.confidence) for f in forms] for _, forms in entries)
    return found


def _summed_up(forms: list[Finding]) -> Finding:
    """A known verb is what its surest form is. A new one's forms vote, and dissent lowers it."""
    if known := [form for form in forms if not form.novel]:
        return max(known, key=lambda form: form.confidence)._replace(row=forms[0].row)
    votes = np.bincount([form.label for form in forms], [form.confidence for form in forms])
    return forms[0]._replace(label=int(votes.argmax()), confidence=votes.max() / len(forms))


def _is_noise(space: Space, row: int) -> bool:
    """A fragment, a name, a foreign word or a misspelling, rather than a new verb."""
    vocabulary, language = space.vocabulary, space.vocabulary.language
    word = language.normalise(vocabulary.words[row])
    near = nearest(space, [row], NEIGHBOURS)[0][0]
    names = np.count_nonzero(vocabulary.pos[near] == POS_TAGS.index("PROPN"))
    strangers = sum(
        not language.in_dictionary(other) for other in vocabulary.words.take(near.tolist())
    )
    if len(vocabulary) > 100 * NEIGHBOURS and (names >= 3 or strangers >= 8):
        return True
    for distance, other in near_rows(word, vocabulary.words, vocabulary.spelling, language):
        spelt = vocabulary.words[other]
        # Another prefix makes another verb, so a slip must leave the start alone.
        slip = distance == 1 and other < row and word[:2] == spelt[:2] and word[3:] != spelt[3:]
        if (
            slip
            and language.in_dictionary(spelt)
            and space.vectors[row] @ space.vectors[other] > TYPO_COSINE
        ):
            return True
    return False
