"""The Japanese supplement: the published words as people write them, and many more."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Container, Sequence
from contextlib import closing
from pathlib import Path

import faiss
import numpy as np
import orjson
import srsly
from jamdict_data import JAMDICT_DB_PATH
from scipy import linalg, sparse
from spacy.strings import StringStore

from tables.common import HOME, Source, source_folder, zipf
from tables.contexts import Contexts, Spans, Text
from tables.inference import infer, spread_like
from tables.japanese_spellings import HIRAGANA_ONLY, Word, morphemes, standard_of, written_forms
from verbspace.arrays import Array, unit
from verbspace.building.corpus.cluster import Cluster
from verbspace.building.ids import Ids
from verbspace.building.spacing import kept_apart
from verbspace.building.supplement import Entry, Supplement
from verbspace.building.vocabulary import zipf_of
from verbspace.languages.base import POS_TAGS
from verbspace.languages.ja.kana import HIRAGANA
from verbspace.languages.ja.language import LANGUAGE
from verbspace.languages.ja.segmenter import KANJI
from verbspace.readers.corpus import Corpus
from verbspace.shipped import SHIPPED

OLD_TEXT_WEIGHT = 0.1
ABBREVIATION = re.compile(r"[a-z][a-z\d-]{1,11}")
GLOSSES = """
    SELECT form.text, Sense.ID, SenseGloss.text
    FROM (SELECT idseq, text FROM Kanji UNION ALL SELECT idseq, text FROM Kana) AS form
    JOIN Sense USING (idseq) JOIN SenseGloss ON sid = Sense.ID
    WHERE lang = 'eng' ORDER BY Sense.ID
"""
MAX_GLOSS_WORDS, MAX_GLOSS_FREQUENCY = 10, 6.2
MIN_USES, MIN_NAME_USES, MIN_LATIN_USES = (20, 5, 2, 0), (20, 8, 4, 0), 8
MEANING_WEIGHT = 0.42
AUXILIARY_COSINES = 0.4, 0.6


def words(corpus: list[Path], old: list[Path] | None = None, out: Path = SHIPPED / "ja") -> None:
    """The Japanese supplement. An --old corpus says less of how words are written today."""
    with Cluster(HOME.cache) as cluster:
        dated = [Text.of(Corpus(old, LANGUAGE), cluster, morphemes)] if old else []
        modern = Text.of(Corpus(corpus, LANGUAGE), cluster, morphemes)
    supplement_of(modern, dated).write(out / "supplement.npz")


def supplement_of(modern: Text, dated: Sequence[Text]) -> Supplement:
    source, glosses = Source("ja"), _glosses()
    lent, found = _lent_rows(source), _counted(modern, dated)
    total = sum(word.weight for word in found.values())
    for standard in (*source.rows, *lent):
        found.setdefault(standard, Word(standard))
    wanted = [word for word in found.values() if _is_wanted(word, source, lent, glosses)]
    wanted.sort(key=lambda word: -word.weight)
    written = written_forms(wanted)
    published = [w for w in wanted if w.standard in written and w.standard in source.rows]
    new = [w for w in wanted if w.standard in written and w.standard not in source.rows]

    known = source.vectors[source.rows_of(word.standard for word in published)]
    meanings = _meanings([*published, *new], glosses)
    inferred = _infer(Text.joined([modern, *dated]), source, published, new, lent, meanings)
    # Dictionary senses add what contexts blur: 要旨 and 大要 are both "summary".
    rotation = linalg.orthogonal_procrustes(meanings[: len(known)], known - known.mean(axis=0))[0]
    shifts = MEANING_WEIGHT * meanings @ rotation
    known_shifts, new_shifts = np.split(shifts, [len(known)])
    known_shifts += _as_main_verbs(published, known, known_shifts)
    own = kept_apart(unit(inferred + new_shifts), unit(known + known_shifts))

    def entry(word: Word) -> Entry:
        row = source.rows.get(word.standard)
        return Entry(
            written[word.standard],
            word.pos,
            _frequency(word, total),
            origin="corpus" if row is None else "source",
            key=None if row is None else source.keys[row],
            has_vector=True,
            spellings=list(dict.fromkeys([*word.spellings(), *word.kana()])),
        )

    return Supplement(list(map(entry, (*published, *new))), np.vstack([known_shifts, own]))


def _as_main_verbs(words: Sequence[Word], vectors: Array, shifts: Array) -> Array:
    """Verbs that also serve as auxiliaries lie among the particles. This moves them out."""
    tags = np.array([word.pos for word in words])
    particles = unit(vectors[np.isin(tags, ("ADP", "AUX"))].mean(axis=0))
    likeness = (vectors @ particles)[:, None]
    strength = np.interp(likeness, AUXILIARY_COSINES, (0, 1)) * (tags == "VERB")[:, None]
    return np.asarray(0.7 * strength * (shifts - likeness * particles), dtype=np.float32)


def _is_wanted(word: Word, source: Source, lent: Container[str], glosses: Container[str]) -> bool:
    """The more lists have a word, the fewer uses it needs."""
    standard = word.standard
    if ABBREVIATION.fullmatch(standard):
        return standard in source.rows or (standard in lent and word.weight >= MIN_LATIN_USES)
    if not (LANGUAGE.letters.search(standard) and standard.isalnum()):
        return False
    if standard in source.rows:
        return True
    scrap = HIRAGANA_ONLY.fullmatch(standard) and standard not in glosses
    if scrap or word.pos in ("PUNCT", "SYM", "NUM"):
        return False
    lists = (standard in glosses) + (standard in lent) + (zipf_of("ja")(standard) > 0)
    return word.count >= (MIN_NAME_USES if word.pos == "PROPN" else MIN_USES)[lists]


def _frequency(word: Word, total: float) -> float:
    """wordfreq knows more of everyday life, but cannot tell apart short or inflecting words."""
    spelling = word.spellings()[0]
    unclear = HIRAGANA_ONLY.fullmatch(spelling) or len(spelling) < 2 or spelling[-1] in HIRAGANA
    return round(max(zipf(word.weight, total), 0 if unclear else zipf_of("ja")(spelling)), 2)


def _meanings(words: Sequence[Word], glosses: dict[str, list[str]]) -> Array:
    """The English vectors of each word's glosses, less what glosses of its kind all share."""
    spellings = ([word.standard, *word.spellings()] for word in words)
    lists = [next(filter(None, map(glosses.get, spelt)), []) for spelt in spellings]
    meanings, tags = Source("en").mean_of(lists), np.array([word.pos for word in words])
    for tag in np.unique(tags):
        if (alike := (tags == tag) & meanings.any(axis=1)).any():
            meanings[alike] -= meanings[alike].mean(axis=0)
    return unit(meanings)


