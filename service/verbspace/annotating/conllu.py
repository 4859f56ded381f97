"""Spans as notes in the MISC column of CoNLL-U. Every word that a span touches gets its label."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import regex

from verbspace.languages.base import Language
from verbspace.languages.syntax import Extent
from verbspace.readers.conllu import ID, MISC, spelt_out
from verbspace.semantics.annotate.sentences import sentences
from verbspace.semantics.space.search import Answer

UNSPACED = re.compile(r"\S+")
GRAPHEME = regex.compile(r"\X")
SEPARATOR = re.compile(r"[\s|,]+")


def marked_blocks(
    text: str, block: str, spans: Sequence[Answer], layer: str, language: Language
) -> list[str]:
    """The treebank's `block` with its spans, or else a block for each sentence of the text."""
    if block:
        return [_marked(block, spelt_out(block, language).extents, spans, layer)]
    starts, blocks = [span["start"] for span in spans], []
    for start, end in _whole_sentences(text, spans):
        its_spans = spans[bisect_left(starts, start) : bisect_left(starts, end)]
        if words := list(_words(text, (start, end), its_spans, language)):
            blocks.append(_marked(_block(text, words), words, its_spans, layer))
    return blocks


def _whole_sentences(text: str, spans: Sequence[Answer]) -> Iterator[Extent]:
    """None ends inside a span, or between a verb and its participant."""
    ends = [end for _, end in sentences(text)]
    spanned: set[int] = set()
    for span in spans:
        verb = span.get("verb", span)
        first, last = min(span["start"], verb["start"]), max(span["end"], verb["end"])
        spanned.update(ends[bisect_right(ends, first) : bisect_left(ends, last)])
    return pairwise([0, *(end for end in ends if end not in spanned)])


def _words(
    text: str, sentence: Extent, spans: Sequence[Answer], language: Language
) -> Iterator[Extent]:
    """The language's words, cut where a span starts or ends, and each other sign by itself."""
    start, end = sentence
    inside: set[int] = set()
    for word in language.word_mentions(text[start:end]):
        inside.update(range(start + word.start + 1, start + word.end))
    inside -= {span[edge] for span in spans for edge in ("start", "end")}
    for run in UNSPACED.finditer(text, start, end):
        if inside.issuperset(range(run.start() + 1, run.end())):
            yield run.span()
        else:
            signs = (sign.start() for sign in GRAPHEME.finditer(text, *run.span()))
            cuts = {at for at in signs if at not in inside}
            yield from pairwise(sorted({*run.span(), *cuts}))


def _block(text: str, words: Sequence[Extent]) -> str:
    lines = [f"# text = {' '.join(text[words[0][0] : words[-1][1]].split())}"]
    for number, (start, end) in enumerate(words, 1):
        notes = "SpaceAfter=No" if text[end : end + 1].strip() else "_"
        lines.append("\t".join([str(number), text[start:end], *"_" * 7, notes]))
    return "\n".join(lines)


def _marked(block: str, words: Sequence[Extent], spans: Sequence[Answer], layer: str) -> str:
    """A participant's label is followed by its verb's word number: `agent:3`."""
    key = f"verbspace.{layer}"
    starts, ends = [start for start, _ in words], [end for _, end in words]
    marks: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for span in spans:
        label = SEPARATOR.sub("_", span["label"])
        if "verb" in span:
            label += f":{bisect_right(ends, span['verb']['start']) + 1}"
        for word in range(bisect_right(ends, span["start"]), bisect_left(starts, span["end"])):
            marks[str(word + 1)].append((label, f"{span['confidence']:g}"))

    def marked(line: str) -> str:
        row = line.split("\t")
        if line.startswith("#") or (row[ID] not in marks and key not in row[MISC]):
            return line
        notes = [] if row[MISC] == "_" else row[MISC].split("|")
        notes = [note for note in notes if not note.startswith((f"{key}=", f"{key}.confidence="))]
        if row[ID] in marks:
            labels, confidences = map(",".join, zip(*marks[row[ID]], strict=True))
            notes += [f"{key}={labels}", f"{key}.confidence={confidences}"]
        return "\t".join([*row[:MISC], "|".join(notes) or "_"])

    return "\n".join(map(marked, block.split("\n")))
