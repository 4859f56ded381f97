"""Fixed-window rate limits. Requests count locally, and a thread adds up the counts in Redis."""

import hashlib
import math
import threading
import time
from collections import Counter
from typing import Any

from werkzeug.exceptions import TooManyRequests

from verbspace.api.server.redis import OptionalRedis
from verbspace.api.settings import Rate

PAUSE_SECONDS = 0.002


class RateLimiter:
    def __init__(self, rate: Rate, redis: OptionalRedis | None) -> None:
        self._rate, self._redis = rate, redis
        self._window = 0
        self._used: Counter[str] = Counter()
        self._unsent: Counter[str] = Counter()
        self._lock = threading.Lock()
        self._has_unsent = threading.Event()
        self._sender: threading.Thread | None = None

    def count(self, client: str) -> None:
        window, elapsed = divmod(time.time(), self._rate.seconds)
        with self._lock:
            if window > self._window:
                self._window, self._used, self._unsent = int(window), Counter(), Counter()
            if self._used[client] >= self._rate.requests:
                raise TooManyRequests(
                    f"The limit is {self._rate.requests} requests in {self._rate.seconds} s.",
                    retry_after=math.ceil(self._rate.seconds - elapsed),
                )
            self._used[client] += 1
            if self._redis is not None:
                self._unsent[client] += 1
                if self._sender is None:  # started here, so that it is in the worker
                    self._sender = threading.Thread(
                        target=self._send, args=[self._redis], daemon=True
                    )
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
            key = f"verbspace:rate:{window}:{hashlib.sha256(client.encode()).hexdigest()[:24]}"
            batch.incrby(key, count).expire(key, 2 * self._rate.seconds)
        totals = batch.execute()[::2]
        with self._lock:
            if window == self._window:
                for client, total in zip(unsent, totals, strict=True):
                    self._used[client] = max(self._used[client], total + self._unsent[client])
