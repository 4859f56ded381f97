"""Russian clauses from small trees, which leave lemmas and cases to the dictionary."""

import pytest
from spacy.tokens import Doc
from spacy.vocab import Vocab

from trees import tree
from verbspace.languages.ru.language import LANGUAGE as RUSSIAN
from verbspace.languages.ru.phrases import MAX_HEADS
from verbspace.languages.syntax import NAME, PERSON, THING
from verbspace.readers.conllu import sentence_of

GRAMMAR = RUSSIAN.grammar

# A tree, and its arguments as "verb role filler marker".
CASES = {
    "object and recipient": (
        "Мать/NOUN/2/nsubj дала/VERB/0/root сыну/NOUN/2/iobj книгу/NOUN/2/obj",
        "дать agent мать; дать recipient сын Dat; дать patient книга Acc",
    ),
    "a goal is no location": (
        "Иду/VERB/0/root в/ADP/3/case школу/NOUN/1/obl ко/ADP/5/case врачу/NOUN/1/obl",
        "идти школа в+Acc; идти врач к+Dat",
    ),
    "second locative": (
        "Гуляем/VERB/0/root в/ADP/3/case лесу/NOUN/1/obl",
        "гулять location лес в+Loc",
    ),
    "long preposition": (
        "Думаю/VERB/0/root об/ADP/3/case отце/NOUN/1/obl",
        "думать отец о+Loc",
    ),
    "genitive of negation": (
        "Не/PART/2/advmod читаю/VERB/0/root газет/NOUN/2/obj",
        "читать patient газета Acc",
    ),
    "governed genitive": (
        "Не/PART/2/advmod боюсь/VERB/0/root темноты/NOUN/2/obl",
        "бояться patient темнота Gen",
    ),
    "genitive subject": (
        "Денег/NOUN/3/nsubj не/PART/3/advmod осталось/VERB/0/root",
        "остаться agent деньги",
    ),
    "container": (
        "Выпил/VERB/0/root стакан/NOUN/1/obj чаю/NOUN/2/nmod",
        "выпить patient чай Acc",
    ),
    "numeral": (
        "Пришли/VERB/0/root три/NUM/3/nummod:gov солдата/NOUN/1/nsubj",
        "прийти agent солдат",
    ),
    "passive participle": (
        "Вор/NOUN/2/nsubj:pass арестован/VERB/0/root полицией/NOUN/2/obl:agent",
        "арестовать patient вор Acc; арестовать agent полиция",
    ),
    "a passive's instrument": (
        "Волк/NOUN/2/nsubj:pass убит/VERB/0/root ножом/NOUN/2/obl:agent",
        "убить patient волк Acc; убить instrument нож Ins",
    ),
    "reflexive passive": (
        "Дом/NOUN/2/nsubj строится/VERB/0/root рабочими/NOUN/2/obl",
        "строить patient дом Acc; строить agent рабочий",
    ),
    "change by itself": ("Дверь/NOUN/2/nsubj открылась/VERB/0/root", "открыться patient дверь"),
    "a first word is no name": ("Лёд/PROPN/2/nsubj растаял/VERB/0/root", "растаять patient лед"),
    "governed instrumental": (
        "Брат/NOUN/2/nsubj занимается/VERB/0/root спортом/NOUN/2/obl",
        "заниматься agent брат; заниматься спорт Ins",
    ),
    "predicate": ("Стал/VERB/0/root врачом/NOUN/1/xcomp", "стать врач Ins"),
    "gesture": ("Махнул/VERB/0/root рукой/NOUN/1/obl", "махнуть patient рука Ins"),
    "instrument, and time": (
        "Утром/NOUN/2/obl режем/VERB/0/root хлеб/NOUN/2/obj ножом/NOUN/2/obl",
        "резать patient хлеб Acc; резать instrument нож Ins",
    ),
    "adverbials": (
        "К/ADP/2/case счастью/NOUN/3/obl читал/VERB/0/root неделю/NOUN/3/obl с/ADP/6/case"
        " удовольствием/NOUN/3/obl",
        "",
    ),
    "full participle": (
        "Мальчик/NOUN/0/root читающий/VERB/1/acl книгу/NOUN/2/obj",
        "читать agent мальчик; читать patient книга Acc",
    ),
    "gerund and conjunct": (
        "Закрыв/VERB/3/advcl сестра/NOUN/3/nsubj села/VERB/0/root и/CCONJ/5/cc"
        " заплакала/VERB/3/conj",
        "закрыть agent сестра; сесть agent сестра; заплакать agent сестра",
    ),
    "a conjunct that disagrees": (
        "Сестра/NOUN/2/nsubj ушла/VERB/0/root и/CCONJ/4/cc стемнело/VERB/2/conj",
        "уйти agent сестра",
    ),
    "shared object": (
        "Написал/VERB/0/root и/CCONJ/3/cc отправил/VERB/1/conj письмо/NOUN/3/obj",
        "написать patient письмо Acc; отправить patient письмо Acc",
    ),
    "relative clause on the wrong noun": (
        "Книга/NOUN/0/root отца/NOUN/1/nmod которую/PRON/4/obj читаю/VERB/2/acl:relcl",
        "читать patient книга Acc",
    ),
    "object control": (
        "Врач/NOUN/2/nsubj велел/VERB/0/root сыну/NOUN/2/iobj спать/VERB/2/xcomp",
        "велеть agent врач; велеть recipient сын Dat; велеть спать Inf; спать agent сын",
    ),
    "subject control": (
        "Врач/NOUN/2/nsubj обещал/VERB/0/root сыну/NOUN/2/iobj прийти/VERB/2/xcomp",
        "обещать agent врач; обещать recipient сын Dat; обещать прийти Inf; прийти agent врач",
    ),
    "impersonal": (
        "Сыну/NOUN/2/iobj хочется/VERB/0/root спать/VERB/2/csubj",
        "хотеться сын Dat; хотеться спать Inf; спать agent сын",
    ),
    "subject and object swapped by the parser": (
        "Окно/NOUN/2/nsubj открыла/VERB/0/root девочка/NOUN/2/obj",
        "открыть agent девочка; открыть patient окно Acc",
    ),
    "a subject taken for an object": ("Окна/NOUN/2/obj глядят/VERB/0/root", "глядеть agent окно"),
    "pronouns and names": (
        "Иван/PROPN/2/nsubj дал/VERB/0/root мне/PRON/2/iobj это/PRON/2/obj",
        f"дать agent {NAME}; дать recipient {PERSON} Dat; дать patient {THING} Acc",
    ),
    "each other": (
        "Помогают/VERB/0/root друг/NOUN/1/iobj другу/NOUN/2/fixed",
        f"помогать recipient {PERSON} Dat",
    ),
}


