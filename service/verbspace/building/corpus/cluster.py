"""Runs shards on Dask. Data travels with each task, so workers need no shared disk."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

import dask
import dask.system
from distributed import Client, KilledWorker

from verbspace.errors import VerbspaceError
from verbspace.store.home import replacing

Job = TypeVar("Job")
CONNECT_SECONDS = 10
LOSSES = (KilledWorker, CancelledError)
SETTINGS = {
    "distributed.admin.large-graph-warning-threshold": "1 GB",
    "distributed.worker.profile.enabled": False,
    "distributed.admin.tick.limit": "1h",
}


@dataclass
class Cluster:
    cache: Path
    scheduler: str | None = None
    _resources: ExitStack = field(default_factory=ExitStack, init=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    @cached_property
    def client(self) -> Any:
        """Started by the first shard that is not in the cache."""
        self._resources.enter_context(dask.config.set(SETTINGS))
        if self.scheduler is None:
            local = Client(
                n_workers=dask.system.CPU_COUNT,
                threads_per_worker=1,
                dashboard_address=None,
                memory_limit=0,
                silence_logs=logging.CRITICAL,
                scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
            )
            return self._resources.enter_context(local)
        try:
            client = self._resources.enter_context(Client(self.scheduler, timeout=CONNECT_SECONDS))
            client.wait_for_workers(1, timeout=6 * CONNECT_SECONDS)
        except (OSError, ValueError) as error:
            raise VerbspaceError(
                f"No Dask scheduler with a worker answers at {self.scheduler}. Check the address,"
                " or leave out --scheduler to work on this machine."
            ) from error
        return client

    def run(
        self,
        stage: str,
        work: Callable[..., bytes],
        jobs: Iterable[Job],
        key: Callable[[Job], str],
    ) -> Iterator[tuple[Job, Path]]:
        """Each job with the file that holds its result, in order. Finished jobs are not redone."""
        folder = self.cache / stage
        folder.mkdir(parents=True, exist_ok=True)
        waiting: deque[tuple[Job, Path, Any]] = deque()
        window = 1
        for job in jobs:
            path, future = folder / key(job), None
            if not path.exists():
                future = self.client.submit(work, job, pure=False)
                window = 3 * max(sum(self.client.nthreads().values()), 1)
            waiting.append((job, path, future))
            while len(waiting) >= window:
                yield _finished(*waiting.popleft())
        while waiting:
            yield _finished(*waiting.popleft())


def _finished(job: Job, path: Path, future: Any) -> tuple[Job, Path]:
    if future is not None:
        try:
            result = future.result()
        except LOSSES as error:
            raise VerbspaceError(
                f"The cluster lost a shard: {error}. Check its workers' logs and memory, then run"
                " the command again: finished shards are kept."
            ) from error
        with replacing(path) as file:
            file.write(result)
    return job, path
