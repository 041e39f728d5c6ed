"""What a web process tells `underground doctor` of how its request arrived."""

import hmac
from ipaddress import ip_address

from msgspec import Struct

from domain.language import Text
from domain.rules.refusal import Refusal
from service.app import App

PATH = "/doctor"


class Arrival(Struct):
    peer: str
    is_forwarded: bool
    is_trusted: bool
    public_url: str | None


def proof(app: App) -> str:
    """Only one who has the store can give it, so it also shows that an address leads to this very server."""
    return app.store.keyring.derive("doctor", "").hex()


def arrival(app: App, given: str, peer: str, forwarded_for: str) -> Arrival:
    if not hmac.compare_digest(given.encode(), proof(app).encode()):
        raise Refusal("not_found", Text("Check that the link is whole. The API's routes are listed at /docs."))
    address = ip_address(peer)
    address = getattr(address, "ipv4_mapped", None) or address
    is_trusted = any(address in network for network in app.settings.trusted_proxies)
    return Arrival(str(address), bool(forwarded_for), is_trusted, app.settings.public_url)
