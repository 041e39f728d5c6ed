"""Handing a mail to the operator's SMTP server."""

import copy
import quopri
import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from email.message import EmailMessage
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

from service.notices.delivery import AttemptResult
from service.notices.destinations import ascii_host
from workers.transports.deadline_socket import outcome_of, verified_tls
from workers.transports.smtp_refusals import refusal

COMMAND_SECONDS = 60  # giving up costs only a retry, so this is shorter than RFC 5321 (4.5.3.2) suggests
DATA_SECONDS = 600  # the RFC's wait: the server may have taken the mail, and giving up sends a second copy
QUIT_SECONDS = 2

_PORTS = {"smtp": 25, "smtps": 465, "smtp+starttls": 587}
_LONGEST_LINE = 998


class _Utf8(str):
    """smtplib encodes a login as ASCII, though SASL has UTF-8 (RFC 4616)."""

    def encode(self, *_: Any, **__: Any) -> bytes:
        return super().encode()


class _Session(smtplib.SMTP):
    def auth(self, mechanism: str, authobject: Any, **options: Any) -> tuple[int, bytes]:
        def answer(challenge: bytes | None = None) -> Any:
            return (words := authobject(challenge)) and _Utf8(words)

        return super().auth(mechanism, answer, **options)

    def data(self, msg: Any) -> tuple[int, bytes]:
        self.allow(DATA_SECONDS)
        return super().data(msg)

    def allow(self, seconds: float) -> None:
        if self.sock:
            self.sock.settimeout(seconds)


class _TlsSession(_Session, smtplib.SMTP_SSL):
    pass


def send(smtp_url: str, message: EmailMessage) -> AttemptResult:
    sender, recipient = message["From"].addresses[0], message["To"].addresses[0].addr_spec
    try:
        with logged_in(smtp_url, sender.domain) as session:
            eight_bit = session.has_extn("8bitmime")
            options = ["BODY=8BITMIME"] if eight_bit else []
            session.sendmail(sender.addr_spec, [recipient], _encoded(message, eight_bit=eight_bit), options)
            session.allow(QUIT_SECONDS)
            with suppress(OSError):  # the mail has been taken
                session.quit()
    except OSError as error:  # as smtplib's own are
        return failure(error, recipient)
    return AttemptResult("delivered", 250)


@contextmanager
def logged_in(smtp_url: str, own_name: str) -> Iterator[_Session]:
    server = urlsplit(smtp_url)
    with closing(_connect(server, own_name)) as session:
        _secure(session, server)
        if server.username:
            session.login(unquote(server.username), _Utf8(unquote(server.password or "")))
        session.ehlo_or_helo_if_needed()
        yield session


def _connect(server: SplitResult, own_name: str) -> _Session:
    host, port = ascii_host(server.hostname or "").rstrip("."), server.port or _PORTS[server.scheme]
    if server.scheme == "smtps":
        return _TlsSession(host, port, own_name, timeout=COMMAND_SECONDS, context=verified_tls())
    return _Session(host, port, own_name, timeout=COMMAND_SECONDS)


def _secure(session: _Session, server: SplitResult) -> None:
    if server.scheme == "smtps":
        return
    if server.scheme == "smtp+starttls" or server.username:
        session.starttls(context=verified_tls())
        return
    # Whoever could forge a certificate could as well strike out the offer, so any will do (RFC 7435).
    any_certificate = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    any_certificate.check_hostname, any_certificate.verify_mode = False, ssl.CERT_NONE
    with suppress(smtplib.SMTPNotSupportedError, smtplib.SMTPResponseException):
        session.starttls(context=any_certificate)


def failure(error: OSError, recipient: str) -> AttemptResult:
    match error:
        case smtplib.SMTPRecipientsRefused():
            return refusal("RCPT", *error.recipients[recipient], recipient)
        case smtplib.SMTPAuthenticationError():  # its text could quote the password
            return refusal("AUTH", error.smtp_code, "the login was refused", recipient)
        case smtplib.SMTPResponseException():
            command = "DATA" if isinstance(error, smtplib.SMTPDataError) else ""
            return refusal(command, error.smtp_code, error.smtp_error, recipient)
        case smtplib.SMTPServerDisconnected():  # it wraps the socket's own error
            outcome = outcome_of(error.__context__ or error)
        case smtplib.SMTPException():
            outcome = "bad_tls" if "STARTTLS" in str(error) else "bad_answer"
        case _:
            outcome = outcome_of(error)
    return AttemptResult(outcome, fault="server", reason=str(error))


def _encoded(message: EmailMessage, *, eight_bit: bool) -> bytes:
    """With each text that the server could not carry as it is made quoted-printable."""
    message = copy.deepcopy(message)
    for part in message.walk():
        if part.get_content_maintype() == "text" and part["Content-Transfer-Encoding"] in (None, "7bit", "8bit"):
            text = part.get_payload(decode=True)
            assert isinstance(text, bytes)
            if not (eight_bit or text.isascii()) or any(len(line) > _LONGEST_LINE for line in text.splitlines()):
                del part["Content-Transfer-Encoding"]
                part["Content-Transfer-Encoding"] = "quoted-printable"
                part.set_payload(quopri.encodestring(text.replace(b"\r\n", b"\n")).decode())
    return message.as_bytes(policy=message.policy.clone(linesep="\r\n"))
