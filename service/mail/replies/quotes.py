"""Tells what the player wrote from the mail that they answer, which is full of example commands."""

import re
from functools import cache
from itertools import groupby

from domain.language import LANGUAGES, Text
from service.mail.replies.ambiguity import AmbiguousReply, has_move
from service.mail.replies.signatures import split_turn

# The first line of every mail of ours. It shows where a quote starts, whatever a mail program puts before it.
MARKER = Text("Write your reply above this line")

_MOST_LINES, _MOST_CHARACTERS = 500, 20_000  # unquoted, with the signature and any footer
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u202a\u202c\u00ad\ufffc"))
_WRAPPED_ADDRESS = re.compile(r"(<\n?[^<>\s@]++@[^<>\s]++)\n>")  # its bracket is no quote's mark


def own_text(body: str, name: str) -> tuple[str, str]:
    """`split_turn` of what is above the quote, or else below a quote that is marked with “>”."""
    lines, marker = _lines(body), str(MARKER)
    # Nothing shows where an unmarked quote ends, so all the rest is taken to be part of it.
    end = next((place for place, line in enumerate(lines) if line.startswith(marker)), len(lines))
    top, *later = [list(block) for quoted, block in groupby(["", *lines[:end]], _is_quoted) if not quoted]
    own = [line for block in (top, *later) for line in block if line]
    if len(own) > _MOST_LINES or sum(map(len, own)) > _MOST_CHARACTERS:
        raise AmbiguousReply(Text("Your mail has too much text. Send only your moves."))
    if not any(map(has_move, later)):
        return split_turn(top, name)
    # A line that follows a quoted one directly may be the rest of it, wrapped without its “>”.
    last_quoted = max(place for place, line in enumerate(lines[:end]) if _is_quoted(line))
    is_apart = last_quoted + 1 < end and not (lines[last_quoted + 1] and lines[last_quoted].strip("> "))
    if not is_apart or any(split_turn(top, name)) or any(map(has_move, later[:-1])):
        raise AmbiguousReply(Text("Your mail seems to have moves among the quoted lines. Write them all at the top."))
    return split_turn(later[-1], name)


def _lines(body: str) -> list[str]:
    """Some programs run the marker on from the line before, so it is given a line of its own."""
    body = "\n".join(" ".join(line.split()) for line in body.translate(_INVISIBLE).splitlines())
    if marker := _marker().search(body):
        before, after = body[: marker.start()], body[marker.end() :]
        lead = before.rpartition("\n")[2]
        if _is_quoted(lead):
            body = f"{before}\n> {MARKER}{after}"
        else:
            body = f"{before if any(map(str.isalnum, lead)) else before.removesuffix(lead)}\n{MARKER}{after}"
    return _WRAPPED_ADDRESS.sub(r"\1>", body).split("\n")


@cache
def _marker() -> re.Pattern[str]:
    """In any language, however it was wrapped, and whatever a wrong charset made of its accents."""
    wordings = (r"[\s>]{1,20}".join(map(re.escape, MARKER.render(language).split())) for language in LANGUAGES)
    return re.compile(re.sub(r"[^\x00-\x7f]", r"\\S{0,4}", "|".join(wordings)), re.IGNORECASE)


def _is_quoted(line: str) -> bool:
    return line.startswith(">")
