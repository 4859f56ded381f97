"""Who does what to whom in a Russian sentence."""

from collections.abc import Iterator, Sequence

from verbspace.languages.ru import word_lists
from verbspace.languages.ru.complements import Predicate, complement
from verbspace.languages.ru.features import features
from verbspace.languages.ru.morphology import REFLEXIVE
from verbspace.languages.ru.participants import can_act, is_lifeless, kind_of
from verbspace.languages.ru.phrases import MAX_HEADS, Phrase, heads_of, phrase_of
from verbspace.languages.ru.subjects import (
    SUBJECTS,
    Controllers,
    is_finite,
    lent_by_nominal,
    own_subject,
    shared_subjects,
)
from verbspace.languages.ru.trees import top_down
from verbspace.languages.syntax import Argument, Clause, Sentence, Token

GOVERNED = frozenset({*SUBJECTS, "obj", "iobj", "obl", "obl:agent", "xcomp", "nmod"})
FUNCTION_WORDS = frozenset({"aux", "aux:pass", "cop", "case", "fixed", "mark"})
INFINITIVE_COMPLEMENTS = frozenset({"xcomp", "csubj", "csubj:pass", "ccomp", "obj"})


def clauses(sentence: Sentence) -> Iterator[Clause]:
    found: list[Clause] = []
    lenders: dict[Token, Controllers] = {}
    for token in top_down(sentence):
        if token.pos != "VERB":
            if any(child.pos == "VERB" for child in token.children):
                lenders[token] = lent_by_nominal(token)
        elif token.relation not in FUNCTION_WORDS and not _is_aside(token):
            clause, lenders[token] = _clause(token, lenders)
            found.append(clause)
    _share_objects(found)
    return iter(sorted(found, key=lambda clause: clause.predicate.index))


def _clause(verb: Token, lenders: dict[Token, Controllers]) -> tuple[Clause, Controllers]:
    governed = (phrase_of(child) for child in verb.children if child.relation in GOVERNED)
    phrases = [phrase for phrase in governed if phrase]
    bare = [phrase for phrase in phrases if not phrase.preposition]
    negated = _is_negated(verb)
    subject = own_subject(verb, bare, negated)
    subjects = shared_subjects(verb, lenders)
    if subject and subjects and _is_fronted_object(verb, subject, bare):
        subject = None
    elif subject:
        subjects = heads_of(subject.head)
    elif any(phrase.head.relation in SUBJECTS and phrase.cases == {"Nom"} for phrase in bare):
        subjects = ()  # it has its own, which was misread
    if not subjects:
        phrases = [phrase for phrase in phrases if not _may_be_dative_subject(verb, phrase)]
    predicate = _predicate(verb, subjects, bare, negated)
    complements = _complements(predicate, [phrase for phrase in phrases if phrase is not subject])
    arguments = [_subject(verb, predicate, noun) for noun in subjects] + complements
    arguments += [Argument(None, child, "Inf") for child in verb.children if _is_complement(child)]
    lent = Controllers(
        subjects,
        [head for _, head, marker in complements if marker in ("Acc", "Gen")][:MAX_HEADS],
        [head for _, head, marker in complements if marker == "Dat"][:MAX_HEADS],
    )
    return Clause(verb, predicate.lemma, arguments, predicate.passive, negated), lent


def _is_fronted_object(verb: Token, subject: Phrase, bare: Sequence[Phrase]) -> bool:
    """As чай in он сидел и чай пил, where the verb has a subject to share and no other object."""
    marks = features(verb)
    return (
        marks.transitive
        and not marks.passive
        and verb.lemma not in word_lists.verbs()["seldom_transitive"]
        and "Acc" in subject.cases
        and kind_of(subject.head) in ("thing", "tool")
        and subject.head.lemma not in word_lists.nouns()["forces"]
        and not any(phrase is not subject and "Acc" in phrase.cases for phrase in bare)
    )


