"""A request as plain values, and the work of answering it. Nothing here needs Flask."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from verbspace.api import parameters, replies
from verbspace.api.reading import decoded, json_arguments
from verbspace.api.server.lane import Client
from verbspace.api.server.spool import Body
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

if TYPE_CHECKING:
    from verbspace.api.endpoint import Endpoint

BATCHES = ("words", "verbs", "pairs", "texts")
RESULTS_AT_ONCE = 20_000


class Reply(NamedTuple):
    release: str
    body: Body
    """Empty if the view had nothing to say."""


@dataclass
class Question:
    endpoint: "Endpoint"
    release: Release
    variables: dict[str, str]
    query: Answer
    media: str
    body: Body

    def arguments(self) -> Answer:
        given = self.query
        if self.endpoint.text_body:
            given = given | {"text": decoded(self.body.read())}
        elif self.endpoint.method != "GET":
            given = given | json_arguments(self.body.read())
        arguments = self.endpoint.arguments.read(given) | self.variables
        parameters.result_count(arguments)  # refuses too many
        return arguments

    @staticmethod
    def batched(arguments: Answer) -> str | None:
        """The argument that lists the queries, if there are several."""
        return next(filter(arguments.get, BATCHES), None)

    def results_each(self, arguments: Answer) -> int:
        return self.endpoint.lists * (arguments.get("k") or arguments.get("limit") or 1)

    def chunks(self, arguments: Answer, client: Client) -> Iterator[bytes]:
        answer = self._answer(arguments, client)
        return iter(()) if answer is None else replies.chunks(answer, self.media)

    def _answer(self, arguments: Answer, client: Client) -> Answer | None:
        """A long batch is worked out a slice at a time, as its items are written."""
        view, name = self.endpoint.view, self.batched(arguments) if self.endpoint.item else None
        if name is None:
            return view(self.release, **arguments)
        queries, step = arguments[name], max(RESULTS_AT_ONCE // self.results_each(arguments), 1)

        def answer_from(start: int) -> Any:
            if start:
                client.check()
            return view(self.release, **arguments | {name: queries[start : start + step]})

        first: Answer = answer_from(0)
        if len(queries) <= step:
            return first
        later = (answer_from(start)["items"] for start in range(step, len(queries), step))
        return first | {"items": chain(first["items"], chain.from_iterable(later))}
