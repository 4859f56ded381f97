"""The English parser: spaCy's tagger and trees, converted to our tokens."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, cast

from verbspace.arrays import Array
from verbspace.languages import language_of
from verbspace.languages.en.language import English
from verbspace.languages.syntax import Sentence, Token, link_children

if TYPE_CHECKING:
    from spacy.tokens import Doc

POS_OF_TAG = {
    tag: pos
    for pos, tags in {
        "NOUN": "NN NNS",
        "PROPN": "NNP NNPS",
        "VERB": "VB VBD VBG VBN VBP VBZ",
        "AUX": "MD",
        "ADJ": "JJ JJR JJS AFX",
        "ADV": "RB RBR RBS WRB",
        "PRON": "PRP PRP$ WP WP$ WDT EX",
        "DET": "DT PDT",
        "ADP": "IN RP",
        "CCONJ": "CC",
        "NUM": "CD",
        "PART": "TO POS",
        "INTJ": "UH",
        "PUNCT": ". , : `` '' -LRB- -RRB- HYPH NFP",
    }.items()
    for tag in tags.split()
}
INFLECTED = frozenset({"NNS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS"})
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


@dataclass
class Parser:
    config: str
    weights: Array

    @cached_property
    def _pipeline(self) -> tuple[Any, threading.Lock]:
        # Imported on first use: only English models parse, and spaCy is large.
        from spacy.lang.en import English as Pipeline
        from thinc.api import Config, NumpyOps

        pipeline = Pipeline.from_config(Config().from_str(self.config))
        pipeline.from_bytes(self.weights.tobytes(), exclude=["vocab"])
        numpy_blas = NumpyOps(use_blis=False)  # three times as fast as the bundled BLIS
        for label in chain.from_iterable(pipeline.pipe_labels.values()):
            pipeline.vocab.strings.add(label)
        for _, component in pipeline.pipeline:
            for layer in cast(Any, component).model.walk():
                layer.ops = numpy_blas
        return pipeline, threading.Lock()

    def load(self) -> None:
        _ = self._pipeline

    def docs(self, paragraphs: Iterable[str]) -> Iterator["Doc"]:
        yield from (self._pipeline[0].pipe(paragraphs, batch_size=16))

    def parse(self, paragraphs: Iterable[str]) -> list[list[Sentence]]:
        pipeline, lock = self._pipeline
        with lock, pipeline.memory_zone():  # or spaCy would remember every word it has been sent
            return [list(sentences_of(doc)) for doc in self.docs(paragraphs)]


def sentences_of(doc: "Doc") -> Iterator[Sentence]:
    english = cast(English, language_of("en"))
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
        lemma = (pos == "VERB" and IRREGULAR.get(word)) or english.lemma(
            word, pos, tag in INFLECTED
        )
        relation = RELATIONS.get(label, label)
        tokens.append(Token(len(sentences[-1]), form, lemma, pos, tag, relation, start=start))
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
