"""Derives the shipped lexicon from LemmInflect and a tagged corpus."""

from collections import Counter
from collections.abc import Iterator

import lemminflect
import wordfreq

from verbspace.languages.en.tags import INFLECTED, POS_OF_TAG

OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")
SUBORDINATORS = frozenset(("because if although though unless whether while whereas that").split())


def lexicon_rows(tagged: dict[str, Counter[str]]) -> Iterator[list[str]]:
    """lemminflect's readings of each form, ordered and extended by how the corpus tags it."""
    known = wordfreq.get_frequency_dict("en")
    for form in known:
        tags = tagged.get(form, Counter())
        readings: Counter[tuple[str, str]] = Counter()
        listed = lemminflect.getAllLemmas(form)
        for pos, lemmas in listed.items():
            if pos != "AUX" or "VERB" not in listed:
                readings.update(dict.fromkeys(((pos, lemma) for lemma in lemmas), 1))
        for tag, count in tags.items():
            pos = "SCONJ" if form in SUBORDINATORS and tag == "IN" else POS_OF_TAG.get(tag)
            # The tagger errs often on rare words, so a reading that only it offers must be common.
            unlisted = pos not in listed and count < (0.3 if pos != "VERB" else 0.6) * tags.total()
            if pos and pos != "PUNCT" and not unlisted:
                readings[pos, _lemma(form, pos, tag in INFLECTED, known)] += 2 * count
        if readings:
            yield [form, *(f"{pos} {lemma}" for (pos, lemma), _ in readings.most_common())]


def _lemma(form: str, pos: str, inflected: bool, known: dict[str, float]) -> str:
    if pos not in OPEN_CLASSES:
        return form
    listed = lemminflect.getAllLemmas(form, pos).get(pos, ())
    if not inflected:
        return form if form in listed or not listed else str(listed[0])
    guesses = listed or lemminflect.getAllLemmasOOV(form, pos).get(pos, ())
    return next((lemma for lemma in guesses if lemma != form and lemma in known), form)
