"""Who does what to whom in an English sentence, by meaning."""

from collections.abc import Iterator

from verbspace.languages.en.control import (
    moved_nouns,
    things_used,
    understood_objects,
    understood_subjects,
)
from verbspace.languages.en.nouns import ALIVE, STAND_INS, kind_of, may_be_animate
from verbspace.languages.en.phrasal import phrasal_reading
from verbspace.languages.en.prepositions import (
    Phrase,
    Verb,
    arguments_of,
    can_receive,
    can_serve,
    misattached,
    phrases_of,
    preposition_of,
)
from verbspace.languages.en.properties import property_clause
from verbspace.languages.en.surface import AUXILIARY, OBJECT, REACH, heads_of, is_negated, lemma_of
from verbspace.languages.en.verbs import verb_lists
from verbspace.languages.en.voice import PAST_FORMS, is_passive, stranded_prepositions
from verbspace.languages.syntax import Argument, Clause, Sentence, Token

WEATHER = frozenset({"rain", "snow", "hail", "drizzle", "thunder", "sleet"})
RAISING = frozenset({"seem", "appear", "happen", "turn out", "follow", "occur"})
"""Their "it" only holds the place of a clause: "it seems that he left"."""
PHASES = frozenset({"begin", "start", "commence", "continue", "resume", "stop", "finish"})
"""The show starts, and so undergoes a change, but whatever starts to do something does not."""
COGNATE_OBJECTS = frozenset({"live life", "die death", "smile smile", "dream dream"})


def clauses(sentence: Sentence) -> Iterator[Clause]:
    """A verb such as `look after` follows the clause of `look`, with the same predicate."""
    for token in sentence:
        if token.pos == "VERB":
            if token.relation not in AUXILIARY and token.relation != "amod":
                yield from _readings(token, sentence)
        elif token.pos in ("ADJ", "NOUN") and (said := property_clause(token)):
            yield said


def _readings(verb: Token, sentence: Sentence) -> list[Clause]:
    if verb.lemma == "be" and verb.dependents("xcomp"):
        return []
    if verb.lemma == "be" or len(verb.children) > REACH:  # no roles, but the use is counted
        return [Clause(verb, lemma_of(verb), [], False, is_negated(verb))]
    clause = _verbal_clause(verb)
    phrasal = phrasal_reading(clause, sentence)
    return [clause, phrasal] if phrasal else [clause]


def _verbal_clause(verb: Token) -> Clause:
    lemma, passive = lemma_of(verb), is_passive(verb)
    subjects = [noun for noun in understood_subjects(verb) if not _is_dummy(noun, verb, lemma)]
    direct, indirect = _objects(verb, lemma, passive, subjects)
    phrases = list(phrases_of(verb))
    if stranded := stranded_prepositions(verb):
        is_subject = passive and not direct and not verb_lists().needs_object(lemma)
        moved = subjects if is_subject else moved_nouns(verb, subjects)
        phrases += [Phrase(stranded[0].lemma, noun) for noun in moved]
        direct, indirect = ([n for n in nouns if n not in moved] for nouns in (direct, indirect))
        subjects = [] if is_subject else subjects
    elif not direct and not passive:
        direct = understood_objects(verb, lemma, subjects)

    if passive:
        if direct and lemma in verb_lists().with_two_objects:
            indirect = subjects  # "the boy was given a cookie"
        else:
            direct = subjects
        arguments = [Argument("agent", noun) for noun in _passive_agents(verb)]
    else:
        arguments = _active_subjects(verb, lemma, _nouns(subjects), bool(direct))
    patients = [n for n in _nouns(direct) if f"{lemma} {n.lemma}" not in verb_lists().set_phrases]
    arguments += [Argument("patient", noun, OBJECT) for noun in patients]
    arguments += _recipients(lemma, _nouns(indirect))
    arguments += _obliques(Verb(verb, lemma, patients), phrases)
    return Clause(verb, lemma, arguments, passive, is_negated(verb))


def _nouns(phrases: list[Token]) -> list[Token]:
    return [noun for phrase in phrases for noun in heads_of(phrase)] if phrases else []


def _is_dummy(subject: Token, verb: Token, lemma: str) -> bool:
    if subject.lemma != "it":
        return False
    reports = lemma in RAISING or verb.governs("aux:pass")
    return lemma in WEATHER or (reports and verb.governs("ccomp"))


