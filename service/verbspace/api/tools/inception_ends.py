"""The annotations that a suggested relation joins in INCEpTION."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import Any

from verbspace.api.tools.xmi import Annotation, Xmi
from verbspace.readers.exports.inception import PREDICTED
from verbspace.semantics.annotate.spans import utf16_offsets
from verbspace.semantics.space.search import Answer

ANY_ANNOTATION = "uima.tcas.Annotation"
STEM = 3


class Ends:
    """INCEpTION shows a relation only between annotations that its document already has."""

    def __init__(self, xmi: Xmi, kind: Any) -> None:
        self.xmi, self.kind = xmi, kind
        kinds = (
            other.name
            for other in kind.descendants
            if kind.name != ANY_ANNOTATION or other.name.startswith("webanno.custom.")
            if other.get_feature("Governor") is None
        )
        self._existing = sorted(xmi.annotations(kinds))
        self._reach = list(accumulate((found.end for found in self._existing), max))
        self._added: dict[tuple[int, int], Annotation] = {}

    def of(self, span: Answer) -> Annotation:
        """The annotation that is most like the span. One is suggested if there is none."""
        start, end, head = span["start"], span["end"], _head(span)

        def likeness(found: Annotation) -> tuple[bool, float]:
            shared = min(end, found.end) - max(start, found.begin)
            joint = max(end, found.end) - min(start, found.begin)
            return found.begin <= head < found.end, shared / joint

        near = self._existing[
            bisect_right(self._reach, start) : bisect_left(self._existing, (end,))
        ]
        if overlapping := [found for found in near if found.end > start]:
            return max(overlapping, key=likeness)
        if (start, end) not in self._added:
            values = {"begin": str(start), "end": str(end), PREDICTED: "true"}
            self._added[start, end] = Annotation(start, end, self.xmi.add(self.kind, values))
        return self._added[start, end]


def _head(span: Answer) -> int:
    """Where its main word stands, as far as the lemma's first letters show."""
    found = span["text"].lower().rfind(span["key"][:STEM].lower())
    return int(span["start"] + utf16_offsets(span["text"][: max(found, 0)])[-1])
