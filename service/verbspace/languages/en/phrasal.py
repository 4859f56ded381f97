"""English verbs of several words that the parser does not join: `look after`, `come back`."""

from verbspace.languages.en.nouns import kind_of
from verbspace.languages.en.surface import OBJECT
from verbspace.languages.en.verbs import verb_lists
from verbspace.languages.syntax import Argument, Clause, Sentence

MOTION = frozenset({"run", "come", "get", "look", "turn"})
"""With a place they are meant literally: "ran into the room"."""


def phrasal_reading(clause: Clause, sentence: Sentence) -> Clause | None:
    """The same clause, as one of the longer verb."""
    verb, lists = clause.predicate, verb_lists()
    if verb.lemma not in lists.phrase_openers:
        return None
    following = [word.lemma for word in sentence[verb.index + 1 : verb.index + 3]]
    for length in (2, 1):
        lemma = " ".join([verb.lemma, *following[:length]]).replace(" upon", " on")
        if lemma in lists.prepositional and lemma != clause.lemma:
            return _with_patient(clause, lemma)
    if clause.lemma == verb.lemma:
        for word in verb.dependents("advmod", "xcomp", "prep"):
            lemma = f"{verb.lemma} {word.lemma}"
            has_object = word.relation == "prep" and word.children
            if lemma in lists.with_adverb and word.index > verb.index and not has_object:
                return clause._replace(lemma=lemma)
    return None


def _with_patient(clause: Clause, lemma: str) -> Clause | None:
    marked = [a for a in clause.arguments if a.marker and lemma.endswith(f" {a.marker}")]
    literal = clause.predicate.lemma in MOTION and lemma.split()[-1] not in ("for", "after", "to")
    if not marked or (literal and kind_of(marked[0].head) == "place"):
        return None
    arguments = [
        Argument("patient", argument.head, OBJECT) if argument in marked else argument
        for argument in clause.arguments
        if argument.head.pos != "VERB"
    ]
    return clause._replace(lemma=lemma, arguments=arguments)
