"""Strict marshmallow fields whose faults are Texts, so that they can be told in the caller's language."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import date
from typing import Any

import marshmallow
from marshmallow import ValidationError, fields, post_load

from domain.language import Text
from service.clients import inputs
from service.clients.inputs import ID_PATTERN

LARGEST_NUMBER = 1_000_000

MISSING, UNKNOWN = Text("It is missing."), Text("There is no such field.")

_NOT_AN_OBJECT = Text("It must be an object.")
_MESSAGES: Any = {"required": [MISSING], "null": [Text("It cannot be null.")], "type": [_NOT_AN_OBJECT]}
_SCHEMA_MESSAGES: Any = {"type": _NOT_AN_OBJECT, "unknown": UNKNOWN}
_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_DIGITS = re.compile(r"\d{1,15}", re.ASCII)
# Controls, and marks that reorder the text around them. Joiners are not here: emoji and some scripts need them.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def fault(text: Text, field: str = "_schema") -> ValidationError:
    return ValidationError([text], field)


class Schema(marshmallow.Schema):
    error_messages = _SCHEMA_MESSAGES


class QuickSchema(Schema):
    """For moves. `read` gives what `load` would, but takes marshmallow's slower way only to list a body's faults."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._names = {field.data_key or name: name for name, field in self.fields.items()}
        self._required = {key for key, name in self._names.items() if self.fields[name].required}

    def read(self, data: Any) -> Any:
        names, own_fields = self._names, self.fields
        if isinstance(data, dict) and self._required <= data.keys() <= names.keys():
            with suppress(ValidationError):
                return self.make({names[key]: own_fields[names[key]].deserialize(data[key]) for key in data})
        return self.load(data)

    def make(self, given: dict[str, Any]) -> Any:
        return given

    @post_load
    def _make(self, given: dict[str, Any], **_: Any) -> Any:
        return self.make(given)


class Query(Schema):
    """Unknown parameters are refused too: a misspelt `version` must not make a move unconditional."""


def _one_of(choices: Collection[object]) -> Text:
    return Text("It must be one of: {choices}.", choices=list(choices))


class Field(fields.Field[Any]):
    """A subclass checks a value in `read`, and gives its JSON Schema as `spec`."""

    def __init__(self, description: str, spec: dict[str, Any], **options: Any) -> None:
        self.spec = spec
        super().__init__(error_messages=_MESSAGES, metadata={"description": description}, **options)

    def read(self, value: Any) -> Any:
        raise NotImplementedError

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return self.read(value)


class Integer(Field):
    def __init__(self, description: str, least: int = 0, most: int = LARGEST_NUMBER, **options: Any) -> None:
        self.least, self.most = least, most
        super().__init__(description, {"type": "integer", "minimum": least, "maximum": most}, **options)

    def read(self, value: Any) -> int:
        if type(value) is not int or not self.least <= value <= self.most:
            raise fault(Text("It must be a whole number from {least} to {most}.", least=self.least, most=self.most))
        return value


class QueryInteger(Integer):
    def read(self, value: Any) -> int:
        return super().read(int(value) if _DIGITS.fullmatch(value) else None)


class Capped(Field):
    """A number in a query, of which the server takes no more than `most`."""

    def __init__(self, description: str, least: int, most: int, **options: Any) -> None:
        self.least, self.most = least, most
        super().__init__(
            f"{description} Above {most} counts as {most}.", {"type": "integer", "minimum": least}, **options
        )

    def read(self, value: Any) -> int:
        if not _DIGITS.fullmatch(value) or int(value) < self.least:
            raise fault(Text("It must be a whole number, {least} or more.", least=self.least))
        return min(int(value), self.most)


class Flag(Field):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, {"type": "boolean"}, **options)

    def read(self, value: Any) -> bool:
        if not isinstance(value, bool):
            raise fault(Text("It must be true or false."))
        return value


class QueryFlag(Flag):
    def read(self, value: Any) -> bool:
        return super().read({"true": True, "1": True, "false": False, "0": False}.get(value.lower()))


class Choice(Field):
    def __init__(self, description: str, choices: Collection[str], **options: Any) -> None:
        self.choices = list(choices)
        super().__init__(description, {"type": "string", "enum": self.choices}, **options)

    def read(self, value: Any) -> Any:
        if value not in self.choices:
            raise fault(_one_of(self.choices))
        return value


