"""Takes out of a corpus what is not its text: HTML, wiki markup, ruby, and tags on words."""

import html
import re

import mwparserfromhell
from mwparserfromhell.nodes import Heading, Tag, Wikilink
from selectolax.lexbor import LexborHTMLParser

WIKI_SIGN = re.compile(r"\[\[[^\[\]\n]+\]\]|\{\{\w|'{3}\w|^==.+==$", re.MULTILINE)
HTML_SIGN = re.compile(r"</[a-zA-Z][\w:-]*>|<(?:br|p|hr|img|a href)\b[^<>]*>")
HTML_ENTITY = re.compile(r"&(?:[a-z]{2,6}|#\d{1,6}|#x[\da-fA-F]{1,5});")
CHARACTERS_A_SIGN = 2_000
"""A book that mentions a tag or two is not a web page."""
NOT_PROSE = "head script style template noscript svg nav rt rp binary teiheader".split()
BLOCKS = (
    "p, div, li, dt, dd, td, th, h1, h2, h3, h4, h5, h6, blockquote, pre, section, article,"
    " header, footer, figcaption, option, title, doc, s, v"
)
NAMESPACE = re.compile(r"[^\s:]+:(?! )|[^:]+:.*\.\w{3,4}$")
"""Of a link to a category, a picture or another language, in whatever language it is named."""
NOT_WIKI_PROSE = ("ref", "table", "gallery")

AOZORA_NOTES = re.compile(r"(?<=[\w］〕])《[ぁ-ヿ／″＼]+》|｜(?=[^｜《\n]+《)|※?［＃[^］\n]*］")
AOZORA_LEGEND = re.compile(r"^-{20,}\n【テキスト中に現れる記号について】.*?^-{20,}$", re.M | re.S)
AOZORA_COLOPHON = re.compile(r"^底本：.*(?:\n.*){0,40}?青空文庫.*", re.MULTILINE)

WORD_TAG = re.compile(r"(?<=\S)(?:[_|/][A-Z][A-Z$]*|/[a-z][a-z$+*-]*)(?!\S)")
SAMPLE_CHARACTERS = 2_000


def prose_of(text: str, removed: set[str]) -> str:
    """Adds to `removed` the name of each kind of markup that it finds."""
    if _is_full_of(WIKI_SIGN, text):
        removed.add("wiki markup")
        text = without_wiki(text)
    if _is_full_of(HTML_SIGN, text):
        removed.add("HTML")
        text = without_html(text)
    elif _is_full_of(HTML_ENTITY, text):
        text = HTML_ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if ("《" in text or "［＃" in text) and AOZORA_NOTES.search(text):
        removed.add("ruby and editors' notes")
        text = AOZORA_NOTES.sub("", AOZORA_COLOPHON.sub("", AOZORA_LEGEND.sub("", text)))
    sample = text[:SAMPLE_CHARACTERS]
    if 2 * len(WORD_TAG.findall(sample)) > len(sample.split()) > 1:
        removed.add("tags on words")
        text = WORD_TAG.sub("", text)
    return text


def _is_full_of(sign: re.Pattern[str], text: str) -> bool:
    return len(sign.findall(text)) > len(text) // CHARACTERS_A_SIGN


def without_html(text: str) -> str:
    page = LexborHTMLParser(text)
    page.strip_tags(NOT_PROSE, recursive=True)
    for block in page.css(BLOCKS):
        block.insert_before("\n\n")
        block.insert_after("\n\n")
    for line_break in page.css("br"):
        line_break.insert_after("\n")
    return page.text()


def without_wiki(text: str) -> str:
    page = mwparserfromhell.parse(text)
    for node in page.filter():
        if isinstance(node, Wikilink) and NAMESPACE.match(str(node.title)):
            node.title, node.text = "", None
        elif isinstance(node, Tag) and str(node.tag).lower() in NOT_WIKI_PROSE:
            node.contents = ""
        elif isinstance(node, Heading):
            node.title = f"\n\n{node.title}\n\n"
    return str(page.strip_code())
