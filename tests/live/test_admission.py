"""Costly requests against a real server with one worker."""

import csv
import io
import json
import re
import resource
from contextlib import ExitStack, closing
from pathlib import Path

import orjson
import psutil
import pytest

from processes import eventually, serving
from verbspace.api.server.spool import MAX_FILES
from verbspace.api.tools.inception import EXAMPLE_REQUEST
from verbspace.semantics.model import Model
from verbspace.store.home import Home

WORDS = [f"w{row % 6000}" for row in range(10_000)]
SLOW = {"examples": [["w1", "w2"], ["w3", "w4"], ["w5", "w6"]], "words": WORDS[:5000]}
CSV = {"Accept": "text/csv"}


@pytest.fixture(scope="module")
def server(home, large, tmp_path_factory):
    own = Home(tmp_path_factory.mktemp("admission"))
    own.publish("large", Model(large), {})
    for name in ("en", "ru"):
        own.folder(name).symlink_to(home.folder(name))
    with serving(own.root, own.root, workers=1) as server:
        yield server


@pytest.fixture
def worker(server):
    """It must outlive the test, and at no time grow by 150 MB."""
    (worker,) = server.workers(1)
    files = Path(f"/proc/{worker.pid}")

    def peak():
        return int(re.search(r"VmHWM:\s*(\d+)", (files / "status").read_text())[1]) >> 10

    (files / "clear_refs").write_text("5")  # forgets the peak so far
    before = peak()
    yield worker
    assert peak() - before < 150


def padded(body):
    """Large by its size alone."""
    return json.dumps(body).encode().ljust(1 << 20)


def isolated(worker):
    """The processes that are at work on a large request."""
    return [process for launcher in worker.children() for process in launcher.children()]


def nameless_files(worker):
    """Their sizes."""
    files = map(Path.stat, Path(f"/proc/{worker.pid}/fd").iterdir())
    return [file.st_size for file in files if not file.st_nlink]


def sent(server, stack, path, body):
    connection = stack.enter_context(closing(server.connect()))
    connection.request("POST", path, json.dumps(body))
    return connection


def held_at_work(server, stack, worker):
    """The connection and the process of a large request that lasts as long as a test needs."""
    eventually(lambda: not isolated(worker))
    connection = sent(server, stack, "/v1/large/analogy", SLOW)
    (running,) = eventually(lambda: isolated(worker))
    running.suspend()
    return connection, running


def test_beside_a_large_request_small_ones_go_on_and_large_ones_queue_or_leave(server, worker):
    with ExitStack() as stack:
        _, running = held_at_work(server, stack, worker)
        assert server.ask("/v1/large/neighbours?word=w1").status == 200
        assert server.ask("/v1/large/neighbours", {"words": WORDS[:2000]}).status == 200
        assert server.ask("/v1/en/annotate", {"layer": "roles", "text": "He ran."}).status == 200

        for _ in range(70):  # 64 fit, with the one at work
            sent(server, stack, "/v1/large/analogy", SLOW)
        eventually(lambda: sum(line["status"] == 503 for line in server.logged()) == 7)
        refused = server.ask("/v1/large/analogy", SLOW)
        assert (refused.json["status"], "Retry-After" in refused.headers) == (503, True)
    eventually(lambda: sum(line["status"] == 499 for line in server.logged()) == 64)
    eventually(lambda: not running.is_running() and not isolated(worker))
    assert server.ask("/v1/large/vector", padded({"words": ["w1"]})).status == 200


def test_uploads_take_no_memory_and_only_so_many_wait(server, worker):
    with ExitStack() as stack:
        for _ in range(MAX_FILES):
            upload = stack.enter_context(closing(server.connect()))
            upload.request(
                "POST", "/v1/large/vector", b" " * (3 << 20), {"Content-Length": 9 << 20}
            )
        eventually(lambda: sum(size > 2 << 20 for size in nameless_files(worker)) == MAX_FILES)
        assert server.ask("/v1/large/vector", b"{}".ljust(99_000)).status == 503
        assert server.ask("/v1/large/vector", {"words": ["w1"]}).status == 200
    eventually(lambda: server.ask("/v1/large/vector", padded({"words": ["w1"]})).status == 200)


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("neighbours", {"words": ["w1", "ω"]}, 200),
        ("neighbours", {"words": ["w1"], "k": 0}, 422),
        ("neighbours", {"words": ["w1", 0]}, 422),
        ("nearest", {"positive": ["w1"], "negative": ["w1"]}, 422),
        ("nearest", {"positive": ["w1x"]}, 404),
        ("classify/aspect", {"words": ["w1"]}, 404),
    ],
)
def test_a_large_request_gets_the_reply_that_a_small_one_would(server, path, body, status):
    small, large = (server.ask(f"/v1/large/{path}", one) for one in (body, padded(body)))
    assert (large.status, large.text) == (small.status, small.text) == (status, small.text)


