"""The service's settings, from `VERBSPACE_*` variables."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self

from verbspace.errors import VerbspaceError
from verbspace.store.home import default_home

SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}


class Rate(NamedTuple):
    requests: int
    seconds: int


@dataclass(frozen=True)
class Settings:
    home: Path
    api_keys: tuple[str, ...] = field(default=(), repr=False)
    redis_url: str | None = field(default=None, repr=False)
    rate_limit: Rate | None = None
    cors_origins: tuple[str, ...] = ()
    trusted_proxies: int = 0
    cache_seconds: int = 3600

    @classmethod
    def from_environment(cls) -> Self:
        return cls(
            home=default_home(),
            api_keys=_keys(),
            redis_url=_setting("REDIS_URL") or None,
            rate_limit=_rate(),
            cors_origins=tuple(origin.rstrip("/") for origin in _list("CORS_ORIGINS")),
            trusted_proxies=_count("TRUSTED_PROXIES", cls.trusted_proxies),
            cache_seconds=_count("CACHE_SECONDS", cls.cache_seconds),
        )


def _setting(name: str) -> str:
    return os.environ.get(f"VERBSPACE_{name}", "").strip()


def _list(name: str) -> tuple[str, ...]:
    return tuple(_setting(name).replace(",", " ").split())


def _keys() -> tuple[str, ...]:
    """A blank value is more often a secret that failed to load than a wish for no keys."""
    keys = tuple(filter(None, map(str.strip, _setting("API_KEYS").split(","))))
    if "VERBSPACE_API_KEYS" in os.environ and not keys:
        raise VerbspaceError("VERBSPACE_API_KEYS is set and holds no key. Add one, or unset it.")
    if not all(map(str.isprintable, keys)):
        raise VerbspaceError(
            "VERBSPACE_API_KEYS has a key with a line break or another character that cannot be"
            " sent. Split keys by commas."
        )
    return keys


def _count(name: str, default: int) -> int:
    value = _setting(name) or str(default)
    if not value.isdecimal():
        raise VerbspaceError(f"VERBSPACE_{name} is '{value}'. Set it to a whole number.")
    return int(value)


def _rate() -> Rate | None:
    if not (value := _setting("RATE_LIMIT")):
        return None
    match = re.fullmatch(rf"([1-9]\d*)\s*(?:/|per)\s*({'|'.join(SECONDS)})", value.lower())
    if match is None:
        raise VerbspaceError(f"VERBSPACE_RATE_LIMIT is '{value}'. Write it as 600/minute.")
    return Rate(int(match[1]), SECONDS[match[2]])
