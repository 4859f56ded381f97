"""English words for groups of people, which must never be called typical of a role."""

from functools import cache

from verbspace.languages import language_of
from verbspace.shipped import SHIPPED


@cache
def _terms() -> frozenset[str]:
    lines = (SHIPPED / "en/identity-terms.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def is_identity_term(word: str) -> bool:
    parts = [word, *word.replace("-", " ").split()]
    forms = {form for part in parts for form in (part, part.removesuffix("s"))}
    return not _terms().isdisjoint(forms | {language_of("en").reading(word).lemma})
