"""What the app holds between requests."""

from dataclasses import dataclass

from flask import current_app

from verbspace.api.registry import Registry
from verbspace.api.server.cache import ReplyCache
from verbspace.api.server.metrics import Metrics
from verbspace.api.server.redis import OptionalRedis


@dataclass(frozen=True)
class State:
    registry: Registry
    cache: ReplyCache
    redis: OptionalRedis | None
    metrics: Metrics


def state() -> State:
    found: State = current_app.extensions["verbspace"]
    return found
