"""Morphemes into a spaCy document, and out of it again.

spaCy's own tokenizer is slow, and keeps each word's reading for as long as the process lives.
"""

from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from verbspace.languages.ja.segmenter import Morpheme, Segmenter

if TYPE_CHECKING:
    from spacy.tokens import Doc

ATTRIBUTES: list[int | str] = ["LEMMA", "NORM", "TAG"]
BLANK_TAG = "空白,*,*,*,*,*"
MORPHEMES_REMEMBERED = 20_000


def make_doc(segmenter: Segmenter, vocab: Any, text: str) -> "Doc":
    """As the parser was trained on them: a word owns one space, and other blanks are a token."""
    from spacy.tokens import Doc

    tokens: list[tuple[str, str, str, str]] = []
    spaces: list[bool] = []
    position = 0
    for found in segmenter.raw_morphemes(text, shortest=True):
        form = found.surface().strip()  # an unknown word may begin with the space before it
        if not form:
            continue
        start = text.index(form, position)
        if start > position:
            tokens.append(_blank(text[position:start]))
            spaces.append(False)
        tags = ",".join(found.part_of_speech())
        tokens.append((form, found.dictionary_form() or form, found.normalized_form(), tags))
        spaces.append(text.startswith(" ", start + len(form)))
        position = start + len(form) + spaces[-1]
    if position < len(text):
        tokens.append(_blank(text[position:]))
        spaces.append(False)
    doc = Doc(vocab, [token[0] for token in tokens], spaces)
    hashes = [vocab.strings.add(value) for token in tokens for value in token[1:]]
    columns: Any = np.array(hashes, np.uint64).reshape(-1, len(ATTRIBUTES))
    return doc.from_array(ATTRIBUTES, columns)


def _blank(blanks: str) -> tuple[str, str, str, str]:
    return blanks, blanks, blanks, BLANK_TAG


class MorphemeReader:
    """Looking up spaCy's hashes is slow, so one morpheme, without offsets, serves for all uses."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, ...], Morpheme] = {}

    def of(self, doc: "Doc") -> tuple[Morpheme, ...]:
        if len(self._known) > MORPHEMES_REMEMBERED:
            self._known = {}
        known, keys = self._known, map(tuple, doc.to_array(["ORTH", *ATTRIBUTES]).tolist())
        return tuple(known.get(key) or known.setdefault(key, _morpheme(doc, key)) for key in keys)


def _morpheme(doc: "Doc", hashes: tuple[int, ...]) -> Morpheme:
    form, lemma, norm, tag = (doc.vocab.strings[number] for number in hashes)
    return Morpheme(0, 0, form, lemma, norm, _tags(tag))


@cache
def _tags(joined: str) -> tuple[str, ...]:
    """The dictionary has some 1,500 sets of them, which all morphemes share."""
    return tuple(joined.split(","))
