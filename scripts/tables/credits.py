"""Whom the sentences of the shipped tables' corpora are by, and under which licence."""

import re
from functools import cache

from verbspace.building.roles.examples import Credit
from verbspace.readers.shards import Origin

WIKIPEDIA, PUBLIC_DOMAIN = "CC BY-SA 3.0", "public domain"

BY_TITLE = {
    r"tanaka/\d+": Credit("Tanaka Corpus", "CC BY 2.0 FR", -1.0),
    r"jglue/\d+": Credit("JGLUE, by Yahoo Japan and Waseda University", "CC BY-SA 4.0"),
    r"opencorpora/\d+": Credit("OpenCorpora contributors", WIKIPEDIA),
    r"wikinews/.*": Credit("Wikinews contributors", "CC BY 2.5"),
    r"play/(.*)": Credit("DraCor, {}", "CC0", 0.5),
    r"recipe/(.*)": Credit("based.cooking, {}", PUBLIC_DOMAIN, -0.5),
    r"pb-source/\d+_(.*)": Credit("Pratham Books, {}", "CC BY 4.0", -0.5),
    r"asp-source/\d+_(.*)": Credit("African Storybook, {}", "CC BY 4.0", -0.5),
    r"oanc:(\w+).*": Credit("Open American National Corpus, {}", "free for any use", 0.5),
    r"simplewiki:(\d+)": Credit("Simple English Wikipedia contributors, page {}", WIKIPEDIA),
    r"jawiki:(\d+)": Credit("Wikipedia contributors, page {}", WIKIPEDIA),
    r"(?:enwiki:|wikipedia/)([^#]*).*": Credit("Wikipedia contributors, {}", WIKIPEDIA, 0.5),
}
BY_FILE = {
    "en-novels": (r"(?:\d+_)?(.*)", Credit("Project Gutenberg, {}", PUBLIC_DOMAIN, 1.0)),
    "ja-aozora": (r"(\d*).*", Credit("Aozora Bunko, work {}", PUBLIC_DOMAIN, 1.5)),
    "ru-classics": ("(.*)", Credit("Russian classics, {}", PUBLIC_DOMAIN, 0.5)),
    "ru-prose-more": ("(.*)", Credit("Russian novels, {}", PUBLIC_DOMAIN, 0.5)),
}
UNQUOTED = ("ja-chat", "en-wikipedia-events")
"""Private people's talk, and crimes laid to named people, are counted and never quoted."""


@cache
def credit_of(origin: Origin) -> Credit | None:
    """A document of unknown origin is not quoted. Old and formal prose has a handicap."""
    corpus = origin.file.partition(".")[0]
    if corpus in UNQUOTED:
        return None
    for pattern, credit in [*BY_TITLE.items(), *([BY_FILE[corpus]] if corpus in BY_FILE else [])]:
        if found := re.fullmatch(pattern, origin.title):
            names = (name.replace("_", " ") for name in found.groups())
            return credit._replace(source=credit.source.format(*names))
    return None
