"""A request's query string and body as plain values."""

import codecs
from collections.abc import Container, Iterator
from urllib.parse import parse_qsl

import orjson
from flask import Request
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge

from verbspace.api.limits import MAX_BODY_BYTES, MAX_JSON_VALUES
from verbspace.errors import BadInput
from verbspace.semantics.space.search import Answer

CHUNK_BYTES = 64 << 10
BROKEN_BODY = "The body stopped short, or its chunks are not valid HTTP. Send it again."


def body_chunks(http: Request) -> Iterator[bytes]:
    declared, received = http.content_length, 0
    while max(declared or 0, received) <= MAX_BODY_BYTES:
        if received == declared:
            return
        try:
            chunk = http.input_stream.read(CHUNK_BYTES)
        except Exception as error:  # each server has errors of its own
            raise BadRequest(BROKEN_BODY) from error
        if not chunk:
            if declared:
                raise BadRequest(BROKEN_BODY)
            return
        received += len(chunk)
        yield chunk
    raise RequestEntityTooLarge(
        f"A body may have {MAX_BODY_BYTES >> 20} MB at most. Split the request."
    )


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
