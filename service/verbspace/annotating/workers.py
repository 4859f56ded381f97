"""Shares batches out among this machine's cores or a Dask cluster, and keeps their order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from verbspace.annotating.job import Batch, Job
from verbspace.errors import VerbspaceError
from verbspace.readers.passages import Passage
from verbspace.semantics.annotate.batches import batches
from verbspace.semantics.space.search import Answer

FEW_BATCHES = 3
"""So many are done before any workers could start."""
BATCHES_A_WORKER = 3

Annotated = tuple[Passage, Answer]

_inherited: list[Job] = []


class Workers(NamedTuple):
    size: int
    submit: Callable[[Batch], Any]
    """Gives a future."""


def annotated(job: Job, passages: Iterator[Passage], scheduler: str | None) -> Generator[Annotated]:
    """Reads only a few batches ahead of what it yields."""
    pending = batches(passages, lambda passage: len(passage.text))
    first = list(islice(pending, FEW_BATCHES + 1))
    if len(first) <= FEW_BATCHES:
        for batch in first:
            yield from zip(batch, job.run(_bare(batch)), strict=True)
        return
    with _on_cluster(job, scheduler) if scheduler else _on_cores(job, _bare(first[0])) as workers:
        waiting: deque[tuple[list[Passage], Any]] = deque()
        for batch in chain(first, pending):
            waiting.append((batch, workers.submit(_bare(batch))))
            if len(waiting) > BATCHES_A_WORKER * workers.size:
                yield from _finished(*waiting.popleft())
        while waiting:
            yield from _finished(*waiting.popleft())


def _bare(batch: list[Passage]) -> Batch:
    return [(passage.text, passage.block) for passage in batch]


def _finished(batch: list[Passage], future: Any) -> Iterator[Annotated]:
    return zip(batch, future.result(), strict=True)


@contextmanager
def _on_cores(job: Job, sample: Batch) -> Iterator[Workers]:
    """Forks share the model, and the parser and dictionaries that a first text has loaded."""
    from dask.system import CPU_COUNT  # it heeds a container's limit

    job.run([(text[:200], "") for text, _ in sample[:1]])
    pool = ProcessPoolExecutor(CPU_COUNT, multiprocessing.get_context("fork"), _start, (job,))
    try:
        yield Workers(CPU_COUNT, lambda batch: pool.submit(_run, batch))
    except BrokenProcessPool as error:
        raise VerbspaceError(
            "A worker was killed, perhaps for lack of memory. Free some, and run the command again."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(job: Job) -> None:
    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    _inherited.append(job)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    threading.Thread(target=leave_with_parent, daemon=True).start()


def _run(batch: Batch) -> list[Answer]:
    return _inherited[0].run(batch)


@contextmanager
def _on_cluster(job: Job, scheduler: str) -> Iterator[Workers]:
    from verbspace.building.corpus.cluster import LOSSES, Cluster

    with Cluster(Path(), scheduler) as cluster:
        client = cluster.client
        shared = client.scatter(job, broadcast=True, hash=False)
        try:
            yield Workers(
                sum(client.nthreads().values()),
                lambda batch: client.submit(partial(_run_on, batch), shared, pure=False),
            )
        except LOSSES as error:
            raise VerbspaceError(
                f"The cluster lost a batch: {error}. Check its workers' logs and memory, then run"
                " the command again."
            ) from error


def _run_on(batch: Batch, job: Job) -> list[Answer]:
    return job.run(batch)
