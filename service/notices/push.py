"""A notice as a Web Push message (RFC 8030): encrypted for one browser (RFC 8291), and signed by us (RFC 8292)."""

import base64
import time

import http_ece
import msgspec
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from joserfc import jwt
from joserfc.jwk import ECKey
from msgspec import Struct

from domain.language import Text, joined
from domain.model.game import Game
from domain.rules.refusal import Refusal
from domain.views.people.naming import Names
from service.accounts.players import Player
from service.app import App
from service.notices.destinations import Destination
from service.notices.notice import Notice
from service.notices.wording import details, headline, name_of_game
from store.accounts.channels import PushKeys

KEPT_SECONDS = 7 * 24 * 60 * 60  # by the push service, for a device that is off
SIGNED_SECONDS = 12 * 60 * 60  # a push service takes no more than a day, by its own clock
_CURVE = ec.SECP256R1()
_AUTH_BYTES = 16


class PushKey(Struct):
    """The server's VAPID public key, in base64url: the `applicationServerKey` to subscribe with. It never changes."""

    key: str


class PushMessage(Struct):
    """What the browser decrypts. A test has no `game`."""

    type: str
    title: str
    body: str
    game: str | None
    url: str


def public_key(app: App) -> PushKey:
    point = _private_key(app).public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return PushKey(base64.urlsafe_b64encode(point).decode().rstrip("="))


def read_keys(p256dh: str, auth: str) -> PushKeys:
    try:
        keys = PushKeys(_decoded(p256dh), _decoded(auth))
        ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, keys.p256dh)
        if len(keys.auth) == _AUTH_BYTES and len(keys.p256dh) == 65:  # the uncompressed form
            return keys
    except ValueError:
        pass
    detail = Text("The keys must be a subscription's, in base64url: a P-256 point, and a secret of 16 bytes.")
    raise Refusal("invalid", detail, field="keys")


def push_message(notice: Notice, game: Game, names: Names, player: Player) -> PushMessage:
    """As in a chat, a stranger's label is not shown."""
    name = [] if notice.data.invited else [Text("{name}.", name=name_of_game(game, names))]
    title, body = headline(notice, game), joined([*name, *details(notice, game, names, player)])
    return PushMessage(notice.type, title.render(player.lang), body.render(player.lang), game.id, notice.data.url)


def push_test(player: Player, base_url: str) -> PushMessage:
    return PushMessage("test", Text("A test from Underground").render(player.lang), "", None, base_url)


def encrypt(message: object, keys: PushKeys) -> bytes:
    body: bytes = http_ece.encrypt(
        msgspec.json.encode(message), private_key=ec.generate_private_key(_CURVE), dh=keys.p256dh, auth_secret=keys.auth
    )
    return body


def headers(app: App, url: str) -> dict[str, str]:
    # Some push services insist on a contact, which must be an https: or a mailto: address.
    base_url = app.settings.base_url
    contact = base_url if base_url.startswith("https:") else "mailto:underground@example.org"
    claims = {"aud": Destination.of(url).origin, "exp": int(time.time()) + SIGNED_SECONDS, "sub": contact}
    token = jwt.encode({"alg": "ES256"}, claims, ECKey.import_key(_private_key(app)))
    return {
        "Authorization": f"vapid t={token}, k={public_key(app).key}",
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(KEPT_SECONDS),
        "Urgency": "high",  # or a dozing phone may not hear of it for hours
    }


def _private_key(app: App) -> ec.EllipticCurvePrivateKey:
    """Derived, so that it needs no set-up and comes back with a backup. 31 bytes are below the curve's order."""
    return ec.derive_private_key(int.from_bytes(app.store.keyring.derive("push", "vapid")[:31]), _CURVE)


def _decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")
