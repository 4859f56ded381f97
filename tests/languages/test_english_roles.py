"""English roles by meaning, their markers, kinds of noun, and sentences fit to quote."""

import pytest

from trees import tree
from verbspace.languages.en.language import LANGUAGE as ENGLISH
from verbspace.languages.en.mentions import mentions
from verbspace.languages.en.nouns import BROAD_KINDS, noun_kinds
from verbspace.languages.syntax import NAME, PERSON, THING
from verbspace.readers.conllu import sentence_of

GRAMMAR = ENGLISH.grammar


@pytest.fixture(scope="module")
def parse(home):
    parser = home.open("en").model.parser
    return lambda text: parser.parse(GRAMMAR, [text])[0][0]


def adopted(written):
    return GRAMMAR.adopt(sentence_of(tree(written)))


def clause_of(sentence, verb):
    (clause,) = (clause for clause in GRAMMAR.clauses(sentence) if clause.lemma == verb)
    return clause


def arguments(sentence, verb):
    """Written `role:noun:marker`, without the parts that an argument lacks."""
    found = clause_of(sentence, verb).arguments
    return ", ".join(
        ":".join(filter(None, (role, head.lemma, marker))) for role, head, marker in found
    )


@pytest.mark.parametrize(
    ("text", "verb", "expected"),
    [
        ("The ice melted.", "melt", "patient:ice"),
        ("The snow is starting to melt.", "melt", "patient:snow"),
        ("The snow is starting to melt.", "start", "agent:snow"),
        ("The lights turned on.", "turn on", "patient:light"),
        ("These shirts wash easily.", "wash", "patient:shirt"),
        ("The knife cuts well.", "cut", "instrument:knife"),
        ("She cooked.", "cook", "agent:she"),
        ("He opened up.", "open up", "agent:he"),
        ("The boy drowned.", "drown", "patient:boy"),
        ("The sun melted the ice.", "melt", "agent:sun, patient:ice:object"),
        ("The train arrived.", "arrive", "agent:train"),
    ],
)
def test_a_subject_that_undergoes_a_change_is_its_patient(parse, text, verb, expected):
    assert arguments(parse(text), verb) == expected


@pytest.mark.parametrize(
    ("text", "verb", "expected"),
    [
        ("He had his hair cut.", "cut", "patient:hair:object"),
        ("He lay there with his throat cut.", "cut", "patient:throat:object"),
        ("The bread is easy to cut.", "cut", "patient:bread:object"),
        ("The car needs washing.", "wash", "patient:car:object"),
        ("She's written a letter.", "write", "agent:she, patient:letter:object"),
        ("She's eaten.", "eat", "agent:she"),
        ("He's gone home.", "go", "agent:he"),
        ("He's been arrested.", "arrest", "patient:he:object"),
        ("He promised me to come.", "come", "agent:he"),
        ("He told me to leave.", "leave", "agent:me"),
        ("It rained in London.", "rain", "location:london:in"),
    ],
)
def test_voice_and_understood_participants(parse, text, verb, expected):
    assert arguments(parse(text), verb) == expected


@pytest.mark.parametrize(
    ("text", "verb", "expected"),
    [
        ("Maria cut the bread with a knife.", "cut", "instrument:knife:with"),
        ("She used a knife to cut the bread.", "cut", "instrument:knife"),
        ("He opened the lock using a key.", "open", "instrument:key"),
        ("This is the knife that I cut it with.", "cut", "instrument:knife:with"),
        ("He ate the soup with relish.", "eat", ""),
        ("She filled the kettle with water.", "fill", "water:with"),
        ("The cat sleeps on the sofa.", "sleep", "location:sofa:on"),
        ("This is the house I live in.", "live", "location:house:in"),
        ("She was born in Paris in 1990.", "bear", "location:paris:in"),
        ("They bought the flat at a good price.", "buy", "price:at"),
        ("She looked at the house.", "look", "house:at"),
        ("She wrote the essay in English.", "write", "english:in"),
        ("She gave the boy a cookie.", "give", "recipient:boy:to"),
        ("The boy was given a cookie.", "give", "recipient:boy:to"),
        ("Who did you give the book to?", "give", "recipient:who:to"),
        ("She bought her son a bike.", "buy", "recipient:son:for"),
        ("Dad baked a cake for the twins.", "bake", "recipient:twin:for"),
        ("She texted her sister the address.", "text", "recipient:sister:to"),
        ("Tom sent the parcel to Berlin.", "send", "berlin:to"),
        ("The kids go to school on Monday.", "go", "school:to"),
        ("He insisted on paying.", "insist", "pay:on"),
        ("He jumped out of the window.", "jump", "window:out of"),
        ("He left because of the rain.", "leave", ""),
    ],
)
def test_other_roles_and_markers(parse, text, verb, expected):
    found = arguments(parse(text), verb).split(", ")
    assert ", ".join(a for a in found if not a.startswith(("agent", "patient"))) == expected


