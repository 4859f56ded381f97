"""Replies that were costly to work out: in Redis while it answers, otherwise in this process."""

import threading

from cachetools import TTLCache

from verbspace.api.server.redis import OptionalRedis

MAX_REPLY_BYTES = 1 << 20
LOCAL_BYTES = 16 << 20


class ReplyCache:
    def __init__(self, redis: OptionalRedis | None, seconds: int) -> None:
        self._redis, self._seconds = redis, seconds
        self._local: TTLCache[str, bytes] = TTLCache(LOCAL_BYTES, seconds, getsizeof=len)
        self._lock = threading.Lock()

    def get(self, key: str) -> bytes | None:
        if not self._seconds:
            return None
        with self._lock:
            found = self._local.get(key)
        if found is None and self._redis is not None:
            found = self._redis.attempt(lambda connection: connection.get(key))
        return found

    def put(self, key: str, reply: bytes) -> None:
        if not self._seconds:
            return
        if self._redis is None or not self._redis.attempt(
            lambda connection: connection.set(key, reply, ex=self._seconds)
        ):
            with self._lock:
                self._local[key] = reply
