"""English, Russian and Japanese behind one interface."""

from functools import cache
from importlib import import_module

from verbspace.languages.base import Language

MODULES = {"en": "english", "ru": "russian", "ja": "japanese"}


@cache
def language_of(code: str) -> Language:
    """A language without a module still gets normalisation and tokens."""
    if code not in MODULES:
        return Language(code)
    module = import_module(f"{__name__}.{MODULES[code]}")
    language: Language = getattr(module, MODULES[code].title())(code)
    return language
