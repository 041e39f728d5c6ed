"""Reading JSON that somebody else wrote. It refuses whatever two readers could take differently."""

import json
import re
from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import Any, Literal, NoReturn

FieldError = Literal["repeated_key", "too_deep", "constant", "long_number", "surrogate"]

_SURROGATE = re.compile("[\ud800-\udfff]")
_VALUE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[{]|[^\s"\[\]{},:]++')


class AmbiguousJson(Exception):
    """`word` is the key or the constant at fault. Each caller tells it in words that suit its own reader."""

    def __init__(self, fault: FieldError, word: str = "") -> None:
        self.fault, self.word = fault, word


class StrictJson:
    def __init__(self, deepest: int, parse_float: Callable[[str], Any] = float) -> None:
        self._deepest = deepest
        self._decoder = json.JSONDecoder(object_pairs_hook=_object, parse_float=parse_float, parse_constant=_constant)

    def parse(self, text: str) -> Any:
        """Raises AmbiguousJson, or json.JSONDecodeError if it is no JSON at all."""
        try:
            document = self._decoder.decode(text)
        except json.JSONDecodeError:
            raise
        except RecursionError:
            raise AmbiguousJson("too_deep") from None
        except ValueError:
            raise AmbiguousJson("long_number") from None
        if "\\u" in text or text.count("{") + text.count("[") > self._deepest:
            self._check_depth_and_strings(document)
        return document

    def _check_depth_and_strings(self, document: Any) -> None:
        level = [document]
        for depth in range(self._deepest + 1):
            inner: list[Any] = []
            for value in level:
                if isinstance(value, dict | list):
                    if depth == self._deepest:
                        raise AmbiguousJson("too_deep")
                    inner += [*value, *value.values()] if isinstance(value, dict) else value
                elif isinstance(value, str) and not value.isascii() and _SURROGATE.search(value):
                    raise AmbiguousJson("surrogate")
            level = inner


def has_more_values(text: str, most: int) -> bool:
    """Keys count too. Ask before parsing: `[]` takes two bytes of text, and thirty times that in memory."""
    return len(text) > most and next(islice(_VALUE.finditer(text), most, None), None) is not None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Most parsers keep the last of two equal keys, which would silently drop part of a move."""
    members = dict(pairs)
    if len(members) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise AmbiguousJson("repeated_key", key)
    return members


def _constant(spelling: str) -> NoReturn:
    raise AmbiguousJson("constant", spelling)
