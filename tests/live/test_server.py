"""A real gunicorn."""

import http.client
import json
import resource
import shutil
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from prometheus_client.parser import text_string_to_metric_families

import tiny
from processes import eventually, serving
from verbspace.semantics.model import Model
from verbspace.store.home import Home

CAT = "/v1/pets/neighbours?word=cat&k=1"
OTHER_PETS = {"cat": (1, 0), "lynx": (1, 0.1), "car": (0, 1)}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """For the tests that leave a server as they found it."""
    folder = tmp_path_factory.mktemp("shared")
    Home(folder).publish("pets", Model(tiny.space_of(tiny.ENGLISH, "xx")), {})
    with serving(folder, folder, workers=1) as server:
        yield server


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


def test_a_killed_worker_is_replaced_and_metrics_add_up_across_workers(server):
    for _ in range(20):
        server.ask(CAT)
    server.replace_workers(2)
    for _ in range(10):
        assert server.ask(CAT).status == 200
    samples = (
        s
        for family in text_string_to_metric_families(server.ask("/metrics").text)
        for s in family.samples
    )
    assert [
        (s.name, s.value)
        for s in samples
        if "neighbours" in s.labels["route"]
        and s.labels.get("le", "+Inf") == "+Inf"
        and "sum" not in s.name
    ] == [
        (f"verbspace_{name}", 30)
        for name in ("requests_total", "request_seconds_bucket", "request_seconds_count")
    ]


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


def test_slow_and_idle_clients_starve_nobody(shared):
    server = shared
    with ExitStack() as stack:
        for start in (
            b"",
            b"GET /hea",
            b"POST /v1/pets/vector HTTP/1.1\r\nHost: x\r\nContent-Length: 9000000\r\n\r\n{",
        ) * 60:
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(start)
        assert [server.ask(CAT).status for _ in range(10)] == [200] * 10


def test_clients_that_never_close_hold_up_no_others_and_no_shutdown(server):
    """Waiting two seconds for each in turn, as gunicorn does, would outlast any patience here."""
    with ExitStack() as stack:
        for _ in range(100):
            lingering = socket.create_connection(("127.0.0.1", server.port), 20)
            stack.enter_context(lingering).sendall(b"GET /health HTTP/1.0\r\n\r\n")
        assert server.ask(CAT).status == 200
        server.process.terminate()
        assert server.process.wait(20) == 0


def test_raw_utf8_works_as_typed_and_logs_hold_none_of_it(shared):
    server = shared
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


@pytest.mark.parametrize(
    ("path", "size", "status"),
    [("/v1/nobody/vector", 8 << 20, 404), ("/v1/pets/vector", 33 << 20, 413)],
)
def test_an_early_refusal_is_read_and_spoils_no_later_request(shared, path, size, status):
    assert shared.ask(path, b" " * size).status == status
    with closing(shared.connect()) as connection:
        for body in (b" " * size, iter([b" " * size])):  # the second goes in chunks
            connection.request("POST", path, body)
            first_socket, refused = connection.sock, connection.getresponse()
            assert json.load(refused)["status"] == status
            connection.request("GET", CAT)
            assert tiny.words(json.load(connection.getresponse())) == ["kitten"]
            assert connection.sock is first_socket


@pytest.mark.parametrize(
    "rest",
    [
        b"Transfer-Encoding: chunked\r\n\r\nzz\r\n{}\r\n0\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n2\r\n{}junk0\r\n\r\n",
        b"".join(b"X-%d: %b\r\n" % (number, b"x" * 8000) for number in range(7)) + b"\r\n",
    ],
    ids=["chunk size", "chunk end", "headers"],
)
def test_broken_http_is_the_clients_fault_and_ends_the_connection(shared, rest):
    with socket.create_connection(("127.0.0.1", shared.port), 20) as connection:
        connection.sendall(b"POST /v1/pets/vector HTTP/1.1\r\nHost: x\r\n" + rest)
        response = http.client.HTTPResponse(connection)
        response.begin()
        assert (json.load(response)["status"], response.headers["Connection"]) == (400, "close")


def test_a_body_that_stops_short_is_not_answered(shared):
    with closing(shared.connect()) as connection:
        connection.request("POST", "/v1/pets/vector", '{"words": []}', {"Content-Length": "99"})
        connection.sock.shutdown(socket.SHUT_WR)
        assert connection.getresponse().status == 400


def test_more_connections_than_files_wait_their_turn(bare_home, tmp_path):
    with serving(bare_home.root, tmp_path, workers=1, shell="ulimit -n 256") as server:
        (worker,) = server.workers(1)
        # The second limit is below what the worker planned for.
        for limit, count in ((256, 300), (60, 80)):
            worker.rlimit(resource.RLIMIT_NOFILE, (limit, limit))
            connections, kept = [server.connect() for _ in range(count)], []
            for connection in connections:
                connection.connect()
            for connection in connections:
                connection.request("GET", CAT)
                reply = connection.getresponse()
                assert tiny.words(json.load(reply)) == ["kitten"]
                kept.append(reply.headers["Connection"])
                if limit < 256:  # otherwise they stay open, so that the worker is sure to fill up
                    connection.close()
            for connection in connections:
                connection.close()
            assert limit < 256 or "close" in kept  # a full worker makes room for those who wait
        assert server.workers(1) == [worker]


def test_a_full_log_a_cleaned_temporary_folder_and_kubernetes_stop_nothing(bare_home, tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    slips = f"export TMPDIR={temporary} VERBSPACE_PORT=tcp://127.0.0.1:80; exec >/dev/full 2>&1"
    with serving(bare_home.root, tmp_path, workers=1, shell=slips) as server:
        assert server.ask(CAT).status == 200
        for path in temporary.iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        server.replace_workers(1)
        assert server.ask(CAT).status == 200
        assert server.ask("/v1/pets/vector", b'{"words": ["cat"]}'.ljust(1 << 20)).status == 200
        assert 'neighbours",status="200"} 2.0' in server.ask("/metrics").text


def test_workers_share_one_rate_limit_and_wrong_keys_count(bare_home, tmp_path):
    options = {"api_keys": "my secret pass phrase, a/b=c", "rate_limit": "5/day"}
    with serving(bare_home.root, tmp_path, **options) as server:

        def statuses(path, key, count):
            headers = {"Authorization": f"Bearer {key}"}
            return [server.ask(path, headers=headers).status for _ in range(count)]

        assert statuses("/metrics", "my", 6) == [401] * 5 + [429]
        assert statuses("/metrics", "a/b=c", 6) == [200] * 6
        assert statuses(CAT, "my secret pass phrase", 3) == [200] * 3
        server.replace_workers(2)
        assert statuses(CAT, "my secret pass phrase", 9) == [200] * 2 + [429] * 7
