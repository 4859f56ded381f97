"""How much each signal counts towards a role's features and fit."""

import tomllib
from collections.abc import Collection
from typing import Any

from verbspace.errors import BadFile
from verbspace.languages.base import Language
from verbspace.shipped import SHIPPED


def shipped_weights(language: Language, table: str, signals: Collection[str]) -> dict[str, Any]:
    """One table of the language's `blend.toml`, which must name exactly these signals."""
    path = SHIPPED / language.code / "blend.toml"
    weights: dict[str, Any] = tomllib.loads(path.read_text("utf-8")).get(table, {})
    faults = [f"lacks '{signal}'" for signal in signals if signal not in weights]
    faults += [f"has '{name}', which is no signal" for name in weights if name not in signals]
    if faults:
        raise BadFile(path, f"[{table}] {' and '.join(faults)}. Give each signal one weight.")
    return weights
