"""brat's standoff files. An entity's type is a label, and so is the value of its attribute."""

import re
from pathlib import PurePath

from verbspace.errors import BadFile
from verbspace.readers.exports.marks import Mark, MarkedText, placed

ENTITY = re.compile(r"(T\S*)\t(\S+) (\d+) (?:\d+;\d+ )*(\d+)(?:\t(.*))?")
ATTRIBUTE = re.compile(r"[AM]\S*\t(\S+) (T\S*) (\S+)")
TYPES = "type"


def marked_text(path: PurePath, annotations: str, text: str) -> MarkedText:
    entities: dict[str, Mark] = {}
    attributes = []
    for number, line in enumerate(map(str.strip, annotations.split("\n")), 1):
        if entity := ENTITY.fullmatch(line):
            name, label, start, end, quote = entity.groups()
            has_gaps = ";" in line.split("\t")[1]
            entities[name] = Mark(int(start), int(end), label, TYPES, None if has_gaps else quote)
        elif line.startswith("T"):
            cause = "is not an id, a tab, a type and its offsets, as brat writes them. Mend it."
            raise BadFile(path, cause, number)
        elif attribute := ATTRIBUTE.fullmatch(line):
            attributes.append(attribute.groups())
    values = [
        entities[name]._replace(field=field, label=value)
        for field, name, value in attributes
        if name in entities
    ]
    return placed(str(path), text, [*entities.values(), *values], utf16=False)