def _objects(
    verb: Token, lemma: str, passive: bool, subjects: list[Token]
) -> tuple[list[Token], list[Token]]:
    """The direct ones and the indirect ones."""
    objects = verb.dependents("obj", "iobj")
    if not objects:
        return [], []
    lists = verb_lists()
    direct = [n for n in objects if n.relation == "obj" and not _is_false_object(n, lemma)]
    indirect = [n for n in objects if n.relation == "iobj" and n.pos not in ("ADP", "PART")]
    has_room = direct and not indirect and lemma in lists.with_two_objects
    if has_room and (second := direct[1:] or _second_objects(direct[0])):
        indirect, direct = direct[:1], second
    if not direct and not passive:
        # Treebanks call the only object of "tell him" or "ask him" indirect.
        gaps = understood_objects(verb, lemma, subjects) if indirect else []
        return (gaps, indirect) if gaps else (indirect, [])
    if indirect and lemma in lists.naming and lemma not in lists.with_two_objects:
        return indirect, []
    return direct, indirect


def _second_objects(first: Token) -> list[Token]:
    """In "texted her sister the address", the parser takes the address for the sister."""
    return [
        noun
        for noun in first.dependents("appos")
        if noun.children and noun.children[0].index == first.index + 1
        if can_receive(first) and not may_be_animate(noun)
    ]


def _is_false_object(noun: Token, lemma: str) -> bool:
    """It tells how far or how much, as in "grew ten percent", or the verb can have no object."""
    lists = verb_lists()
    if lists.is_intransitive(lemma):
        return f"{lemma} {noun.lemma}" not in COGNATE_OBJECTS
    if lemma == "sell" and noun.lemma in ("copy", "unit"):
        return noun.governs("nummod")
    if lemma in lists.handling and kind_of(noun) == "time":  # "stir five minutes"
        return noun.governs("nummod")
    homeward = noun.form == "home" and not noun.children and lemma != "leave"
    return homeward or (lemma in lists.changes and kind_of(noun) == "measure")


def _passive_agents(verb: Token) -> list[Token]:
    phrases = [
        phrase
        for phrase in verb.dependents("obl:agent", "obl")
        if phrase.relation == "obl:agent" or preposition_of(phrase) == "by"
    ]
    return [noun for noun in _nouns(phrases) if not _is_circumstance(noun)]


def _is_circumstance(noun: Token) -> bool:
    """As in "was built by 1900" and "was made by hand"."""
    set_phrase = f"by {noun.lemma}" in verb_lists().set_phrases
    return set_phrase or noun.pos == "NUM" or kind_of(noun) in ("time", "measure")


def _active_subjects(
    verb: Token, lemma: str, nouns: list[Token], has_object: bool
) -> list[Argument]:
    lists = verb_lists()
    if not has_object and lemma in lists.changes and not _has_clause(verb, lemma):
        return [Argument(_role_in_change(noun, lemma), noun) for noun in nouns]
    lacks_object = not has_object and lists.needs_object(lemma) and not _has_clause(verb, lemma)
    if lacks_object and verb.tag in PAST_FORMS and not verb.governs("aux"):
        nouns = list(filter(may_be_animate, nouns))  # the rest are likelier to be misread passives
    return [Argument("agent", noun) for noun in nouns]


def _has_clause(verb: Token, lemma: str) -> bool:
    """In place of an object. After other verbs of change a clause only adds a result."""
    lists = verb_lists()
    takes_one = lemma in PHASES or lemma in lists.done_to_goods or lemma not in lists.changes
    return takes_one and any(word.pos == "VERB" for word in verb.dependents("xcomp", "ccomp"))


def _role_in_change(subject: Token, lemma: str) -> str:
    """Of a subject whose verb has no object."""
    lists, kind = verb_lists(), kind_of(subject)
    if lemma in lists.change_of_anyone:
        undergoes = True
    elif kind is None:  # an unknown noun is seldom a person, but a name or "they" often is
        undergoes = subject.pos == "NOUN" and subject.lemma not in STAND_INS
    elif lemma in lists.done_to_goods:
        if kind == "tool" and lemma in lists.handling:
            return "instrument"
        undergoes = kind in ("thing", "stuff", "holder", "abstract", "unnamed")
    elif lemma in lists.moved:
        undergoes = not may_be_animate(subject)
    else:
        undergoes = kind not in ALIVE
    return "patient" if undergoes else "agent"


def _recipients(lemma: str, nouns: list[Token]) -> list[Argument]:
    """An indirect object is marked as its verb would mark it: `give to`, but `buy for`."""
    if not nouns:
        return []
    lists = verb_lists()
    marker = "for" if lemma in lists.providing else None
    if lemma in lists.giving or lemma in lists.sending:
        marker = "to"
    return [Argument("recipient", noun, marker) for noun in nouns if can_receive(noun)]


def _obliques(verb: Verb, phrases: list[Phrase]) -> list[Argument]:
    found = [argument for phrase in phrases for argument in arguments_of(verb, phrase)]
    for direct_object in verb.token.dependents("obj"):
        found += misattached(verb, direct_object)
    used = (noun for noun in things_used(verb.token) if can_serve(verb, noun))
    return [*found, *(Argument("instrument", noun) for noun in used)]
