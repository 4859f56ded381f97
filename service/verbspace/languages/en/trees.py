"""spaCy's English parses as Universal Dependencies trees."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from verbspace.languages.en.tags import INFLECTED, MORPHOLOGY_OF_TAG, POS_OF_TAG
from verbspace.languages.syntax import Sentence, Token, link_children

if TYPE_CHECKING:
    from spacy.tokens import Doc

Lemmatise = Callable[[str, str, bool], str]
"""From a word, its part of speech and whether it is inflected."""

IRREGULAR = {"am": "be", "are": "be", "'m": "be", "'re": "be", "'s": "be", "'ve": "have"}
RELATIONS = {
    "ROOT": "root",
    "nsubjpass": "nsubj:pass",
    "auxpass": "aux:pass",
    "dobj": "obj",
    "dative": "iobj",
    "relcl": "acl:relcl",
    "prt": "compound:prt",
    "poss": "nmod:poss",
    "neg": "advmod",
    "attr": "xcomp",
    "acomp": "xcomp",
    "oprd": "xcomp",
}


def sentences_of(doc: "Doc", lemmatise: Lemmatise) -> Iterator[Sentence]:
    strings = doc.vocab.strings
    columns = doc.to_array(["ORTH", "TAG", "DEP", "IDX", "SENT_START"]).tolist()
    heads = doc.to_array("HEAD").view("int64").tolist()
    tokens: list[Token] = []
    sentences: list[Sentence] = []
    for form_id, tag_id, label_id, start, opens in columns:
        if opens == 1 or not sentences:
            sentences.append([])
        form, tag, label = strings[form_id], strings[tag_id], strings[label_id]
        pos = POS_OF_TAG.get(tag, "X")
        word = form.lower().replace("’", "'")
        lemma = (pos == "VERB" and IRREGULAR.get(word)) or lemmatise(word, pos, tag in INFLECTED)
        relation = RELATIONS.get(label, label)
        index, morphology = len(sentences[-1]), MORPHOLOGY_OF_TAG.get(tag, frozenset())
        tokens.append(Token(index, form, lemma, pos, morphology, tag, relation, start=start))
        sentences[-1].append(tokens[-1])
    for position, offset in enumerate(heads):
        if offset:
            tokens[position].head = tokens[position + offset]
    for token in tokens:
        if token.relation == "pobj":
            _demote_preposition(token)
    return map(link_children, sentences)


def _demote_preposition(noun: Token) -> None:
    """spaCy hangs a noun under its preposition. Universal Dependencies does the opposite."""
    preposition = noun.head
    if preposition is None or preposition.head is None or preposition.relation == "case":
        return
    noun.head = preposition.head
    if preposition.relation == "agent":
        noun.relation = "obl:agent"
    else:
        noun.relation = "obl" if noun.head.pos in ("VERB", "ADJ") else "nmod"
    preposition.head, preposition.relation = noun, "case"
