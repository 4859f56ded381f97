"""The Penn Treebank's tags, as parts of speech and morphology."""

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

# Among the tags of one part of speech, the more particular comes first.
MORPHOLOGY_OF_TAG = {
    tag: frozenset(features.split())
    for tag, features in {
        "VBG": "VerbForm=Part Tense=Pres",
        "VBN": "VerbForm=Part Tense=Past",
        "VBD": "VerbForm=Fin Tense=Past",
        "VBZ": "VerbForm=Fin Tense=Pres Person=3 Number=Sing",
        "VBP": "VerbForm=Fin Tense=Pres",
        "VB": "VerbForm=Inf",
        "NNS": "Number=Plur",
        "NN": "Number=Sing",
        "NNPS": "Number=Plur",
        "NNP": "Number=Sing",
        "JJR": "Degree=Cmp",
        "JJS": "Degree=Sup",
        "WP": "PronType=Rel",
        "PRP$": "Poss=Yes",
    }.items()
}
PLAIN_TAGS = {"VERB": "VB", "NOUN": "NN", "PROPN": "NNP", "PRON": "PRP"}


def tag_of(pos: str, morphology: frozenset[str]) -> str:
    """For treebanks that give no Penn tags."""
    if "VerbForm=Ger" in morphology:
        return "VBG"
    if "VerbForm=Part" not in morphology:
        morphology |= {"VerbForm=Fin"}  # a tense with no form named is finite
    elif "Tense=Pres" not in morphology:
        morphology |= {"Tense=Past"}
    fitting = (
        tag
        for tag, features in MORPHOLOGY_OF_TAG.items()
        if POS_OF_TAG[tag] == pos and features <= morphology
    )
    return next(fitting, PLAIN_TAGS.get(pos, "_"))
