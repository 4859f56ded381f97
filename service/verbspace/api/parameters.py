"""Fields and schemas that several routes share."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from typing import Any

import orjson
from marshmallow import Schema, ValidationError, fields, validate
from rapidfuzz.process import extractOne

from verbspace.api.limits import (
    MAX_COMPARISONS,
    MAX_K,
    MAX_RESULTS,
    MAX_TEXT_CHARACTERS,
    MAX_WORD_CHARACTERS,
    MAX_WORDS,
)
from verbspace.languages.base import POS_TAGS
from verbspace.semantics.space.vocabulary import ORIGINS
from verbspace.validation import flat_errors

QUOTED_CHARACTERS = 100


class Arguments(Schema):
    """Refuses a parameter that it does not know, and says which one was probably meant."""

    @cached_property
    def repeatable(self) -> set[str]:
        return {name for name, field in self.fields.items() if isinstance(field, Several)}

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
    queries = len(arguments.get("words") or arguments.get("verbs") or [""])
    if queries * len(arguments.get("candidates", ())) > MAX_COMPARISONS:
        message = f"Words times candidates may be {MAX_COMPARISONS:,} at most."
        raise ValidationError({"candidates": [message]})
    count: int = queries * arguments.get("k", 1)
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
        choices = any(isinstance(check, validate.OneOf) for check in self.inner.validators)
        plain = (
            isinstance(self.inner, fields.String) and not choices and set(map(type, value)) == {str}
        )
        return plain and max(map(len, value)) <= MAX_WORD_CHARACTERS


class Several(Batch):
    """A list, which a query string gives split by commas."""

    def _deserialize(self, value: Any, *arguments: Any, **options: Any) -> Any:
        if isinstance(value, str):
            value = [item.strip() for item in value.split(",")]
        try:
            return tuple(super()._deserialize(value, *arguments, **options))
        except ValidationError as error:  # under its own name: a query string has no positions
            raise ValidationError(next(iter(flat_errors(error.messages).values()))) from None


class Pair(Batch):
    def __init__(self) -> None:
        super().__init__(_listed_word(), least=2, most=2)

    def _deserialize(self, value: Any, *arguments: Any, **options: Any) -> list[Any]:
        try:
            return super()._deserialize(value, *arguments, **options)
        except ValidationError:
            quoted = orjson.dumps(value).decode()[:QUOTED_CHARACTERS]
            raise ValidationError(
                f"{quoted} is not two words of up to {MAX_WORD_CHARACTERS} characters."
                ' Write a pair as ["cat", "cats"].'
            ) from None


def about(description: str) -> dict[str, Any]:
    return {"metadata": {"description": description}}


def word(description: str = "In any form or spelling.", required: bool = True) -> fields.String:
    return fields.String(
        required=required, validate=validate.Length(1, MAX_WORD_CHARACTERS), **about(description)
    )


def _listed_word() -> fields.String:
    return fields.String(validate=validate.Length(max=MAX_WORD_CHARACTERS))


def words(**options: Any) -> Batch:
    return Batch(_listed_word(), **options)


def several_words(description: str, most: int = MAX_WORDS) -> Several:
    return Several(_listed_word(), 1, most, **about(description))


def several_pos(description: str) -> Several:
    tag = fields.String(validate=validate.OneOf(sorted(POS_TAGS)))
    return Several(tag, 1, len(POS_TAGS), **about(description))


def unfiltered() -> fields.Boolean:
    return flag("Show offensive words and misspellings too.")


def limit() -> StrictInteger:
    return StrictInteger(load_default=100, validate=validate.Range(1, MAX_WORDS))


def offset() -> StrictInteger:
    return StrictInteger(load_default=0, validate=validate.Range(0, 2**31 - 1))


def pairs(**options: Any) -> Batch:
    return Batch(Pair(), required=True, **options)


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


def frequency() -> fields.Float:
    zipf = "Zipf: the base-10 logarithm of its uses in a billion words. Null if unknown."
    return fields.Float(required=True, allow_none=True, **about(zipf))


class ResultSchema(Schema):
    word = fields.String(required=True)
    score = fields.Float(required=True)


class NeighbourSchema(ResultSchema):
    pos = fields.String(required=True)
    frequency = frequency()
    form = fields.String(**about("With `lemmas`, the form that was scored."))


class EntrySchema(Schema):
    word = fields.String(required=True, **about("As it was sent."))
    key = fields.String(required=True, **about("The entry that answered."))


class TermSchema(EntrySchema):
    origin = choice(
        ORIGINS, "Its vector: published, inferred from text, or composed.", required=True
    )
    frequency = frequency()
    parts = fields.List(fields.String(), **about("The words that its vector is composed of."))
    did_you_mean = fields.List(fields.String(), **about("If it is a known misspelling."))
    alternatives = fields.List(fields.String(), **about("Other words that are written so."))


class NeighboursSchema(TermSchema):
    results = listed(NeighbourSchema)
