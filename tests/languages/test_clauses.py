"""Role extraction from gold trees, and from the parser's."""

import pytest

from trees import tree
from verbspace.building.roles.extraction import ShardCounter
from verbspace.building.roles.parsing import Parsed
from verbspace.languages.en.clauses import clauses
from verbspace.languages.en.coreference import links
from verbspace.languages.en.language import LANGUAGE as ENGLISH
from verbspace.readers.conllu import sentence_of

CASES = {
    "The thief was arrested by the police": (
        "The/DET/2/det thief/NOUN/4/nsubj:pass was/AUX/4/aux:pass arrested=arrest/VERB/0/root"
        " by/ADP/7/case the/DET/7/det police/NOUN/4/obl:agent",
        {"arrest patient thief", "arrest agent police"},
    ),
    "I saw the man who robbed banks": (
        "I/PRON/2/nsubj saw=see/VERB/0/root the/DET/4/det man/NOUN/2/obj who/PRON/6/nsubj"
        " robbed=rob/VERB/4/acl:relcl banks=bank/NOUN/6/obj",
        {"see agent i", "see patient man", "rob agent man", "rob patient bank"},
    ),
    "Men and women wrote letters and sold books": (
        "Men=man/NOUN/4/nsubj and/CCONJ/3/cc women=woman/NOUN/1/conj wrote=write/VERB/0/root"
        " letters=letter/NOUN/4/obj and/CCONJ/7/cc sold=sell/VERB/4/conj books=book/NOUN/7/obj",
        {"write agent man", "write agent woman", "write patient letter"}
        | {"sell agent man", "sell agent woman", "sell patient book"},
    ),
    "She picked up a lot of apples": (
        "She/PRON/2/nsubj picked=pick/VERB/0/root up/ADP/2/compound:prt a/DET/5/det lot/NOUN/2/obj"
        " of/ADP/7/case apples=apple/NOUN/5/nmod",
        {"pick up agent she", "pick up patient apple"},
    ),
    "The letter is famous": (
        "The/DET/2/det letter/NOUN/4/nsubj is=be/AUX/4/cop famous/ADJ/0/root",
        {"famous property letter"},
    ),
    "He gave them bread in the kitchen": (
        "He/PRON/2/nsubj gave=give/VERB/0/root them/PRON/2/iobj bread/NOUN/2/obj in/ADP/7/case"
        " the/DET/7/det kitchen/NOUN/2/obl",
        {"give agent he", "give recipient them", "give patient bread", "give location kitchen"},
    ),
}


def tuples(sentence):
    return {
        f"{c.lemma} {role} {noun.lemma}" for c in clauses(sentence) for role, noun, _ in c.arguments
    }


@pytest.fixture(scope="module")
def parse(home):
    parser = home.open("en").model.parser
    return lambda text: parser.parse(ENGLISH.grammar, [text])[0]


@pytest.mark.parametrize("text", CASES)
def test_tuples_from_a_gold_tree(text):
    written, expected = CASES[text]
    assert tuples(ENGLISH.grammar.adopt(sentence_of(tree(written)))) == expected


@pytest.mark.parametrize("text", CASES)
def test_the_parser_leads_to_the_same_tuples(parse, text):
    assert tuples(parse(f"{text}.")[0]) == CASES[text][1]


def test_pronouns_names_and_repeated_heads_are_linked(parse):
    text = "Mary bought a car. She liked the car. Her brother saw him. Mary left."
    found = {(mention.form, antecedent.form) for mention, antecedent in links(parse(text))}
    assert found == {("She", "Mary"), ("car", "car"), ("Her", "She")}


def counts(document, window=2):
    counter = ShardCounter(ENGLISH.grammar, window)
    counter.count([Parsed("", tokens) for tokens in document])
    return counter.tables


def test_a_connective_overrides_the_order_of_telling(parse):
    assert set(counts(parse("He was arrested after he robbed a bank."))["sequence"]) == {
        ("agent:rob", "patient:arrest")
    }


@pytest.mark.parametrize(("between", "linked"), [(1, True), (2, False)])
def test_gold_chains_reach_two_sentences(between, linked):
    first = tree("Kim/PROPN/2/nsubj/Entity=(e1-person) fled=flee/VERB/0/root")
    filler = tree("Rain/NOUN/2/nsubj fell=fall/VERB/0/root")
    last = tree(
        "The/DET/2/det/Entity=(e1-person doctor/NOUN/3/nsubj/Entity=e1) hid=hide/VERB/0/root"
    )
    document = [sentence_of(block) for block in (first, *[filler] * between, last)]
    assert (("agent:flee", "agent:hide") in counts(document)["sequence"]) == linked


def test_tokens_carry_their_morphology(parse):
    _, thieves, _, arrested, _ = parse("The thieves were arrested.")[0]
    assert thieves.morphology == {"Number=Plur"}
    assert arrested.morphology == {"VerbForm=Part", "Tense=Past"}


@pytest.mark.parametrize(("tag", "features"), [("VBN", "_"), ("_", "Tense=Past|VerbForm=Part")])
def test_a_treebank_may_give_either_tags_or_features(tag, features):
    block = tree("letters=letter/NOUN/0/root written=write/VERB/1/acl")
    block = block.replace("VERB\t_\t_", f"VERB\t{tag}\t{features}")
    assert tuples(ENGLISH.grammar.adopt(sentence_of(block))) == {"write patient letter"}
