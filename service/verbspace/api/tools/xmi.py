"""Adds annotations to a UIMA document, and leaves the rest of its XMI as it came.

It is read as a stream, because a tree of it would take twenty times its size.
"""

import re
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any, NamedTuple, NoReturn
from xml.parsers import expat

from lxml import etree

from verbspace.api.tools.common import HAS_DOCTYPE
from verbspace.errors import BadInput

STRING_ARRAY = "uima.cas.StringArray"
XMI = "http://www.omg.org/XMI"
ID = f"{XMI} id"
START_TAG = re.compile(rb"""<(?:[^"'>]++|"[^"]*+"|'[^']*+')*+>""")
MEMBERS = re.compile(r"""\smembers\s*=\s*["']""")

Attributes = dict[str, str]


class Annotation(NamedTuple):
    begin: int
    end: int
    id: str


def _name(type_name: str) -> str:
    """As expat gives it: the namespace, a space, and the local name."""
    package, _, name = type_name.rpartition(".")
    return f"http:///{package.replace('.', '/') or 'uima/noNamespace'}.ecore {name}"


SOFA, VIEW = _name("uima.cas.Sofa"), _name("uima.cas.View")


class Xmi:
    """Offsets are in UTF-16 units, as UIMA counts."""

    def __init__(self, xmi: str, part: str) -> None:
        self._xmi, self._part = xmi, part
        self._sofa = self._sofa_tag = self.text = ""
        self._view_tags: dict[str | None, str] = {}
        self._highest_id = 0
        self._read(self._survey)
        if not self._sofa:
            raise BadInput(part, "Is not what UIMA writes: it has no cas:Sofa with the text.")
        self._ids = count(self._highest_id + 1)
        self._elements: list[Any] = []
        self._members: list[str] = []

    def _survey(self, name: str, attributes: Attributes, start_tag: Callable[[], str]) -> None:
        self._highest_id = max(self._highest_id, int(attributes.get(ID, 0)))
        if name == VIEW:
            self._view_tags.setdefault(attributes.get("sofa"), start_tag())
        elif name == SOFA and attributes.get("sofaID") == "_InitialView" and not self._sofa:
            self._sofa, self._sofa_tag = attributes.get(ID, ""), start_tag()
            self.text = attributes.get("sofaString", "")

    def _read(self, visit: Callable[[str, Attributes, Callable[[], str]], None]) -> None:
        """Visits each element. Refusing any DTD rules out entities and external files."""
        parser, raw = expat.ParserCreate("utf-8", " "), self._xmi.encode()

        def start_tag() -> str:
            return next(START_TAG.finditer(raw, parser.CurrentByteIndex))[0].decode()

        def refuse(*_: object) -> NoReturn:
            raise BadInput(self._part, HAS_DOCTYPE)

        parser.StartElementHandler = lambda name, attributes: visit(name, attributes, start_tag)
        parser.StartDoctypeDeclHandler = refuse
        try:
            parser.Parse(raw, True)
        except expat.ExpatError as error:
            raise BadInput(self._part, f"Is not well-formed XML: {error}.") from None
        except ValueError as error:
            raise BadInput(self._part, f"Is not what UIMA writes: {str(error)[:200]}") from None
        finally:
            parser.StartElementHandler = None  # or a cycle would keep the bytes

    def annotations(self, type_names: Iterable[str]) -> list[Annotation]:
        names, found = set(map(_name, type_names)), []

        def collect(name: str, attributes: Attributes, _: object) -> None:
            if name in names and attributes.get("sofa") == self._sofa:
                begin, end = (int(attributes.get(edge, 0)) for edge in ("begin", "end"))
                found.append(Annotation(begin, end, attributes.get(ID, "")))

        if names:
            self._read(collect)
        return found

    def add(self, kind: Any, values: dict[str, str]) -> str:
        """An annotation of a cassis type, with those values that it has features for. Its id."""
        annotation, own_id = self._new(kind.name)
        annotation.set("sofa", self._sofa)
        self._members.append(own_id)
        for feature in kind.all_features:
            # cassis adds an underscore to the names `type` and `self`.
            name = feature.name if feature.name in values else feature.name.removesuffix("_")
            if name not in values:
                continue
            if feature.rangeType.name != STRING_ARRAY:
                annotation.set(name, values[name])
            elif feature.multipleReferencesAllowed:
                array, array_id = self._new(STRING_ARRAY)
                etree.SubElement(array, "elements").text = values[name]
                annotation.set(name, array_id)
            else:
                etree.SubElement(annotation, name).text = values[name]
        return own_id

    def _new(self, type_name: str) -> tuple[Any, str]:
        element, new_id = _element(_name(type_name), "added"), str(next(self._ids))
        element.set(etree.QName(XMI, "id"), new_id)
        self._elements.append(element)
        return element, new_id

    def written(self) -> str:
        """The new elements go before the text's view, which lists them as its members."""
        members, added = " ".join(self._members), "".join(map(_written, self._elements))
        if (tag := self._view_tags.get(self._sofa)) is None:
            view = _written(_element(VIEW, "cas", sofa=self._sofa, members=members))
            return self._xmi.replace(self._sofa_tag, added + view + self._sofa_tag, 1)
        listed = tag if MEMBERS.search(tag) else re.sub(r"\s", ' members="" ', tag, count=1)
        return self._xmi.replace(tag, added + MEMBERS.sub(rf"\g<0>{members} ", listed, 1), 1)


def _element(name: str, prefix: str, **attributes: str) -> Any:
    """UIMA knows `xmi:id` and `cas:View` by their prefixes."""
    namespace, local = name.rsplit(" ", 1)
    return etree.Element(etree.QName(namespace, local), attributes, {prefix: namespace, "xmi": XMI})


def _written(element: Any) -> str:
    return str(etree.tostring(element, encoding="unicode"))
