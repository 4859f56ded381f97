"""What the app holds between requests."""

from dataclasses import dataclass

from flask import current_app

from verbspace.api.registry import Registry
from verbspace.api.server.admission import Admission
from verbspace.api.server.cache import ReplyCache
from verbspace.api.server.isolation import Isolation
from verbspace.api.server.metrics import Metrics
from verbspace.api.server.redis import OptionalRedis


@dataclass(frozen=True)
class State:
    registry: Registry
    cache: ReplyCache
    redis: OptionalRedis | None
    admission: Admission
    isolation: Isolation
    metrics: Metrics

    def start_worker(self) -> None:
        """Call it after the fork, before any thread."""
        self.registry.try_refresh()  # the disk may have changed since the master looked
        self.isolation.start()
        self.registry.watch()


def state() -> State:
    found: State = current_app.extensions["verbspace"]
    return found
