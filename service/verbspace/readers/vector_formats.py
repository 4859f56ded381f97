"""Tells vector files apart by their first bytes, and picks the model out of an archive."""

import logging
import re
import shlex
from collections.abc import Generator
from contextlib import closing
from pathlib import Path, PurePath
from typing import NamedTuple

from verbspace.arrays import Array
from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.readers import fasttext, spacy_vectors, word2vec
from verbspace.readers.files import Source, files_in, listed, sources

log = logging.getLogger(__name__)

FORMATS = BINARY, TEXT, FASTTEXT = "word2vec binary", "word2vec text", "fastText"
"""The quickest to read first."""
PICKLE = re.compile(rb"\x80[\x02-\x05][\x95c}\]()]")
NUMPY = b"\x93NUMPY"
FLORET = re.compile(rb"(\d+ ){6}\S \S\r?\n")


class Candidate(NamedTuple):
    path: PurePath
    format: str
    dimensions: int

    @property
    def model(self) -> tuple[PurePath, int]:
        """Publishers pack one model in several formats, as model.bin and model.txt."""
        return self.path.with_suffix(""), self.dimensions


def read(path: Path, language: Language) -> tuple[list[str], Array]:
    """From a vector file, or from the one model that an archive or a folder holds."""
    with closing(_within(path)) as found:
        source = next(found, None)
        if source is not None and source.path == path:
            return _read(source, language)
    chosen = _choose(path, language)
    with closing(_within(path)) as found:
        return _read(next(source for source in found if source.path == chosen), language)


def _within(path: Path) -> Generator[Source]:
    for file in files_in(path) if path.is_dir() else [path]:
        yield from sources(file)


def _read(source: Source, language: Language) -> tuple[list[str], Array]:
    if cause := _unreadable(source):
        raise BadFile(source.path, cause)
    found = _format(source)
    if found == FASTTEXT:
        words, matrix = fasttext.read(source)
    elif found == BINARY:
        words, matrix = word2vec.read_binary(source)
    else:
        words, matrix = word2vec.read_text(source, language)
    log.info("%s: %s keys, read as %s", source.path, f"{len(words):,}", found)
    return words, matrix


def _format(source: Source) -> str:
    if source.head.startswith(fasttext.MAGIC):
        return FASTTEXT
    return BINARY if word2vec.is_binary(source.head[: 1 << 16]) else TEXT


def _dimensions(source: Source, language: Language) -> int:
    """Zero if it holds no vectors."""
    if (found := _format(source)) == FASTTEXT:
        return int.from_bytes(source.head[8:12], "little")
    if found == BINARY:
        return int(source.head.split(maxsplit=2)[1])
    return word2vec.text_dimensions(source, language)


def _choose(path: Path, language: Language) -> PurePath:
    held: list[PurePath] = []
    candidates, refusals = [], []
    for source in _within(path):
        held.append(source.path)
        if cause := _unreadable(source):
            refusals.append(BadFile(source.path, cause))
        elif (dimensions := _dimensions(source, language)) > 1:  # a list of counts has one
            candidates.append(Candidate(source.path, _format(source), dimensions))
    if any(member.name == spacy_vectors.KEYS for member in held):
        raise BadFile(path, "holds a spaCy pipeline. Unpack it, and give the folder.")
    if not candidates:
        cause = f"holds no word2vec, GloVe, fastText or spaCy vectors: {listed(held, path)}"
        raise next(iter(refusals), BadFile(path, f"{cause.rstrip(': ')}. Check the path."))
    if len({candidate.model for candidate in candidates}) > 1:
        names = listed([candidate.path for candidate in candidates], path)
        remedy = "Give" if path.is_dir() else "Unpack it, and give"
        raise BadFile(path, f"holds several models: {names}. {remedy} the one that you want.")
    return min(candidates, key=lambda candidate: FORMATS.index(candidate.format)).path


def _unreadable(source: Source) -> str | None:
    """Names a format that is taken for a vector file and that we do not read, with the remedy."""
    name = repr(source.path.name if source.is_member else str(source.path))
    if PICKLE.match(source.head):
        what = "a Python pickle, as gensim saves, and loading one runs its code. If you trust it"
        load = f"m = gensim.utils.SaveLoad.load({name}); v = getattr(m, 'wv', m)"
    elif source.head.startswith(NUMPY):
        what = "a NumPy array, which has no words. With its words in words.txt, one a line"
        load = (
            f"import numpy; m = numpy.load({name}); v = gensim.models.KeyedVectors(m.shape[1]);"
            " v.add_vectors(open('words.txt', encoding='utf-8').read().splitlines(), m)"
        )
    elif fasttext.is_old(source.head):
        what = (
            "a fastText model in the old format, from before 2017. Use its .vec file. Failing that"
        )
        load = f"v = gensim.models.fasttext.load_facebook_vectors({name})"
    elif FLORET.match(source.head):
        return spacy_vectors.FLORET
    else:
        return None
    program = f"import gensim; {load}; v.save_word2vec_format('converted.vec')"
    quoted = shlex.quote(program) if re.search(r'["$`\\!]', program) else f'"{program}"'
    return f"is {what}, {'unpack and ' * source.is_member}convert it: python -c {quoted}"
