"""Builds the OpenAPI document. `python -m api.spec.document` prints it."""

import inspect
import re
from importlib.metadata import version
from typing import Any

import yaml
from apispec import APISpec
from apispec.ext.marshmallow import MarshmallowPlugin

from api.http.endpoints import Routes
from api.http.problems import KINDS, Problem
from api.oauth.blueprint import AUTHORIZE, TOKEN
from api.schemas.actions import ACTION
from api.schemas.fields import Field
from api.spec.cards import with_card_enums
from api.spec.examples import examples, shared_examples
from api.spec.operations import ANSWER_HEADERS, operation, path_parameters
from api.spec.structs import Json, struct_schemas
from api.spec.webhooks import webhooks
from service.notices.notice import Notice

_DESCRIPTION = """\
An unofficial referee for Small World Underground. Every action is an event in a hash-chained log that anyone can check.

`POST /v1/players` gives a token; send it as `Authorization: Bearer TOKEN`. Seats count from 0, and times are RFC 3339
in UTC. Texts come in English or Spanish, by `Accept-Language` or else the player's `lang`.

Every error is `application/problem+json`, with a stable `code`. The examples of each error are all the codes that it
can have. A client that prefers `text/plain` gets an error's `detail` as text instead.

Later releases may add routes, fields, event types, problem codes and enum values: ignore those that you do not know.
"""
_TOKEN = {
    "type": "http",
    "scheme": "bearer",
    "description": "From `POST /v1/players`, `POST /v1/me/tokens` or OAuth. Each route names the scope that it needs.",
}
_OAUTH = {
    "type": "oauth2",
    "description": "For an app that acts for a player. It needs no registration and no secret: choose any `client_id`, "
    "and use PKCE with S256. `/.well-known/oauth-authorization-server` has the rest.",
    "flows": {
        "authorizationCode": {
            "authorizationUrl": AUTHORIZE,
            "tokenUrl": TOKEN,
            "scopes": {
                "read": "See what the player sees.",
                "play": "Also join games, move, talk and give orders.",
                "host": "Also create and direct games and leagues.",
            },
        }
    },
}
_WIDTH = 120
# What a reader looks for first in an object. The other keys follow, as they come.
_FIRST_KEYS = ("name", "in", "operationId", "tags", "summary", "description", "type", "security", "parameters")
_LAST_KEYS = ("responses", "examples")


def build(all_routes: list[Routes]) -> Json:
    plugin: Any = MarshmallowPlugin()  # its converter has no types
    spec = APISpec("Underground", version("underground-referee"), "3.1.0", [plugin])
    plugin.converter.add_attribute_function(_field_schema)
    responses: Json = {}
    for routes in all_routes:
        spec.tag({"name": routes.name, "description": routes.description})
        for endpoint, view in routes.endpoints:
            spec.path(
                endpoint.path.replace("<", "{").replace(">", "}"),
                operations={endpoint.method.lower(): operation(endpoint, view, responses) | {"tags": [routes.name]}},
                parameters=path_parameters(endpoint),
            )
    variants = {name: plugin.converter.resolve_nested_schema(schema) for name, schema in ACTION.variants.items()}

    built = spec.to_dict()
    answers = [endpoint.answer for routes in all_routes for endpoint, _ in routes.endpoints if endpoint.answer]
    # What clients both send and get, such as an action, is described once: by the schema that checks it.
    schemas = with_card_enums(struct_schemas([*answers, Problem, Notice]) | _request_schemas(built, plugin))
    schemas["Action"] = {
        "description": "Something that a seat does.",
        "oneOf": list(variants.values()),
        "discriminator": {"propertyName": "type", "mapping": {name: ref["$ref"] for name, ref in variants.items()}},
    }
    schemas["Problem"]["properties"]["code"]["enum"] = list(KINDS)
    for name, example in examples("schemas").items():
        schemas[name]["examples"] = [example]
    return {
        "openapi": built["openapi"],
        "info": built["info"] | {"description": _unwrapped(_DESCRIPTION)},
        "tags": built["tags"],
        "paths": _readable(built["paths"]),
        "webhooks": webhooks(),
        "components": {
            "securitySchemes": {"token": _TOKEN, "oauth": _OAUTH},
            "headers": ANSWER_HEADERS,
            "responses": dict(sorted(responses.items())),
            "schemas": _readable(dict(sorted(schemas.items()))),
            "examples": shared_examples(),
        },
    }


def as_yaml(document: Json) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)


class _Dumper(yaml.SafeDumper):
    """Writes a short list or object on one line, a text of several lines as it is, and no aliases."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            plain_list = isinstance(data, list) and not any(isinstance(item, dict | list) for item in data)
            node.flow_style = plain_list or len(str(data)) <= _WIDTH * 3 // 4
        elif isinstance(node, yaml.ScalarNode) and "\n" in node.value:
            node.style = "|"
        return node


def _field_schema(_converter: object, field: object, **_: object) -> Json:
    if not isinstance(field, Field):
        return {}
    return field.spec | ({"type": [field.spec["type"], "null"]} if field.allow_none else {})


def _request_schemas(built: Json, plugin: Any) -> Json:
    """With their docstrings, which apispec leaves out."""
    schemas = built["components"]["schemas"]
    return {
        name: schemas[name] | {"description": inspect.getdoc(key[0])} for key, name in plugin.converter.refs.items()
    }


def _readable(part: Any, parent: str = "") -> Any:
    """Keys in the order that people read them in, and descriptions without their docstrings' line breaks."""
    if isinstance(part, list | tuple):
        return [_readable(item) for item in part]
    if parent == "description" and isinstance(part, str):
        return _unwrapped(part)
    if not isinstance(part, dict):
        return part
    keys = list(part) if parent == "properties" else sorted(part, key=_place)
    return {key: part[key] if key == "examples" else _readable(part[key], key) for key in keys}


def _place(key: str) -> int:
    return _FIRST_KEYS.index(key) if key in _FIRST_KEYS else len(_FIRST_KEYS) + (key in _LAST_KEYS)


def _unwrapped(text: str) -> str:
    return re.sub(r"(?<!\n)\n(?!\n)", " ", text.strip())


if __name__ == "__main__":
    from api.app import ROUTES

    print(as_yaml(build(ROUTES)), end="")
