"""From a mail's bytes to its headers, and to the text that its writer saw, with “>” before each quoted line."""

import re
from email import errors
from email.message import Message
from email.parser import BytesParser
from email.policy import Compat32

import webencodings

from domain.language import Text
from service.mail.replies.ambiguity import AmbiguousReply
from service.mail.replies.html_text import text_of_html

# The standard parser's time grows with lines times depth, and with the square of a header's length.
_MOST_LINES = 30_000
_MOST_CONTAINERS = 16
_MOST_PARTS = 100
_MOST_TAGS = 50_000
_LONGEST_HEAD = 128 * 1024
_LONGEST_HEADER = 2_000
_LONGEST_BY_NAME = {"content-type": 600}
_CONTAINER = re.compile(rb"multipart/|message/", re.IGNORECASE)

_CUT_SHORT = (errors.CloseBoundaryNotFoundDefect, errors.InvalidBase64LengthDefect, errors.InvalidBase64PaddingDefect)

_DAMAGED = Text("Your mail arrived damaged, or is too intricate to read. Send your moves again in a plain reply.")


class _Bounded(Compat32):
    """Gives each header as one plain line of bounded length. The newer policies raise on many a malformed one."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        longest = _LONGEST_BY_NAME.get(name.lower(), _LONGEST_HEADER)
        return " ".join(value[:longest].encode(errors="surrogateescape").decode(errors="replace").split())


def decoded(data: bytes, label: str) -> str:
    """By its byte order mark, or its WHATWG label, or else as UTF-8."""
    return webencodings.decode(data, webencodings.lookup(label) or webencodings.UTF8)[0]


def head_of(raw: bytes) -> Message:
    return BytesParser(policy=_Bounded()).parsebytes(raw[:_LONGEST_HEAD], headersonly=True)


def body_of(raw: bytes) -> str:
    if len(raw.splitlines()) > _MOST_LINES or len(_CONTAINER.findall(raw)) > _MOST_CONTAINERS:
        raise AmbiguousReply(_DAMAGED)
    try:
        mail = BytesParser(policy=_Bounded()).parsebytes(raw)
        if sum(1 for _ in mail.walk()) > _MOST_PARTS:
            raise AmbiguousReply(_DAMAGED)
        return _text(mail)
    except (LookupError, RecursionError, TypeError, ValueError):  # the library's, on malformed parameters
        raise AmbiguousReply(_DAMAGED) from None


def _text(part: Message) -> str:
    kind = part.get_content_type()
    if part.get_content_disposition() == "attachment":
        return ""
    if kind in ("text/plain", "text/html"):
        text = _leaf_text(part)
    elif kind.startswith("multipart/") and part.is_multipart():
        texts = [_text(child) for child in part.get_payload() if isinstance(child, Message)]
        if kind == "multipart/alternative":
            # The last is the HTML. The plain text is derived from it, with line breaks added or lost.
            texts = [text for text in texts if text.strip()][-1:]
        text = "\n".join(texts)
    else:
        return ""
    if any(isinstance(defect, _CUT_SHORT) for defect in part.defects):
        raise AmbiguousReply(_DAMAGED)
    return text


def _leaf_text(part: Message) -> str:
    data = part.get_payload(decode=True)
    text = decoded(data if isinstance(data, bytes) else b"", part.get_content_charset(""))
    if part.get_content_subtype() == "html":
        if text.count("<") > _MOST_TAGS:
            raise AmbiguousReply(_DAMAGED)
        return text_of_html(text)
    if str(part.get_param("format")).lower() == "flowed":
        return _unflowed(text, delete_space=str(part.get_param("delsp")).lower() == "yes")
    return text


def _unflowed(text: str, *, delete_space: bool) -> str:
    """RFC 3676: a line that ends in a space goes on in the next, if that is quoted as deeply."""
    pieces: list[str] = []
    last_depth, flowing = 0, False
    for line in text.splitlines():
        words = line.lstrip(">")
        depth, words = len(line) - len(words), words.removeprefix(" ")
        if depth != last_depth:
            pieces.append("\n")
        if depth != last_depth or not flowing or words == "-- ":
            pieces.append("\n> " if depth else "\n")
        last_depth, flowing = depth, words.endswith(" ") and words != "-- "
        pieces.append(words[:-1] if flowing and delete_space else words)
    return "".join(pieces)
