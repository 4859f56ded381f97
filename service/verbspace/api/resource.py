"""How a routes module declares its endpoints."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from flask import Blueprint
from marshmallow import Schema

from verbspace.api import parameters
from verbspace.api.endpoint import Endpoint, View
from verbspace.api.parameters import Arguments
from verbspace.semantics.space.batch import Outcome, answered
from verbspace.semantics.space.search import Answer
from verbspace.store.release import Release

BatchView = Callable[..., list[Outcome]]


@dataclass
class Resource:
    """A blueprint that also keeps what the OpenAPI document needs."""

    name: str
    endpoints: list[Endpoint] = field(default_factory=list)

    def route(
        self,
        method: str,
        path: str,
        arguments: type[Arguments],
        reply: type[Schema] | None,
        **details: Any,
    ) -> Callable[[View], View]:
        """The view takes the release, then the path's variables and the arguments by name."""

        def register(view: View) -> View:
            details.setdefault("name", view.__name__)
            self.endpoints.append(
                Endpoint(method, f"/v1/<model>/{path}", view, arguments(), reply, **details)
            )
            return view

        return register

    def words(
        self,
        path: str,
        options: type[Arguments],
        reply: type[Schema],
        example: Answer,
        one: str = "word",
    ) -> Callable[[BatchView], BatchView]:
        """A GET for one word and its POST twin for many, from one view of a batch."""
        many = f"{one}s"

        def register(view: BatchView) -> BatchView:
            def single(release: Release, **arguments: Any) -> Answer:
                return answered(view(release, [arguments.pop(one)], **arguments)[0])

            def batch(release: Release, **arguments: Any) -> Answer:
                return {"items": view(release, arguments.pop(many), **arguments)}

            single.__doc__ = batch.__doc__ = view.__doc__
            title = view.__name__.title().replace("_", "")
            for_one = type(f"{title}Query", (options,), {one: parameters.word()})
            for_many = type(f"{title}Batch", (options,), {many: parameters.words(required=True)})
            batch_example = {**example, many: [example[one]]}
            del batch_example[one]
            name = view.__name__
            self.route("GET", path, for_one, reply, example=example, name=name)(single)
            self.route(
                "POST",
                path,
                for_many,
                Schema,
                example=batch_example,
                name=f"{name}_batch",
                item=reply,
            )(batch)
            return view

        return register

    def blueprint(self) -> Blueprint:
        blueprint = Blueprint(self.name, __name__)
        for endpoint in self.endpoints:
            blueprint.add_url_rule(
                endpoint.path, endpoint.name, endpoint.__call__, methods=[endpoint.method]
            )
        return blueprint
