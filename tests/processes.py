"""Real programs for the tests to talk to, all on loopback."""

import http.client
import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
import pytest

VERBSPACE = [sys.executable, "-m", "verbspace"]


def program(name, package=None):
    path = shutil.which(name)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{name} is not on PATH. Install it: apt-get install {package or name}")
    return path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, seconds=30):
    deadline = time.monotonic() + seconds
    while True:
        try:
            if found := check():
                return found
        except OSError:
            pass
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)


def environment(home, **settings):
    own = {f"VERBSPACE_{name.upper()}": str(value) for name, value in settings.items()}
    others = {k: v for k, v in os.environ.items() if k == "VERBSPACE_CACHE" or "VERBSPACE" not in k}
    return others | {"VERBSPACE_HOME": str(home)} | own


def command(home, *arguments, **options):
    line = [*VERBSPACE, *map(str, arguments)]
    return subprocess.run(
        line,
        env=environment(home),
        capture_output=True,
        text=True,
        stdin=subprocess.DEVNULL,
        **options,
    )


@contextmanager
def running(line, **options):
    process = subprocess.Popen(list(map(str, line)), **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


@dataclass
class Reply:
    status: int
    headers: object
    text: str

    @property
    def json(self):
        return json.loads(self.text)


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    log: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def workers(self, count):
        master = psutil.Process(self.process.pid)
        return eventually(lambda: len(found := master.children()) == count and found)

    def replace_workers(self, count):
        killed = self.workers(count)
        for worker in killed:
            worker.kill()
        eventually(lambda: not set(self.workers(count)) & set(killed))

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)

    def logged(self):
        """The lines for requests."""
        lines = self.log.read_text().split("\n")[:-1]
        return [json.loads(line) for line in lines if '"status":' in line]

    def ask(self, path, body=None, headers=None):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, data, headers or {})
        try:
            response = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                request, timeout=60
            )
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return Reply(response.status, response.headers, response.read().decode())


@contextmanager
def serving(home, folder, workers=2, patience=60, shell="", until="/ready", **settings):
    """`shell` runs first in the server's own process, to set its limits or its environment."""
    port = free_port()
    log = folder / f"server-{port}.log"
    line = [*VERBSPACE, "serve", "--port", port, "--workers", workers]
    line = ["sh", "-c", f'{shell}\nexec "$@"', "sh", *line]
    with (
        log.open("w") as output,
        running(line, env=environment(home, **settings), stdout=output, stderr=output) as process,
    ):
        server = Server(process, port, log)
        eventually(lambda: process.poll() is not None or server.ask(until).status == 200, patience)
        assert process.poll() is None, log.read_text()
        yield server
