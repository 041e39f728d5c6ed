"""A letter as a message, with its headers."""

import re
from datetime import datetime
from email import policy
from email.header import Header
from email.headerregistry import Address
from email.message import EmailMessage
from typing import NamedTuple
from urllib.parse import urlsplit

from domain.language import Language
from domain.plaintext import single_line
from service.mail.letter import Letter, as_html, as_text
from service.settings import Settings
from store.accounts.deliveries import DeliveryRecord

_POLICY = policy.SMTP.clone(refold_source="none")  # folding would break the link in List-Unsubscribe


class Thread(NamedTuple):
    """Where a mail about a game belongs."""

    game: str
    subject: str
    reply_to: str | None = None
    answers: str = ""  # the id of the player's own mail


def message_of(
    settings: Settings,
    address: str,
    delivery: DeliveryRecord,
    letter: Letter,
    language: Language,
    thread: Thread | None,
) -> EmailMessage:
    message = EmailMessage(_POLICY)
    message["From"] = sender_of(settings)
    domain = message["From"].addresses[0].domain
    message["To"] = address
    message.set_raw("Subject", _literally(single_line(thread.subject if thread else letter.headline.render(language))))
    message["Date"] = datetime.fromisoformat(delivery.created_at)
    message.set_raw("Message-ID", f"<{delivery.id}@{domain}>")
    message["Auto-Submitted"] = "auto-replied" if delivery.purpose == "answer" else "auto-generated"
    message["X-Auto-Response-Suppress"] = "All"  # Exchange's way to say the same
    if thread:
        earlier = [f"<game-{thread.game}@{domain}>", *filter(None, [thread.answers])]
        message.set_raw("In-Reply-To", earlier[-1])
        message.set_raw("References", " ".join(earlier))
        if thread.reply_to:
            message["Reply-To"] = thread.reply_to
    if letter.stop:
        message.set_raw("List-Unsubscribe", f"<{letter.stop.url}>")
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    text, picture_id = as_text(letter, language), f"board.{delivery.id}@{domain}"
    message.set_content(text, cte="7bit" if text.isascii() else "8bit")
    message.add_alternative(as_html(letter, language, picture_id), subtype="html", cte="quoted-printable")
    if letter.picture:
        *_, html = message.iter_parts()
        html.add_related(
            letter.picture, "image", "png", cid=f"<{picture_id}>", disposition="inline", filename="board.png"
        )
    return message


def _literally(subject: str) -> str:
    """EmailMessage would decode an encoded word in a user's text, and one of those can spell out a line break."""
    if subject.isascii() and "=?" not in subject:
        return subject
    return Header(subject, "utf-8", maxlinelen=76, header_name="Subject").encode()


def sender_of(settings: Settings) -> Address:
    sender = settings.mail_from or f"Underground <underground@{_own_domain(settings)}>"
    address: Address = _POLICY.header_factory("From", sender).addresses[0]
    return address


def _own_domain(settings: Settings) -> str:
    host = urlsplit(settings.base_url).hostname or ""
    return host if re.fullmatch(r"[a-z0-9.-]*[a-z]", host) else "localhost"