def test_slices_join_up_and_a_late_column_reaches_every_row(server, worker):
    body = {"words": [*WORDS[:60], "ω"], "k": 1000}
    items = server.ask("/v1/large/neighbours", body).json["items"]
    assert [item["word"] for item in items] == body["words"]
    assert items[59] == server.ask("/v1/large/neighbours?word=w59&k=1000").json
    table = server.ask("/v1/large/neighbours", body, CSV).text
    header, *rows = csv.reader(io.StringIO(table))
    assert (header[0], header[-1], rows[-1][0]) == ("\ufeffquery", "error", "ω")
    assert list(map(len, rows)) == [len(header)] * 60_001


def test_a_text_of_brackets_is_parsed_in_parts(server, worker):
    text = "(" * 12_000 + " . The officer arrested the thief."
    spans = server.ask("/v1/en/annotate", {"layer": "roles", "text": text}).json["spans"]
    assert "arrested" in [text[span["start"] : span["end"]] for span in spans]


def test_an_xmi_of_nearly_the_largest_body_comes_back_whole(server, worker):
    token = '<t:Token xmlns:t="http:///t.ecore" xmi:id="{0}" sofa="1" begin="0" end="2" v="он"/>'
    tokens = "".join(map(token.format, range(10, 320_000)))
    xmi = EXAMPLE_REQUEST["document"]["xmi"].replace("<cas:View", f"{tokens}<cas:View")
    body = orjson.dumps(EXAMPLE_REQUEST | {"document": {"xmi": xmi}})
    assert len(body) > 30 << 20
    document = server.ask("/v1/ru/tools/inception/aspect/predict", body).json["document"]
    assert document.count(tokens) == document.count('value="imperfective"') == 1


def test_a_request_that_outgrows_its_memory_is_stopped(server, worker):
    xmi = EXAMPLE_REQUEST["document"]["xmi"].replace("<cas:View", "<a>" * 10_000_000 + "<cas:View")
    body = EXAMPLE_REQUEST | {"document": {"xmi": xmi}}
    refused = server.ask("/v1/ru/tools/inception/aspect/predict", body)
    assert (refused.status, "memory" in refused.json["detail"]) == (413, True)


def test_each_limit_holds(server, worker):
    for count, k, beyond in [
        (1, 1000, (1, 1001)),
        (10_000, 10, (10_001, 10)),
        (1000, 1000, (1001, 1000)),
    ]:
        within, refused = (
            server.ask("/v1/large/neighbours", {"words": (2 * WORDS)[:count], "k": k})
            for count, k in ((count, k), beyond)
        )
        assert (within.text.count('"score"'), refused.status) == (count * k, 422)
    within, refused = (
        server.ask("/v1/ru/annotate", {"layer": "aspect", "text": "Он читал. " * 20_000 + more})
        for more in ("", ".")
    )
    assert (len(within.json["spans"]), refused.status) == (20_000, 422)
    assert server.ask("/v1/large/vector", b'{"words": ["w1"]}'.ljust(32 << 20)).status == 200
    many_values = b'{"words": [' + b"[]," * 10_000_000 + b"[]]}"
    assert server.ask("/v1/large/vector", many_values).status == 413


def test_a_full_temporary_folder_refuses_only_what_needs_it(server, worker):
    usual = worker.rlimit(resource.RLIMIT_FSIZE)
    for process in (worker, *worker.children()):
        process.rlimit(resource.RLIMIT_FSIZE, (200_000, usual[1]))
    try:
        assert server.ask("/v1/large/vector", padded({"words": ["w1"]})).status == 503
        assert server.ask("/v1/large/vector", {"words": WORDS[:1000]}).status == 503
        assert server.ask("/v1/large/neighbours", {"words": WORDS[:500], "k": 1000}).status == 503
        assert server.ask("/v1/large/vector", {"words": ["w1"]}).status == 200
    finally:
        for process in (worker, *worker.children()):
            process.rlimit(resource.RLIMIT_FSIZE, usual)


def test_the_service_outlives_the_death_of_each_process(server):
    (worker,), body = server.workers(1), padded({"words": ["w1"]})
    with ExitStack() as stack:
        waiting, running = held_at_work(server, stack, worker)
        running.kill()
        assert waiting.getresponse().status == 503
    assert server.ask("/v1/large/vector", body).status == 200
    worker.children()[0].kill()
    eventually(lambda: server.ask("/v1/large/vector", body).status == 200)
    (launcher,) = server.workers(1)[0].children()
    server.replace_workers(1)
    eventually(lambda: has_ended(launcher))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
