"""What the adapters share: annotating a text under the tool's own label names."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from lxml import etree
from marshmallow import EXCLUDE, Schema, fields, validate

from verbspace.api import parameters
from verbspace.api.limits import MAX_TEXT_CHARACTERS
from verbspace.api.parameters import Arguments, about
from verbspace.errors import BadInput
from verbspace.semantics.annotate.spans import annotate
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

EXAMPLE = {"model": "ru", "layer": "aspect"}
EXAMPLE_TEXT = "Он читал книгу."
OTHER_NAMES = {
    "perfective": "perf perfect pf pfv prf св сов совершенный",
    "imperfective": "imp imperf imperfect impf ipf ipfv impfv нсв несов несовершенный",
    "biaspectual": "bi biasp двув двувидовой",
    "transitive": "tr tran trans vt перех переходный 他 他動詞",
    "intransitive": "intr intran intrans itr vi неперех непереходный 自 自動詞",
    "stative": "stat state",
    "dynamic": "dyn",
    "animate": "anim",
    "inanimate": "inan inanim",
    "verb": "v vb pred predicate",
    "agent": "ag agt a0 arg0",
    "patient": "pat a1 arg1",
    "recipient": "rec recip",
    "instrument": "ins inst instr",
}
"""What annotators call our labels. Not any prefix: PER is a person, and AGE is no agent."""


class Lenient(Schema):
    """Tools send many fields that we have no use for."""

    class Meta:
        unknown = EXCLUDE


class Ignored(Lenient, Arguments):
    pass


class ToolOptions(Arguments):
    min_confidence = parameters.confidence(0)
    labels = fields.String(
        load_default="",
        validate=validate.Regexp(
            r"^([^:,;]+:[^:,;]+([,;][^:,;]+:[^:,;]+)*)?$",
            error="Write it as perfective:Perf;imperfective:Imp.",
        ),
        **about(
            "The tool's names for our labels, split by semicolons or commas:"
            " `perfective:Perf;imperfective:Imp`."
        ),
    )


def renamings(labels: str) -> dict[str, str]:
    pairs = (pair.split(":") for pair in re.split("[,;]", labels) if pair)
    return {ours.strip().lower(): theirs.strip() for ours, theirs in pairs}


def tool_spans(
    release: Release,
    layer: str,
    text: str,
    offered: Collection[str] = (),
    labels: str = "",
    **options: Any,
) -> Iterator[Answer]:
    """Each distinct span that the tool has a label for. With none `offered`, any label will do."""
    if len(text) > MAX_TEXT_CHARACTERS:
        raise BadInput(
            "text", f"Longer than {MAX_TEXT_CHARACTERS:,} characters. Split the document."
        )
    renamed, seen = renamings(labels), set()
    for span in annotate(release.model, text, layer, **options):
        label = renamed.get(span["label"]) or tool_label(span["label"], offered)
        if label is not None and (identity := (span["start"], span["end"], label)) not in seen:
            seen.add(identity)
            yield {**span, "label": label}


def tool_label(ours: str, offered: Collection[str]) -> str | None:
    """The same word in any letter case, or a known abbreviation such as Perf or IMP."""
    if not offered:
        return ours
    folded = {name.casefold().rstrip("."): name for name in offered}
    spellings = ours.casefold(), *OTHER_NAMES.get(ours, "").split()
    return next((folded[spelling] for spelling in spellings if spelling in folded), None)


def safe_xml(text: str, part: str) -> Any:
    """The root element. Refuses any DTD, which rules out entities and external files."""
    parser = etree.XMLParser(encoding="utf-8", resolve_entities=False)
    try:
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise BadInput(part, f"Is not well-formed XML: {error.msg}.") from None
    if root.getroottree().docinfo.doctype:
        raise BadInput(part, "Has a DOCTYPE, which is not accepted. Remove it.")
    return root