def adopted(written):
    return GRAMMAR.adopt(sentence_of(tree(written)))


def arguments(sentence):
    return {
        " ".join(filter(None, (clause.lemma, role, GRAMMAR.filler(head), marker)))
        for clause in GRAMMAR.clauses(sentence)
        for role, head, marker in clause.arguments
    }


@pytest.mark.parametrize("name", CASES)
def test_arguments(name):
    written, expected = CASES[name]
    assert arguments(adopted(written)) == set(filter(None, expected.split("; ")))


@pytest.mark.parametrize(
    ("form", "pos", "lemma"),
    [
        ("счастием", "NOUN", "счастье"),
        ("счастья", "NOUN", "счастье"),
        ("хлѣбъ", "NOUN", "хлеб"),
        ("шопотом", "NOUN", "шепот"),
        ("разсказал", "VERB", "рассказать"),
        ("шёл", "VERB", "идти"),
        ("стали", "VERB", "стать"),
        ("стали", "NOUN", "сталь"),
        ("зашибал", "NOUN", "зашибать"),
    ],
)
def test_lemmas(form, pos, lemma):
    assert adopted(f"{form}/{pos}/0/root")[0].lemma == lemma


def test_an_old_preposition_is_no_participant():
    assert arguments(adopted("Ездили/VERB/0/root къ/NOUN/1/iobj")) == set()


def test_the_parsers_pieces_become_words():
    doc = Doc(
        Vocab(),
        words=["Кто", "-", "то", "вышел", "из", "-", "за", "старого", "дома,--"],
        spaces=[False, False, True, True, False, False, True, True, False],
        pos=["PRON", "PRON", "PRON", "VERB", "ADP", "ADP", "ADP", "ADJ", "NOUN"],
        heads=[3, 3, 3, 3, 8, 8, 8, 8, 3],
        deps=["nsubj", "nsubj", "nsubj", "ROOT", "case", "case", "case", "amod", "obl"],
    )
    (sentence,) = GRAMMAR.sentences(doc)
    phrases = [doc.text[slice(*GRAMMAR.phrase_extent(token))] for token in sentence]
    assert phrases == ["Кто-то", "вышел", "из-за", "старого", "старого дома"]
    assert arguments(sentence) == {f"выйти agent {PERSON}", "выйти дом из-за+Gen"}


def test_endless_lists_do_not_multiply():
    size = 2000
    nouns = [f"дети/NOUN/{size + 1}/nsubj", *["птицы/NOUN/1/conj"] * (size - 1)]
    verbs = ["поют/VERB/0/root", *(f"поют/VERB/{size + n}/conj" for n in range(1, size))]
    clauses = GRAMMAR.clauses(adopted(" ".join(nouns + verbs)))
    assert [len(clause.arguments) for clause in clauses] == [MAX_HEADS] * size


@pytest.mark.parametrize(
    ("text", "quotable"),
    [
        ("Мать ищет счастья.", True),
        ("Мать ищет счастия.", False),
        ("Мать ищет хлѣба.", False),
        ("мать ищет счастья.", False),
        ("Мать ищет счастья", False),
        ("Мать ищет «счастья.", False),
        ("Мать искать счастья.", False),
        ("МАТЬ ИЩЕТ СЧАСТЬЯ.", False),
    ],
)
def test_quotable(text, quotable):
    subject, verb, noun = (word.strip("«.") for word in text.split())
    sentence = adopted(f"{subject}/NOUN/2/nsubj {verb}/VERB/0/root {noun}/NOUN/2/obj")
    assert GRAMMAR.is_quotable(text, sentence) is quotable


def test_a_stage_direction_is_not_quotable():
    assert not GRAMMAR.is_quotable("Берет книгу.", adopted("Берет/VERB/0/root книгу/NOUN/1/obj"))


def test_kinds_reach_beyond_the_labelled_nouns():
    nouns = ["психолог", "канарейка", "ополчение", "пиццерия", "тиски", "полнолуние"]
    kinds = ["person", "animal", "group", "place", "tool", "time"]
    assert list(map(GRAMMAR.noun_kind, nouns)) == kinds


def test_common_words():
    words = ["нож", "читать", "иван", "москва", "г", "который", "1812", PERSON]
    assert list(filter(GRAMMAR.is_common_word, words)) == ["нож", "читать"]
