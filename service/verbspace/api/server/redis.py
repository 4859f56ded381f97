"""Redis, treated as a help that may vanish: no call waits long, and none raises."""

import logging
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from verbspace.errors import VerbspaceError

T = TypeVar("T")
TIMEOUT_SECONDS = 0.1
REST_SECONDS = 2.0
log = logging.getLogger("verbspace")


class OptionalRedis:
    def __init__(self, url: str) -> None:
        try:
            self._client = redis.Redis.from_url(
                url,
                socket_timeout=TIMEOUT_SECONDS,
                socket_connect_timeout=TIMEOUT_SECONDS,
                retry=Retry(NoBackoff(), 0),
            )
        except ValueError as error:
            raise VerbspaceError(
                "VERBSPACE_REDIS_URL is not of the form redis://host:6379/0."
            ) from error
        self.available = True
        self._reconnecting = threading.Lock()

    def attempt(self, action: Callable[[Any], T]) -> T | None:
        """None if Redis fails now or is known to be down."""
        if not self.available:
            return None
        try:
            return action(self._client)
        except (redis.RedisError, OSError) as error:
            if self._reconnecting.acquire(blocking=False):
                self.available = False
                log.warning("Redis does not answer (%s). Working without it.", type(error).__name__)
                threading.Thread(target=self._reconnect, name="redis", daemon=True).start()
            return None

    def _reconnect(self) -> None:
        """Off the request path, because even looking up a host's name can take seconds."""
        while not self.available:
            time.sleep(REST_SECONDS)
            try:
                self.available = bool(self._client.ping())
            except (redis.RedisError, OSError):
                continue
        log.info("Redis answers again.")
        self._reconnecting.release()
