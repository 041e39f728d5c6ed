"""A mail as the referee needs it."""

from typing import NamedTuple

from domain.language import Text
from service.mail.replies import headers
from service.mail.replies.ambiguity import AmbiguousReply
from service.mail.replies.mime import body_of, head_of
from service.mail.replies.quotes import own_text

LARGEST_MAIL = 1024 * 1024


class Reply(NamedTuple):
    """It has either a `text` or a `doubt`. Anyone can write any header, so none of this proves who sent it."""

    recipients: tuple[str, ...]  # in lower case
    message_id: str  # with its angle brackets; empty if there is none
    automatic: bool  # a program sent it: move nothing, and do not answer
    text: str = ""  # the player's own words
    doubt: Text | None = None  # why those cannot be told for sure
    unread: str = ""  # the start of what follows the text, if the player may have meant it to be read


def read_reply(raw: bytes) -> Reply:
    """Never raises, whatever the bytes."""
    head = head_of(raw)
    reply = Reply(headers.recipients(head), headers.message_id(head), headers.is_automatic(head))
    try:
        if len(raw) > LARGEST_MAIL:
            raise AmbiguousReply(Text("Your mail is too large. Send your moves again, with no attachment."))
        text, unread = own_text(body_of(raw), headers.sender(head)[0])
        _check_text(text, reply.recipients)
    except AmbiguousReply as ambiguous:
        return reply._replace(doubt=ambiguous.reason)
    return reply._replace(text=text, unread=unread)


def _check_text(text: str, recipients: tuple[str, ...]) -> None:
    if not text:
        problem = Text(
            "Your mail has no text of its own above the quote, or none that is a command. "
            "Write your moves at the very top of your reply, and start a message with “say”."
        )
        raise AmbiguousReply(problem)
    if "\ufffd" in text:
        raise AmbiguousReply(Text("Your mail is not in the character set that it names. Send it again as UTF-8."))
    # A quote's heading that was run on from a message would show the table the secret in that address.
    if any("+" in address and address in text.lower() for address in recipients):
        raise AmbiguousReply(Text("Your text runs into the quote. Leave an empty line below it."))
