"""Where and when a request is worked on, by what it is likely to cost.

A request waits only behind others of about its size. Each lane lets few work at once, which bounds
a worker's memory, and the largest requests run in a process of their own.
"""

import sys
from bisect import bisect_left
from collections.abc import Iterable
from typing import Any

from verbspace.api import replies
from verbspace.api.question import Question, Reply
from verbspace.api.server.isolation import Isolation
from verbspace.api.server.lane import Client, Lane, Pace
from verbspace.api.server.spool import Body, Spool
from verbspace.semantics.space.search import Answer

CEILINGS = (2_000, 25_000, 600_000)
"""The most that a tiny, a small and a medium request may cost. The rest are large."""

# Costs are rough microseconds. Memory follows them, at up to about 100 bytes to one.
BODY_BYTE = 1
WORD, RESULT, COMPARISON, CHARACTER = 15, 2, 0.1, 10
DOCUMENT = 500
EXAMPLE, RANKED_BY_EXAMPLES = 200, 2_500
SCANNED_NUMBER = 3e-5
CSV_TIMES = 4

BRIEF_TURN_SECONDS = 0.0001
UPLOAD_BYTES_A_SECOND = 160 << 20
"""Any faster, and the threads of many uploads would leave no turn for accepting a connection."""


def cost(question: Question, arguments: Answer) -> float:
    """From the arguments and the reply's schema, so that a new route needs no entry here."""
    queries = len(arguments[name]) if (name := question.batched(arguments)) else 1
    each: float = RESULT * question.results_each(arguments)
    total = 0.0
    for name, value in arguments.items():
        match name:
            case _ if not value:
                pass
            case "exact":
                each += SCANNED_NUMBER * question.release.model.space.vectors.size
            case "candidates":
                each += COMPARISON * len(value)
                total += WORD * len(value)
            case "examples" if isinstance(value, list | dict):
                rate = RANKED_BY_EXAMPLES if arguments.get("method") == "auto" else EXAMPLE
                groups = value.values() if isinstance(value, dict) else [value]
                each, total = each + rate, total + rate * sum(map(len, groups))
            case "texts" | "tasks":
                total += DOCUMENT * len(value) + CHARACTER * len(question.body)
            case "type_system":  # it is long, but only read
                pass
            case _:
                total += _cost_of_input(value)
    return (total + queries * each) * (CSV_TIMES if question.media == replies.CSV else 1)


def _cost_of_input(value: Any) -> int:
    if isinstance(value, str):
        return CHARACTER * len(value)
    if isinstance(value, dict):
        return sum(map(_cost_of_input, value.values()))
    return WORD * len(value) if isinstance(value, (list, tuple)) else 0


class Admission:
    def __init__(self, isolation: Isolation) -> None:
        self._isolation = isolation
        self._uploads, self.replies = Spool(), Spool()
        self._pace = Pace(UPLOAD_BYTES_A_SECOND)
        self._lanes = (
            (Lane(width=16, length=1000), self._here),
            (Lane(width=4, length=1000), self._here),
            (Lane(width=1, length=256), self._here_and_yielding),
            (Lane(width=1, length=64), self._apart),
        )

    def receive(self, chunks: Iterable[bytes]) -> Body:
        return self._uploads.keep(self._pace.keep(chunks))

    def answer(self, question: Question, client: Client) -> Reply:
        """Reading the arguments has a cost too, so a request starts in the lane for its body."""
        outcome: Reply | int = bisect_left(CEILINGS, BODY_BYTE * len(question.body))
        while isinstance(outcome, int):
            lane, work = self._lanes[outcome]
            outcome = lane.run(client, work, question, client, outcome)
        return outcome

    def _here(self, question: Question, client: Client, size: int) -> Reply | int:
        """Or the larger lane that it belongs in. There it waits with no more than its body."""
        arguments = question.arguments()
        if (needed := bisect_left(CEILINGS, cost(question, arguments))) > size:
            return needed
        return Reply(question.release.id, self.replies.keep(question.chunks(arguments, client)))

    def _here_and_yielding(self, question: Question, client: Client, size: int) -> Reply | int:
        """A small request needs the interpreter dozens of times, and would wait 5 ms for each."""
        usual = sys.getswitchinterval()
        sys.setswitchinterval(BRIEF_TURN_SECONDS)
        try:
            return self._here(question, client, size)
        finally:
            sys.setswitchinterval(usual)

    def _apart(self, question: Question, client: Client, size: int) -> Reply | int:
        if not self._isolation.is_started:  # as under a test client
            return self._here(question, client, size)
        return self._isolation.reply(question, self.replies, client)
