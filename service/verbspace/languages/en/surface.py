"""A verb's subjects and objects by syntax alone (Lebani and Lenci, 6.4.1).

The classifiers' weights were trained on this reading, so it must not change. Roles refine it.
"""

from collections.abc import Callable
from itertools import islice

from verbspace.languages.syntax import Argument, Clause, Token

OBJECT = "object"
"""The marker of a direct object."""
AUXILIARY = frozenset({"aux", "aux:pass", "cop"})
NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "NUM", "DET"})
RELATIVE_PRONOUNS = frozenset({"who", "whom", "which", "that"})
QUANTIFIERS = frozenset(
    (
        "lot number couple group bunch pair plenty dozen hundred thousand million handful"
        " series kind sort type variety majority rest half part piece bit deal amount some many"
        " most all none several each any both few much"
    ).split()
)
TIMES = frozenset(
    (
        "time year month week day night morning evening afternoon hour minute moment century"
        " age period season summer winter spring autumn end beginning point case way order fact"
        " addition occasion date"
    ).split()
)
REACH = 100
"""The most tokens that a search visits, so that an endless sentence takes linear time."""

Lender = Token | list[Token]
"""The subjects of a verb that has none of its own, or the word that shares its subjects with it."""


def surface_clause(verb: Token) -> Clause:
    """The active verb's subject is its agent and its object its patient, whatever they mean."""
    passive = looks_passive(verb)
    subjects = subjects_of(verb, lender_of)
    found = [("patient" if passive else "agent", subject) for subject in subjects]
    found += [(role, child) for child in verb.children if (role := _role_of(child, verb, passive))]
    if not passive and not verb.governs("obj"):
        found += [("patient", gap) for gap in missing_objects(verb, subjects)]
    arguments = [Argument(role, head) for role, phrase in found for head in heads_of(phrase)]
    return Clause(verb, lemma_of(verb), arguments, passive, is_negated(verb))


def lemma_of(verb: Token) -> str:
    particles = verb.dependents("compound:prt")
    return f"{verb.lemma} {particles[-1].lemma}" if particles else verb.lemma


def governor(token: Token) -> Token | None:
    """Its head, unless that has too many dependents to look through for each of them."""
    return token.head if token.head and len(token.head.children) <= REACH else None


def _role_of(child: Token, verb: Token, passive: bool) -> str | None:
    match child.relation:
        case "obj":
            return "patient"
        case "iobj":
            # Treebanks call the only object of "tell him" or "ask him" indirect.
            alone = not passive and governor(child) is verb and not verb.governs("obj")
            return "patient" if alone else None
        case "obl:agent":
            return "agent"
        case "obl" if passive and child.lemma not in TIMES and child.pos != "NUM":
            preposition = next((case.lemma for case in child.dependents("case")), None)
            return "agent" if preposition == "by" else None
    return None


def is_contracted(word: Token) -> bool:
    return word.form in ("'s", "’s")


def looks_passive(verb: Token) -> bool:
    for _ in range(REACH):
        if verb.governs("obj") and any(map(is_contracted, verb.children)):
            return False  # "she's written a letter" has "has", which the parser takes for "is"
        if verb.dependents("aux:pass", "nsubj:pass"):
            return True
        if verb.tag != "VBN" or verb.dependents("aux", "nsubj") or not (head := governor(verb)):
            return False
        if verb.relation != "conj":
            break
        verb = head
    return verb.relation in ("acl", "advcl")


def is_negated(token: Token) -> bool:
    adverbs = token.dependents("advmod")
    return bool(adverbs) and any(word.lemma in ("not", "n't", "never") for word in adverbs)


def subjects_of(verb: Token, lender: Callable[[Token], Lender]) -> list[Token]:
    """Its own, or those that it shares with a conjunct, a controller or the noun it modifies."""
    for _ in range(REACH):
        found = verb.dependents("nsubj", "nsubj:pass") or lender(verb)
        if isinstance(found, list):
            return found
        verb = found
    return []


def lender_of(verb: Token) -> Lender:
    head = governor(verb)
    if head is None or verb.governs("expl"):
        return []
    if verb.relation == "acl":
        return [head] if verb.tag in ("VBN", "VBG") and not verb.governs("mark") else []
    if verb.relation == "xcomp" and (controllers := head.dependents("obj", "iobj")):
        return controllers
    if verb.relation == "pcomp" and (main := governor(head)) and main.pos == "VERB":
        # spaCy's "left after eating". In "blamed him for lying" it is the object who lies.
        if head.lemma not in ("after", "before", "while", "by", "without"):
            return main.dependents("obj") or main.dependents("nsubj:pass")
        return main
    shared = verb.relation in ("conj", "xcomp") or (
        verb.relation == "advcl" and verb.tag in ("VBG", "VBN")
    )
    return head if shared else []


def missing_objects(verb: Token, subjects: list[Token]) -> list[Token]:
    """The object in "the letter I wrote" and in "wrote and sent the letter"."""
    head = governor(verb)
    if verb.relation == "acl:relcl" and head and head.lemma not in TIMES:
        filled = any(
            child.tag in ("WRB", "WDT", "WP") or child.relation in ("ccomp", "xcomp", "prep", "obl")
            for child in verb.children
        )
        return [head] if subjects and not (filled or any(map(is_relative, subjects))) else []
    adjacent = (twin for twin in verb.dependents("conj") if twin.index == verb.index + 2)
    objects = [noun for twin in adjacent for noun in twin.dependents("obj")]
    if verb.relation == "conj" and head and head.index == verb.index - 2:
        objects += [noun for noun in head.dependents("obj") if noun.index > verb.index]
    return objects


def is_relative(subject: Token) -> bool:
    return subject.lemma in RELATIVE_PRONOUNS or subject.governs("nmod:poss", "whose")


def heads_of(phrase: Token) -> list[Token]:
    """The nouns that a phrase stands for: conjuncts, antecedents, what "a lot of" counts."""
    if not phrase.children and phrase.lemma not in RELATIVE_PRONOUNS:
        return [phrase] if phrase.pos in NOMINAL else []
    heads = []
    pending = [_antecedent(phrase)]
    for token in islice(pending, REACH):
        if 0 < len(token.children) <= REACH:
            pending += [twin for twin in token.dependents("conj") if twin.pos in NOMINAL]
            if (token.lemma in QUANTIFIERS or token.pos == "NUM") and (counted := wholes(token)):
                pending += counted
                continue
        if token.pos in NOMINAL:
            heads.append(token)
    return heads


def wholes(part: Token) -> list[Token]:
    """The nouns after its "of"."""
    return [noun for noun in part.dependents("nmod") if noun.governs("case", "of")]


def _antecedent(token: Token) -> Token:
    verb = token.head if token.lemma in RELATIVE_PRONOUNS else None
    for _ in range(REACH):
        if verb is None or verb.relation not in ("conj", "xcomp"):
            break
        verb = verb.head
    noun = governor(verb) if verb and verb.relation == "acl:relcl" else None
    return noun or token
