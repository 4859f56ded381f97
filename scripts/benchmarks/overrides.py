"""What the two overrides of gunicorn that are there for speed gain, on GET neighbours.

cd scripts && python -m benchmarks.overrides
"""

import sys
from statistics import median

import typer

from benchmarks.harness import get, heading, row, started
from benchmarks.serving import FREQUENT, sample
from verbspace.cli.serve import ONE_THREAD
from verbspace.store.home import Home, default_home

SERVE = """
from verbspace.api.server import worker
from verbspace.cli.main import main
{change}
main()
"""
CHANGES = {
    "As shipped": "",
    "Hands each connection back at once": "worker.Worker.handle = worker.ThreadWorker.handle",
    "Never hangs back from accepting": "worker.Worker.accept = worker.ThreadWorker.accept",
}


def main(seconds: int = 2, rounds: int = 9) -> None:
    space = Home(default_home()).open("en").model.space
    calls = [get("en/neighbours", word=word) for word in sample(space, 10_000, FREQUENT)]
    heading("Two workers", "Requests/s", "CPU a request, µs", "Busier worker's share, %")
    for title, change in CHANGES.items():
        line = [sys.executable, "-c", SERVE.format(change=change), "serve", "--workers", "2"]
        with started(line, **ONE_THREAD) as server:
            server.rate(calls, seconds)
            workers, measured = server.process.children(), []
            for _ in range(rounds):
                before = [sum(worker.cpu_times()[:2]) for worker in workers]
                rate = server.rate(calls, seconds)
                used = [sum(w.cpu_times()[:2]) - b for w, b in zip(workers, before, strict=True)]
                cpu = sum(used)
                measured.append((rate, 1e6 * cpu / (rate * seconds), 100 * max(used) / cpu))
            row(title, *(float(median(column)) for column in zip(*measured, strict=True)))


if __name__ == "__main__":
    typer.run(main)
