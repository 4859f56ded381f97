"""The English supplement: words with hyphens, stops, digits or apostrophes, and phrases."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import wordfreq

from tables.common import HOME, Source, zipf
from tables.contexts import Contexts, Spans, Text
from tables.english_phrases import Phrase, Phrases
from tables.inference import infer, spread_like
from tables.wordnet import WordNet
from verbspace.arrays import Array, top, unit
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.filtering import WordList
from verbspace.building.spacing import kept_apart
from verbspace.building.supplement import Entry, Supplement
from verbspace.building.vocabulary import zipf_of
from verbspace.languages.en.language import LANGUAGE
from verbspace.readers.corpus import Corpus
from verbspace.readers.word_lists import read_labels
from verbspace.shipped import SHIPPED

TOKEN = re.compile(r"(?:[A-Za-z]\.){2,}|\w+(?:['&-]\w+)*|[^\w\s]")
HYPHENATED = re.compile(r"[a-z\d']+(?:-[a-z\d']+){1,3}")
ABBREVIATION = re.compile(r"(?:[a-z]{1,2}\.){2,}|[a-z][+#]+|[a-z]+&[a-z]+")
WITH_DIGITS = re.compile(r"(?=.*[a-z])(?=.*\d)[a-z\d]{2,6}|\d\d?|\d00|1000|(?:1[5-9]|20)\d\d")
CONTRACTION = re.compile(
    r"[a-z]+n't|[a-z]+'(?:re|ve|ll|m|d)|(?:it|that|s?he|t?here|wh[a-z]+|let|how)'s|y'all"
)
MIN_DIGITS_FREQUENCY, MIN_NEW_FREQUENCY, MIN_NEW_COUNT = 2.3, 2.3, 12
RARE = 1.0
"""The Zipf frequency of a published word that the corpus lacks."""
TEACHERS, MIN_TEACHER_COUNT = 40_000, 30
MIN_NAME_SHARE, NAME_WEIGHT = 0.95, 0.6
MIN_SPAM_NEIGHBOURS, SPAM_WEIGHT = 4, 1.5
HALF_TRUSTED = 40
"""So many uses say as much of a phrase as its parts do."""


def cased_tokens(paragraph: str) -> list[str]:
    return TOKEN.findall(paragraph.replace("’", "'").replace("_", " "))


def words(wordnet: Path, corpus: list[Path], out: Path = SHIPPED / "en") -> None:
    """The English supplement, from an archive of Open English WordNet's YAML and a corpus."""
    with Cluster(HOME.cache) as cluster:
        text = Text.of(Corpus(corpus, LANGUAGE), cluster, cased_tokens)
    supplement_of(text, WordNet.read(wordnet)).write(out / "supplement.npz")


def supplement_of(text: Text, wordnet: WordNet) -> Supplement:
    source, corpus = Source("en"), Phrases(text)
    verbs = {v for v in read_labels(SHIPPED / "en/transitivity.tsv", LANGUAGE) if " " in v}
    items = corpus.all(wordnet, verbs) | dict(_unpublished(source, corpus, wordnet))
    total = sum(
        count for word, count in zip(corpus.words, corpus.counts, strict=True) if word.isalpha()
    )
    entries = [
        Entry(
            word,
            pos or None,
            round(zipf_of("en")(word), 2) or zipf(len(starts), total),
            "corpus",
            has_vector=True,
        )
        for word, (pos, starts, _) in items.items()
    ]
    tags = {lemma.lower(): wordnet.pos(lemma) for lemma in wordnet.entries}
    for word, row in source.rows.items():
        if word not in items and _is_wanted(word, tags):
            count = corpus.counts[corpus.numbers[word]] if word in corpus.numbers else 0
            elsewhere = 0 if "-" in word else wordfreq.zipf_frequency(word, "en")
            frequency = elsewhere or zipf(count, total) or RARE
            entries.append(Entry(word, _pos(word, tags), frequency, key=source.keys[row]))
    moved = dict.fromkeys(_names(source, corpus), NAME_WEIGHT)
    moved |= dict.fromkeys(_taken_over(source, corpus), SPAM_WEIGHT)
    entries += [
        Entry(
            word,
            None,
            round(zipf_of("en")(word), 2),
            key=source.keys[source.rows[word]],
            has_vector=True,
        )
        for word in moved
    ]
    uses = [*items.values(), *(corpus.occurrences(word, "") for word in moved)]
    used, known = _from_contexts(text, source, corpus, uses)
    own = kept_apart(_with_parts(source, items, used[: len(items)]), known)
    weights = np.array(list(moved.values()), dtype=np.float32)[:, None]
    return Supplement(
        entries, np.vstack([own, weights * unit(used[len(items) :] - known.mean(axis=0))])
    )


def _taken_over(source: Source, corpus: Phrases) -> Iterator[str]:
    """Guarded words whose published vectors lie among porn spam."""
    guarded, offensive, sexual = (
        WordList(f"en/{name}.txt") for name in ("guarded", "offensive", "sexual")
    )
    for word, count in zip(corpus.words, corpus.counts, strict=True):
        usable = count >= MIN_TEACHER_COUNT and word.isalpha() and word in source.rows
        if usable and word in guarded.listed and not offensive.holds(word, word):
            near = (
                source.keys[row].lower()
                for row in top(source.vectors @ source.vectors[source.rows[word]], 20)
            )
            if (
                sum(offensive.holds(w, w) or sexual.holds(w, w) for w in near)
                >= MIN_SPAM_NEIGHBOURS
            ):
                yield word


