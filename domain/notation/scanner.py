"""From lines, as they were typed or pasted, to clauses and words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

_LOOKALIKES = {
    **dict.fromkeys("\u2018\u2019\u201a\u00b4`", "'"),
    **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212\u2022", "-"),
    **dict.fromkeys("\u2026\u3002", "."),
    **dict.fromkeys("\ufe0e\ufe0f\u20e3", ""),  # make an emoji of a digit or a bullet
    "\ufe5f": "#",
    "\u3001": ",",
    "\u037e": ";",
    "\u00a1": " ",  # opens a Spanish exclamation
    "\x1a": " ",  # ends a file made by `copy con`
}
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")  # in text that was saved from a terminal
_BULLETS = "-*+\u00b7\u2023\u2043\u2192\u21d2\u2219\u25a0-\u25ff\u2794-\u27be\uf0a7\uf0b7"  # the last two are Word's
_LIST_MARK = re.compile(rf"(?:[{_BULLETS}]|\(?[a-z]\)|\(?(?P<item>[0-9]{{1,3}})(?:\.?[-)]|[.:]| -)) *(?=[^\W\d])")
# A full stop counts unless it is inside a word, as in 1.5. A shell's quotes leave \n as two characters.
_CLAUSE_END = re.compile(r";|(?:\\r)?\\n|(?<![.!])[.!]++(?![^ ;#'\"])")
_WORD = re.compile(r"#[0-9]++(?!st|nd|rd|th|[%ºª°])[^ ,=:#]*|[=:#]|[^ ,=:#]+")
_INSIDE_A_NAME = re.compile(r"(?<=[a-z])[-_'](?=[a-z])")


class Word(NamedTuple):
    text: str  # as it was typed
    key: str  # with no case, accent, inner hyphen or number sign
    column: int  # in its clause

    @property
    def is_number(self) -> bool:
        return self.key.isascii() and self.key.isdigit()


class Clause(NamedTuple):
    """What stands between two semicolons or full stops: a command, or a part of a comment. It has a word or more."""

    line: int
    text: str
    words: list[Word]


class Line(NamedTuple):
    number: int
    item: int | None  # its number in a list
    text: str
    clauses: list[Clause]

    @property
    def is_comment(self) -> bool:
        return self.clauses[0].words[0].text.startswith("#")


def scan(typed: Iterable[str]) -> list[Line]:
    """The lines that have words."""
    lines = (_line(number, _plain(_COLOUR.sub("", raw)).strip()) for number, raw in enumerate(typed, 1))
    return [line for line in lines if line.clauses]


def words_in(text: str) -> list[Word]:
    """Of all a line's clauses."""
    return [word for line in scan([text]) for clause in line.clauses for word in clause.words]


def key_of(phrase: str) -> str:
    """What the words of a phrase add up to, however they are spaced."""
    return "".join(word.key for word in _words(_plain(phrase)))


def before_comment(words: list[Word]) -> list[Word]:
    """Up to a “#” that is no number's sign."""
    return list(takewhile(lambda word: word.text != "#", words))


def _line(number: int, text: str) -> Line:
    mark = _LIST_MARK.match(text)
    item = int(mark["item"]) if mark and mark["item"] else None
    parts = _CLAUSE_END.split(text[mark.end() :] if mark else text)
    clauses = [Clause(number, part, words) for part in parts if (words := _words(part))]
    return Line(number, item, text, clauses)


def _words(text: str) -> list[Word]:
    unquoted = ((found[0].strip("'\""), found.start()) for found in _WORD.finditer(text))
    return [Word(word, _key(word), column) for word, column in unquoted if word]


def _key(word: str) -> str:
    return _INSIDE_A_NAME.sub("", "".join(map(_bare, word.removeprefix("#") or word)))


def _plain(text: str) -> str:
    return "".join(map(_plain_character, text))


@lru_cache(maxsize=1024)
def _plain_character(character: str) -> str:
    """Narrower than NFKC, which would read 4² as 42."""
    if character.isspace():
        return " "
    if unicodedata.category(character) == "Cf":  # byte order marks, soft hyphens, zero-width spaces
        return ""
    if unicodedata.decomposition(character).startswith("<wide>"):
        character = unicodedata.normalize("NFKC", character)
    return _LOOKALIKES.get(character, character)


@lru_cache(maxsize=1024)
def _bare(character: str) -> str:
    """One character at a time, because normalising a long run of accents takes quadratic time."""
    if not (character.isalpha() or unicodedata.combining(character)):
        return character  # or ≠ would lose its stroke
    return "".join(c for c in unicodedata.normalize("NFD", character.casefold()) if not unicodedata.combining(c))
