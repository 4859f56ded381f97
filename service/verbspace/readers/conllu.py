"""CoNLL-U treebanks, with their `Entity=` coreference."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path, PurePath
from typing import NamedTuple

from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.languages.syntax import Extent, Sentence, Token, link_children
from verbspace.readers.files import Source, kind_of
from verbspace.readers.text import open_text

ID, FORM, LEMMA, POS, TAG, FEATURES, HEAD, RELATION, _, MISC = range(10)
BRACKET = re.compile(r"\(([^-()]+)[^()]*(\))?|([^()]+)\)")
SUBTOKEN = re.compile(r"\d+[-.]\d+")
FIRST_WORD = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:#.*\n|\s)*+1(?:-\d+)?(?:\t[^\t\n]+){9}$", re.MULTILINE
)
SUFFIXES = (".conllu", ".conll")


def is_conllu(source: Source) -> bool:
    """The name counts too, so that a broken treebank is reported and not read as prose."""
    return bool(FIRST_WORD.match(source.head)) or kind_of(source.path) in SUFFIXES


def read_blocks(path: Path, language: Language) -> Iterator[str]:
    with open_text(path, language) as file:
        yield from blocks_of(path, file)


def blocks_of(path: PurePath, lines: Iterable[str]) -> Iterator[str]:
    """Each sentence's lines, comments included, once they are known to be well formed."""
    block: list[tuple[int, str]] = []
    for number, line in enumerate(lines, 1):
        if line.strip():
            block.append((number, line.strip()))
        elif block:
            yield _checked(path, block)
            block = []
    if block:
        yield _checked(path, block)


def _checked(path: PurePath, block: list[tuple[int, str]]) -> str:
    heads: list[tuple[int, int]] = []
    for number, line in block:
        if line.startswith("#"):
            continue
        row = line.split("\t")
        if len(row) != 10:
            cause = (
                f"has {len(row)} tab-separated columns, and CoNLL-U needs 10. Mend or remove it."
            )
            raise BadFile(path, cause, number)
        if SUBTOKEN.fullmatch(row[ID]):
            continue
        if row[ID] != str(len(heads) + 1):
            cause = f"has word number {row[ID]} where {len(heads) + 1} is due. Is a line missing?"
            raise BadFile(path, cause, number)
        if row[HEAD] != "_" and not row[HEAD].isdecimal():
            raise BadFile(path, f"has the head '{row[HEAD]}', which is not a word number.", number)
        heads.append((number, 0 if row[HEAD] == "_" else int(row[HEAD])))
    for number, head in heads:
        if head > len(heads):
            raise BadFile(path, f"has head {head} in a sentence of {len(heads)} words.", number)
    rooted = {0}
    for word, (number, _) in enumerate(heads, 1):
        chain = set()
        while word not in rooted:
            if word in chain:
                raise BadFile(path, "has heads that form a loop. Mend the tree.", number)
            chain.add(word)
            word = heads[word - 1][1]
        rooted |= chain
    return "\n".join(line for _, line in block)


def documents_of(blocks: Iterable[str]) -> Iterator[Iterator[str]]:
    """Splits at `# newdoc`."""
    count = 0

    def document_number(block: str) -> int:
        nonlocal count
        count += "# newdoc" in block
        return count

    return (document for _, document in groupby(blocks, document_number))


def word_rows(block: str) -> list[list[str]]:
    rows = (line.split("\t") for line in block.split("\n") if not line.startswith("#"))
    return [row for row in rows if row[ID].isdecimal()]


def text_of(block: str) -> str:
    given = (
        line.removeprefix("# text = ") for line in block.split("\n") if line.startswith("# text = ")
    )
    return next(given, " ".join(row[FORM] for row in word_rows(block)))


class SpeltOut(NamedTuple):
    text: str
    extents: list[Extent]
    """Of each word."""


def spelt_out(block: str, language: Language) -> SpeltOut:
    """A sentence's text from its words. A `# text` line may be missing, or differ from them."""
    rows = [line.split("\t") for line in block.split("\n") if not line.startswith("#")]
    words = [row for row in rows if row[ID].isdecimal()]
    spaced = ["SpaceAfter=No" not in row[MISC] for row in words]
    for row in (row for row in rows if "-" in row[ID]):
        first, last = (min(int(number), len(words)) for number in row[ID].split("-"))
        if 0 < first <= last:
            is_split = "".join(word[FORM] for word in words[first - 1 : last]) == row[FORM]
            spaced[first - 1 : last - 1] = [not is_split] * (last - first)  # do + n't, or de + el
            spaced[last - 1] = "SpaceAfter=No" not in row[MISC]
    text, extents = "", []
    for row, has_space in zip(words, spaced, strict=True):
        extents.append((len(text), len(text) + len(row[FORM])))
        text += row[FORM] + language.word_space * has_space
    return SpeltOut(text.rstrip(" "), extents)


def sentence_of(block: str) -> Sentence:
    rows = word_rows(block)
    sentence = [
        Token(index, row[FORM], lemma_of(row), row[POS], _morphology(row), row[TAG], row[RELATION])
        for index, row in enumerate(rows)
    ]
    for token, row in zip(sentence, rows, strict=True):
        if row[HEAD] not in ("0", "_") and int(row[HEAD]):
            token.head = sentence[int(row[HEAD]) - 1]
    for mention, start, end in _mentions(rows):
        entity = mention.partition("[")[0]  # the parts of a split mention are e1[1/2] and e1[2/2]
        for token in sentence[start : end + 1]:
            if token.head is None or not start <= token.head.index <= end:
                token.entity = token.entity or entity  # the innermost mention closes first
                break
    return link_children(sentence)


def lemma_of(row: list[str]) -> str:
    return (row[FORM] if row[LEMMA] == "_" else row[LEMMA]).lower()


def _morphology(row: list[str]) -> frozenset[str]:
    return frozenset(row[FEATURES].split("|")) - {"_"}


def _mentions(rows: list[list[str]]) -> Iterator[tuple[str, int, int]]:
    opened: dict[str, list[int]] = {}
    for index, row in enumerate(rows):
        for note in row[MISC].split("|"):
            if not note.startswith("Entity="):
                continue
            for opens, closes_too, closes in BRACKET.findall(note.removeprefix("Entity=")):
                if closes_too:
                    yield opens, index, index
                elif opens:
                    opened.setdefault(opens, []).append(index)
                elif opened.get(closes):
                    yield closes, opened[closes].pop(), index