def _names(source: Source, corpus: Phrases) -> Iterator[str]:
    """The source has names as the web writes them in lower case, where Damascus is a steel."""
    capitalised = np.bincount(corpus.ids[corpus.capitals], minlength=len(corpus.words))
    is_name = (corpus.counts >= MIN_TEACHER_COUNT) & (capitalised >= MIN_NAME_SHARE * corpus.counts)
    for word in (corpus.words[number] for number in np.flatnonzero(is_name)):
        published = word.isalpha() and word in source.rows and zipf_of("en")(word)
        if published and LANGUAGE.reading(word).pos == "PROPN":
            yield word


def _is_wanted(word: str, tags: dict[str, str]) -> bool:
    """Among the published words that cleaning drops."""
    if HYPHENATED.fullmatch(word):
        pieces = word.split("-")
        real = all(zipf_of("en")(piece) >= 2.5 or piece.isdigit() for piece in pieces)
        return word in tags or (real and any(len(p) > 1 and p.isalpha() for p in pieces))
    if WITH_DIGITS.fullmatch(word):
        return word in tags or wordfreq.zipf_frequency(word, "en") >= MIN_DIGITS_FREQUENCY
    return bool(ABBREVIATION.fullmatch(word))


def _pos(word: str, tags: dict[str, str]) -> str:
    if word.isdigit():
        return "NUM"
    last = word.rpartition("-")[2]
    if word in tags or last == word:
        return tags.get(word, "X")
    lemma, pos = LANGUAGE.reading(last)
    return (
        "ADJ"
        if pos in ("VERB", "ADV", "ADP") and lemma != last
        else pos
        if pos != "ADP"
        else "NOUN"
    )


def _unpublished(source: Source, corpus: Phrases, wordnet: WordNet) -> Iterator[tuple[str, Phrase]]:
    """Single words that the source lacks. It split contractions, so its few are from stray text."""
    popularity = zipf_of("en")
    for word, count in zip(corpus.words, corpus.counts.tolist(), strict=True):
        if count >= MIN_NEW_COUNT and word.isascii():
            listed = "-" in word and word in wordnet.entries
            common = popularity(word) >= MIN_NEW_FREQUENCY and word.replace("&", "").isalpha()
            if CONTRACTION.fullmatch(word) and popularity(word) >= 3:
                yield word, corpus.occurrences(word, "AUX")
            elif word not in source.rows and (listed or common):
                yield word, corpus.occurrences(word, wordnet.pos(word) if listed else "")


def _from_contexts(
    text: Text, source: Source, corpus: Phrases, items: list[Phrase]
) -> tuple[Array, Array]:
    """The items' vectors, and the published ones that were learnt from."""
    rows = source.rows_of(corpus.words)
    able = np.flatnonzero((rows >= 0) & (corpus.counts >= MIN_TEACHER_COUNT))
    teachers = able[np.argsort(-corpus.counts[able], kind="stable")][:TEACHERS]
    numbers = np.full(len(rows), -1, dtype=np.int32)
    numbers[teachers] = np.arange(len(teachers))
    counts = np.array([len(phrase.starts) for phrase in items])
    _, starts, ends = zip(*items, strict=True)
    pupils = (
        np.repeat(np.arange(len(items)) + len(teachers), counts),
        *map(np.concatenate, (starts, ends)),
    )
    spans = Spans(
        *map(np.concatenate, zip(Spans.of_tokens(numbers[corpus.ids]), pupils, strict=True))
    )
    known = source.vectors[rows[teachers]]
    contexts = Contexts(text, source.rows_of(map(str.lower, text.tokens)), source.vectors)
    return spread_like(infer(contexts, spans, [], known, len(teachers) + len(items)), known), known


def _with_parts(source: Source, items: dict[str, Phrase], used: Array) -> Array:
    """An item's parts make up for its contexts, as far as those are too few to trust."""
    counts = np.array([len(phrase.starts) for phrase in items.values()])
    composed = np.array([_composed(source, word, phrase.pos) for word, phrase in items.items()])
    trust = (counts / (counts + HALF_TRUSTED)).clip(0.4, 0.8).astype(np.float32)[:, None]
    return unit(trust * used + (1 - trust) * composed)


def _composed(source: Source, phrase: str, pos: str) -> Array:
    """The mean of its words and of its other spellings: ice-cream and icecream."""
    pieces = re.split(r"[ -]|(?=n't)|(?<!n)(?=')", phrase)
    parts = [source.rows[piece] for piece in pieces if piece in source.rows and piece != phrase]
    rarity = [min(8 - zipf_of("en")(source.keys[row].lower()), 4.0) for row in parts]
    if pos == "VERB":  # a particle's own vector says little of the verb
        rarity = [
            weight if weight > 2 or place == 0 else 0.3 for place, weight in enumerate(rarity)
        ]
    vector = unit(np.array(rarity) @ source.vectors[parts])
    if pos != "VERB":  # a take-off is not to take off
        spellings = {joiner.join(pieces) for joiner in ("-", "")} & source.rows.keys()
        vector += 0.7 * unit(source.vectors[source.rows_of(sorted(spellings))].sum(axis=0))
    return unit(vector)
