"""A verb's subject: its own, checked by case and agreement, or one that it shares."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from verbspace.languages.ru import word_lists
from verbspace.languages.ru.features import features
from verbspace.languages.ru.participants import can_act, kind_of
from verbspace.languages.ru.phrases import NOMINAL, Phrase, agrees, heads_of
from verbspace.languages.syntax import Token

SUBJECTS = ("nsubj", "nsubj:pass")
PERSONS = {"я": "1", "мы": "1", "ты": "2", "вы": "2"}


class Controllers(NamedTuple):
    """What a predicate can lend to the verbs under it."""

    subjects: Sequence[Token] = ()
    objects: Sequence[Token] = ()
    datives: Sequence[Token] = ()


NOBODY = Controllers()


def own_subject(verb: Token, bare: Sequence[Phrase], negated: bool) -> Phrase | None:
    """The parser's choice if it can be one, since it often takes an object for the subject."""
    marks = features(verb)
    labelled = [phrase for phrase in bare if phrase.head.relation in SUBJECTS]
    if not is_finite(verb):
        # The parser may hang the subject of начал читать on the infinitive.
        return next((phrase for phrase in labelled if phrase.cases == {"Nom"}), None)
    agreeing = [phrase for phrase in bare if "Nom" in phrase.cases and _agrees(phrase, verb)]
    chosen = [phrase for phrase in agreeing if phrase.head.relation in SUBJECTS]
    takes_object = marks.transitive and not marks.passive
    seldom = verb.lemma in word_lists.verbs()["seldom_transitive"]
    others = [
        phrase
        for phrase in agreeing
        if phrase.cases == {"Nom"}
        or (seldom and not chosen and _is_object_before(phrase, verb))
        or (phrase.head.pos == "PROPN" and _is_reporting(verb, phrase.head))
        or (not takes_object and phrase.case in ("Nom", "Acc") and kind_of(phrase.head) != "time")
    ]
    # Of two, the one that cannot be the object.
    if found := sorted(chosen + others, key=lambda phrase: "Acc" in phrase.cases):
        return found[0]
    if negated and not takes_object and _is_impersonal(verb):  # не осталось денег
        return next((phrase for phrase in labelled if "Gen" in phrase.cases), None)
    return None


def shared_subjects(verb: Token, lenders: Mapping[Token, Controllers]) -> Sequence[Token]:
    """From a conjunct, a controller, or the noun that a participle modifies."""
    head, marks = verb.head, features(verb)
    if head is None:
        return ()
    if marks.verb_form == "Part" and not marks.short and verb.relation in ("acl", "amod"):
        modifies = head.pos in NOMINAL and features(head).cases & marks.cases
        return [head] if modifies and agrees(verb, head) else ()
    lender = lenders.get(head, NOBODY)
    if verb.relation == "conj":
        if not is_finite(verb):
            return lender.subjects if features(head).verb_form == marks.verb_form else ()
        fits = lender.subjects and _can_share(lender.subjects, verb, head)
        return lender.subjects if fits else ()
    if marks.verb_form == "Inf" and verb.relation in ("xcomp", "csubj"):
        return _controllers(head, lender)
    return lender.subjects if marks.verb_form == "Conv" or _is_detached_participle(verb) else ()


def lent_by_nominal(predicate: Token) -> Controllers:
    """As by должен in он должен уйти, and надо in ему надо уйти."""
    nouns = [child for child in predicate.children if child.pos in NOMINAL]
    subjects = [n for n in nouns if n.relation in SUBJECTS and "Nom" in features(n).cases]
    datives = [n for n in nouns if n.relation == "iobj" and "Dat" in features(n).cases]
    return Controllers(heads_of(subjects[0]) if subjects else (), (), datives[:1])


def is_finite(verb: Token) -> bool:
    """With short participles, and the infinitive of будет читать."""
    marks = features(verb)
    if marks.verb_form == "Inf":
        return verb.governs("aux", "быть")
    return marks.verb_form == "Fin" or marks.short


def _controllers(head: Token, lender: Controllers) -> Sequence[Token]:
    verbs = word_lists.verbs()
    if head.lemma in verbs["promising"] and lender.subjects:
        return lender.subjects
    if head.lemma in verbs["ordering"]:
        if features(head).passive and not lender.datives:
            return lender.subjects
        return lender.datives or [noun for noun in lender.objects if can_act(noun)]
    return lender.subjects or lender.datives


def _is_detached_participle(verb: Token) -> bool:
    marks = features(verb)
    return verb.relation == "advcl" and marks.verb_form == "Part" and marks.case == "Nom"


def _is_object_before(phrase: Phrase, verb: Token) -> bool:
    return phrase.head.relation == "obj" and phrase.head.index < verb.index


def _is_reporting(verb: Token, speaker: Token) -> bool:
    """As in «Иду», — сказал Клим."""
    return verb.relation == "parataxis" and speaker.index == verb.index + 1


def _is_impersonal(verb: Token) -> bool:
    marks = features(verb)
    return marks.number == "Sing" and (marks.gender == "Neut" or marks.person == "3")


def _can_share(subjects: Sequence[Token], verb: Token, conjunct: Token) -> bool:
    if len(subjects) > 1:
        return features(verb).number == "Plur"
    one, other = features(verb), features(conjunct)
    alike = (one.number, one.gender, one.person) == (other.number, other.gender, other.person)
    return alike or _noun_agrees(subjects[0], verb)


def _agrees(phrase: Phrase, verb: Token) -> bool:
    head, marks = phrase.head, features(verb)
    is_several = phrase.counted or head.lemma in word_lists.nouns()["quantities"]
    is_plural = marks.number == "Plur" and marks.person not in ("1", "2")
    if is_several and (is_plural or _is_impersonal(verb)):
        return True
    joint = marks.number == "Plur" and not marks.imperative and head.governs("conj")
    return joint or _noun_agrees(head, verb)


def _noun_agrees(noun: Token, verb: Token) -> bool:
    marks, own = features(verb), features(noun)
    person = PERSONS.get(noun.lemma, "3")
    if marks.imperative:
        return person == "2"
    if noun.pos in ("DET", "NUM") or marks.number is None:  # сам знаю
        return own.number in (None, marks.number) or marks.number is None
    if marks.person not in (None, person):
        return False
    if own.subject_numbers and marks.number not in own.subject_numbers:
        return False
    if marks.gender is None or own.gender in (None, marks.gender) or noun.pos == "PROPN":
        return True
    return own.animate and marks.gender != "Neut" and own.gender == "Masc"  # врач сказала
