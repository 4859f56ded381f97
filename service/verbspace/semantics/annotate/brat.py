"""Spans as brat keeps them."""

import re

LINE = re.compile(r"[^\r\n]+")


def fragments(text: str, start: int, end: int) -> list[re.Match[str]]:
    """brat keeps each annotation on one line, so a span across lines goes in pieces."""
    return list(LINE.finditer(text, start, end))


def type_name(label: str) -> str:
    """A space would end it."""
    return "_".join(label.split())
