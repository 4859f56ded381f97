"""Whether an English verb is passive, where the parser's labels mislead."""

from verbspace.languages.en.nouns import kind_of, may_be_animate
from verbspace.languages.en.surface import governor, is_contracted, lemma_of, looks_passive
from verbspace.languages.en.verbs import verb_lists
from verbspace.languages.syntax import Token

PAST_FORMS = ("VBN", "VBD")
"""The tagger often takes one for the other."""


def is_passive(verb: Token) -> bool:
    """An intransitive verb is passive in "he was laughed at", but not in "he is gone"."""
    if verb.tag not in (*PAST_FORMS, "VB") or not _has_passive_form(verb):
        return False
    if verb_lists().is_intransitive(lemma_of(verb)):
        return verb.governs("obl:agent") or bool(stranded_prepositions(verb))
    return True


def stranded_prepositions(verb: Token) -> list[Token]:
    """Those whose noun has moved away, as in "the house I live in"."""
    return [
        word
        for word in verb.dependents("prep", "iobj", "obl")
        if word.tag in ("IN", "TO") and not word.children and word.index > verb.index
    ]


def _has_passive_form(verb: Token) -> bool:
    if helpers := verb.dependents("aux", "aux:pass"):
        if is_contracted(helpers[-1]):
            return verb.tag != "VB" and not _is_perfect(verb)
        after_be = helpers[-1].lemma in ("be", "get") and verb.tag != "VB"
        return after_be or helpers[-1].relation == "aux:pass"
    if verb.tag != "VB" and verb.governs("obl:agent") and not verb.governs("obj"):
        return True
    if subjects := verb.dependents("nsubj"):
        return _is_small_clause(verb, subjects[0])
    if verb.tag == "VBN" and verb.relation in ("xcomp", "pcomp", "ccomp"):
        return True
    return looks_passive(verb)


def _is_perfect(verb: Token) -> bool:
    """Whether its 's is "has": "she's eaten", but "she's invited" and "it's eaten"."""
    if verb.governs("obl:agent"):
        return False
    lemma, lists = lemma_of(verb), verb_lists()
    if verb.governs("obj") or lemma == "get":
        return lemma not in lists.naming or lemma == "make"
    if lists.needs_object(lemma) or lemma in lists.changes or lemma in lists.naming:
        return False
    by_person = any(kind_of(noun) == "person" for noun in verb.dependents("nsubj", "nsubj:pass"))
    return by_person and lemma not in ("know", "bear", "do", "suppose")


def _is_small_clause(verb: Token, subject: Token) -> bool:
    """A participle whose object the parser takes for a subject: "with his throat cut"."""
    if verb.dependents("obj", "ccomp") or subject.form.lower() in ("i", "he", "she", "we", "they"):
        return False
    lists = verb_lists()
    if verb.governs("case", "with", "without") or verb.governs("mark", "with"):
        return verb.tag != "VB" or not may_be_animate(subject)
    head = governor(verb)
    if head and verb.relation == "ccomp" and head.lemma in lists.resulting:
        if verb.tag == "VBN":
            return not verb.governs("mark")
        if head.lemma in ("have", "get", "keep", "leave", "want") and head.index < verb.index:
            return not may_be_animate(subject)
    return verb.tag == "VBN" and lists.needs_object(lemma_of(verb)) and not verb.governs("xcomp")
