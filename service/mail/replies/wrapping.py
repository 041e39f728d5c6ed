"""A mail program breaks long lines. The tail of a message or of a comment must never be read as a command."""

import re
from itertools import takewhile

from domain.language import Text
from domain.notation.talk import QUOTED_TALK, SAY_VERBS
from service.mail.replies.ambiguity import AmbiguousReply, excerpt, has_move

_FREE_TEXT = re.compile(rf"\b(?:{'|'.join(SAY_VERBS)})\b|#(?!\d)", re.IGNORECASE)
_NARROWEST = 30  # bytes; programs wrap at about 72, unless they are told otherwise


def may_be_tail(lines: list[str], place: int, head: str) -> bool:
    """Whether its first word may not have fitted on the line above. `head` is that line, with its earlier pieces."""
    if not _FREE_TEXT.search(QUOTED_TALK.sub("", head)):
        return False
    rest = list(takewhile(bool, lines[place - 1 :]))
    is_long = len(head) + sum(map(len, rest[1:])) > 2 * _NARROWEST
    width = min(_NARROWEST, max((len(line) for line in rest if " " in line), default=0)) if is_long else _NARROWEST
    return len(f"{rest[0]} {rest[1].split()[0]}".encode()) > width


def rejoined(head: str, tail: str) -> str:
    """Only if the tail can be neither a command nor the start of a signature."""
    if has_move([tail]) or not tail[0].islower():
        problem = Text(
            "“{line}” may be the rest of the line above, broken off by your mail program. If it is, put the whole "
            "message in double quotes. If it is not, leave an empty line above it.",
            line=excerpt(tail),
        )
        raise AmbiguousReply(problem)
    return f"{head} {tail}"
