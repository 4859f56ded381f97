"""A coreference resolver that would rather miss a link than make a wrong one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from verbspace.languages.en.pronouns import ANYONE, PRONOUNS, SPEAKERS
from verbspace.languages.syntax import Sentence, Token

REACH = 2
"""In sentences, back from a mention."""

GENDERS = {
    noun: gender
    for gender, nouns in {
        "he": "man boy father son brother husband king prince uncle gentleman mr mr. sir lord",
        "she": "woman girl mother daughter sister wife queen princess aunt lady mrs mrs. miss ms.",
    }.items()
    for noun in nouns.split()
}
PEOPLE = frozenset(
    (
        "person child baby friend doctor teacher student officer soldier victim suspect"
        " defendant prisoner patient president leader owner driver killer author judge lawyer"
        " priest servant captain stranger witness player worker"
    ).split()
)
SUBJECTS = ("nsubj", "nsubj:pass")
NAME_PARTS = ("compound", "flat", "nmod:desc")
QUOTES = frozenset('"“”')


@dataclass(slots=True)
class Mention:
    token: Token
    sentence: int
    kind: str
    """A pronoun's referent, or `name`, `noun` or `nouns`."""
    speech: int
    """Changes at each quotation mark, where "I" may become someone else."""
    gender: str | None = None


def links(document: Sequence[Sentence]) -> Iterator[tuple[Token, Token]]:
    """Each mention that has an antecedent, with it."""
    recent: list[Mention] = []
    genders: dict[str, str] = {}
    for mention in _mentions(document):
        while recent and recent[0].sentence < mention.sentence - REACH:
            del recent[0]
        if mention.kind == "name":
            mention.gender = mention.gender or genders.get(mention.token.lemma)
        if antecedent := _antecedent(mention, recent):
            yield mention.token, antecedent.token
            if antecedent.kind == "name" and mention.kind in ("he", "she"):
                antecedent.gender = genders[antecedent.token.lemma] = mention.kind
        recent.append(mention)
        del recent[:-60]


def _mentions(document: Sequence[Sentence]) -> Iterator[Mention]:
    speech = 0
    for number, sentence in enumerate(document):
        for token in sentence:
            if token.pos == "PRON":
                pronoun = PRONOUNS.get(token.form.lower())
                if pronoun and pronoun.referent != ANYONE and token.relation != "expl":
                    yield Mention(token, number, pronoun.referent, speech)
            elif token.pos in ("NOUN", "PROPN"):
                if token.relation not in NAME_PARTS:
                    yield Mention(token, number, _kind(token), speech, _gender(token))
            elif token.form in QUOTES:
                speech += 1


def _kind(noun: Token) -> str:
    if "Number=Plur" in noun.morphology:
        return "nouns"
    return "name" if noun.pos == "PROPN" else "noun"


def _gender(noun: Token) -> str | None:
    words = [noun, *noun.dependents(*NAME_PARTS)] if noun.pos == "PROPN" else [noun]
    return next((GENDERS[word.lemma] for word in words if word.lemma in GENDERS), None)


def _antecedent(mention: Mention, recent: list[Mention]) -> Mention | None:
    token, kind = mention.token, mention.kind
    if kind in SPEAKERS:
        same = (m for m in reversed(recent) if m.kind == kind and m.speech == mention.speech)
        return next(same, None)
    if kind in ("name", "noun", "nouns"):
        if kind != "name" and not token.governs("det", "the", "this", "that", "these"):
            return None
        same = (m for m in reversed(recent) if m.token.lemma == token.lemma and m.kind == kind)
        return next((m for m in same if _modifiers(token) <= _modifiers(m.token)), None)
    for other in reversed(recent):
        if _co_argument(token, other.token):
            continue
        if kind == "it":
            # Only the safest case: "wrote a letter and sent it".
            if token.relation != "obj" or other.sentence != mention.sentence:
                return None
            if other.token.relation == "obj":
                thing = other.kind in ("noun", "it") and not _is_person(other)
                return other if thing else None
        elif other.kind == kind:
            return other
        elif other.token.relation in SUBJECTS and _agrees(other, kind):
            return other if other.sentence >= mention.sentence - 1 else None
    return None


def _modifiers(noun: Token) -> set[str]:
    return {word.lemma for word in noun.dependents("amod", "nummod", "nmod", *NAME_PARTS)}


def _co_argument(pronoun: Token, other: Token) -> bool:
    """In "he saw him" they are two people."""
    bound = pronoun.relation == "nmod:poss" or pronoun.form.endswith(("self", "selves"))
    return not bound and pronoun.head is other.head and other.relation != "nmod:poss"


def _is_person(mention: Mention) -> bool:
    if mention.kind == "name":
        return not mention.token.governs("det")
    return mention.gender is not None or mention.token.lemma in PEOPLE


def _agrees(subject: Mention, pronoun: str) -> bool:
    if pronoun == "they":
        return subject.kind == "nouns"
    singular = subject.kind in ("name", "noun")
    return singular and _is_person(subject) and subject.gender in (None, pronoun)
