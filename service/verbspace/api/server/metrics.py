"""Prometheus metrics over all workers. Routes go by their pattern, which holds no user's text."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from http import HTTPStatus
from itertools import product

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.utils import floatToGoString

from verbspace.api.server.shared_counts import Totals

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "other")
UNMATCHED = "unmatched"
CLIENT_LEFT = 499
STATUSES = (*(status.value for status in HTTPStatus if status >= 200), CLIENT_LEFT)
BUCKETS = (0.0005, 0.001, 0.0025, 0.01, 0.05, 0.25, 1, 5, float("inf"))

# The columns of one method and route: a count for each status and each bucket, then the seconds.
STATUS_COLUMNS = {status: column for column, status in enumerate(STATUSES)}
FIRST_BUCKET = len(STATUSES)
SECONDS = FIRST_BUCKET + len(BUCKETS)
COLUMNS = SECONDS + 1


class Metrics:
    """Not the client's own multiprocess mode, whose files fail with the disk that they are on."""

    def __init__(self, routes: Iterable[str]) -> None:
        labels = product(METHODS, sorted({*routes, UNMATCHED}))
        self._starts = {pair: number * COLUMNS for number, pair in enumerate(labels)}
        self._totals = Totals(len(self._starts) * COLUMNS)

    def count(self, method: str, route: str, status: int, seconds: float) -> None:
        start = self._starts[method, route]
        self._totals.add(
            (start + STATUS_COLUMNS[status], 1),
            (start + FIRST_BUCKET + bisect_left(BUCKETS, seconds), 1),
            (start + SECONDS, seconds),
        )

    def exposition(self) -> bytes:
        return generate_latest(self)

    def collect(self) -> Iterator[Metric]:
        requests = CounterMetricFamily(
            "verbspace_requests", "Requests answered.", labels=["method", "route", "status"]
        )
        durations = HistogramMetricFamily(
            "verbspace_request_seconds", "Time to answer.", labels=["method", "route"]
        )
        sums = self._totals.sums().reshape(-1, COLUMNS)
        for labels, row in zip(self._starts, sums, strict=True):
            if not row[SECONDS]:
                continue
            for column in row[:FIRST_BUCKET].nonzero()[0]:
                requests.add_metric([*labels, str(STATUSES[column])], row[column])
            below = row[FIRST_BUCKET:SECONDS].cumsum()
            buckets = list(zip(map(floatToGoString, BUCKETS), below, strict=True))
            durations.add_metric(labels, buckets, row[SECONDS])
        yield from (requests, durations)
