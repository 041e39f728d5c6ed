"""Real receivers of notices, on loopback: a web server for hooks, and a mail server. Both are context managers."""

import asyncio
import email
import email.policy
import html
import json
import re
import socket
import ssl
import subprocess
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from standardwebhooks import Webhook

from tests.support.processes import free_port


class Posted(NamedTuple):
    path: str
    headers: dict  # with lower-case names
    body: bytes

    @property
    def id(self):
        return self.headers["webhook-id"]

    @property
    def json(self):
        return json.loads(self.body)

    def verified(self, secret):
        """The notice. Raises unless it was signed with this secret."""
        return Webhook(secret).verify(self.body, self.headers)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver, length = self.server, int(self.headers["Content-Length"])
        posted = Posted(self.path, {k.lower(): v for k, v in self.headers.items()}, self.rfile.read(length))
        if len(posted.body) < length:  # the sender was killed
            return
        receiver.posts.append(posted)
        with suppress(OSError):
            answer = receiver.answer(posted)
            for chunk in [reply(answer)] if isinstance(answer, int) else answer:
                self.wfile.write(chunk)

    do_PUT = do_POST  # noqa: N815


def reply(status, **headers):
    lines = [f"HTTP/1.1 {status} Status", *(f"{name.replace('_', '-')}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "Content-Length: 0", "", ""]).encode()


class Receiver(ThreadingHTTPServer):
    """Keeps all that is posted to it. `answer(posted)` gives a status, or else the raw answer in chunks of bytes."""

    request_queue_size = 128

    def __init__(self, answer=lambda posted: 204, tls=None, host="127.0.0.1"):
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, 0), _Handler)
        self.answer, self.posts, self.closing = answer, [], threading.Event()
        self.port = self.server_address[1]
        self.url = f"{'https' if tls else 'http'}://{f'[{host}]' if ':' in host else host}:{self.port}"
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def hang(self, _posted):
        """An `answer` that does not come while the receiver runs."""
        self.closing.wait()
        return []

    def notices(self, *types):
        """The JSON notices in the order of arrival, without repeats."""
        notices = {posted.id: posted.json for posted in self.posts.copy()}.values()
        return [notice for notice in notices if not types or notice["type"] in types]


class Mail(NamedTuple):
    sender: str
    recipients: list
    raw: bytes

    @property
    def message(self):
        return email.message_from_bytes(self.raw, policy=email.policy.default)

    @property
    def text(self):
        return self.message.get_body(["plain"]).get_content().replace("\r\n", "\n")

    @property
    def html(self):
        return self.message.get_body(["html"]).get_content().replace("\r\n", "\n")

    @property
    def headline(self):
        return html.unescape(re.search("<title>(.*)</title>", self.html)[1])

    def link(self, word):
        """The one link that has this word."""
        (link,) = {link for link in re.findall(r"https?://\S+", self.text) if word in link}
        return link


class MailServer:
    """`login` is a user and password to insist on. Each of `refusals` is the reply to one recipient, in turn."""

    def __init__(self, scheme="smtp", tls=None, login=None, **options):
        self.mails, self.refusals, self.login, self.port = [], [], login, free_port()
        self.logins = []  # each that was offered
        self.url = f"{scheme}://127.0.0.1:{self.port}"
        if tls:
            options |= {"ssl_context": tls} if scheme == "smtps" else {"tls_context": tls, "require_starttls": True}
        if login:
            options |= {"authenticator": self._authenticate, "auth_require_tls": scheme == "smtp+starttls"}
        self._controller = Controller(self, "127.0.0.1", self.port, server_hostname="mail", ready_timeout=60, **options)

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    def to(self, address):
        return [mail for mail in self.mails.copy() if address in mail.recipients]

    async def handle_RCPT(self, _server, session, envelope, address, _options):  # noqa: N802
        if self.login and not session.authenticated:
            return "530 Log in first"
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        self.mails.append(Mail(envelope.mail_from, envelope.rcpt_tos, envelope.original_content))
        return "250 OK"

    def _authenticate(self, _server, _session, _envelope, _mechanism, given):
        self.logins.append(given)
        return AuthResult(success=(given.login.decode(), given.password.decode()) == self.login, handled=False)


class Scripted(MailServer):
    """Takes `delays` over its replies, or gives those in `replies`, by command. DATA's is the one after the dot."""

    def __init__(self, delays=(), replies=()):
        super().__init__()
        self.delays, self.replies = dict(delays), dict(replies)

    async def _reply(self, command):
        await asyncio.sleep(self.delays.get(command, 0))
        return self.replies.get(command)

    async def handle_MAIL(self, _server, _session, envelope, address, _options):  # noqa: N802
        envelope.mail_from = address
        return await self._reply("MAIL") or "250 OK"

    async def handle_RCPT(self, *arguments):  # noqa: N802
        return await self._reply("RCPT") or await super().handle_RCPT(*arguments)

    async def handle_DATA(self, *arguments):  # noqa: N802
        return await self._reply("DATA") or await super().handle_DATA(*arguments)

    async def handle_QUIT(self, *_):  # noqa: N802
        return await self._reply("QUIT") or "221 Bye"


def self_signed(folder, name):
    """A certificate for the name and for loopback: its file, for clients to trust, and a context for a server."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    (folder / "openssl.cnf").write_text(
        "[req]\ndistinguished_name=dn\nx509_extensions=ext\n[dn]\n[ext]\n"
        f"subjectAltName=DNS:{name},IP:127.0.0.1,IP:::1\n"
    )
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={name}", "-config", "openssl.cnf"]
    subprocess.run(
        ["openssl", *request, "-keyout", key, "-out", certificate], cwd=folder, check=True, capture_output=True
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return certificate, context
