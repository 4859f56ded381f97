"""Noun phrases: their prepositions, the cases that they can be in, and the nouns they stand for."""

from typing import NamedTuple

from verbspace.languages.ru import word_lists
from verbspace.languages.ru.features import features
from verbspace.languages.syntax import Token

NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "DET", "NUM", "ADJ"})
# The cases that each takes, commonest first. The rest, as после and несмотря на, open adverbials.
PREPOSITIONS = {
    preposition: tuple(cases.split())
    for cases, prepositions in {
        "Gen": "без для до из из-за из-под от у около возле подле близ вокруг среди посреди"
        " против мимо вдоль внутри позади напротив насчет",
        "Dat": "к по навстречу",
        "Acc": "про через сквозь",
        "Ins": "над перед между",
        "Loc": "при",
        "Loc Acc": "в на о",
        "Ins Acc": "за под",
        "Ins Gen": "с",
    }.items()
    for preposition in prepositions.split()
}
LONG_FORMS = {
    "во": "в", "со": "с", "об": "о", "обо": "о", "ко": "к", "изо": "из", "ото": "от", "безо": "без",
    "надо": "над", "подо": "под", "пред": "перед", "предо": "перед", "передо": "перед",
    "чрез": "через", "меж": "между", "средь": "среди",
}  # fmt: skip
COMPARISONS = frozenset("как словно будто точно чем нежели".split())
DIRECT = frozenset({"Nom", "Acc"})
MAX_HEADS = 8
"""Keeps a long list, shared by a long row of verbs, from giving the product of their lengths."""
MAX_CLIMB = 4


class Phrase(NamedTuple):
    head: Token
    preposition: str | None
    case: str | None
    """The likeliest."""
    cases: frozenset[str]
    counted: bool
    """Such as три рубля, which is no genitive, and takes a neuter or a plural verb."""

    @property
    def marker(self) -> str | None:
        return f"{self.preposition}+{self.case}" if self.preposition else self.case


def phrase_of(head: Token) -> Phrase | None:
    """None for a comparison, or a phrase that no verb could govern."""
    if head.pos not in NOMINAL and not is_quantity(head):
        return None
    marks = features(head)
    case, cases, preposition, counted = marks.case, marks.cases, None, False
    for child in head.children:
        if child.lemma in COMPARISONS and child.relation in ("case", "mark"):
            return None
        if child.relation == "case":
            preposition = LONG_FORMS.get(child.lemma, child.lemma)
            if preposition not in PREPOSITIONS or child.governs("fixed"):
                return None
        elif child.relation in ("amod", "det"):
            cases = cases & features(child).cases or cases
        elif "Gen" in marks.cases and _is_direct_numeral(child):
            counted = True
    if counted or (not cases and is_quantity(head)):
        case = "Nom" if head.relation.startswith("nsubj") else "Acc"
        cases, counted = DIRECT | ({"Gen"} if preposition else set()), True
    allowed = PREPOSITIONS[preposition] if preposition else ("Acc", "Gen", "Dat", "Ins", "Nom")
    possible = [option for option in allowed if option in cases]
    if not possible:
        return None
    return Phrase(head, preposition, case if case in possible else possible[0], cases, counted)


def is_quantity(token: Token) -> bool:
    return token.pos == "NUM" or token.lemma in word_lists.nouns()["quantities"]


def heads_of(phrase: Token, bare: bool = True) -> list[Token]:
    """Its conjuncts, the antecedent of который, and the tea of a bare стакан чаю."""
    cases, preposition = features(phrase).cases, _preposition(phrase)
    conjuncts = [
        conjunct
        for conjunct in phrase.children
        if conjunct.relation == "conj"
        and conjunct.pos in NOMINAL
        and features(conjunct).cases & cases
        and _preposition(conjunct) in (None, preposition)
    ]
    heads = (_antecedent(head) for head in (phrase, *conjuncts[: MAX_HEADS - 1]))
    return [_measured(head) if bare else head for head in heads]


def agrees(modifier: Token, noun: Token) -> bool:
    """In number and gender, as far as both show them."""
    one, other = features(modifier), features(noun)
    if one.number == "Plur":
        joint = any(child.relation == "conj" for child in noun.children[:MAX_HEADS])
        return joint or other.number != "Sing" or "Plur" in other.subject_numbers
    # Masculine and neuter modifiers share most of their forms.
    feminine = {gender == "Fem" for gender in (one.gender, other.gender) if gender}
    return other.number != "Plur" and len(feminine) < 2


def _is_direct_numeral(child: Token) -> bool:
    counts = child.relation.startswith("nummod") or (
        child.relation == "advmod" and is_quantity(child)
    )
    if not counts or child.lemma == "один":
        return False
    marks = features(child)
    return not marks.cases or (marks.case or "Acc") in DIRECT


def _preposition(head: Token) -> str | None:
    return next((child.lemma for child in head.children if child.relation == "case"), None)


def _measured(head: Token) -> Token:
    """The noun that a quantity counts, or that один из picks from."""
    picks = head.lemma in ("один", "каждый", "многие", "некоторый")
    if not picks and not is_quantity(head):
        return head
    for noun in head.children[:MAX_HEADS]:
        is_genitive = noun.pos in NOMINAL and "Gen" in features(noun).cases
        wanted = ("из",) if picks else (None, "из")
        if is_genitive and noun.relation in ("nmod", "obl") and _preposition(noun) in wanted:
            return noun
    return head


def _antecedent(pronoun: Token) -> Token:
    if pronoun.lemma != "который":
        return pronoun
    verb = pronoun.head
    for _ in range(MAX_CLIMB):
        if verb is None or verb.head is None:
            break
        if verb.relation.startswith("acl"):
            # The parser may pick the wrong end of a chain such as дочь соседа.
            near = (verb.head, *verb.head.children[:MAX_HEADS], verb.head.head)
            nouns = (noun for noun in near if noun and noun.pos in ("NOUN", "PROPN", "PRON"))
            before = (noun for noun in nouns if noun.index < pronoun.index)
            return next((noun for noun in before if agrees(pronoun, noun)), pronoun)
        verb = verb.head
    return pronoun
