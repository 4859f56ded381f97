"""A Japanese parse, or a treebank's sentence, as a tree of whole words.

Each content word heads the particles and punctuation that follow it, and depends on a later one.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from verbspace.languages.ja.docs import MorphemeReader
from verbspace.languages.ja.segmenter import Morpheme, Segmenter
from verbspace.languages.ja.words import WordReader
from verbspace.languages.syntax import Sentence, Token, link_children

if TYPE_CHECKING:
    from spacy.tokens import Doc

RELATIONS_OF_FUNCTION_WORDS = {"ADP": "case", "AUX": "aux", "PUNCT": "punct"}
QUOTATIVES = frozenset({"と", "って", "など", "の", "を", "が", "は", "に", "で"})
"""After a full stop and a closing bracket, they carry the sentence on."""


class Arcs(NamedTuple):
    """Columns, with a value for each morpheme."""

    morphemes: tuple[Morpheme, ...]
    """Without offsets, so that one serves for all uses of a form."""
    starts: Sequence[int]
    heads: Sequence[int]
    relations: Sequence[str]


class TreeReader:
    def __init__(self, segmenter: Segmenter, words: WordReader) -> None:
        self.segmenter, self.words = segmenter, words
        self._morphemes = MorphemeReader()

    def of_parse(self, doc: "Doc") -> Iterator[Sentence]:
        if not len(doc):
            return
        morphemes, strings = self._morphemes.of(doc), doc.vocab.strings
        columns = doc.to_array(["IDX", "DEP", "SENT_START", "HEAD"]).T
        (starts, labels, opens), offsets = columns[:-1].tolist(), columns[-1].astype(int).tolist()
        names = {label: strings[label] for label in set(labels)}
        arcs = Arcs(
            morphemes,
            starts,
            [position + offset for position, offset in enumerate(offsets)],
            [names[label] for label in labels],
        )
        first = 0
        for end in _sentence_ends(morphemes, opens):
            yield self._tree(arcs, first, end)
            first = end

    def of_treebank(self, given: Sentence) -> Sentence:
        """Treebanks differ in their units and lemmas, so only the arcs are taken from them."""
        text, offsets = "", []
        for token in given:
            text = text.ljust(token.start - given[0].start)
            offsets.append(len(text))
            text += token.form
        found = self.segmenter.morphemes(text, shortest=True)
        starts = [morpheme.start for morpheme in found]
        owners = [given[bisect_right(offsets, morpheme.end - 1) - 1] for morpheme in found]
        heads = [bisect_right(starts, offsets[(o.head or o).index]) - 1 for o in owners]
        arcs = Arcs(
            tuple(morpheme._replace(start=0, end=0) for morpheme in found),
            [given[0].start + start for start in starts],
            heads,
            [owner.relation for owner in owners],
        )
        return self._tree(arcs, 0, len(found))

    def _tree(self, arcs: Arcs, first: int, end: int) -> Sentence:
        sentence: Sentence = []
        phrases: list[tuple[Token, int]] = []
        """Each content word, with the position of its first morpheme."""
        phrase_of: list[Token | None] = []
        content, position = None, first
        for size, form, lemma, pos, features, tag in self.words.words(arcs.morphemes[first:end]):
            relation = RELATIONS_OF_FUNCTION_WORDS.get(pos)
            token = Token(len(sentence), form, lemma, pos, features, tag, relation or "root")
            token.start = arcs.starts[position]
            if relation:
                token.head = content
            else:
                content = token
                phrases.append((token, position))
            sentence.append(token)
            phrase_of += [content] * size
            position += size
        ends = [*(start for _, start in phrases[1:]), end]
        for (token, start), stop in zip(phrases, ends, strict=False):
            for position in range(start, stop):
                if stop <= arcs.heads[position] < end and arcs.relations[position] != "punct":
                    token.head = phrase_of[arcs.heads[position] - first]
                    token.relation = arcs.relations[position]
        return link_children(sentence)


def _sentence_ends(morphemes: Sequence[Morpheme], opens: Sequence[int]) -> Iterator[int]:
    """The parser also starts sentences in the middle of a phrase, and misses some full stops."""
    stopped = paused = False
    for position, morpheme in enumerate(morphemes):
        kind, mark = morpheme.tags[:2]
        if mark in ("句点", "括弧閉") or kind == "空白":
            stopped, paused = stopped or morpheme.surface[0] in "。\n", True
        elif paused:
            if (stopped or opens[position] == 1) and morpheme.surface not in QUOTATIVES:
                yield position
            stopped = paused = False
    yield len(morphemes)
