"""Starts servers on loopback and loads them with wrk."""

import http.client
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import orjson
import psutil

VERBSPACE = [sys.executable, "-m", "verbspace"]
CONNECTIONS = 16
LUA = """
local calls, position = {}, 0
function init()
  for line in io.lines(%r) do
    local path, body = line:match("([^\\t]*)\\t(.*)")
    local method = body == "" and "GET" or "POST"
    calls[#calls + 1] = wrk.format(method, path, nil, body ~= "" and body or nil)
  end
end
function request()
  position = position %% #calls + 1
  return calls[position]
end
"""

Call = tuple[str, bytes]
"""A path, and a body if it is a POST."""


def get(path: str, **query: Any) -> Call:
    return f"/v1/{path}?{urlencode(query)}", b""


def post(path: str, **body: Any) -> Call:
    return f"/v1/{path}", orjson.dumps(body)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@dataclass
class Server:
    port: int
    process: psutil.Process
    start_seconds: float = 0.0

    def ask(self, call: Call) -> Any:
        return orjson.loads(self.reply(call))

    def reply(self, call: Call) -> bytes:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request("POST" if call[1] else "GET", call[0], call[1] or None)
            return connection.getresponse().read()
        finally:
            connection.close()

    def milliseconds(self, calls: Sequence[Call]) -> float:
        """The median, one call at a time."""
        times = []
        for call in calls:
            started = time.perf_counter()
            self.reply(call)
            times.append(time.perf_counter() - started)
        return 1000 * sorted(times)[len(times) // 2]

    def load(self, calls: Sequence[Call], seconds: int) -> tuple[float, int]:
        """Requests a second, and how many failed."""
        if shutil.which("wrk") is None:
            sys.exit("The benchmark needs wrk: apt-get install wrk")
        with tempfile.TemporaryDirectory() as folder:
            listing, script = Path(folder, "calls"), Path(folder, "calls.lua")
            listing.write_bytes(b"".join(b"%b\t%b\n" % (p.encode(), body) for p, body in calls))
            script.write_text(LUA % str(listing))
            line = [
                "wrk",
                "-t1",
                f"-c{CONNECTIONS}",
                f"-d{seconds}s",
                "--timeout=60s",
                f"-s{script}",
            ]
            report = subprocess.check_output([*line, f"http://127.0.0.1:{self.port}"], text=True)
        faults = "".join(re.findall(r"(?:Socket errors|Non-2xx or 3xx responses):(.*)", report))
        rate = float(re.findall(r"Requests/sec:\s*(\S+)", report)[0])
        return rate, sum(map(int, re.findall(r"\d+", faults)))

    def rate(self, calls: Sequence[Call], seconds: int) -> float:
        rate, failures = self.load(calls, seconds)
        if failures:
            sys.exit(f"{failures} requests such as {calls[0][0]} failed.")
        self.ask(calls[0])  # lets what is still in flight finish before the next measurement
        return rate

    def megabytes(self) -> tuple[int, int]:
        """PSS of all its processes, and the most anonymous private memory of any worker."""
        workers = self.process.children(recursive=True)
        total = sum(process.memory_full_info().pss for process in (self.process, *workers))
        private = max(sum(area.private_dirty for area in w.memory_maps()) for w in workers)
        return total >> 20, private >> 20


@contextmanager
def started(line: Sequence[str], **settings: str) -> Iterator[Server]:
    """The response cache is off unless a setting turns it on."""
    port, begun = free_port(), time.perf_counter()
    quiet = {"VERBSPACE_CACHE_SECONDS": "0", "VERBSPACE_RATE_LIMIT": ""}
    keyless = {name: value for name, value in os.environ.items() if name != "VERBSPACE_API_KEYS"}
    process = psutil.Popen(
        [*line, "--port", str(port)],
        env=keyless | quiet | {"VERBSPACE_HOST": "127.0.0.1"} | settings,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    server = Server(port, process)
    try:
        while not server.start_seconds:
            if process.poll() is not None:
                sys.exit(f"The server did not start: {' '.join(line)}")
            try:
                server.ask(("/ready", b""))
                server.start_seconds = time.perf_counter() - begun
            except OSError:
                time.sleep(0.02)
        yield server
    finally:
        process.terminate()
        process.wait()


def row(*cells: object) -> None:
    shown = (f"{c:,.0f}" if isinstance(c, float) else str(c) for c in cells)
    print(f"| {' | '.join(shown)} |", flush=True)


def heading(*names: str) -> None:
    print()
    row(*names)
    row(*["---"] * len(names))
