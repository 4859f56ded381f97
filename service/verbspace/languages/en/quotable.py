"""Whether an English sentence can stand by itself as an example."""

import re
from collections.abc import Callable

from verbspace.languages.syntax import Sentence, Token

PLAIN_PROSE = re.compile(r"[A-Z][A-Za-zÀ-ÿ\d ,'’$%-]*[A-Za-z\d][.!?]")
"""One sentence, with no quotation, bracket, colon, dash, abbreviation or markup."""
DEBRIS = re.compile(
    r"  | [,-]|- |--|,[^ \d]|[A-Z]{4}|[a-z][A-Z]|\b[A-Z]\.$|\b(?:Mrs?|Ms|Dr|St|Mt|Jr|No|vs?)\.$"
    r"|(?<![A-Za-z])['’]|[^s]['’](?![a-z])"
)
OPENERS = frozenset(
    "and but or nor so yet which see also however thus therefore meanwhile moreover hence".split()
)
"""They lean on the sentence before, or open a cross-reference."""
OBSOLETE = frozenset(
    (
        "thou thee thy thine ye hath doth dost hast shalt wilt didst tis twas nay ere o'er unto"
        " morrow whilst whence thence hither thither whither wherefore shew shewed connexion ai"
    ).split()
)
OLD_HYPHENS = re.compile(r"\b(?:[Tt]o-(?:day|night)|good-by|any one|some one|every one)\b")
LOST_MEASURE = re.compile(
    r"\b(?:of|at|from|than|about|approximately|between|until|since|around|nearly|the|an?)"
    r"(?:[,.]| (?:of|and|to|in|at|on|from|away)\b)|\b(?:On|In|By),"
    r"|\b(?:is|was|about|of) (?:long|wide|tall|high|deep|north|south|east|west)(?:[,.]| and| of)"
)
"""Where an encyclopedia's template stood: "It lies about from the coast."."""
FINITE = frozenset({"VBD", "VBZ", "VBP", "MD"})
UNREAD = frozenset({"X", "INTJ"})


def is_quotable(text: str, sentence: Sentence, is_word: Callable[[str], bool]) -> bool:
    return (
        PLAIN_PROSE.fullmatch(text) is not None
        and sentence[0].lemma not in OPENERS
        and _is_whole(sentence)
        and all(_is_current(word, is_word) for word in sentence)
        and not (DEBRIS.search(text) or LOST_MEASURE.search(text) or OLD_HYPHENS.search(text))
    )


def _is_whole(sentence: Sentence) -> bool:
    """A statement or a question with its subject, or an order with its object."""
    root = next((word for word in sentence if word.head is None), None)
    if root is None or root.governs("mark"):
        return False
    if root.tag == "VB" and root.index == 0:
        return root.governs("obj")
    verbs = [root, *root.dependents("aux", "aux:pass", "cop")]
    finite = any(verb.tag in FINITE and verb.form.islower() for verb in verbs)
    asks = sentence[0].tag in FINITE and sentence[-1].form == "?"
    return (finite or asks) and bool(root.dependents("nsubj", "nsubj:pass", "expl"))


def _is_current(word: Token, is_word: Callable[[str], bool]) -> bool:
    if word.relation == "dep" or word.pos in UNREAD or word.form.lower() in OBSOLETE:
        return False
    return not (word.form.islower() and word.form.isalpha()) or is_word(word.form)
