"""Reduces a published vocabulary to real words, most frequent first."""

import wordfreq

from verbspace.languages.base import Language
from verbspace.readers.vectors import Vectors


def clean(vectors: Vectors, language: Language) -> None:
    vectors.words = [word.lower() for word in vectors.words]
    vectors.drop_duplicates()
    words = [
        position
        for position, word in enumerate(vectors.words)
        if language.letters.search(word) and word.replace("-", "").replace("'", "").isalpha()
    ]
    vectors.keep(words, "that are not words of the language")

    present = set(vectors.words)
    distinct = [
        position
        for position, word in enumerate(vectors.words)
        if (normal := language.normalise(word)) == word or normal not in present
    ]
    vectors.keep(distinct, "that respell a word that is kept")

    # wordfreq counts forms. It would misjudge a list of lemmas, and those come in order already.
    if not language.lemma_keys and language.code in wordfreq.available_languages():
        frequency = wordfreq.get_frequency_dict(language.code)
        known = [position for position, word in enumerate(vectors.words) if word in frequency]
        known.sort(key=lambda position: -frequency[vectors.words[position]])
        vectors.keep(known, "unknown to wordfreq")