def test_a_prepositional_verb_is_read_beside_its_frame(parse):
    sentence = parse("The children were looked after by their aunt.")
    assert arguments(sentence, "look") == "agent:aunt, child:after"
    assert arguments(sentence, "look after") == "agent:aunt, patient:child:object"


@pytest.mark.parametrize(
    ("text", "verbs"),
    [
        ("We ran into an old friend.", ["run", "run into"]),
        ("We ran into the kitchen.", ["run"]),
        ("He came back.", ["come", "come back"]),
    ],
)
def test_longer_verbs_are_found_unless_meant_literally(parse, text, verbs):
    assert [clause.lemma for clause in GRAMMAR.clauses(parse(text))] == verbs


def test_classes_still_see_no_object_in_a_change(parse):
    sentence = parse("The vase broke.")
    assert list(GRAMMAR.usage(clause_of(sentence, "break"))) == ["past"]
    (mention,) = mentions(sentence)
    assert {"takes patient False", "agent vase"} <= set(mention.clues())


def test_a_treebank_gives_the_lemmas_and_markers_of_the_parser():
    sentence = adopted(
        "Him=he/PRON/2/nsubj apologised=apologise/VERB/0/root out/ADP/5/case of/ADP/3/fixed"
        " habit/NOUN/2/obl"
    )
    assert arguments(sentence, "apologize") == "agent:him, habit:out of"


def test_a_chain_of_verbs_longer_than_the_stack_is_read():
    verbs = (f"taken=take/VERB/{head}/conj" for head in range(3, 3000))
    block = tree(" ".join(["It/PRON/3/nsubj:pass was/AUX/3/aux:pass taken/VERB/0/root", *verbs]))
    sentence = GRAMMAR.adopt(sentence_of(block.replace("VERB\t_", "VERB\tVBN")))
    assert len(list(GRAMMAR.clauses(sentence))) == 2998


def test_fillers(parse):
    sentence = parse("Someone showed Anna something about himself, leaves and knives.")
    nouns = [word for word in sentence if word.pos in ("NOUN", "PROPN", "PRON")]
    assert list(map(GRAMMAR.filler, nouns)) == [PERSON, NAME, THING, PERSON, "leaf", "knife"]


def test_kinds_of_noun():
    nouns = "surgeon otter committee kitchen spoon bread week price zorp".split()
    kinds = "person animal group place tool thing time abstract".split()
    assert list(map(GRAMMAR.noun_kind, nouns)) == [*kinds, None]
    assert {kind for kinds in noun_kinds().values() for kind in kinds} == set(BROAD_KINDS)


@pytest.mark.parametrize(
    ("text", "quotable"),
    [
        ("The children didn't eat their parents' cake.", True),
        ("Did you close the door?", True),
        ("Put the butter in a pan.", True),
        ("A history of the town.", False),
        ("But he never came.", False),
        ('He said, "Come in.', False),
        ("The town lies about from the coast.", False),
        ("She was born on , in Leeds.", False),
        ("JOHN: I bought the milk.", False),
        ("Thou hast eaten the cake.", False),
        ("He was goin' home.", False),
        ("I gave the book to Mr.", False),
    ],
)
def test_only_whole_sentences_are_quoted(parse, text, quotable):
    assert GRAMMAR.is_quotable(text, parse(text)) == quotable
