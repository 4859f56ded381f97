"""The OpenAPI document, generated from the routes' schemas."""

import re
from collections.abc import Iterable
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin
from marshmallow import Schema, fields

from verbspace.api import problems
from verbspace.api.endpoint import VERSION, Endpoint
from verbspace.api.problems import ProblemSchema
from verbspace.api.resource import Resource
from verbspace.api.routes.service import ModelsSchema

VARIABLE = re.compile(r"<(\w+)>")
PROBLEMS = {
    400: "The request is not valid HTTP.",
    401: "API keys are on, and the request has no valid one.",
    404: "The model, the feature or the word is unknown.",
    409: "This part of the model was trained by another version. Build the model again.",
    413: "The body is too large, or the request needs too much memory.",
    422: "A parameter is missing, unknown or out of range.",
    429: "The rate limit is reached. Retry-After says for how long.",
    503: "There is no room for the request, or its model is damaged. Retry-After says when to ask.",
}
DESCRIPTION = (
    "Neighbours, analogies, verb classes and thematic roles. A GET takes one word, and its POST"
    " twin takes many. Send `Accept: text/csv` for a table."
)


class FailedItemSchema(Schema):
    word = fields.String(required=True)
    error = fields.Nested(ProblemSchema, required=True)


def openapi_yaml(resources: Iterable[Resource]) -> str:
    plugin = MarshmallowPlugin()
    spec = APISpec(
        "verbspace",
        VERSION,
        "3.0.3",
        [plugin],
        info={"description": DESCRIPTION, "license": {"name": "MIT"}},
        servers=[{"url": "/"}],
        security=[{}, {"bearer": []}, {"header": []}],
    )
    spec.components.security_scheme("bearer", {"type": "http", "scheme": "bearer"})
    spec.components.security_scheme(
        "header", {"type": "apiKey", "in": "header", "name": "X-API-Key"}
    )
    for status, meaning in PROBLEMS.items():
        content = {problems.MEDIA_TYPE: {"schema": ProblemSchema}}
        spec.components.response(f"Problem{status}", {"description": meaning, "content": content})
    listing = {
        "operationId": "models",
        "summary": "The models and what each can answer.",
        "tags": ["service"],
    }
    spec.path("/v1/models", operations={"get": {**listing, "responses": _responses(ModelsSchema)}})
    for path, meaning in (("/health", "The process answers."), ("/ready", "A model is loaded.")):
        responses = {200: {"description": meaning}, 503: {"description": "It is not."}}
        probe = {
            "operationId": path[1:],
            "summary": meaning,
            "tags": ["service"],
            "responses": responses,
        }
        spec.path(path, operations={"get": probe})
    for resource in resources:
        for endpoint in resource.endpoints:
            operation = {"tags": [resource.name], **_operation(spec, plugin.converter, endpoint)}
            spec.path(
                VARIABLE.sub(r"{\1}", endpoint.path),
                operations={endpoint.method.lower(): operation},
            )
    return yaml.dump(spec.to_dict(), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True  # many client generators cannot follow YAML anchors


def _operation(spec: APISpec, converter: Any, endpoint: Endpoint) -> dict[str, Any]:
    example = dict(endpoint.example)
    parameters = [
        {
            "in": "path",
            "name": name,
            "required": True,
            "schema": {"type": "string"},
            "example": example.pop(name),
        }
        for name in VARIABLE.findall(endpoint.path)
    ]
    operation: dict[str, Any] = {
        "operationId": endpoint.name,
        "summary": endpoint.view.__doc__,
        "parameters": parameters,
    }
    if endpoint.text_body:
        content = {"text/plain": {"schema": {"type": "string"}, "example": example.pop("text")}}
    else:
        content = {"application/json": {"schema": type(endpoint.arguments), "example": example}}
    if endpoint.method == "POST":
        operation["requestBody"] = {"required": True, "content": content}
    if endpoint.method == "GET" or endpoint.text_body:
        for parameter in converter.schema2parameters(endpoint.arguments, location="query"):
            if parameter["name"] in example:
                parameter["example"] = example[parameter["name"]]
            if parameter["name"] != "text":
                parameters.append(parameter)
    return {**operation, "responses": _responses(_reply(spec, converter, endpoint))}


def _reply(spec: APISpec, converter: Any, endpoint: Endpoint) -> Any:
    if endpoint.item is None:
        return {"type": "object"} if endpoint.reply is Schema else endpoint.reply
    name = f"{endpoint.name.title().replace('_', '')}Reply"
    reply = converter.schema2jsonschema(endpoint.reply)
    kinds = [converter.resolve_nested_schema(kind) for kind in (endpoint.item, FailedItemSchema)]
    reply["properties"]["items"] = {"type": "array", "items": {"oneOf": kinds}}
    reply["required"] = [*reply.get("required", []), "items"]
    spec.components.schema(name, reply)
    return name


def _responses(reply: Any) -> dict[int, Any]:
    content = {"application/json": {"schema": reply}, "text/csv": {"schema": {"type": "string"}}}
    success = (
        {204: {"description": "Done."}}
        if reply is None
        else {200: {"description": "The answer.", "content": content}}
    )
    return {**success, **{status: f"Problem{status}" for status in PROBLEMS}}
