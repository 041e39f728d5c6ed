"""Mail that comes in, and signing in by mail."""

import re

from flask import Response
from msgspec import Struct

from api.http.answers import accepted
from api.http.bodies import read_bytes
from api.http.call import Call
from api.http.endpoints import Endpoint, Routes
from api.schemas.notices import SignInCodeSchema, SignInSchema
from domain.language import Text
from domain.rules.refusal import Refusal
from service.accounts.tokens import IssuedToken
from service.mail import inbound, sign_in
from service.mail.inbound import Outcome
from service.mail.replies import LARGEST_MAIL

routes = Routes("mail", "Replies to turn mails, and signing in by mail.")

_HEADER = re.compile(rb"From |[\w.-]+:")  # with which a mail starts
_LIMITS = ("rate_limited", "storage_unavailable")


class MailReceived(Struct):
    """What came of a mail. Unless it was `ignored` or `repeated`, its player gets an answer."""

    outcome: Outcome


@routes.add(
    Endpoint(
        "POST",
        "/v1/mail",
        "open",
        MailReceived,
        202,
        raw_body="message/rfc822",
        problems=[
            "unauthorized",
            "unreadable",
            "too_slow",
            "too_large",
            "unsupported_type",
            "game_corrupt",
            "storage_unavailable",
        ],
    )
)
def receive_mail(call: Call) -> MailReceived:
    """Hand in a mail

    For the operator's mail server: the raw message, of up to 1 MiB, with `Authorization: Bearer` and the server's
    `UNDERGROUND_INBOUND_KEY`. Send it again after any 5xx: it moves only once. A provider's form or JSON gets 415.
    """
    inbound.check_key(call.app, call.bearer)
    raw = read_bytes(call.request, LARGEST_MAIL)
    # Not by its type alone, since curl labels any body as a form.
    if call.request.mimetype.endswith(("/form-data", "json")) or not _HEADER.match(raw):
        raise Refusal("unsupported_type", Text("Send the raw mail, as message/rfc822."))
    return MailReceived(inbound.receive(call.app, raw))


@routes.add(Endpoint("POST", "/v1/sign-in", "open", status=202, body=SignInSchema, problems=["no_mail", *_LIMITS]))
def ask_to_sign_in(call: Call) -> Response:
    """Have a link mailed that signs a device in

    The answer is the same whether or not any account has confirmed the address.
    """
    sign_in.ask(call.app, call.address, call.body["address"])
    return accepted()


@routes.add(
    Endpoint(
        "POST",
        "/v1/sign-in/token",
        "open",
        IssuedToken,
        201,
        SignInCodeSchema,
        problems=["wrong_sign_in_code", "banned", *_LIMITS],
    )
)
def sign_in_with_code(call: Call) -> IssuedToken:
    """Get a token with the code from that link

    It works once. If you have all the tokens that you may, the oldest is revoked.
    """
    call.count()
    return sign_in.redeem(call.app, call.body["code"].strip(), call.body.get("name", "signed in by mail"))
