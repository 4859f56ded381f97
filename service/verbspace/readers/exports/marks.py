"""Labelled spans, and the offsets that tools give them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from typing import NamedTuple

MAX_PREFIX = 500


class Mark(NamedTuple):
    start: int
    end: int
    label: str
    field: str = ""
    """The tool's name for the set of labels, where it has several."""
    quote: str | None = None
    """The text that the tool says it covers."""


class MarkedText(NamedTuple):
    origin: str
    """The file, and the place in it."""
    text: str
    marks: list[Mark]
    """In code points."""
    misplaced: int = 0
    """How many more there were, whose offsets do not fit the text."""


class Counting(NamedTuple):
    """How a tool counted."""

    utf16: bool = False
    line_end: int = 0
    """The length of each line end, if it was not what it is now."""
    prefix: int = 0
    """What the tool showed before the text, such as a title or a byte order mark."""

    def place(self, text: str, marks: Sequence[Mark]) -> list[Mark]:
        """Those that fall on the text's characters, in code points."""
        if self == Counting() or not (
            self.line_end or self.prefix or max(text, default="") > "\uffff"
        ):
            return [mark for mark in marks if 0 <= mark.start < mark.end <= len(text)]
        widths = {"\r": 0, "\n": self.line_end} if self.line_end else {}
        lengths = (widths.get(c, 1 + (self.utf16 and c > "\uffff")) for c in text)
        wanted = {offset for mark in marks for offset in mark[:2]}
        at: dict[int, int] = {}
        for position, offset in enumerate(accumulate(lengths, initial=self.prefix)):
            if offset in wanted:
                at.setdefault(offset, position)
        return [
            mark._replace(start=at[mark.start], end=at[mark.end])
            for mark in marks
            if mark.start in at and mark.end in at and mark.start < mark.end
        ]


def placed(origin: str, text: str, marks: Sequence[Mark], utf16: bool) -> MarkedText:
    """As the tool usually counts, unless another way fits every mark and that does not.

    The unit depends on the tool's version and settings, and line ends get converted on the way.
    """
    for counting in _countings(text, marks, utf16):
        found = counting.place(text, marks)
        if len(found) == len(marks) and all(_fits(text, mark) for mark in found):
            return MarkedText(origin, text, found)
    found = Counting(utf16).place(text, marks)
    found = [mark for mark in found if mark.quote is None or _fits(text, mark)]
    return MarkedText(origin, text, found, len(marks) - len(found))


def _countings(text: str, marks: Sequence[Mark], utf16: bool) -> Iterator[Counting]:
    line_ends = (0, 1, 2) if "\n" in text else (0,)
    for line_end, unit in product(line_ends, (utf16, not utf16)):
        yield Counting(unit, line_end)
    if marks and (quote := (first := min(marks, key=lambda mark: mark.start)).quote):
        for prefix in range(1, min(first.start, MAX_PREFIX) + 1):
            if text.startswith(quote, first.start - prefix):
                yield Counting(utf16, prefix=prefix)


def _fits(text: str, mark: Mark) -> bool:
    """It covers its quote, or for want of one, whole words."""
    covered = text[mark.start : mark.end]
    if mark.quote is not None:
        return covered.split() == mark.quote.replace("\\n", " ").split()
    outside = text[max(mark.start - 1, 0) : mark.start] + text[mark.end : mark.end + 1]
    return (
        covered[0].isalnum() and covered == covered.strip() and not any(map(str.isalnum, outside))
    )
