"""Reading a request's body, within limits."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import gevent
import webencodings
from flask import Request

from domain.language import Text, joined
from domain.notation import ParseError
from domain.rules.refusal import Refusal
from domain.strict_json import AmbiguousJson, StrictJson

LARGEST_BODY = 64 * 1024
DEEPEST_JSON = 16
SLOWEST_BODY_SECONDS = 10

# What curl and fetch send unless they are told otherwise, so these say nothing about the body.
_DEFAULT_TYPES = ("", "application/x-www-form-urlencoded", "text/plain")
_JSON = re.compile(r"\s*'?[{\[]")  # cmd.exe passes single quotes on
_SHELL_DAMAGE = re.compile(r"""\A\s*'|\{\s*+[^\s"}]""")
_FORM = re.compile(r"\s*+(?:[\w.\[\]-]*+=|(?=\S*(?:\+|%[0-9a-f]{2}))\S++\s*+\Z)", re.IGNORECASE)
_HOW_TO_TYPE = Text("A typed turn goes as text/plain.")
_json = StrictJson(DEEPEST_JSON)


class TypedText(str):
    __slots__ = ()


def read_body(request: Request, *, typed: bool) -> Any:
    """The parsed JSON; an empty body counts as `{}`. Where a `typed` turn is taken, that comes as a TypedText."""
    content_type = request.mimetype
    says_json = content_type == "application/json" or content_type.endswith("+json")
    compressed = request.environ.get("HTTP_CONTENT_ENCODING", "") not in ("", "identity")
    if compressed or not (says_json or content_type in _DEFAULT_TYPES):
        raise _unsupported(typed)
    text = _text(request)
    if not _JSON.match(text):
        if typed and not says_json:
            return _typed_turn(text)
        if content_type == "text/plain":
            raise _unsupported(typed)
    return _parse(text, typed=typed) if text.strip() else {}


def _unsupported(typed: bool) -> Refusal:
    detail = Text("Send the body uncompressed, as application/json.")
    return Refusal("unsupported_type", joined([detail, _HOW_TO_TYPE]) if typed else detail)


def _text(request: Request) -> str:
    data = read_bytes(request, LARGEST_BODY)
    with suppress(LookupError, UnicodeError):
        text, _ = webencodings.decode(data, request.mimetype_params.get("charset") or "utf-8", errors="strict")
        if "\0" not in text:  # as UTF-16 with no byte order mark has
            return text
    raise Refusal("unreadable", Text("The body is not UTF-8. Save it as UTF-8, or name its charset in Content-Type."))


def _typed_turn(text: str) -> TypedText:
    """Either wrapping could pass for a turn, and garble its talk."""
    if _FORM.match(text):
        problem = Text("this is form-encoded. Send the turn alone, as text/plain; “version” and “round” go in the URL.")
        raise ParseError(1, text, problem)
    if text.lstrip().startswith('"'):
        raise ParseError(1, text, Text("this is a JSON string. Send the turn alone, as text/plain, with no quotes."))
    return TypedText(text)


def read_bytes(request: Request, most: int) -> bytes:
    data, promised = b"", request.content_length or 0
    if promised <= most:
        with gevent.Timeout(SLOWEST_BODY_SECONDS, _TooSlow):
            try:
                while len(data) <= most and (chunk := request.stream.read(most + 1)):
                    data += chunk
            except OSError:
                raise cut_off() from None
        if len(data) < promised:
            raise cut_off()
        if len(data) <= most:
            return data
    raise Refusal("too_large", Text("A body may have up to {most} bytes.", most=most))


class _TooSlow(Refusal):
    def __init__(self) -> None:
        super().__init__("too_slow", Text("The body must arrive within {seconds} s.", seconds=SLOWEST_BODY_SECONDS))


def cut_off() -> Refusal:
    return Refusal("unreadable", Text("The request is not well-formed HTTP, or was cut off."))


def _parse(text: str, *, typed: bool = False) -> Any:
    try:
        return _json.parse(text)
    except json.JSONDecodeError as error:
        detail = Text(
            "The body is not JSON: it goes wrong at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        )
        detail = joined([detail, *_likely_causes(text, typed)])
    except AmbiguousJson as error:
        match error.fault:
            case "repeated_key":
                detail = Text("The key {key} stands twice in one object.", key=ascii(error.word[:40]))
            case "too_deep":
                detail = Text("JSON may be nested up to {most} deep.", most=DEEPEST_JSON)
            case _:
                detail = Text("The body has a number or a character that JSON cannot hold.")
    raise Refusal("unreadable", detail)


def _likely_causes(text: str, typed: bool) -> Iterator[Text]:
    if _SHELL_DAMAGE.search(text):
        yield Text(
            "A Windows shell may have removed its double quotes, or kept the single ones. "
            "Put the JSON in a file, and send it with curl --data-binary @FILE."
        )
    elif _FORM.match(text):
        yield Text("It is form-encoded; send the same fields as a JSON object.")
    elif typed:
        yield _HOW_TO_TYPE
