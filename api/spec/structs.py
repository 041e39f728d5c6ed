"""JSON Schemas of the msgspec structs that answers are made of, in the form that client generators read best."""

from collections.abc import Sequence
from typing import Any

import msgspec

from domain.events.envelope import ENVELOPE_OF, TYPE_OF

Json = dict[str, Any]

_PREFIX = "#/components/schemas/"
_EVENT = """\
An entry in a game's log, served exactly as it was stored. `seq` counts from 1, `v` is the version of its format, `at`
is when it was stored, and `seat` is the seat that it is about, if any. `hash` is the SHA-256 of the previous event's
hash, followed by the JCS (RFC 8785) of this event without its own."""


def name_of(struct: type | str) -> str:
    return (struct if isinstance(struct, str) else struct.__name__).removesuffix("View").removesuffix("WithReceipt")


def reference(name: str) -> Json:
    return {"$ref": _PREFIX + name}


def struct_schemas(structs: Sequence[type]) -> Json:
    _, found = msgspec.json.schema_components([*structs, *ENVELOPE_OF.values()], ref_template=_PREFIX + "{name}")
    # One type for every game, so that a generated client can hand any of them to the same code.
    found["GameView"]["properties"]["receipt"] = found.pop("GameWithReceipt")["properties"]["receipt"]
    found["GameView"]["description"] += (
        "\n\nCreating and joining also give a `receipt`. Keep it: it shows a rewritten lobby."
    )
    schemas = {name_of(name): _tidy(schema) for name, schema in found.items()}
    for fact, envelope in ENVELOPE_OF.items():
        schemas[envelope.__name__]["description"] = schemas[fact.__name__]["description"]
    del schemas["Fact"]
    mapping = {TYPE_OF[fact]: _PREFIX + envelope.__name__ for fact, envelope in ENVELOPE_OF.items()}
    schemas["Event"] = {
        "description": _EVENT,
        "oneOf": [{"$ref": target} for target in mapping.values()],
        "discriminator": {"propertyName": "type", "mapping": mapping},
    }
    schemas["PreviewEvent"]["properties"]["type"]["enum"] = list(mapping)
    return schemas


def _tidy(schema: Json) -> Json:
    if "discriminator" in schema:  # the only tagged union inside a struct
        return reference("Action")
    if "$ref" in schema:
        return reference(name_of(schema["$ref"].removeprefix(_PREFIX)))
    tidy = {key: value for key, value in schema.items() if key not in ("title", "default", "prefixItems")}
    if "prefixItems" in schema:  # our fixed tuples are all of one type
        tidy["items"] = schema["prefixItems"][0]
    if "enum" in schema:
        tidy["type"] = "string" if isinstance(schema["enum"][0], str) else "integer"
    if "anyOf" in schema:
        tidy |= _any_of([_tidy(choice) for choice in tidy.pop("anyOf")])
    for key in ("items", "additionalProperties"):
        if isinstance(tidy.get(key), dict):
            tidy[key] = _tidy(tidy[key])
    if "properties" in schema:
        fields = schema["properties"]
        tidy["properties"] = {name: _tidy(field) for name, field in fields.items()}
        # A field with a default is always written.
        tidy["required"] = [name for name in fields if name in schema.get("required", ()) or "default" in fields[name]]
    return tidy


def _any_of(choices: list[Json]) -> Json:
    if all(choice.keys() == {"type"} for choice in choices):
        return {"type": [choice["type"] for choice in choices]}
    return {"anyOf": choices}
