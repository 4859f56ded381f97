"""One worker under costly requests: how far it grows, and how long small requests wait.

cd scripts && python -m benchmarks.costly FOLDER    # corpora named en*; needs Linux
"""

import http.client
import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import psutil
import typer

from benchmarks.harness import Call, Server, get, heading, post, row
from benchmarks.routes import passages
from benchmarks.serving import example_pairs, sample, verbspace
from verbspace.api.tools.common import EXAMPLE_TEXT
from verbspace.api.tools.inception import EXAMPLE_REQUEST
from verbspace.api.tools.label_studio import MAX_BATCH_CHARACTERS
from verbspace.semantics.model import Model
from verbspace.store.home import Home, default_home

SMALL_PAUSE_SECONDS, MEMORY_PAUSE_SECONDS = 0.05, 0.1
JSON, CSV = {"Accept": "application/json"}, {"Accept": "text/csv"}
CONFIG = (
    '<View><Labels name="l" toName="t"><Label value="verb"/><Label value="agent"/></Labels>'
    '<Text name="t" value="$text"/></View>'
)

Load = list[tuple[Call, dict[str, str]]]
"""Calls with their headers, all sent at once."""


def xmi_call(text: str, megabytes: int) -> Call:
    """A document with as many annotations of the tool's own as fill that size."""
    token = (
        '<t:Token xmlns:t="http:///t.ecore" xmi:id="{0}" sofa="1" begin="{0}" end="{0}" v="NN"/>'
    )
    tokens = "".join(map(token.format, range(10, (megabytes << 20) // 110)))
    request: dict[str, Any] = EXAMPLE_REQUEST
    xmi = request["document"]["xmi"].replace("<cas:View", f"{tokens}<cas:View")
    xmi = xmi.replace(EXAMPLE_TEXT, re.sub(r'[<&"\x00-\x1f]', " ", text))
    return post("en/tools/inception/aspect/predict", **request | {"document": {"xmi": xmi}})


def loads(model: Model, prose: str) -> Iterator[tuple[str, Load]]:
    words, text = sample(model.space, 10_000), prose[:200_000]

    def annotate(text: str) -> Load:
        return [(post("en/annotate", text=text, layer="roles"), JSON)]

    tasks = [{"data": {"text": text}}] * (MAX_BATCH_CHARACTERS // len(text))
    kinds: dict[str, Load] = {
        "100,000 brackets": annotate("(" * 100_000),
        "200,000 characters of prose": annotate(text),
        "8 texts of 50,000 characters": 8 * annotate(text[:50_000]),
        "8 batches of 10,000 words": 8 * [(post("en/neighbours", words=words), JSON)],
        "8 CSV batches of 10,000 vectors": 8 * [(post("en/vector", words=words), CSV)],
        "48 `exact` batches of 200": 48
        * [(post("en/neighbours", words=words[:200], exact=True), JSON)],
        "1,000,000 neighbours": [(post("en/neighbours", words=words[:1000], k=1000), JSON)],
        "`auto`, 50 examples and 1,000 words": [
            (post("en/analogy", examples=example_pairs(model.space), words=words[:1000]), JSON)
        ],
        "XMI of 10 MB": [(xmi_call(text, 10), JSON)],
        "XMI of 30 MB": [(xmi_call(text, 30), JSON)],
        "80 uploads of 8 MB": 80 * [(("/v1/en/vector", b'{"words": []}'.ljust(8 << 20)), JSON)],
    }
    yield from kinds.items()
    yield "One of each, at once", [load[0] for load in kinds.values()]
    yield (
        "Label Studio's largest batch",
        [(post("en/tools/label-studio/roles/predict", tasks=tasks, label_config=CONFIG), JSON)],
    )


def status_of(server: Server, call: Call, headers: dict[str, str]) -> int:
    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST" if call[1] else "GET", call[0], call[1] or None, headers)
        response = connection.getresponse()
        while response.read(1 << 20):
            pass
        return response.status


def megabytes(server: Server) -> float:
    """The PSS of all its processes, less the files that they map."""
    total = 0
    for process in (server.process, *server.process.children(recursive=True)):
        with suppress(OSError, psutil.Error):
            areas = Path(f"/proc/{process.pid}/smaps_rollup").read_text()
            total += sum(map(int, re.findall(r"Pss_Anon:\s*(\d+)", areas)))
    return total / 1024


def peak_during(server: Server, running: Sequence[Future[int]]) -> float:
    peak = megabytes(server)
    while not all(future.done() for future in running):
        time.sleep(MEMORY_PAUSE_SECONDS)
        peak = max(peak, megabytes(server))
    return peak


def p99_during(server: Server, running: Sequence[Future[int]], calls: Sequence[Call]) -> float:
    """In milliseconds from when each was due, so that a stall counts for all that it holds up."""
    waits, due = [], time.perf_counter()
    for call in cycle(calls):
        time.sleep(max(due - time.perf_counter(), 0))
        server.ask(call)
        waits.append(time.perf_counter() - due)
        due += SMALL_PAUSE_SECONDS
        if all(future.done() for future in running) and due > time.perf_counter():
            break
    return 1000 * float(np.percentile(waits, 99))


def main(texts: Path, only: str = "") -> None:
    """--only picks the rows whose titles match a pattern."""
    model = Home(default_home()).open("en").model
    prose = "\n\n".join(passages("en", model, texts))
    lookups = [get("en/neighbours", word=word) for word in sample(model.space, 1000)]
    sentences = [post("en/annotate", text="The officer arrested the thief.", layer="roles")]
    heading("Load", "Statuses", "Seconds", "Growth, MB", "GET, p99 ms", "`annotate`, p99 ms")
    with verbspace(workers=1) as server, ThreadPoolExecutor(100) as pool:
        server.ask(sentences[0])
        idle = megabytes(server)
        for title, load in loads(model, prose):
            if not re.search(only, title):
                continue
            begun = time.perf_counter()
            running = [pool.submit(status_of, server, *call) for call in load]
            peak = pool.submit(peak_during, server, running)
            waits = [pool.submit(p99_during, server, running, c) for c in (lookups, sentences)]
            statuses = Counter(future.result() for future in running)
            seconds = f"{time.perf_counter() - begun:.1f}"
            shown = ", ".join(f"{count} x {status}" for status, count in sorted(statuses.items()))
            row(title, shown, seconds, peak.result() - idle, *(wait.result() for wait in waits))


if __name__ == "__main__":
    typer.run(main)
