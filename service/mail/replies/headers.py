"""What a mail's headers say: who it is from and for, its id, and whether a program wrote it."""

import re
from contextlib import suppress
from email.errors import MessageError
from email.header import decode_header
from email.message import Message
from email.utils import getaddresses

from service.mail.replies.mime import decoded

_MOST_OF_A_NAME = 10
# Those that the receiving server adds come first: they have the address even if the mail was sent as a blind copy.
RECIPIENT_HEADERS = (
    *("Delivered-To", "X-Original-To", "Envelope-To", "X-Envelope-To", "X-Delivered-To", "X-Forwarded-To"),
    *("To", "Cc", "Bcc", "Resent-To"),
)
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,200}>")

# X-Auto-Response-Suppress is not among these: Exchange puts it on mail that people write, too.
_ONLY_FROM_PROGRAMS = (
    *("X-Autoreply", "X-Autorespond", "X-Autoresponder", "X-Autoreply-From", "X-Mail-Autoreply", "X-Failed-Recipients"),
    *("X-MS-Exchange-Generated-Message-Source", "X-MS-Exchange-Inbox-Rules-Loop", "X-MS-Exchange-Message-Is-Ndr"),
    *("List-Id", "List-Post", "List-Unsubscribe"),
)
_PRECEDENCE = r"bulk|junk|list|auto.?reply"
_SIGNS_OF_A_PROGRAM = {
    "Auto-Submitted": r"(?!no\b)\S",  # RFC 3834
    "Precedence": _PRECEDENCE,
    "X-Precedence": _PRECEDENCE,
    "Return-Path": r"<\s*>|<?mailer-daemon\b",
    "Content-Type": r"multipart/report|message/(?:delivery-status|disposition-notification)",
}
_PROGRAM = re.compile(r"(?:mailer-daemon|no-?reply|do-?not-?reply)(?:@|$)")
_AUTOMATIC_SUBJECT = re.compile(
    r"(?:auto|read|not read|delivered|undeliverable|leído|no leído|entregado|no se puede entregar) ?:"
    r"|\[?(?:auto(?:matic|mated)?[ -]?(?:reply|response)|out of (?:the )?office|undelivered mail|returned mail"
    r"|delivery status notification|mail delivery failed|failure notice|respuesta autom[aá]tica|fuera de la oficina)",
    re.IGNORECASE,
)


def recipients(mail: Message) -> tuple[str, ...]:
    return tuple(dict.fromkeys(address for name in RECIPIENT_HEADERS for _, address in _mailboxes(mail, name)))


def sender(mail: Message) -> tuple[str, str]:
    """The name and the address. Both are empty unless there is exactly one sender."""
    found = _mailboxes(mail, "From")
    return (_decoded(found[0][0]), found[0][1]) if len(found) == 1 else ("", "")


def message_id(mail: Message) -> str:
    """Empty unless it has one that is safe to put in the headers of our answer."""
    found = _MESSAGE_ID.search(mail.get("Message-ID", ""))
    return found[0] if found else ""


def is_automatic(mail: Message) -> bool:
    return (
        any(name in mail for name in _ONLY_FROM_PROGRAMS)
        or any(re.match(sign, mail.get(name, ""), re.IGNORECASE) for name, sign in _SIGNS_OF_A_PROGRAM.items())
        or bool(_PROGRAM.match(sender(mail)[1]) or _AUTOMATIC_SUBJECT.match(_decoded(mail.get("Subject", ""))))
    )


def _mailboxes(mail: Message, name: str) -> list[tuple[str, str]]:
    found = []
    for value in mail.get_all(name, [])[:_MOST_OF_A_NAME]:
        with suppress(RecursionError):  # comments within comments
            found += getaddresses([value])
    return [(who, address.lower()) for who, address in found if "@" in address or address.lower() == "mailer-daemon"]


def _decoded(value: str) -> str:
    try:
        return "".join(decoded(w, label or "") if isinstance(w, bytes) else w for w, label in decode_header(value))
    except (MessageError, ValueError):
        return value
