"""Makes a marshmallow schema of a dataclass whose settings are annotated with their fields."""

from collections.abc import Callable
from copy import copy
from dataclasses import MISSING
from dataclasses import fields as attributes
from pathlib import Path
from typing import Any, get_type_hints

from marshmallow import Schema, fields, post_load, validate


class PathField(fields.String):
    def _deserialize(self, *arguments: Any, **options: Any) -> Any:
        return Path(super()._deserialize(*arguments, **options))


class PathsField(fields.List[Any]):
    """One path, or a list of them."""

    def __init__(self) -> None:
        super().__init__(PathField(), validate=validate.Length(min=1))

    def _deserialize(self, value: Any, *arguments: Any, **options: Any) -> Any:
        return super()._deserialize(as_list(value), *arguments, **options)


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def integer(least: int, most: int | None = None) -> fields.Integer:
    return fields.Integer(strict=True, validate=validate.Range(least, most))


def matching(pattern: Any, error: str | None = None) -> fields.String:
    return fields.String(validate=validate.Regexp(pattern, error=error))


def section(kind: type) -> fields.Nested:
    """Loads as an instance of `kind`. A setting with no default is required."""
    hints, declared = get_type_hints(kind, include_extras=True), {}
    for attribute in attributes(kind):
        for field in map(copy, getattr(hints[attribute.name], "__metadata__", ())):
            field.required = attribute.default is MISSING and attribute.default_factory is MISSING
            declared[attribute.name] = field

    class Section(Schema.from_dict(declared)):  # type: ignore[misc]
        @post_load
        def make(self, data: dict[str, Any], **_: Any) -> Any:
            return kind(**data)

    return fields.Nested(Section)


def map_paths(field: Any, written: Any, change: Callable[[Path], object]) -> Any:
    """What is written for a field, with each path in it changed. Anything invalid is kept."""
    match field, written:
        case PathField() | PathsField(), str():
            return str(change(Path(written)))
        case PathsField(), list():
            return [map_paths(field, item, change) for item in written]
        case fields.Nested(), dict():
            declared = field.schema.fields
            return {
                key: map_paths(declared.get(key), item, change) for key, item in written.items()
            }
        case fields.Dict(), dict():
            return {
                key: map_paths(field.value_field, item, change) for key, item in written.items()
            }
    return written
