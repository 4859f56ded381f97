"""marshmallow's nested errors as one message a field."""

from typing import Any

MAX_REPORTED = 10


def flat_errors(messages: Any, path: str = "") -> dict[str, str]:
    if not isinstance(messages, dict):
        return {path or "body": " ".join(map(str, messages))}
    flat: dict[str, str] = {}
    for key, nested in list(messages.items())[:MAX_REPORTED]:
        step = "" if key in ("_schema", "value") and (path or key == "_schema") else str(key)[:100]
        flat |= flat_errors(nested, f"{path}.{step}".strip("."))
    return flat
