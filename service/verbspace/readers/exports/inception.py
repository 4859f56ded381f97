"""INCEpTION's UIMA CAS XMI. It is read without its type system, which may not come with it."""

from collections.abc import Iterator
from pathlib import PurePath
from typing import Any, BinaryIO

from lxml import etree

from verbspace.errors import BadFile
from verbspace.readers.exports.marks import Counting, Mark, MarkedText

ID = "{http://www.omg.org/XMI}id"
CAS = "{http:///uima/cas.ecore}"
PREDICTED = "inception_internal_predicted"
BEFORE_ANNOTATION = "INITIAL_CAS"
"""Stands where a user's name does, in the file of a document as it was imported."""
NOT_LAYERS = ("/segmentation/type.ecore", "/metadata/type.ecore", "/uima/", "/webanno/api/")
NOT_LABELS = (ID, "sofa", "begin", "end", PREDICTED)
NOT_LABEL_ENDINGS = ("_score", "_score_explanation", "_auto_accept", "_correction")


def marked_texts(path: PurePath, stream: BinaryIO) -> Iterator[MarkedText]:
    parser = etree.XMLParser(resolve_entities=False, huge_tree=True, remove_comments=True)
    try:
        root = etree.parse(stream, parser).getroot()
    except etree.XMLSyntaxError as error:
        raise BadFile(path, f"is not whole XML: {error.msg}. Export it again.") from error
    sofa = root.find(f"{CAS}Sofa[@sofaID='_InitialView']")
    if sofa is None:
        raise BadFile(path, "has no document text. Export it as UIMA CAS XMI.")
    arrays = {
        array.get(ID): [item.text for item in array] for array in root.iter(f"{CAS}StringArray")
    }
    annotations = (a for a in root if a.get("sofa") == sofa.get(ID) and _is_persons_span(a))
    marks = [mark for annotation in annotations for mark in _marks(annotation, arrays)]
    text = sofa.get("sofaString", "")
    found = Counting(utf16=True).place(text, marks)
    yield MarkedText(str(path), text, found, len(marks) - len(found))


def _is_persons_span(annotation: Any) -> bool:
    is_span = annotation.get("end") is not None and annotation.get("Governor") is None
    is_layer = not any(package in annotation.tag for package in NOT_LAYERS)
    return is_span and is_layer and annotation.get(PREDICTED) != "true"


def _marks(annotation: Any, arrays: dict[str, list[str]]) -> Iterator[Mark]:
    """A feature with several values has them in child elements, or in an array that it names."""
    start, end = int(annotation.get("begin", 0)), int(annotation.get("end"))
    layer = etree.QName(annotation).localname
    for feature, value in (*annotation.items(), *((child.tag, child.text) for child in annotation)):
        if feature not in NOT_LABELS and not feature.endswith(NOT_LABEL_ENDINGS):
            labels = filter(None, arrays.get(value, [value]))
            yield from (Mark(start, end, label, f"{layer}.{feature}") for label in labels)
