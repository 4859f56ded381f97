"""Fields and schemas that several routes share."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate
from rapidfuzz.process import extractOne

from verbspace.api.limits import (
    MAX_K,
    MAX_RESULTS,
    MAX_TEXT_CHARACTERS,
    MAX_WORD_CHARACTERS,
    MAX_WORDS,
)
from verbspace.languages.base import POS_TAGS


class Arguments(Schema):
    """Refuses a parameter that it does not know, and says which one was probably meant."""

    def read(self, given: dict[str, Any]) -> dict[str, Any]:
        if self.unknown == "raise":
            for name in given.keys() - self.fields.keys():
                guess = extractOne(name[:100], list(self.fields), score_cutoff=60)
                advice = (
                    f"Did you mean '{guess[0]}'?"
                    if guess
                    else f"Use: {', '.join(self.fields) or 'none'}."
                )
                raise ValidationError({name: [f"Unknown parameter. {advice}"]})
        loaded: dict[str, Any] = self.load(given)
        return loaded


def result_count(arguments: dict[str, Any]) -> int:
    count: int = len(arguments.get("words") or arguments.get("verbs") or [""]) * arguments.get(
        "k", 1
    )
    if count > MAX_RESULTS:
        message = f"Words times k is {count:,}, and a reply holds {MAX_RESULTS:,} results at most."
        raise ValidationError({"k": [message]})
    return count


class StrictInteger(fields.Integer):
    """Refuses 2.5, which marshmallow would round down."""

    def _validated(self, value: Any) -> int:
        if isinstance(value, float) and not value.is_integer():
            raise self.make_error("invalid")
        return super()._validated(value)


class Batch(fields.List[Any]):
    """A list whose length is checked before its items are."""

    def __init__(
        self, item: fields.Field[Any], least: int = 0, most: int = MAX_WORDS, **options: Any
    ):
        self._length = validate.Length(least, most) if least < most else validate.Length(equal=most)
        super().__init__(item, validate=self._length, **options)

    def _deserialize(self, value: Any, *arguments: Any, **options: Any) -> list[Any]:
        if not isinstance(value, list):
            raise self.make_error("invalid")
        self._length(value)
        if self._is_plainly_valid(value):
            return value
        return super()._deserialize(value, *arguments, **options)

    def _is_plainly_valid(self, value: list[Any]) -> bool:
        """Words and pairs of words pass in bulk. marshmallow goes item by item, to name a fault."""
        if isinstance(self.inner, Batch) and set(map(type, value)) == {list}:
            fitting = set(map(len, value)) == {self.inner._length.equal}
            return fitting and self.inner._is_plainly_valid(list(chain.from_iterable(value)))
        plain = isinstance(self.inner, fields.String) and set(map(type, value)) == {str}
        return plain and max(map(len, value)) <= MAX_WORD_CHARACTERS


def about(description: str) -> dict[str, Any]:
    return {"metadata": {"description": description}}


def word(description: str = "In any form or spelling.", required: bool = True) -> fields.String:
    return fields.String(
        required=required, validate=validate.Length(1, MAX_WORD_CHARACTERS), **about(description)
    )


def words(**options: Any) -> Batch:
    return Batch(fields.String(validate=validate.Length(max=MAX_WORD_CHARACTERS)), **options)


def pairs(**options: Any) -> Batch:
    return Batch(words(least=2, most=2), required=True, **options)


def k() -> StrictInteger:
    return StrictInteger(
        load_default=10, validate=validate.Range(1, MAX_K), **about("How many results.")
    )


def flag(description: str, default: bool = False) -> fields.Boolean:
    return fields.Boolean(load_default=default, **about(description))


def exact() -> fields.Boolean:
    return flag("Scan every word instead of using the index.")


def choice(options: Iterable[str], description: str, **presence: Any) -> fields.String:
    return fields.String(validate=validate.OneOf(list(options)), **presence, **about(description))


def pos(description: str) -> fields.String:
    return choice(sorted(POS_TAGS), description)


def confidence(default: float) -> fields.Float:
    return fields.Float(load_default=default, validate=validate.Range(0, 1))


def text(**options: Any) -> fields.String:
    return fields.String(validate=validate.Length(max=MAX_TEXT_CHARACTERS), **options)


def listed(schema: type[Schema]) -> fields.List[Any]:
    return fields.List(fields.Nested(schema), required=True)


class ResultSchema(Schema):
    word = fields.String(required=True)
    score = fields.Float(required=True)


class NeighbourSchema(ResultSchema):
    pos = fields.String(required=True)


class EntrySchema(Schema):
    word = fields.String(required=True, **about("As it was sent."))
    key = fields.String(required=True, **about("The entry that answered."))


class NeighboursSchema(EntrySchema):
    results = listed(NeighbourSchema)
