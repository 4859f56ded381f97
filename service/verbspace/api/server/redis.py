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
CONNECTIONS = 16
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
        self._available = True
        self._reconnecting = threading.Lock()
        # Callers wait here. The client's own pool would refuse them, as if Redis were down.
        self._connections = threading.Semaphore(CONNECTIONS)

    def answers(self) -> bool:
        return bool(self.attempt(lambda connection: connection.ping()))

    def attempt(self, action: Callable[[Any], T]) -> T | None:
        """None if Redis fails now or is known to be down."""
        try:
            with self._connections:
                return action(self._client) if self._available else None
        except (redis.RedisError, OSError) as error:
            if self._reconnecting.acquire(blocking=False):
                self._available = False
                log.warning("Redis does not answer (%s). Working without it.", type(error).__name__)
                threading.Thread(target=self._reconnect, name="redis", daemon=True).start()
            return None

    def _reconnect(self) -> None:
        """Off the request path, because even looking up a host's name can take seconds."""
        while not self._available:
            time.sleep(REST_SECONDS)
            try:
                self._available = bool(self._client.ping())
            except (redis.RedisError, OSError):
                continue
        log.info("Redis answers again.")
        self._reconnecting.release()