def _may_be_dative_subject(verb: Token, phrase: Phrase) -> bool:
    """As мне in как мне жить, which is no recipient."""
    is_free = verb.relation != "xcomp" or (verb.head is not None and verb.head.pos != "VERB")
    is_before = phrase.marker == "Dat" and phrase.head.index < verb.index
    return is_before and is_free and features(verb).verb_form == "Inf" and not is_finite(verb)


def _predicate(
    verb: Token, subjects: Sequence[Token], bare: Sequence[Phrase], negated: bool
) -> Predicate:
    marks = features(verb)
    if _is_reflexive_passive(verb, subjects, bare):
        return Predicate(REFLEXIVE.sub("", verb.lemma), True, True, negated)
    passive = marks.passive and marks.verb_form == "Part"
    return Predicate(verb.lemma, marks.transitive or passive, passive, negated)


def _is_reflexive_passive(verb: Token, subjects: Sequence[Token], bare: Sequence[Phrase]) -> bool:
    """Дом строится рабочими is of строить. With no agent, строиться is a verb of its own."""
    if not features(verb).has_twin or "Aspect=Imp" not in verb.morphology:
        return False
    verbs = word_lists.verbs()
    governing = ("twinless", "predicative", "instrumental_object", "instrumental_complement")
    return (
        not any(verb.lemma in verbs[name] for name in governing)
        and any(map(is_lifeless, subjects))
        and any(p.case == "Ins" and p.head.lemma != "себя" and can_act(p.head) for p in bare)
    )


def _subject(verb: Token, predicate: Predicate, noun: Token) -> Argument:
    if predicate.passive:
        return Argument("patient", noun, "Acc")
    changes = predicate.is_listed("changing") or (
        features(verb).has_twin and not predicate.is_listed("twinless")
    )
    return Argument("patient" if changes and is_lifeless(noun) else "agent", noun)


def _complements(predicate: Predicate, phrases: Sequence[Phrase]) -> list[Argument]:
    """A verb has one object. Of rivals, the parser's choice is kept, and then an accusative."""
    arguments: list[Argument] = []
    has_object = False
    for phrase in sorted(phrases, key=lambda p: (p.head.relation != "obj", p.case != "Acc")):
        nouns = heads_of(phrase.head, bare=not phrase.preposition)
        found = [argument for noun in nouns if (argument := complement(predicate, phrase, noun))]
        is_object = any(role == "patient" for role, *_ in found)
        if not (is_object and has_object):
            arguments += found
        has_object |= is_object
    return arguments


def _share_objects(found: Sequence[Clause]) -> None:
    """The object of написал и отправил письмо belongs to both verbs."""
    clause_of = {clause.predicate: clause for clause in found}
    for second in found:
        verb = second.predicate
        if verb.relation != "conj" or verb.head not in clause_of or not verb.governs("cc", "и"):
            continue
        first = clause_of[verb.head]
        if first.predicate.index + 2 != verb.index or first.passive or second.passive:
            continue
        for giver, taker in ((first, second), (second, first)):
            if features(taker.predicate).transitive and not _has_object(taker):
                taker.arguments.extend(
                    argument
                    for argument in giver.arguments
                    if argument.marker == "Acc" and argument.head.index > verb.index
                )


def _has_object(clause: Clause) -> bool:
    return any(role == "patient" or marker == "Inf" for role, _, marker in clause.arguments)


def _is_negated(verb: Token) -> bool:
    return verb.governs("advmod", "не")


def _is_complement(child: Token) -> bool:
    """An infinitive, but not that of пришел, чтобы помочь or не знаю, что делать."""
    return (
        child.relation in INFINITIVE_COMPLEMENTS
        and features(child).verb_form == "Inf"
        and not child.governs("mark")
        and not child.governs("aux")
        and (child.relation != "ccomp" or not child.governs("punct"))
    )


def _is_aside(verb: Token) -> bool:
    """Such as кажется and может быть."""
    return (
        verb.relation in ("parataxis", "discourse")
        and verb.lemma in word_lists.verbs()["parenthetical"]
        and all(child.relation in ("punct", "fixed") for child in verb.children)
    )
