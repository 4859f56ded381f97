"""Makes pasted text plain, since taggers and segmenters know only clean prose.

Afterwards a line break is always a blank line, and ends a sentence.
"""

import html
import unicodedata
from functools import partial

import regex

from verbspace.languages.base import Language
from verbspace.languages.draft import Draft, Match

BREAK = "\n\n"

ATTRIBUTES = r"""(?:\s+[\w:-]+(?:=(?:"[^"<]*"|'[^'<]*'|[^\s<>"']+))?)*+\s*/?"""
UNREAD_MARKUP = regex.compile(
    rf"<!--.*?(?:-->|\Z)|<(script|style){ATTRIBUTES}>.*?(?:</\1>|\Z)"
    rf"|<(r[tp]){ATTRIBUTES}>[^<]*|<!doctype[^<>]*>",
    regex.DOTALL | regex.IGNORECASE,
)
TAG = regex.compile(rf"</?([a-z][a-z0-9]*+){ATTRIBUTES}>", regex.IGNORECASE)
BLOCK_TAGS = frozenset(
    (
        "p div li ul ol dt dd h1 h2 h3 h4 h5 h6 tr td th table title blockquote section article"
        " header footer pre hr caption figcaption"
    ).split()
)
ENTITY = regex.compile(r"&#?\w{1,10};")
MARKDOWN_EMPHASIS = regex.compile(r"\*{1,3}(?=\w)|(?<=[\w.,!?])\*{1,3}|\b_+(?=\w)|(?<=\w)_+\b")

EMOJI = regex.compile(
    r"(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]"
    r"[\ufe0f\u200d]*|[\d#*]\ufe0f?\u20e3)+"
)
LINE_END = regex.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
INVISIBLE = regex.compile(r"\u00ad[ \t]*\n[ \t]*|[\p{Cf}\p{Variation_Selector}\x00-\x08]+")
UNNORMALISED = regex.compile(r".[\p{M}ﾞﾟ]+|\p{NFKC_Quick_Check=No}")
SPACES = regex.compile(r"[^\S\n]{2,}|\t")

BROKEN_WORD = regex.compile(r"(?<=\b(\p{L}{1,30}))[-‐] ?\n ?(?=(\p{L}{1,30}))")
LINE_BREAK = regex.compile(r" ?\n\s*")
LIST_ITEM = regex.compile(r"[-–—*•・●■>#]|\d{1,3}[.)] ")
FIRST_WORD = regex.compile(r"\p{L}{1,30}")
LAST_WORD = regex.compile(r"(?r)\p{L}{1,30}")
WRAPPED_WIDTH = 45
"""Few programs wrap lines shorter than this."""
NEVER_LAST = frozenset({"DET", "ADP", "CCONJ", "SCONJ", "AUX", "PART"})

SENTENCE = regex.compile(r"[^.!?:\n]+")
WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)?")
MAX_ACRONYM = 3
"""Also the longest word that a headline leaves in lower case."""


def tidy(text: str, language: Language) -> Draft:
    draft = Draft(text)
    _drop_markup(draft)
    _settle_characters(draft, language)
    language.tidy(draft)
    draft.replace(BROKEN_WORD, partial(_hyphen, language))
    draft.replace(LINE_BREAK, partial(_line_break, language))
    draft.replace(SENTENCE, partial(_sentence_case, language))
    return draft


def _drop_markup(draft: Draft) -> None:
    def spacing(tag: Match) -> str:
        name = tag[1].lower()
        return BREAK if name in BLOCK_TAGS else "\n" if name == "br" else ""

    draft.replace(UNREAD_MARKUP, "")
    draft.replace(TAG, spacing)
    draft.replace(ENTITY, lambda entity: html.unescape(entity[0]))
    draft.replace(MARKDOWN_EMPHASIS, "")


def _settle_characters(draft: Draft, language: Language) -> None:
    draft.replace(EMOJI, language.word_space)
    draft.replace(LINE_END, "\n")
    draft.replace(INVISIBLE, "")
    draft.replace(UNNORMALISED, lambda letter: unicodedata.normalize("NFKC", letter[0]))
    draft.replace(SPACES, " ")


def _hyphen(language: Language, at_line_end: Match) -> str:
    """It stays between two words that make no word together, as in well-known."""
    left, right = map(language.normalise, at_line_end.groups())
    known = language.in_dictionary
    compound = known(f"{left}-{right}") or (known(left) and known(right))
    return "-" if compound and not known(left + right) else ""


def _line_break(language: Language, gap: Match) -> str:
    text = gap.string
    if gap[0].count("\n") > 1 or LIST_ITEM.match(text, gap.end()):
        return BREAK
    line = text[max(gap.start() - WRAPPED_WIDTH, 0) : gap.start()].rpartition("\n")[2]
    following = FIRST_WORD.match(text, gap.end())
    wrapped = not following or not following[0].istitle() or _runs_on(language, line, following[0])
    return language.word_space if wrapped else BREAK


def _runs_on(language: Language, line: str, capitalised: str) -> bool:
    """Whether a line goes on into a capitalised word, unlike a heading or an item of a list."""
    last = LAST_WORD.match(line)
    ending = _pos(language, last[0]) if last else ""
    if line.endswith(",") or ending in NEVER_LAST:
        return True
    always_capitalised = len(capitalised) == 1 or _pos(language, capitalised) in ("PROPN", "X")
    return always_capitalised and (len(line) >= WRAPPED_WIDTH or ending in ("VERB", "PROPN"))


def _sentence_case(language: Language, sentence: Match) -> str:
    """Headlines and shouted words in the case that they would have in prose."""
    words = WORD.findall(sentence[0])
    long_words = [word for word in words if len(word) > MAX_ACRONYM]
    headline = (
        not any(map(str.islower, long_words)) and sum(word[0].isupper() for word in words) > 1
    )
    shouted = len(words) > 1 and sentence[0].isupper()
    if headline and not shouted:
        headline = not any(word.islower() and _pos(language, word) == "VERB" for word in words)
    if not headline and not any(map(str.isupper, long_words)):
        return sentence[0]

    def recased(match: Match) -> str:
        word = match[0]
        if word.isupper() and not shouted and len(word) <= MAX_ACRONYM:
            return word
        if word.islower() or len(word) == 1 or not (headline or word.isupper()):
            return word
        named = _pos(language, word) in ("PROPN", "X")
        plain = word.capitalize() if named or word == words[0] else word.lower()
        return plain if len(plain) == len(word) else word

    return WORD.sub(recased, sentence[0])


def _pos(language: Language, word: str) -> str:
    return language.reading(language.normalise(word)).pos
