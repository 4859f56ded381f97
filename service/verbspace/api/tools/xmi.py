"""Adds annotations to a UIMA document, and leaves the rest of its XMI as it came.

cassis would load and write every annotation, in time that grows faster than their number.
"""

from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple

from lxml import etree

from verbspace.api.tools.common import safe_xml
from verbspace.errors import BadInput
from verbspace.readers.exports.inception import ID

STRING_ARRAY = "uima.cas.StringArray"


class Annotation(NamedTuple):
    begin: int
    end: int
    id: str


def _tag(type_name: str) -> str:
    package, _, name = type_name.rpartition(".")
    return f"{{http:///{package.replace('.', '/') or 'uima/noNamespace'}.ecore}}{name}"


class Xmi:
    """Offsets are in UTF-16 units, as UIMA counts."""

    def __init__(self, xmi: str, part: str) -> None:
        self.root, self.part = safe_xml(xmi, part), part
        self.sofa = self.root.find(f"{_tag('uima.cas.Sofa')}[@sofaID='_InitialView'][@{ID}]")
        if self.sofa is None:
            raise BadInput(part, "Is not what UIMA writes: it has no cas:Sofa with the text.")
        self.text: str = self.sofa.get("sofaString", "")
        self._ids = count(max(self._number(element, ID) for element in self.root) + 1)
        self._added: list[str] = []

    def _number(self, element: Any, attribute: str) -> int:
        try:
            return int(element.get(attribute, 0))
        except ValueError as error:
            raise BadInput(self.part, f"Is not what UIMA writes: {str(error)[:200]}") from None

    def annotations(self, type_names: Iterable[str]) -> list[Annotation]:
        tags = set(map(_tag, type_names))
        return [
            Annotation(
                self._number(element, "begin"), self._number(element, "end"), element.get(ID, "")
            )
            for element in self.root
            if element.tag in tags and element.get("sofa") == self.sofa.get(ID)
        ]

    def add(self, kind: Any, values: dict[str, str]) -> str:
        """An annotation of a cassis type, with those values that it has features for. Its id."""
        annotation = self._new(kind.name)
        annotation.set("sofa", self.sofa.get(ID))
        self._added.append(annotation.get(ID))
        for feature in kind.all_features:
            # cassis adds an underscore to the names `type` and `self`.
            name = feature.name if feature.name in values else feature.name.removesuffix("_")
            if name not in values:
                continue
            if feature.rangeType.name != STRING_ARRAY:
                annotation.set(name, values[name])
            elif feature.multipleReferencesAllowed:
                array = self._new(STRING_ARRAY)
                etree.SubElement(array, "elements").text = values[name]
                annotation.set(name, array.get(ID))
            else:
                etree.SubElement(annotation, name).text = values[name]
        return self._added[-1]

    def _new(self, type_name: str) -> Any:
        element = etree.SubElement(self.root, _tag(type_name), {ID: str(next(self._ids))})
        self.sofa.addprevious(element)
        return element

    def written(self) -> str:
        sofa, tag = self.sofa.get(ID), _tag("uima.cas.View")
        view = next((view for view in self.root.iter(tag) if view.get("sofa") == sofa), None)
        if view is None:
            view = etree.SubElement(self.root, tag, sofa=sofa)
        view.set("members", " ".join([*view.get("members", "").split(), *self._added]))
        self._added = []
        return str(etree.tostring(self.root, encoding="utf-8", xml_declaration=True), "utf-8")
