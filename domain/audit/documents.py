"""JSON from a file as people keep it: reformatted, in any Unicode encoding, compressed, or not JSON at all."""

import gzip
import io
import json
import math
import re
import zlib
from typing import Any

from ..language import Text
from ..strict_json import AmbiguousJson, StrictJson, has_more_values

LARGEST_MIB = 32
EXPORT_FORMAT = 1
LARGEST_BYTES = LARGEST_MIB * 1024 * 1024
DEEPEST = 32
MOST_VALUES = 5_000_000

GZIP_MAGIC = b"\x1f\x8b"
_UNFINISHED_VALUE = re.compile(r"[\w.+\\-]*\s*\Z")


class BadFile(Exception):
    """The file is not what was asked for, and `cause` says why."""

    def __init__(self, cause: Text) -> None:
        super().__init__(cause)
        self.cause = cause


def read_json(content: bytes) -> Any:
    return parse_json(read_text(content))


def read_text(content: bytes) -> str:
    if content.startswith(GZIP_MAGIC) and len(content) <= LARGEST_BYTES:
        content = _unzipped(content)
    if len(content) > LARGEST_BYTES:
        raise BadFile(Text("it is larger than the limit of {size} MiB", size=LARGEST_MIB))
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise BadFile(cut_off()) from error
        cause = Text("it is not text in UTF-8, UTF-16 or UTF-32 (see byte {offset})", offset=error.start)
        raise BadFile(cause) from error


def parse_json(text: str) -> Any:
    if not text.strip():
        raise BadFile(Text("it is empty"))
    if has_more_values(text, MOST_VALUES):
        raise BadFile(Text("it holds more than the limit of {count} values", count=MOST_VALUES))
    try:
        return StrictJson(DEEPEST, _number).parse(text)
    except json.JSONDecodeError as error:
        raise BadFile(_syntax_fault(error)) from error
    except AmbiguousJson as error:
        raise BadFile(_ambiguity(error)) from error
    except MemoryError:
        raise BadFile(Text("it needs more memory than there is")) from None


def _unzipped(content: bytes) -> bytes:
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(content)).read(LARGEST_BYTES + 1)
    except EOFError as error:
        raise BadFile(cut_off()) from error
    except (OSError, zlib.error) as error:
        raise BadFile(damaged_gzip()) from error


def _number(spelling: str) -> int | float:
    """JSON has one kind of number: 5.0 is 5, and has the same hash."""
    number = float(spelling)
    if math.isinf(number):
        return 10**309  # as much too large to be hashed, where infinity would be written as null
    return int(number) if number.is_integer() else number


def _syntax_fault(error: json.JSONDecodeError) -> Text:
    start = error.doc.lstrip()[0]
    if start == "<":
        return Text("it is HTML or XML, not JSON")
    if start not in "{[":
        return Text("it is not JSON")
    if error.msg == "Extra data":
        return Text("more follows the end of its JSON, at line {line}", line=error.lineno)
    if error.msg.startswith("Unterminated string") or _UNFINISHED_VALUE.match(error.doc, error.pos):
        return cut_off()
    return Text("its JSON is broken at line {line}, column {column}", line=error.lineno, column=error.colno)


def _ambiguity(error: AmbiguousJson) -> Text:
    match error.fault:
        case "repeated_key":
            return Text("one of its objects has the duplicate key “{key}”", key=error.word[:80])
        case "too_deep":
            return Text("it is nested deeper than the limit of {depth} levels", depth=DEEPEST)
        case "constant":
            return Text("it holds {word}, which JSON does not allow", word=error.word)
        case "long_number":
            return Text("it holds a number with thousands of digits")
        case "surrogate":
            return Text("one of its strings holds half of a Unicode character")


def cut_off() -> Text:
    return Text("it is cut off before its end; download it again")


def damaged_gzip() -> Text:
    return Text("it is a damaged gzip file")
