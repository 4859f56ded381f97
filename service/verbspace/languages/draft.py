"""A text under revision, which remembers where each of its characters came from."""

from collections.abc import Callable

import numpy as np
import regex

GRAPHEME = regex.compile(r"\X")
EXTENDS_GRAPHEME = regex.compile(r"[\p{Grapheme_Extend}\p{Mc}]")

Match = regex.Match[str]


class Draft:
    def __init__(self, source: str) -> None:
        self.source = self.text = source
        self._starts = np.arange(len(source))
        self._ends = self._starts + 1

    def replace(self, pattern: regex.Pattern[str], new: str | Callable[[Match], str]) -> None:
        """New text of the same length maps letter by letter. Any other stands for all the old."""
        pieces, firsts, lasts = [], [], []
        done = 0
        for match in pattern.finditer(self.text):
            text = new if isinstance(new, str) else new(match)
            if text == match[0]:
                continue
            start, end = match.span()
            pieces += [self.text[done:start], text]
            kept = np.arange(done, end if len(text) == end - start else start)
            firsts.append(kept)
            lasts.append(kept)
            if len(text) != end - start:
                firsts.append(np.full(len(text), start))
                lasts.append(np.full(len(text), end - 1))
            done = end
        if pieces:
            rest = np.arange(done, len(self.text))
            self._starts = self._starts[np.concatenate([*firsts, rest])]
            self._ends = self._ends[np.concatenate([*lasts, rest])]
            self.text = "".join(pieces) + self.text[done:]

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where a part of the text stands in the source, in whole graphemes."""
        first, last = int(self._starts[start]), int(self._ends[end - 1]) - 1
        while first and EXTENDS_GRAPHEME.match(self.source, first):
            first -= 1
        grapheme = GRAPHEME.match(self.source, last)
        return first, grapheme.end() if grapheme else last + 1
