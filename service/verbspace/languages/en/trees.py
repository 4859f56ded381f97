"""spaCy's English parses as Universal Dependencies trees."""

from collections.abc import Callable, Iterator
from sys import intern
from typing import TYPE_CHECKING

import numpy as np

from verbspace.arrays import Array
from verbspace.languages.en.tags import INFLECTED, MORPHOLOGY_OF_TAG, POS_OF_TAG
from verbspace.languages.network import MIXERS
from verbspace.languages.syntax import Sentence, Token, link_children

if TYPE_CHECKING:
    from spacy.tokens import Doc

Lemmatise = Callable[[str, str, bool], str]
"""From a word, its part of speech and whether it is inflected."""
Word = tuple[str, str, str, frozenset[str], str, str]
"""A token's fields from its form to its relation."""
WORDS_KEPT = 30_000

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


class Trees:
    def __init__(self, lemmatise: Lemmatise) -> None:
        self._lemmatise = lemmatise
        self._words: dict[int, Word] = {}
        """Looking up spaCy's hashes is slow, so each form, tag and label is read once."""

    def sentences(self, doc: "Doc") -> Iterator[Sentence]:
        columns = doc.to_array(["ORTH", "TAG", "DEP", "IDX", "SENT_START", "HEAD"])
        keys = (columns[:, :3] @ MIXERS).tolist()
        starts, openings, heads = columns[:, 3:].T.astype(np.int64).tolist()
        tokens: list[Token] = []
        sentences: list[Sentence] = []
        for key, start, opens in zip(keys, starts, openings, strict=True):
            if opens == 1 or not sentences:
                sentence: Sentence = []
                sentences.append(sentence)
            word = self._words.get(key) or self._learn(key, doc, columns[len(tokens), :3])
            form, lemma, pos, morphology, tag, relation = word
            token = Token(
                len(sentence), form, lemma, pos, morphology, tag, relation, None, [], start
            )
            tokens.append(token)
            sentence.append(token)
        for position, offset in enumerate(heads):
            if offset:
                tokens[position].head = tokens[position + offset]
        for token in tokens:
            if token.relation == "pobj":
                _demote_preposition(token)
        return map(link_children, sentences)

    def _learn(self, key: int, doc: "Doc", hashes: Array) -> Word:
        form, tag, label = (doc.vocab.strings[number] for number in hashes.tolist())
        pos = POS_OF_TAG.get(tag, "X")
        plain = form.lower().replace("’", "'")
        lemma = IRREGULAR.get(plain) if pos == "VERB" else None
        lemma = lemma or self._lemmatise(plain, pos, tag in INFLECTED)
        morphology = MORPHOLOGY_OF_TAG.get(tag, frozenset())
        if len(self._words) >= WORDS_KEPT:
            self._words.clear()
        word = form, lemma, pos, morphology, intern(tag), intern(RELATIONS.get(label, label))
        self._words[key] = word
        return word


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