def _counted(modern: Text, dated: Sequence[Text]) -> dict[str, Word]:
    found: dict[str, Word] = {}
    for text, weight in ((modern, 1.0), *((text, OLD_TEXT_WEIGHT) for text in dated)):
        for morpheme, count in zip(
            text.tokens[1:], np.bincount(text.ids).tolist()[1:], strict=True
        ):
            standard = standard_of(morpheme)
            found.setdefault(standard, Word(standard)).add(morpheme, count, count * weight)
    return found


def _infer(
    text: Text,
    source: Source,
    published: Sequence[Word],
    new: Sequence[Word],
    lent: dict[str, int],
    meanings: Array,
) -> Array:
    items = [*published, *new]
    standards = [word.standard for word in items]
    known = source.vectors[source.rows_of(standards[: len(published)])]
    numbers = {standard: item for item, standard in enumerate(standards)}
    tokens = list(map(standard_of, text.tokens))
    spans = Spans.of_tokens(np.array([numbers.get(t, -1) for t in tokens], np.int32)[text.ids])
    # Had a published word been pruned, it would have been lent the row of its nearest neighbour.
    nearest = faiss.knn(known, source.vectors, 2, faiss.METRIC_INNER_PRODUCT)[1][:, 1]
    rows = np.concatenate([nearest, [lent.get(word.standard, -1) for word in new]])
    clues = [
        source.vectors[rows] * (rows >= 0)[:, None],
        _kanji_kin(standards, known),
        source.mean_of(list(map(_pieces, standards))),
        meanings,
        np.eye(len(POS_TAGS), dtype=np.float32)[[POS_TAGS.index(word.pos) for word in items]],
    ]
    contexts = Contexts(text, source.rows_of(tokens), source.vectors)
    return spread_like(infer(contexts, spans, clues, known, len(items)), known)


def _lent_rows(source: Source) -> dict[str, int]:
    """The package keeps 20,000 rows, and gives each other word the one nearest to its own."""
    vocab = next(source_folder("ja").rglob("key2row")).parent
    strings = StringStore(orjson.loads((vocab / "strings.json").read_bytes()))
    rows = srsly.read_msgpack(vocab / "key2row")
    assert max(rows.values()) + 1 == len(source.keys), "a dropped row would shift the others"
    return {strings[key].lower(): row for key, row in reversed(rows.items()) if key in strings}


def _glosses() -> dict[str, list[str]]:
    """The first words of each JMdict spelling's English senses."""
    found: dict[str, list[str]] = defaultdict(list)
    with closing(
        sqlite3.connect(f"{Path(JAMDICT_DB_PATH).as_uri()}?immutable=1", uri=True)
    ) as jmdict:
        for spelling, _, gloss in jmdict.execute(GLOSSES):
            said = re.findall(r"[a-z]+", re.sub(r"\(.*\)|^to (be )?", "", gloss.lower()))
            telling = (word for word in said if zipf_of("en")(word) < MAX_GLOSS_FREQUENCY)
            found[spelling] = [*found[spelling], *telling][:MAX_GLOSS_WORDS]
    return dict(found)


def _pieces(word: str) -> list[str]:
    """The shorter words in a compound."""
    pieces = LANGUAGE.segmenter.morphemes(word, shortest=True)
    return [piece.normalised for piece in pieces if piece.normalised != word]


def _kanji_kin(words: Sequence[str], known: Array) -> Array:
    """The mean of the other published words that share each of a word's kanji."""
    ids = Ids[str]()
    cells = np.array(
        [(i, ids[kanji]) for i, w in enumerate(words) for kanji in {*KANJI.findall(w)}]
    )
    has = sparse.csr_array((np.ones(len(cells), np.float32), cells.T))
    has.resize(len(words), len(ids))
    centred, teachers = known - known.mean(axis=0), has[: len(known)]
    weights = has @ sparse.diags_array(1 / (teachers.sum(axis=0) + 2))
    kin = weights @ (teachers.T @ centred)
    kin[: len(known)] -= weights[: len(known)].sum(axis=1)[:, None] * centred
    return np.asarray(kin, dtype=np.float32)
