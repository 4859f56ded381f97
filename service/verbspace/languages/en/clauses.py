"""Who does what to whom in an English sentence (Lebani and Lenci, 6.4.1)."""

from collections.abc import Iterator

from verbspace.languages.syntax import PROPERTY, Argument, Clause, Sentence, Token

AUXILIARY = frozenset({"aux", "aux:pass", "cop"})
NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "NUM", "DET"})
RELATIVE_PRONOUNS = frozenset({"who", "whom", "which", "that"})
LINKING_VERBS = frozenset(("be become seem remain feel look appear grow get stay sound").split())
QUANTIFIERS = frozenset(
    (
        "lot number couple group bunch pair plenty dozen hundred thousand million handful"
        " series kind sort type variety majority rest half part piece bit deal amount some many"
        " most all none several each any both few much"
    ).split()
)
PLACE_PREPOSITIONS = frozenset({"in", "at", "on", "inside", "near", "aboard", "within"})
TIMES = frozenset(
    (
        "time year month week day night morning evening afternoon hour minute moment century"
        " age period season summer winter spring autumn end beginning point case way order fact"
        " addition occasion date"
    ).split()
)


def clauses(sentence: Sentence) -> Iterator[Clause]:
    for token in sentence:
        if token.pos == "VERB":
            copula = token.lemma == "be" and token.governs("xcomp")
            if token.relation not in AUXILIARY and token.relation != "amod" and not copula:
                yield verbal_clause(token)
        elif token.pos in ("ADJ", "NOUN") and (bearers := _bearers(token)):
            arguments = [Argument(PROPERTY, head) for bearer in bearers for head in _heads(bearer)]
            negated = _negated(token) or (token.head is not None and _negated(token.head))
            yield Clause(token, token.lemma, arguments, False, negated)


def verbal_clause(verb: Token) -> Clause:
    passive = _passive(verb)
    subjects = _subjects(verb)
    found = [("patient" if passive else "agent", subject) for subject in subjects]
    lemma = verb.lemma
    for child in verb.children:
        if child.relation == "compound:prt":
            lemma = f"{verb.lemma} {child.lemma}"
        elif role := _role_of(child, passive):
            found.append((role, child))
    if not passive and not verb.governs("obj"):
        found += [("patient", gap) for gap in _missing_objects(verb, subjects)]
    arguments = [Argument(role, head) for role, phrase in found for head in _heads(phrase)]
    return Clause(verb, lemma, arguments, passive, _negated(verb))


def _role_of(child: Token, passive: bool) -> str | None:
    match child.relation:
        case "obj":
            return "patient"
        case "iobj":
            # Treebanks call the only object of "tell him" or "ask him" indirect.
            beside_object = passive or (child.head is not None and child.head.governs("obj"))
            return "recipient" if beside_object else "patient"
        case "obl:agent":
            return "agent"
        case "obl" if child.lemma not in TIMES and child.pos != "NUM":
            preposition = next((case.lemma for case in child.dependents("case")), None)
            if preposition == "by" and passive:
                return "agent"
            if preposition in PLACE_PREPOSITIONS:
                return "location"
            return {"to": "recipient", "with": "instrument"}.get(preposition or "")
    return None


def _passive(verb: Token) -> bool:
    if verb.governs("obj") and any(
        aux.form[1:] == "s" and aux.form[0] in "'’" for aux in verb.children
    ):
        return False  # "she's written a letter" has "has", which the parser takes for "is"
    if verb.governs("aux:pass") or verb.governs("nsubj:pass"):
        return True
    if verb.tag != "VBN" or verb.governs("aux") or verb.governs("nsubj") or verb.head is None:
        return False
    if verb.relation == "conj":
        return _passive(verb.head)
    return verb.relation in ("acl", "advcl")


def _negated(token: Token) -> bool:
    return token.governs("advmod", "not", "n't", "never")


def _subjects(verb: Token) -> list[Token]:
    """Its own, or those that it shares with a conjunct, a controller or the noun it modifies."""
    while not (own := verb.dependents("nsubj", "nsubj:pass")):
        head = verb.head
        if head is None or verb.governs("expl"):
            return []
        if verb.relation == "acl":
            return [head] if verb.tag in ("VBN", "VBG") and not verb.governs("mark") else []
        if verb.relation == "xcomp" and (controllers := head.dependents("obj", "iobj")):
            return controllers
        if verb.relation == "pcomp" and head.head is not None and head.head.pos == "VERB":
            # spaCy's "left after eating". In "blamed him for lying" it is the object who lies.
            if head.lemma not in ("after", "before", "while", "by", "without"):
                return head.head.dependents("obj") or head.head.dependents("nsubj:pass")
            verb = head.head
            continue
        shared = verb.relation in ("conj", "xcomp") or (
            verb.relation == "advcl" and verb.tag in ("VBG", "VBN")
        )
        if not shared:
            return []
        verb = head
    return own


def _missing_objects(verb: Token, subjects: list[Token]) -> list[Token]:
    """The object in "the letter I wrote" and in "wrote and sent the letter"."""
    if verb.relation == "acl:relcl" and verb.head is not None and verb.head.lemma not in TIMES:
        filled = any(
            child.tag in ("WRB", "WDT", "WP") or child.relation in ("ccomp", "xcomp", "prep", "obl")
            for child in verb.children
        )
        whose = any(subject.governs("nmod:poss", "whose") for subject in subjects)
        relative = any(subject.lemma in RELATIVE_PRONOUNS for subject in subjects)
        return [verb.head] if subjects and not (filled or whose or relative) else []
    adjacent = (twin for twin in verb.dependents("conj") if twin.index == verb.index + 2)
    objects = [noun for twin in adjacent for noun in twin.dependents("obj")]
    if verb.relation == "conj" and verb.head is not None and verb.head.index == verb.index - 2:
        objects += [noun for noun in verb.head.dependents("obj") if noun.index > verb.index]
    return objects


def _bearers(predicate: Token) -> list[Token]:
    """What a predicate adjective or noun is said of."""
    head = predicate.head
    if predicate.governs("cop"):
        return [] if predicate.governs("case") else _subjects(predicate)
    if head is None:
        return []
    if predicate.relation == "xcomp" and head.lemma in LINKING_VERBS:
        return _subjects(head)
    if predicate.relation == "conj" and head.pos == predicate.pos:
        return _bearers(head)
    return []


def _heads(phrase: Token) -> list[Token]:
    """The nouns that a phrase stands for: conjuncts, antecedents, what "a lot of" counts."""
    heads = []
    pending = [_antecedent(phrase)]
    while pending:
        token = pending.pop(0)
        pending += [conjunct for conjunct in token.dependents("conj") if conjunct.pos in NOMINAL]
        if token.lemma in QUANTIFIERS or token.pos == "NUM":
            counted = [noun for noun in token.dependents("nmod") if noun.governs("case", "of")]
            if counted:
                pending += counted
                continue
        if token.pos in NOMINAL:
            heads.append(token)
    return heads


def _antecedent(token: Token) -> Token:
    if token.lemma in RELATIVE_PRONOUNS:
        verb = token.head
        while verb is not None and verb.relation in ("conj", "xcomp"):
            verb = verb.head
        if verb is not None and verb.relation == "acl:relcl" and verb.head is not None:
            return verb.head
    return token
