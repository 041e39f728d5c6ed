"""One request: who is calling, in which language, and with what."""

import re
import secrets
import time
from ipaddress import ip_address, ip_network
from typing import Any

from flask import Request, g

from domain.language import LANGUAGES, Language, Text
from domain.rules.refusal import Refusal
from service import limits
from service.accounts import tokens
from service.actor import Actor, player_of
from service.app import App
from service.commands.request_key import RequestKey

LONGEST_KEY = 255

_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")


class Call:
    def __init__(self, request: Request, app: App) -> None:
        self.request, self.app = request, app
        self.started = time.perf_counter()
        offered = self.header("X-Request-Id")
        self.request_id = offered if _REQUEST_ID.fullmatch(offered) else secrets.token_hex(8)
        self.viewer: Actor | None = None
        self.body: Any = None  # as its schema loaded it
        self.query: dict[str, Any] = {}
        self.problem: str | None = None

    def header(self, name: str) -> str:
        value: str = self.request.environ.get("HTTP_" + name.upper().replace("-", "_"), "")
        return value

    def identify(self) -> None:
        """Authenticates, and counts the request: against the player's rate, or else the address's."""
        try:
            self.viewer, wait = tokens.admit(self.app, self.bearer)
        except Refusal:
            self.count()
            raise
        if wait:
            limits.refuse(limits.PLAYER_RATE, wait)
        if not self.viewer:
            self.count()
            self._refuse_bad_token()

    def authenticate(self) -> None:
        self.viewer = tokens.authenticate(self.app, self.bearer)
        if not self.viewer:
            self._refuse_bad_token()

    def _refuse_bad_token(self) -> None:
        """Even where none is needed, or its owner would silently get a watcher's view."""
        if self.header("Authorization"):
            raise Refusal("unauthorized", Text("The token is wrong or revoked. Send “Authorization: Bearer TOKEN”."))

    @property
    def bearer(self) -> str:
        scheme, _, secret = self.header("Authorization").partition(" ")
        return secret.strip() if scheme.lower() == "bearer" else ""

    def count(self) -> None:
        """For a request that no token vouches for."""
        limits.count(self.app, limits.ADDRESS_RATE, self.address)

    @property
    def actor(self) -> Actor:
        if self.viewer is None:
            detail = Text("Send “Authorization: Bearer TOKEN”. POST /v1/players gives you a token.")
            raise Refusal("unauthorized", detail)
        return self.viewer

    @property
    def player(self) -> str | None:
        return player_of(self.viewer)

    @property
    def client(self) -> str:
        """Whom limits are counted against."""
        return self.viewer.player if self.viewer else self.address

    @property
    def game_id(self) -> str | None:
        return (self.request.view_args or {}).get("game_id")

    @property
    def language(self) -> Language:
        if self.header("Accept-Language"):
            for tag, quality in sorted(self.request.accept_languages, key=lambda offer: -offer[1]):
                for language in LANGUAGES:
                    if quality and tag.lower().replace("_", "-").partition("-")[0] == language:
                        return language
        return self.viewer.lang if self.viewer else "en"

    def prefers(self, content_type: str) -> bool:
        """Whether the client would rather have this than JSON."""
        if content_type not in self.header("Accept"):
            return False
        accepted = {offer.partition(";")[0].strip(): quality for offer, quality in self.request.accept_mimetypes}
        return accepted.get(content_type, 0) > accepted.get("application/json", 0)

    @property
    def address(self) -> str:
        """The client's address: the last hop that is not a proxy named by the operator. IPv6 counts by its /64."""
        proxies, address = self.app.settings.trusted_proxies, None
        for hop in [self.request.remote_addr or "", *reversed(self.header("X-Forwarded-For").split(","))]:
            try:
                address = ip_address(hop.strip())
            except ValueError:
                break
            address = getattr(address, "ipv4_mapped", None) or address
            if not any(address in network for network in proxies):
                break
        return str(ip_network((address, 64), strict=False) if address and address.version == 6 else address)

    def link(self, path: str) -> str:
        return (self.app.settings.public_url or self.request.host_url.rstrip("/")) + path

    def request_key(self, body: object) -> RequestKey | None:
        """The request's Idempotency-Key, if it has one, tied to this body."""
        if not (key := self.header("Idempotency-Key")):
            return None
        if len(key) > LONGEST_KEY:
            detail = Text("An Idempotency-Key may have up to {most} characters.", most=LONGEST_KEY)
            raise Refusal("invalid", detail, field="Idempotency-Key")
        return RequestKey.of(self.actor.player, self.request.path, key, body)


def current_call() -> Call:
    call: Call = g.call
    return call
