"""Builds the OpenAPI document. `python -m api.spec.document` prints it."""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable
from http import HTTPStatus
from importlib.metadata import version
from importlib.resources import files
from typing import Any

import msgspec
import yaml
from apispec_oneofschema import MarshmallowPlugin
from flask import Flask
from flask_smorest import Api, Blueprint

from api.endpoints import Endpoint, Routes
from api.problems import KINDS, Problem, problem_of
from api.routes.events import GameEvent
from api.schemas.actions import MoveSchema
from api.schemas.fields import Field
from api.spec.structs import name_of, reference, struct_schemas
from domain.language import Text
from domain.rules.refusal import Refusal

Json = dict[str, Any]

_DESCRIPTION = """\
An unofficial referee for Small World Underground. Every action is an event in a hash-chained log that anyone can check.

Seats count from 0. Send a token as `Authorization: Bearer TOKEN`. Texts come in English or Spanish, by
`Accept-Language` or else the player's `lang`. Every error is `application/problem+json`, with a stable `code`.

Later releases may add routes, fields, event types, problem codes and enum values: ignore those that you do not know.
"""
_HEADERS = {
    "Idempotency-Key": "Makes the request safe to repeat for 7 days: the same key and body get the first outcome.",
    "If-None-Match": "An ETag from an earlier answer.",
    "Last-Event-ID": "For a stream: go on after the message with this id.",
    "Prefer": "`return=minimal` leaves the events and the game out of the answer.",
}
_PATH_PARAMETERS = {
    "game_id": ("The game's id.", "k3xq7mzd2wv5tbn4ryfh"),
    "seats": ("The number of seats, from 2 to 5.", "2"),
    "token_id": ("The token's id, which is not its secret.", "p5wc2hr7ne"),
    "hook_id": ("The webhook's id.", "d4nf6yq2ks"),
}
_SECURITY: dict[str, list[Json]] = {
    "open": [],
    "anyone": [{}, {"token": []}],
    "reader": [{"token": []}],
    "writer": [{"token": []}],
}


class _Api(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None  # each problem is listed under its own status


def build(all_routes: list[Routes]) -> Json:
    examples = yaml.safe_load((files("api.spec") / "examples.yaml").read_text(encoding="utf-8"))
    plugin = MarshmallowPlugin()
    options = {"title": "Underground", "version": version("underground-referee"), "openapi_version": "3.1.0"}
    api = _Api(
        Flask(__name__), spec_kwargs=options | {"marshmallow_plugin": plugin, "info": {"description": _DESCRIPTION}}
    )
    plugin.converter.add_attribute_function(_field_schema)
    api.spec.components.security_scheme("token", {"type": "http", "scheme": "bearer"})
    for routes in all_routes:
        blueprint = Blueprint(routes.name, __name__, description=routes.description)
        for endpoint, view in routes.endpoints:
            documented = blueprint.doc(**_operation(endpoint, view, examples))(view)
            blueprint.route(endpoint.path, methods=[endpoint.method], parameters=_path_parameters(endpoint))(documented)
        api.register_blueprint(blueprint)

    document: Json = api.spec.to_dict()
    components = document["components"]
    answers = [endpoint.answer for routes in all_routes for endpoint, _ in routes.endpoints if endpoint.answer]
    _describe_requests(components["schemas"], plugin)
    # What clients both send and get, such as an action, is described once: by the schema that checks it.
    schemas = struct_schemas([*answers, Problem, GameEvent]) | components["schemas"]
    schemas["Problem"]["properties"]["code"]["enum"] = list(KINDS)
    for name, example in examples["schemas"].items():
        schemas[name]["examples"] = [example]
    components["schemas"] = dict(sorted(schemas.items()))
    components["examples"] = {code: _problem_example(code, examples) for code in KINDS}
    return {name: document[name] for name in ("openapi", "info", "tags", "paths", "components")}


def as_yaml(document: Json) -> str:
    plain = msgspec.json.decode(msgspec.json.encode(document))  # shared objects would become YAML aliases
    return yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=120)


