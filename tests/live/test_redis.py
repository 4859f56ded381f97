"""Two replicas and a real redis-server."""

import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import redis

import tiny
from processes import eventually, free_port, program, running, serving
from verbspace.api.server import redis as optional
from verbspace.semantics.model import Model

EXAMPLES = [["cat", "cats"], ["dog", "dogs"], ["car", "cars"]]


def redis_server(port):
    line = [program("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""]
    return running(line, stdout=subprocess.DEVNULL)


def answers(port):
    try:
        return redis.Redis("127.0.0.1", port).ping()
    except redis.ConnectionError:
        return False


def analogy(server, k):
    reply = server.ask("/v1/pets/analogy", {"examples": EXAMPLES, "words": ["king"], "k": k})
    assert tiny.words(reply.json["items"][0])[0] == "kings"
    return reply.headers["X-Cache"]


def test_replicas_share_the_cache_and_outlive_redis(bare_home, tmp_path):
    port, fresh = free_port(), count(1)
    options = {"workers": 1, "redis_url": f"redis://127.0.0.1:{port}/0"}

    def shared():
        k = next(fresh)
        return (analogy(one, k), analogy(two, k)) == ("miss", "hit")

    with (
        serving(bare_home.root, tmp_path, **options) as one,
        serving(bare_home.root, tmp_path, **options) as two,
    ):
        assert one.ask("/ready").json["redis"] == two.ask("/ready").json["redis"] == "down"
        with redis_server(port) as process:
            eventually(lambda: all(s.ask("/ready").json["redis"] == "up" for s in (one, two)))
            assert shared()
            release = bare_home.publish("pets", Model(tiny.space_of(tiny.ENGLISH, "xx")), {}).id
            eventually(lambda: one.ask("/ready").json["releases"] == {"pets": release})
            assert analogy(one, 1) == "miss"

            process.send_signal(signal.SIGSTOP)
            assert not shared()
            assert one.ask("/ready").json["redis"] == "down"
            process.kill()
        assert not shared()
        with redis_server(port):
            eventually(lambda: all(s.ask("/ready").json["redis"] == "up" for s in (one, two)))
            assert shared()


def test_a_crowd_of_callers_does_not_mark_redis_as_down(monkeypatch):
    monkeypatch.setattr(optional, "TIMEOUT_SECONDS", 30)
    port, crowd = free_port(), threading.Barrier(150)
    store = optional.OptionalRedis(f"redis://127.0.0.1:{port}/0")

    def call(_):
        crowd.wait()
        return store.attempt(lambda connection: connection.ping())

    with redis_server(port), ThreadPoolExecutor(crowd.parties) as pool:
        eventually(lambda: answers(port))
        redis.Redis("127.0.0.1", port).client_pause(1000)  # so that all of them call at once
        assert all(pool.map(call, range(crowd.parties)))


def test_replicas_share_a_rate_limit(bare_home, tmp_path):
    port = free_port()
    options = {"workers": 1, "redis_url": f"redis://127.0.0.1:{port}/0", "rate_limit": "10/day"}
    with (
        redis_server(port),
        serving(bare_home.root, tmp_path, **options) as one,
        serving(bare_home.root, tmp_path, **options) as two,
    ):
        store = redis.Redis("127.0.0.1", port)
        assert [one.ask("/v1/models").status for _ in range(11)] == [200] * 10 + [429]
        eventually(lambda: store.mget(store.keys("verbspace:rate:*") or ["none"]) == [b"10"])
        passed = count()
        refused = eventually(
            lambda: next(passed) >= 0 and (reply := two.ask("/v1/models")).status == 429 and reply
        )
        assert next(passed) <= 4
        assert int(refused.headers["Retry-After"]) > 0
