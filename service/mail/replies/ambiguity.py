"""When a mail cannot be read for sure, and what would make leaving a line out unsafe."""

import re
from collections.abc import Iterable

from domain.language import Text
from domain.notation.grammar import TAKEBACK_WORDS, is_command, may_be_command, verb_of
from domain.notation.scanner import Line, Word, scan
from domain.notation.talk import SAY_VERBS
from domain.plaintext import shortened, strip_controls

PREVIEW = re.compile(r"\s*(?:preview|previsualizar|probar)\b[ \t:;,]*", re.IGNORECASE)

_WHOLE_IN_ONE_WORD = ("decline", "end", "redeploy", "regroup", "resign", "undo", *TAKEBACK_WORDS)
_FARTHEST_NUMBER = 3  # words after its verb
_OUR_SUBJECT = re.compile(r"Underground: .*")  # a game's name could be any words


class AmbiguousReply(Exception):
    def __init__(self, reason: Text) -> None:
        self.reason = reason


def excerpt(line: str) -> str:
    return shortened(strip_controls(line), 40)


def has_move(lines: Iterable[str]) -> bool:
    """Or something like one. A verb is not enough, because every legal footer says “use”."""
    return any(_is_move(line) for line in scan(_OUR_SUBJECT.sub("", line) for line in lines) if not line.is_comment)


def is_region(word: Word) -> bool:
    """As a telephone's number or a year is not."""
    return word.is_number and len(word.text) <= 2 and not re.fullmatch(r"0\d", word.text)


def _is_move(line: Line) -> bool:
    first, *rest = (word for clause in line.clauses for word in clause.words)
    if all(is_region(word) or word.text in ("=", ":") for word in rest) and (
        is_region(first) or (rest and may_be_command([first, *rest]))
    ):
        return True  # the rest of a wrapped command, or a misspelt one
    return first.key in SAY_VERBS or bool(PREVIEW.match(line.text)) or any(_has_verb(c.words) for c in line.clauses)


def _has_verb(words: list[Word]) -> bool:
    if is_command(words) and (len(words) > 1 or verb_of(words) in _WHOLE_IN_ONE_WORD):
        return True
    return any(
        verb_of([word]) and any(map(is_region, words[place + 1 : place + 1 + _FARTHEST_NUMBER]))
        for place, word in enumerate(words)
    ) or (len(words) <= _FARTHEST_NUMBER and verb_of(words[-1:]) in _WHOLE_IN_ONE_WORD)
