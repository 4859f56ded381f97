"""A real gunicorn."""

import http.client
import json
import resource
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

import tiny
from processes import eventually, serving
from verbspace.semantics.model import Model

CAT = "/v1/pets/neighbours?word=cat&k=1"
OTHER_PETS = {"cat": (1, 0), "lynx": (1, 0.1), "car": (0, 1)}


@pytest.fixture
def server(bare_home, tmp_path):
    with serving(bare_home.root, tmp_path) as server:
        yield server


def raw(server, request):
    with socket.create_connection(("127.0.0.1", server.port), 20) as connection:
        connection.sendall(request)
        response = http.client.HTTPResponse(connection)
        response.begin()
        return response.status, json.loads(response.read())


def workers(server):
    return eventually(
        lambda: len(found := psutil.Process(server.process.pid).children()) == 2 and found
    )


def test_new_releases_and_rollbacks_are_picked_up_under_load(server, bare_home):
    answers = {bare_home.current("pets"): ["kitten"]}
    replies, done = [], threading.Event()

    def load():
        while not done.is_set():
            replies.append(server.ask(CAT))

    def all_serve(release):
        return len(replies) > 50 and {r.headers["X-Verbspace-Release"] for r in replies[-50:]} == {
            release
        }

    with ThreadPoolExecutor(3) as pool:
        loads = [pool.submit(load) for _ in range(3)]
        try:
            new = bare_home.publish("pets", Model(tiny.space_of(OTHER_PETS, "xx")), {}).id
            answers[new] = ["lynx"]
            eventually(lambda: all_serve(new))
            old = bare_home.roll_back("pets").id
            eventually(lambda: all_serve(old))
        finally:
            done.set()
    assert [load.result() for load in loads] == [None] * 3
    assert all(tiny.words(r.json) == answers[r.headers["X-Verbspace-Release"]] for r in replies)


def test_a_damaged_release_is_refused_while_the_old_one_serves(server, bare_home, tmp_path):
    folder = bare_home.folder("pets")
    (folder / "29990101").mkdir()
    (folder / "draft").write_text("29990101")
    (folder / "draft").replace(folder / "current")
    eventually(lambda: server.ask("/ready").json["refused"] == {"pets": "29990101"})
    assert tiny.words(server.ask(CAT).json) == ["kitten"]
    assert "pets/29990101 is damaged" in server.log.read_text()
    with serving(bare_home.root, tmp_path) as restarted:
        assert tiny.words(restarted.ask(CAT).json) == ["kitten"]


def test_a_killed_worker_is_replaced_and_metrics_add_up_across_workers(server):
    for _ in range(20):
        server.ask(CAT)
    killed = workers(server)
    for worker in killed:
        worker.kill()
    eventually(lambda: not set(workers(server)) & set(killed))
    for _ in range(10):
        assert server.ask(CAT).status == 200
    samples = (
        s
        for family in text_string_to_metric_families(server.ask("/metrics").text)
        for s in family.samples
    )
    assert [
        s.value
        for s in samples
        if s.name == "verbspace_requests_total" and "neighbours" in s.labels["route"]
    ] == [30]


def test_sigterm_lets_a_request_finish(server):
    body = b'{"words": ["cat"]}'
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=20)
    connection.putrequest("POST", "/v1/pets/neighbours")
    connection.putheader("Content-Length", str(len(body)))
    connection.putheader("Expect", "100-continue")
    connection.endheaders()
    assert connection.sock.recv(100).startswith(b"HTTP/1.1 100")
    server.process.send_signal(signal.SIGTERM)
    eventually(lambda: "Handling signal: term" in server.log.read_text())
    connection.send(body)
    assert connection.getresponse().status == 200
    connection.close()
    assert server.process.wait(30) == 0


def test_slow_and_idle_clients_starve_nobody(server):
    with ExitStack() as stack:
        for start in (
            b"",
            b"GET /hea",
            b"POST /v1/pets/vector HTTP/1.1\r\nHost: x\r\nContent-Length: 9000000\r\n\r\n{",
        ) * 60:
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(start)
        assert [server.ask(CAT).status for _ in range(10)] == [200] * 10


def test_a_client_that_never_closes_holds_up_no_shutdown(server):
    with socket.create_connection(("127.0.0.1", server.port)) as lingering:
        lingering.sendall(b"GET /health HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
        assert lingering.recv(100).startswith(b"HTTP/1.1 200")
        server.process.terminate()
        assert server.process.wait(20) == 0


def test_raw_utf8_works_as_typed_and_logs_hold_none_of_it(server):
    status, body = raw(
        server, "GET /v1/pets/neighbours?word=Рух HTTP/1.1\r\nHost: x\r\n\r\n".encode()
    )
    assert (status, body["word"]) == (404, "Рух")
    status, body = raw(
        server, b"GET /v1/pets/neighbours?word=private words HTTP/1.1\r\nHost: x\r\n\r\n"
    )
    assert (status, body["status"]) == (400, 400)
    request_id = server.ask(CAT).headers["X-Request-ID"]
    log = server.log.read_text()
    assert request_id in [
        json.loads(line).get("request_id") for line in log.splitlines() if line[0] == "{"
    ]
    assert "private" not in log and "Рух" not in log


def test_each_limit_holds_under_a_memory_cap(home, bare_home, large, tmp_path):
    bare_home.folder("ru").symlink_to(home.folder("ru"))
    bare_home.publish("large", Model(large), {})
    words, text = list(large.vocabulary.words), "Он читал. " * 20_000
    with serving(bare_home.root, tmp_path, workers=1) as server:
        (worker,) = eventually(psutil.Process(server.process.pid).children)
        cap = worker.memory_info().data + (1 << 30)
        worker.rlimit(resource.RLIMIT_DATA, (cap, cap))
        for count, k, beyond in [
            (1, 1000, (1, 1001)),
            (10_000, 10, (10_001, 10)),
            (1000, 1000, (1001, 1000)),
        ]:
            within, refused = (
                server.ask("/v1/large/neighbours", {"words": (2 * words)[:count], "k": k})
                for count, k in ((count, k), beyond)
            )
            assert (within.text.count('"score"'), refused.status) == (count * k, 422)
        within, refused = (
            server.ask("/v1/ru/annotate", {"layer": "aspect", "text": text + more})
            for more in ("", ".")
        )
        assert (len(within.json["spans"]), refused.status) == (20_000, 422)
        assert server.ask("/v1/pets/vector", b'{"words": ["cat"]}'.ljust(32 << 20)).status == 200
        assert (
            server.ask("/v1/pets/vector", b'{"words": [' + b"[]," * 10_000_000 + b"[]]}").status
            == 413
        )
        too_long = (
            f"POST /v1/pets/vector HTTP/1.1\r\nHost: x\r\nContent-Length: {(32 << 20) + 1}\r\n\r\n"
        )
        assert raw(server, too_long.encode())[0] == 413
        assert worker.is_running()