class TaggedUnion(Field):
    """One of several schemas, told apart by `type`. The spec describes it once, under its `name`."""

    def __init__(self, name: str, variants: Mapping[str, QuickSchema]) -> None:
        self.variants = variants
        super().__init__("", {"$ref": f"#/components/schemas/{name}"})
        self.metadata = {}

    def read(self, value: Any) -> Any:
        if not isinstance(value, dict):
            raise ValidationError({"_schema": [_NOT_AN_OBJECT]})
        if not isinstance(value.get("type"), str) or value["type"] not in self.variants:
            raise ValidationError({"type": [_one_of(self.variants)]})
        return self.variants[value["type"]].read(value)


def tag(name: str) -> Choice:
    """The `type` of a variant."""
    return Choice(f"Always `{name}`.", [name], required=True)


class String(Field):
    def __init__(self, description: str, longest: int, pattern: str | None = None, **options: Any) -> None:
        self.longest, self.pattern = longest, pattern and re.compile(pattern)
        spec = {"type": "string", "maxLength": longest} | ({"pattern": f"^{pattern}$"} if pattern else {})
        super().__init__(description, spec, **options)

    def read(self, value: Any) -> str:
        if not isinstance(value, str) or len(value) > self.longest:
            raise fault(Text("It must be text of up to {most} characters.", most=self.longest))
        if self.pattern and not self.pattern.fullmatch(value):
            raise fault(Text("It does not have the right form, which is {pattern}.", pattern=self.pattern.pattern))
        return value


def identifier(description: str, **options: Any) -> String:
    return String(description, 64, ID_PATTERN, **options)


class Name(String):
    """One line that people will read."""

    def read(self, value: Any) -> str:
        name = super().read(unicodedata.normalize("NFC", value).strip() if isinstance(value, str) else value)
        if _UNSAFE.search(name):
            raise fault(Text("It must be one line, with no control characters."))
        if not any(unicodedata.category(char)[0] in "LNPS" and char not in _BLANK_LETTERS for char in name):
            raise fault(Text("It cannot be blank."))
        return name


class PastDate(Field):
    def __init__(self, description: str, **options: Any) -> None:
        super().__init__(description, {"type": "string", "format": "date"}, **options)

    def read(self, value: Any) -> str:
        try:
            day = date.fromisoformat(value if isinstance(value, str) and _DATE.fullmatch(value) else "").isoformat()
        except ValueError:
            raise fault(Text("It must be a date, written as YYYY-MM-DD.")) from None
        if day > inputs.latest_today():
            raise fault(Text("It cannot be in the future."))
        return day


class RegionCounts(Field):
    def __init__(self, description: str, **options: Any) -> None:
        self.count = Integer("")
        spec = {
            "type": "object",
            "propertyNames": {"pattern": "^[1-9][0-9]*$"},
            "additionalProperties": self.count.spec,
        }
        super().__init__(description, spec, **options)

    def read(self, value: Any) -> dict[int, int]:
        if not isinstance(value, dict) or not all(_DIGITS.fullmatch(key) and key[0] != "0" for key in value):
            raise fault(Text("It must be an object whose keys are region ids."))
        return {int(region): self.count.read(count) for region, count in value.items()}


class Items(fields.List[Any]):
    def __init__(self, description: str, item: fields.Field[Any], most: int, least: int = 0, **options: Any) -> None:
        self.least, self.most = least, most
        metadata = {"description": description, "maxItems": most} | ({"minItems": least} if least else {})
        super().__init__(item, error_messages=_MESSAGES, metadata=metadata, **options)

    def _deserialize(self, value: Any, *arguments: Any, **options: Any) -> Any:
        if not isinstance(value, list) or not self.least <= len(value) <= self.most:
            raise fault(Text("It must be a list of {least} to {most} items.", least=self.least, most=self.most))
        return tuple(super()._deserialize(value, *arguments, **options))


def nested(schema: type[marshmallow.Schema], description: str | None = None, **options: Any) -> fields.Nested:
    metadata = {"description": description} if description else {}
    return fields.Nested(schema, error_messages=_MESSAGES, metadata=metadata, **options)
