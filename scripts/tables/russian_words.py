"""The Russian supplement: hyphenated words, and newer ones from Navec's news vectors."""

import re
from collections import Counter
from importlib.metadata import distribution
from pathlib import Path

import faiss
import numpy as np
from scipy import linalg

from tables.common import HOME, Source, zipf
from verbspace.arrays import Array, unit
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.corpus.counting import tokenise
from verbspace.building.spacing import kept_apart
from verbspace.building.supplement import Entry, Supplement
from verbspace.building.vocabulary import zipf_of
from verbspace.languages.ru.language import LANGUAGE
from verbspace.readers.corpus import Corpus
from verbspace.shipped import SHIPPED

NEWS = "natasha/data/emb/navec_news_v1_1B_250K_300d_100q.tar"
WORD = re.compile(r"[а-я]+(?:-[а-я]+)*")
MIN_TEACHER_COUNT, MIN_ANCHOR_COSINE, ANCHORS = 300, 0.42, 10
MIN_NEW_FREQUENCY = 1.8
MIN_REPLACING_COUNT, JUNK_COSINE = 700, 0.4
COMMON = 2.5
RARE = 1.0
"""The Zipf frequency of a published word that no count has."""


class News:
    def __init__(self) -> None:
        from navec import Navec  # only this table needs the `tables` extra

        navec = Navec.load(distribution("natasha").locate_file(NEWS))
        self.words: list[str] = navec.vocab.words
        self.counts, self.vectors = np.array(navec.vocab.counts), unit(navec.pq.unpack())


def words(old_prose: list[Path], out: Path = SHIPPED / "ru") -> None:
    """The Russian supplement. A word that OLD_PROSE lacks counts as new."""
    with Cluster(HOME.cache) as cluster:
        _, in_prose = tokenise(Corpus(old_prose, LANGUAGE), cluster, lemmas=False)
    supplement_of(in_prose).write(out / "supplement.npz")


def supplement_of(in_prose: Counter[str]) -> Supplement:
    source, news, popularity = Source("ru"), News(), zipf_of("ru")
    in_news = dict(zip(news.words, news.counts.tolist(), strict=True))
    totals = in_prose.total(), news.counts.sum()

    def frequency(word: str) -> float:
        """wordfreq splits words at hyphens."""
        shares = in_prose[word] / totals[0] + in_news.get(word, 0) / totals[1]
        return round(popularity(word), 2) or zipf(shares, 2) or RARE

    rows = source.rows_of(news.words)
    old_lemmas = {LANGUAGE.reading(word).lemma for word in in_prose}
    new, doubtful = [], []
    for position, word in enumerate(news.words):
        if not WORD.fullmatch(word):
            continue
        if rows[position] < 0 and ("-" in word or popularity(word) >= MIN_NEW_FREQUENCY):
            new.append(position)
        elif rows[position] >= 0 and news.counts[position] >= MIN_REPLACING_COUNT:
            lemma, pos = LANGUAGE.reading(word)
            if lemma not in old_lemmas and (pos != "PROPN" or not LANGUAGE.in_dictionary(word)):
                doubtful.append(position)
    taken = np.array(new + doubtful)
    vectors = _aligned(news, taken, rows, source.vectors)
    agreement = np.einsum("ij,ij->i", vectors, source.vectors[rows[taken]])
    wanted = rows[taken] < 0
    disputed = ~wanted & (agreement < JUNK_COSINE)
    wanted[disputed] = _among_names(source, rows[taken][disputed])

    brought = [news.words[position] for position in taken[wanted]]
    hyphenated = {word for word in source.rows if "-" in word and WORD.fullmatch(word)}
    entries = [Entry(word, frequency=frequency(word), has_vector=True) for word in brought]
    entries += [Entry(w, frequency=frequency(w), key=w) for w in sorted(hyphenated - {*brought})]
    common = source.vectors[[popularity(word) >= COMMON for word in source.keys]]
    return Supplement(entries, kept_apart(vectors[wanted], common))


def _among_names(source: Source, rows: Array) -> list[bool]:
    """A new word that fiction has only as somebody's name lies among names and non-words."""
    nearest = faiss.knn(source.vectors[rows], source.vectors, 11, faiss.METRIC_INNER_PRODUCT)[1]

    def is_name(word: str) -> bool:
        return not LANGUAGE.in_dictionary(word) or LANGUAGE.reading(word).pos == "PROPN"

    return [sum(is_name(source.keys[row]) for row in near[1:]) >= 4 for near in nearest]


def _aligned(news: News, taken: Array, rows: Array, published: Array) -> Array:
    """News vectors in the fiction's space.

    The two spaces differ too much for one rotation, so it is mixed with the fiction vectors of the
    word's nearest neighbours in the news.
    """
    teachers = np.flatnonzero((rows >= 0) & (news.counts >= MIN_TEACHER_COUNT))
    ours, theirs = news.vectors[teachers], published[rows[teachers]]
    rotation = linalg.orthogonal_procrustes(ours, theirs)[0]
    agreement = np.einsum("ij,ij->i", ours @ rotation, theirs)
    anchors = np.setdiff1d(teachers[agreement >= MIN_ANCHOR_COSINE], taken)
    cosines, nearest = faiss.knn(
        news.vectors[taken], news.vectors[anchors], ANCHORS, faiss.METRIC_INNER_PRODUCT
    )
    local = unit(np.einsum("ik,ikd->id", cosines.clip(0) ** 4, published[rows[anchors][nearest]]))
    return unit(local + 0.8 * news.vectors[taken] @ rotation)
