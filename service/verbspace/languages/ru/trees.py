"""spaCy's Russian parses as our tokens, with lemmas and morphology from the dictionary."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from verbspace.languages.ru.tagging import Tagger
from verbspace.languages.syntax import Sentence, Token, link_children

if TYPE_CHECKING:
    from spacy.tokens import Doc

EACH_OTHER = "друг друга"
OTHER = frozenset({"друга", "другу", "другом", "друге"})
# spaCy leaves a typewriter's dash on the word before it: сказал он,-- и ушел.
DASHED = re.compile(r"(?<=\w)[,.!?:;]*(?:--|—)$")
MAX_HYPHENATED = 5
"""In tokens, hyphens included."""


def sentences_of(doc: "Doc", tagger: Tagger) -> Iterator[Sentence]:
    for sentence in _as_parsed(doc):
        if any(token.form == "-" for token in sentence):
            sentence = _with_whole_words(sentence)
        yield retagged(link_children(sentence), tagger)


def retagged(sentence: Sentence, tagger: Tagger) -> Sentence:
    for token in sentence:
        if token.index == 0 and token.pos == "PROPN" and tagger.is_never_a_name(token.form):
            token.pos = "NOUN"  # its capital says nothing here
        if token.pos != "PUNCT" or token.form.isalpha():
            token.lemma, token.pos, token.morphology = tagger.tagged(
                token.form, token.pos, token.morphology
            )
        if token.form in OTHER:
            _mark_reciprocal(sentence, token)
    return sentence


def top_down(sentence: Sentence) -> list[Token]:
    """Every token after its head."""
    ordered = [token for token in sentence if token.head is None]
    for token in ordered:
        ordered += token.children
    return ordered


def _as_parsed(doc: "Doc") -> list[Sentence]:
    strings = doc.vocab.strings
    columns = doc.to_array(["ORTH", "POS", "MORPH", "DEP", "IDX", "SENT_START"]).tolist()
    tokens: list[Token] = []
    sentences: list[Sentence] = []
    for form_id, pos_id, morphology_id, label_id, start, opens in columns:
        if opens == 1 or not sentences:
            sentences.append([])
        form, pos, label = strings[form_id], strings[pos_id], strings[label_id]
        if form[-1] in "-—":
            form = DASHED.sub("", form)
        index, morphology = len(sentences[-1]), _split(strings[morphology_id])
        relation = "root" if label == "ROOT" else label
        tokens.append(Token(index, form, form, pos, morphology, pos, relation, start=start))
        sentences[-1].append(tokens[-1])
    for position, offset in enumerate(doc.to_array("HEAD").view("int64").tolist()):
        if offset:
            tokens[position].head = tokens[position + offset]
    return sentences


@lru_cache(maxsize=5_000)
def _split(morphology: str) -> frozenset[str]:
    return frozenset(morphology.split("|")) - {"", "_"}


def _with_whole_words(sentence: Sentence) -> Sentence:
    """spaCy cuts кто-то and из-за in three. The part that is highest in the tree takes the rest."""
    rank = {token: place for place, token in enumerate(top_down(link_children(sentence)))}
    whole: dict[Token, Token] = {}
    for parts in _words(sentence):
        top = min(parts, key=rank.__getitem__)
        if top.form == "-":
            top.pos, top.morphology = parts[0].pos, parts[0].morphology
        top.form, top.start = "".join(part.form for part in parts), parts[0].start
        whole |= dict.fromkeys(parts, top)
    words = list(dict.fromkeys(whole.values()))
    for index, word in enumerate(words):
        word.index, word.head, word.children = index, word.head and whole[word.head], []
    return words


def _words(sentence: Sentence) -> list[list[Token]]:
    words: list[list[Token]] = []
    for token in sentence:
        if len(words) > 1 and _is_hyphenated(words[-2], words[-1][0], token):
            words[-2:] = [[*words[-2], *words[-1], token]]
        else:
            words.append([token])
    return words


def _is_hyphenated(parts: list[Token], hyphen: Token, last: Token) -> bool:
    return (
        hyphen.form == "-"
        and len(parts) < MAX_HYPHENATED
        and parts[-1].end + 1 == hyphen.end == last.start
        and (parts[-1].form + last.form).isalpha()
    )


def _mark_reciprocal(sentence: Sentence, second: Token) -> None:
    """Друг друга is a pronoun, in the case of its second half. Nobody's friend is meant."""
    for first in sentence[max(second.index - 2, 0) : second.index]:
        if first.form.lower() == "друг":
            first.lemma = second.lemma = EACH_OTHER
            first.pos = second.pos = "PRON"
            first.morphology = second.morphology
            if first.index + 1 < second.index:  # the preposition of друг с другом is out of reach
                first.pos = "X"
