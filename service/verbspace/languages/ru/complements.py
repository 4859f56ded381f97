"""The role and the marker of each phrase that a verb governs, its subject aside."""

from typing import NamedTuple

from verbspace.languages.ru import word_lists
from verbspace.languages.ru.features import features
from verbspace.languages.ru.participants import can_act, is_lifeless, kind_of
from verbspace.languages.ru.phrases import Phrase
from verbspace.languages.syntax import Argument, Token

INSIDE = frozenset({"в+Loc", "на+Loc"})
BESIDE = frozenset(
    "под+Ins за+Ins перед+Ins у+Gen около+Gen возле+Gen подле+Gen близ+Gen среди+Gen посреди+Gen"
    " внутри+Gen".split()
)
TOPICS = frozenset({"о+Loc", "про+Acc"})
BY_MEANS_OF = frozenset({("с", "помощью"), ("при", "помощи")})


class Predicate(NamedTuple):
    lemma: str
    """Of the active verb."""
    transitive: bool
    passive: bool
    negated: bool

    def is_listed(self, name: str) -> bool:
        return self.lemma in word_lists.verbs()[name]


def complement(verb: Predicate, phrase: Phrase, noun: Token) -> Argument | None:
    """`noun` is one that the phrase stands for. None for an adverbial, or a parser's mistake."""
    if phrase.preposition:
        return _prepositional(verb, phrase, noun)
    if phrase.case == "Ins":
        return _instrumental(verb, phrase, noun)
    if phrase.case == "Dat":
        receives = can_act(noun) and noun.lemma != "себя" and not verb.is_listed("experiencing")
        return Argument("recipient" if receives else None, noun, "Dat")
    return _object(verb, phrase, noun)


def _object(verb: Predicate, phrase: Phrase, noun: Token) -> Argument | None:
    can_be_genitive = "Gen" in phrase.cases
    takes_object = verb.transitive and not verb.passive
    if can_be_genitive and verb.is_listed("genitive_object") and not verb.passive:
        if phrase.counted and kind_of(noun) == "time":  # ждал три дня
            return None
        genitive = phrase.case == "Gen" or not verb.transitive
        return Argument("patient", noun, "Gen" if genitive else "Acc")
    if kind_of(noun) == "time" and not (verb.is_listed("taking_time") and noun.lemma != "раз"):
        return None
    if phrase.case == "Gen" and verb.is_listed("genitive_complement"):
        return Argument(None, noun, "Gen")
    if noun.pos == "PROPN" and features(noun).case == "Nom" and phrase.head.relation != "obj":
        return None  # the dictionary cannot check the case of most names
    if takes_object:
        # A genitive stands for the accusative under negation, and for a part: выпил воды.
        partial = can_be_genitive and (verb.negated or phrase.head.relation != "obl")
        return Argument("patient", noun, "Acc") if "Acc" in phrase.cases or partial else None
    governed = can_be_genitive and "Nom" not in phrase.cases and verb.lemma.endswith(("ся", "сь"))
    return Argument(None, noun, "Gen") if governed and phrase.head.relation != "nsubj" else None


def _instrumental(verb: Predicate, phrase: Phrase, noun: Token) -> Argument | None:
    kind = kind_of(noun)
    if verb.is_listed("predicative") and phrase.head.relation != "obl:agent":
        is_adverbial = kind == "time" or noun.lemma == "образ"
        if is_adverbial or kind not in ("tool", "thing") or not verb.transitive:
            return None if is_adverbial else Argument(None, noun, "Ins")
    if verb.passive and _is_agent(phrase, noun):
        return Argument("agent", noun)
    if verb.is_listed("instrumental_object") and kind != "time" and noun.lemma != "образ":
        return Argument("patient", noun, "Ins")
    if kind == "time" or noun.lemma in word_lists.nouns()["manner"]:
        return None
    if verb.is_listed("instrumental_complement") or phrase.head.relation == "xcomp":
        return Argument(None, noun, "Ins")
    # Шел лесом, пришел усталым, тем лучше, лежал камнем.
    if kind == "place" or noun.pos == "ADJ" or noun.lemma == "то" or verb.is_listed("unaided"):
        return None
    # With -ся, a mere thing is mostly what covers or fills: покрыться снегом.
    is_used = kind == "tool" or (kind == "thing" and not verb.lemma.endswith(("ся", "сь")))
    return Argument("instrument" if is_used else None, noun, "Ins")


def _is_agent(phrase: Phrase, noun: Token) -> bool:
    if can_act(noun) or noun.pos == "PROPN" or noun.lemma in word_lists.nouns()["forces"]:
        return True
    is_cause = kind_of(noun) in ("abstract", None)
    is_manner = noun.lemma in word_lists.nouns()["manner"]
    return phrase.head.relation == "obl:agent" and is_cause and not is_manner


def _prepositional(verb: Predicate, phrase: Phrase, noun: Token) -> Argument | None:
    marker, kind, form = phrase.marker, kind_of(noun), noun.form.lower()
    if (phrase.preposition, form) in BY_MEANS_OF:
        means = [n for n in noun.dependents("nmod") if "Gen" in features(n).cases]
        return Argument("instrument", means[0]) if means and is_lifeless(means[0]) else None
    if _is_adverbial(phrase, noun):
        return None
    if kind == "tool" and (
        (marker == "на+Loc" and verb.is_listed("riding"))
        or (marker == "из+Gen" and verb.is_listed("shooting"))
    ):
        return Argument("instrument", noun, marker)
    is_place = kind == "place" or noun.lemma in word_lists.nouns()["spots"]
    is_where = (
        (marker in INSIDE and not verb.is_listed("placeless"))
        or marker in BESIDE
        or (marker == "по+Dat" and kind == "place")
    )
    return Argument("location" if is_place and is_where else None, noun, marker)


def _is_adverbial(phrase: Phrase, noun: Token) -> bool:
    if noun.form.lower() in word_lists.set_phrases().get(phrase.preposition or "", ()):
        return True
    if phrase.marker == "с+Ins" and noun.lemma in word_lists.nouns()["attitudes"]:
        return True
    is_date = noun.pos in ("NUM", "ADJ") and noun.form[0].isdigit()
    return is_date or (kind_of(noun) == "time" and phrase.marker not in TOPICS)
