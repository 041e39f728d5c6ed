"""Webhooks and mail."""

import re
from contextlib import suppress
from typing import Any, get_args

from marshmallow import EXCLUDE, validates_schema

from api.schemas.fields import Capped, Choice, Flag, Items, Name, Query, QueryInteger, Schema, String, fault, nested
from api.schemas.players import LONGEST_NAME
from domain.language import Text
from service.mail.mailbox import CODE_LENGTH
from service.notices.destinations import ascii_host
from service.notices.hooks import HookFormat
from service.notices.notice import NOTICE_TYPES

LONGEST_URL = 2_000
LONGEST_ADDRESS = 254

# Without `?`, `%` and `!`, which mail software would read as an encoded word or as a route.
_ATOM = r"[A-Za-z0-9#$&'*+/=^_`{|}~-]+"
_LABEL = r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"
_ADDRESS = re.compile(rf"(?=[^@]{{1,64}}@){_ATOM}(?:\.{_ATOM})*@(?:{_LABEL}\.)+(?=[a-z]){_LABEL}")


class MailAddress(String):
    def read(self, value: Any) -> str:
        local, _, domain = super().read(value).strip(" ").rpartition("@")
        with suppress(UnicodeError):
            address = f"{local}@{ascii_host(domain).lower()}"
            if len(address) <= self.longest and _ADDRESS.fullmatch(address):
                return address
        raise fault(Text("It must be one mail address, such as ana@example.org."))


class PushKeysSchema(Schema):
    """A push subscription's `keys`, as the browser gives them."""

    p256dh = String("Its public key, in base64url.", 100, required=True)
    auth = String("Its secret, in base64url.", 100, required=True)


class WebhookRequestSchema(Schema):
    """A new webhook."""

    url = String("A public HTTPS address, or one in a network that the operator allows.", LONGEST_URL, required=True)
    format = Choice("Signed JSON (the default), a message for a chat's webhook, or Web Push.", get_args(HookFormat))
    keys = nested(PushKeysSchema, "For `push` alone, whose `url` is the subscription's `endpoint`.")
    types = Items(
        "The notices to send. By default all, including types that later releases add.",
        Choice("A type of notice.", NOTICE_TYPES),
        most=50,
        least=1,
    )

    @validates_schema
    def _check_keys(self, given: dict[str, Any], **_: Any) -> None:
        if ("keys" in given) != (given.get("format") == "push"):
            raise fault(Text("The format “push” needs it, and no other takes it."), "keys")


class EmailRequestSchema(Schema):
    """Where to mail notices."""

    address = MailAddress("It gets a link to confirm it with.", LONGEST_ADDRESS, required=True)


class EmailUsesSchema(Schema):
    """What a mail address may do. Fields that are left out stay as they are."""

    notices = Flag("Whether notices are mailed to it.")
    keys = Flag("Whether a mail's button can play its game, with no signing in.")
    replies = Flag("Whether a reply is read as a move.")
    sign_in = Flag("Whether it can be sent a link that signs in to the account.")


class SignInSchema(Schema):
    """A request for a link that signs in."""

    address = MailAddress("The account's confirmed address.", LONGEST_ADDRESS, required=True)


class SignInCodeSchema(Schema):
    """A request for a token, by someone who has that link."""

    code = String("What follows `#code=` in the link.", 200, required=True)
    name = Name("To tell the token from your others.", LONGEST_NAME)


class HistoryQuery(Query):
    cursor = QueryInteger("The `next` of the page before.", most=10**15)
    limit = Capped("The most deliveries on a page; 100 by default.", 1, 1000)


class MailLinkQuery(Query):
    class Meta:
        unknown = EXCLUDE  # some mail programs add parameters of their own

    code = String("As in the mail's link.", CODE_LENGTH, f"[a-z2-7]{{{CODE_LENGTH}}}", required=True)
