"""The participants that an English verb shares with the words around it."""

from verbspace.languages.en.nouns import kind_of, may_be_animate
from verbspace.languages.en.surface import (
    TIMES,
    Lender,
    governor,
    heads_of,
    is_relative,
    lender_of,
    missing_objects,
    subjects_of,
)
from verbspace.languages.en.verbs import verb_lists
from verbspace.languages.en.voice import is_passive
from verbspace.languages.syntax import Token

TOUGH = frozenset(
    (
        "easy hard difficult tough impossible simple good nice pleasant fun safe dangerous cheap"
        " expensive delicious interesting important necessary possible best better worth"
    ).split()
)
"""In "the bread is easy to cut", the bread is cut."""
CIRCUMSTANCES = TIMES | {"reason", "place", "manner"}
"""In "the reason he left", the reason is not left."""
WH_WORDS = frozenset({"who", "whom", "what", "which", "that"})


def understood_subjects(verb: Token) -> list[Token]:
    return subjects_of(verb, _lender)


def _lender(verb: Token) -> Lender:
    head = governor(verb)
    if head is None:
        return []
    if verb.relation == "acl" and verb.tag == "VBD" and head.head is None:
        return [head]  # the parser took a whole sentence for a noun phrase
    if verb.relation == "xcomp":
        return _controller(verb, head)
    if verb.relation == "advcl" and is_infinitive(verb) and head.pos == "VERB":
        return head if not is_passive(head) and _has_animate_subject(head) else []
    if verb.relation == "advcl" and verb.tag == "VBG" and head.pos == "VERB" and is_passive(head):
        return head if _has_animate_subject(head) else []  # not "it was cut using a saw"
    return lender_of(verb)


def _controller(verb: Token, head: Token) -> Lender:
    lists = verb_lists()
    if head.pos != "VERB":
        return [] if head.lemma in TOUGH else head
    if head.lemma == "be" or (head.lemma == "use" and is_passive(head)):
        return []  # "the aim is to win"
    objects = head.dependents("iobj") or head.dependents("obj")
    if not objects:
        return [] if _needs_doing(verb, head) else head
    if head.lemma in lists.subject_control:
        return head if _has_animate_subject(head) else []
    if head.lemma in lists.causing or verb.tag == "VBN" or may_be_animate(objects[0]):
        return objects
    return head if _has_animate_subject(head) else []


def _has_animate_subject(verb: Token) -> bool:
    subjects = subjects_of(verb, lender_of)
    return any(may_be_animate(noun) for subject in subjects[:1] for noun in heads_of(subject))


def is_infinitive(verb: Token) -> bool:
    return verb.tag == "VB" and (verb.governs("aux", "to") or verb.governs("mark", "to"))


def _needs_doing(verb: Token, head: Token) -> bool:
    return head.lemma in ("need", "require", "deserve") and verb.tag == "VBG"


def understood_objects(verb: Token, lemma: str, subjects: list[Token]) -> list[Token]:
    """Of a verb that has none: "a letter to write", "easy to cut", "needs washing"."""
    lists, head = verb_lists(), governor(verb)
    if lists.is_intransitive(lemma):
        return []
    if head and verb.relation in ("xcomp", "obj", "ccomp", "advcl"):
        tough = head.lemma in TOUGH and is_infinitive(verb)
        if (tough or _needs_doing(verb, head)) and not verb.dependents("ccomp", "xcomp"):
            return [noun for noun in subjects_of(head, lender_of) if noun.lemma != "it"]
    if head and verb.relation in ("acl", "acl:relcl"):
        if head.lemma in CIRCUMSTANCES or verb.dependents("ccomp", "xcomp"):
            return []
        if is_infinitive(verb):
            return [head] if kind_of(head) in ("thing", "stuff", "unnamed") else []
        if verb.relation == "acl:relcl" and lists.needs_object(lemma) and has_gap(verb, subjects):
            return [head]
    return missing_objects(verb, subjects)


def has_gap(verb: Token, subjects: list[Token]) -> bool:
    """Whether a relative clause has no word that stands for its noun."""
    stands_in = any(word.tag in ("WRB", "WDT", "WP") for word in verb.children)
    return not stands_in and not any(map(is_relative, subjects))


def moved_nouns(verb: Token, subjects: list[Token]) -> list[Token]:
    """What an active verb's stranded preposition belongs to: "who did you talk to?"."""
    for word in verb.dependents("obj", "iobj", "dep", "obl"):
        if word.index < verb.index and word.lemma in WH_WORDS and not word.governs("case"):
            return [word]
    head = governor(verb)
    modifies = verb.relation == "acl:relcl" or (verb.relation == "acl" and is_infinitive(verb))
    return [head] if head and modifies and has_gap(verb, subjects) else []


def things_used(verb: Token) -> list[Token]:
    """The knife in "used a knife to cut it", "a knife is used to" and "cut it using one"."""
    head, phrases = governor(verb), []
    if head and verb.relation in ("xcomp", "advcl", "acl", "acl:relcl") and is_infinitive(verb):
        if head.lemma == "use":
            phrases = understood_subjects(head) if is_passive(head) else head.dependents("obj")
        elif head.relation == "obj" and head.head and head.head.lemma == "use":
            phrases = [head]
    for clause in verb.dependents("advcl", "xcomp"):
        if clause.form == "using" and not clause.dependents("nsubj", "aux"):
            manner = clause.relation == "advcl" or verb.governs("obj")
            phrases = [*phrases, *clause.dependents("obj")] if manner else phrases
    return [noun for phrase in phrases for noun in heads_of(phrase)]