def problems_of(endpoint: Endpoint) -> list[str]:
    """Every problem code that the endpoint can answer with."""
    codes = set(endpoint.problems)
    if endpoint.access != "open":
        codes |= {"unauthorized", "rate_limited", "storage_unavailable"}
    if endpoint.access == "writer":
        codes.add("read_only")
    if "<game_id>" in endpoint.path:
        codes |= {"game_not_found", "game_corrupt"}
    if "<" in endpoint.path:
        codes.add("not_found")
    if endpoint.body:
        codes |= {"unreadable", "too_slow", "too_large", "unsupported_type"}
    if endpoint.body or endpoint.query:
        codes.add("invalid")
    if "Idempotency-Key" in endpoint.headers:
        codes.add("key_reused")
    return [code for code in KINDS if code in codes | {"internal_error"}]


def _operation(endpoint: Endpoint, view: Callable[..., object], examples: Json) -> Json:
    summary, _, description = (inspect.getdoc(view) or "").partition("\n\n")
    parameters: list[Json] = [{"in": "query", "schema": endpoint.query}] if endpoint.query else []
    parameters += [
        {"in": "header", "name": name, "description": _HEADERS[name], "schema": {"type": "string"}}
        for name in endpoint.headers
    ]
    operation = {
        "operationId": view.__name__,
        "summary": summary,
        "description": " ".join(description.split()),
        "security": _SECURITY[endpoint.access],
        "responses": _successes(endpoint, view, examples) | _failures(endpoint),
    }
    if parameters:
        operation["parameters"] = parameters
    if endpoint.body:
        schema = {"oneOf": list(MoveSchema.one_of)} if endpoint.body is MoveSchema else endpoint.body
        content: Json = {"application/json": {"schema": schema}}
        if endpoint.typed:
            content["text/plain"] = {"schema": {"type": "string"}, "example": "pick 2; conquer 4 9; roll 8; end"}
        operation["requestBody"] = {"required": True, "content": content}
    return operation


def _successes(endpoint: Endpoint, view: Callable[..., object], examples: Json) -> Json:
    content: Json = {"application/json": {"schema": reference(name_of(endpoint.answer))}} if endpoint.answer else {}
    for content_type, description in endpoint.also_as.items():
        content[content_type] = {"schema": {"type": "string", "description": description}}
        if example := examples["texts"].get(view.__name__):
            content[content_type]["example"] = example
    success = {"description": HTTPStatus(endpoint.status).phrase} | ({"content": content} if content else {})
    unchanged = {"304": {"description": "The ETag still holds."}} if "If-None-Match" in endpoint.headers else {}
    return {str(endpoint.status): success} | unchanged


def _failures(endpoint: Endpoint) -> Json:
    by_status = defaultdict(list)
    for code in problems_of(endpoint):
        by_status[KINDS[code].status].append(code)
    failures: Json = {}
    for status, codes in by_status.items():
        problem = {
            "schema": reference("Problem"),
            "examples": {c: {"$ref": f"#/components/examples/{c}"} for c in codes},
        }
        failures[str(status)] = {
            "description": HTTPStatus(status).phrase,
            "content": {"application/problem+json": problem},
        }
        if status in (429, 503):
            retry = {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}
            failures[str(status)]["headers"] = {"Retry-After": retry}
    return failures


def _path_parameters(endpoint: Endpoint) -> list[Json]:
    return [
        {"in": "path", "name": name, "description": _PATH_PARAMETERS[name][0], "example": _PATH_PARAMETERS[name][1]}
        for name in re.findall(r"<(\w+)>", endpoint.path)
    ]


def _field_schema(_converter: object, field: object, **_: object) -> Json:
    if not isinstance(field, Field):
        return {}
    return field.spec | ({"type": [field.spec["type"], "null"]} if field.allow_none else {})


def _describe_requests(schemas: Json, plugin: Any) -> None:
    """apispec leaves the docstrings of marshmallow schemas out."""
    for key, name in plugin.converter.refs.items():
        schemas[name]["description"] = inspect.getdoc(key[0])
    del schemas["Error"], schemas["PaginationMetadata"]  # flask-smorest's own, which we do not use


def _problem_example(code: str, examples: Json) -> Json:
    title = KINDS[code].title
    problem = msgspec.to_builtins(problem_of(Refusal(code, Text("{title}.", title=title)), "en"))
    return {"summary": code, "description": f"{title}.", "value": problem | examples["problems"].get(code, {})}


if __name__ == "__main__":
    from api.app import ROUTES

    print(as_yaml(build(ROUTES)), end="")
