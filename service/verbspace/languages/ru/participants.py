"""What a noun or a pronoun stands for."""

from verbspace.languages.ru import word_lists
from verbspace.languages.ru.features import PLACE_NAME, features
from verbspace.languages.ru.trees import EACH_OTHER
from verbspace.languages.syntax import NAME, PERSON, THING, NounKind, Token

PERSONAL = frozenset(
    {
        EACH_OTHER,
        *"я ты мы вы себя кто никто некто некого кто-то кто-нибудь кто-либо кое-кто".split(),
    }
)
THIRD_PERSON = frozenset({"он", "она", "они"})
# These are people in все знают and каждый знает, and things in всё знаю.
GENERAL = frozenset("весь все каждый всякий любой многие другой иной один оба тот сам".split())
ACTORS = ("person", "animal", "group")


def filler(head: Token) -> str:
    if head.pos == "NOUN":
        return head.lemma
    if head.pos == "PROPN":
        return NAME
    # Его and её are objects of выпить as readily as of любить.
    is_doubtful = head.lemma in THIRD_PERSON and features(head).case not in ("Nom", "Dat")
    return PERSON if _is_somebody(head) and not is_doubtful else THING


def kind_of(head: Token) -> NounKind | None:
    marks = features(head)
    if head.pos == "NOUN":
        return word_lists.kinds().get(head.lemma, "person" if marks.animate else None)
    if head.pos == "PROPN":
        return "place" if PLACE_NAME in head.morphology else "person" if marks.animate else None
    return "person" if _is_somebody(head) else None


def can_act(head: Token) -> bool:
    return kind_of(head) in ACTORS


def is_lifeless(head: Token) -> bool:
    """Known to be so, which a name or он is not."""
    return head.pos != "PROPN" and not can_act(head)


def _is_somebody(head: Token) -> bool:
    marks = features(head)
    if head.lemma in THIRD_PERSON:
        return marks.case != "Loc"
    if head.lemma in GENERAL or head.pos == "ADJ":
        return marks.number == "Plur" or marks.gender != "Neut"
    return head.lemma in PERSONAL
