"""A request's query string and body as plain values."""

import codecs
from collections.abc import Container
from urllib.parse import parse_qsl

import orjson
from flask import Request
from werkzeug.exceptions import RequestEntityTooLarge

from verbspace.api.limits import MAX_JSON_VALUES
from verbspace.errors import BadInput
from verbspace.semantics.space.search import Answer


def decoded(raw: bytes, part: str = "body") -> str:
    try:
        return raw.decode()
    except UnicodeDecodeError:
        raise BadInput(part, "Is not UTF-8. Encode it as UTF-8.") from None


def query_arguments(http: Request, repeatable: Container[str]) -> Answer:
    try:
        given = parse_qsl(
            decoded(http.query_string, "query"), keep_blank_values=True, errors="strict"
        )
    except UnicodeDecodeError:
        raise BadInput("query", "Has a percent-escape that is not UTF-8.") from None
    arguments: Answer = {}
    for name, value in given:
        if name in arguments and name not in repeatable:
            raise BadInput(name, "Is given twice. To ask about several words, use POST.")
        arguments[name] = f"{arguments[name]},{value}" if name in arguments else value
    return arguments


def json_arguments(body: bytes) -> Answer:
    # Parsed, a body of tiny values would take thirty times its size.
    if len(body) > MAX_JSON_VALUES and sum(map(body.count, (b",", b"[", b"{"))) > MAX_JSON_VALUES:
        raise RequestEntityTooLarge(
            f"A body may hold {MAX_JSON_VALUES:,} values at most. Split the request."
        )
    try:
        given = orjson.loads(body.removeprefix(codecs.BOM_UTF8) or b"{}")
    except orjson.JSONDecodeError as error:
        raise BadInput("body", f"Is not JSON in UTF-8: {error}.") from None
    if not isinstance(given, dict):
        raise BadInput("body", "Must be a JSON object.")
    return given
