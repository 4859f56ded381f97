"""One package a language, behind one interface."""

import pkgutil
from functools import cache
from importlib import import_module

from verbspace.languages.base import Language
from verbspace.languages.generic import Generic

CODES = tuple(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)
"""The languages that have a package. Each has a default model too."""


@cache
def language_of(code: str) -> Language:
    """A language without a package still gets normalisation and tokens."""
    if code not in CODES:
        return Generic(code)
    language: Language = import_module(f"{__name__}.{code}.language").LANGUAGE
    return language
