"""Fixed-window rate limits. Workers count together, and a thread adds up replicas in Redis."""

import hashlib
import math
import threading
import time
from collections import Counter
from typing import Any

from werkzeug.exceptions import TooManyRequests

from verbspace.api.server.redis import OptionalRedis
from verbspace.api.server.shared_counts import WindowCounts
from verbspace.api.settings import Rate

PAUSE_SECONDS = 0.002


class RateLimiter:
    def __init__(self, rate: Rate, redis: OptionalRedis | None) -> None:
        self._rate, self._redis = rate, redis
        self._used = WindowCounts()
        self._window = 0
        self._unsent: Counter[int] = Counter()
        self._lock = threading.Lock()
        self._has_unsent = threading.Event()
        self._sender: threading.Thread | None = None

    def count(self, name: str) -> None:
        window, elapsed = divmod(time.time(), self._rate.seconds)
        client = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8])
        if not self._used.add_one(client, int(window), self._rate.requests):
            raise TooManyRequests(
                f"The limit is {self._rate.requests} requests in {self._rate.seconds} s.",
                retry_after=math.ceil(self._rate.seconds - elapsed),
            )
        if self._redis is not None:
            self._tell_replicas(self._redis, client, int(window))

    def _tell_replicas(self, redis: OptionalRedis, client: int, window: int) -> None:
        with self._lock:
            if window > self._window:
                self._window, self._unsent = window, Counter()
            self._unsent[client] += 1
            if self._sender is None:  # started here, so that it is in the worker
                self._sender = threading.Thread(target=self._send, args=[redis], daemon=True)
                self._sender.start()
        self._has_unsent.set()

    def _send(self, redis: OptionalRedis) -> None:
        while self._has_unsent.wait():
            self._has_unsent.clear()
            redis.attempt(self._sync_counts)
            time.sleep(PAUSE_SECONDS)

    def _sync_counts(self, connection: Any) -> None:
        with self._lock:
            window, unsent, self._unsent = self._window, self._unsent, Counter()
        batch = connection.pipeline(transaction=False)
        for client, count in unsent.items():
            key = f"verbspace:rate:{window}:{client:x}"
            batch.incrby(key, count).expire(key, 2 * self._rate.seconds)
        for client, total in zip(unsent, batch.execute()[::2], strict=True):
            self._used.raise_to(client, window, total + self._unsent[client])
