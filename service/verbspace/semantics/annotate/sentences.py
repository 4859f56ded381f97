"""Sentences by their punctuation, for where no parser is needed."""

from collections.abc import Iterator

import regex

from verbspace.languages.syntax import Extent

SENTENCE_END = regex.compile(
    r"(?<!\b(?:\p{Lu}|Mrs?|Ms|Dr|St))[.!?…]++[\"'”’»)]*+\s++(?!\p{Ll})"
    r"|[。！？][」』）]*+\s*|(?<=[\p{Han}ぁ-ヺー])[!?]++|\n[^\S\n]*+\n\s*"
)


def sentences(text: str) -> Iterator[Extent]:
    """End to end: each takes in the space that follows it."""
    start = 0
    for end in SENTENCE_END.finditer(text):
        yield start, end.end()
        start = end.end()
    if start < len(text):
        yield start, len(text)
