"""Which sentences can stand as examples."""

import re

from verbspace.languages.ru import word_lists
from verbspace.languages.ru.features import OLD, UNLISTED, features
from verbspace.languages.ru.subjects import is_finite
from verbspace.languages.syntax import Sentence, Token

PLAIN = re.compile(r"[А-ЯЁ][А-ЯЁа-яё0-9 ,:;«»%—–-]*[а-яё0-9»%][.!?]")
DEBRIS = re.compile(
    r"[,:;] ?[—–-]|--| - "  # the seam between speech and its report, or a typewriter's dash
    r"|[А-ЯЁ]{5}|^[А-ЯЁ]{2,} [А-ЯЁ]{2}"  # headings and speakers
    r"|  | [,:;]|[,:;][^ \d]|«[ »]|-с\b|- "
    r"|\b(?:[а-яё]|гг|ул|им|см|ст|стр|руб|коп|тыс|млн|млрд|др|пр|проч|св|кн|гр)\.$"
)
# A sentence that opens so leans on the one before it.
CONNECTIVES = frozenset(
    "и а но да или либо ибо зато однако ну то потому так тоже также ведь".split()
)
MAX_LENGTH = 400


def is_quotable(text: str, sentence: Sentence) -> bool:
    return (
        len(text) <= MAX_LENGTH
        and bool(PLAIN.fullmatch(text))
        and not DEBRIS.search(text)
        and re.sub("[^«»]", "", text) in ("", "«»", "«»«»")
        and sentence[0].lemma not in CONNECTIVES
        and all(map(_is_current, sentence))
        and any(_is_main_verb(token) for token in sentence if token.head is None)
    )


def _is_current(token: Token) -> bool:
    if OLD in token.morphology or token.form.lower() in word_lists.nouns()["obsolete"]:
        return False
    if token.pos == "PROPN":
        return True
    return UNLISTED not in token.morphology or not token.form[0].isalpha()


def _is_main_verb(root: Token) -> bool:
    if root.pos != "VERB":  # он должен уйти
        has_verb = any(child.relation in ("xcomp", "csubj") for child in root.children)
        return root.pos in ("ADJ", "ADV") and has_verb and not root.governs("mark")
    if not is_finite(root) or root.governs("mark"):
        return False
    # A stage direction or a scrap of narrative has lost its subject: Садится на диван.
    marks = features(root)
    needs_subject = marks.number == "Sing" and (
        marks.person == "3" or marks.gender in ("Masc", "Fem")
    )
    return not needs_subject or any(
        child.relation.startswith(("nsubj", "csubj")) for child in root.children
    )
