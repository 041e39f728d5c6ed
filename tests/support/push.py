"""A push service, with the one browser that is subscribed to it. It follows the RFCs, and shares no code with ours."""

import base64
import hmac
import json
import re
import secrets
import time

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.receivers import Receiver

CURVE = ec.SECP256R1()


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def point_of(private):
    return private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def hkdf(salt, secret, info, length):
    return hmac.digest(hmac.digest(salt, secret, "sha256"), info + b"\x01", "sha256")[:length]


def decrypt(body, private, auth):
    """RFC 8291, 3.4."""
    salt, sender, record = body[:16], body[21:86], body[86:]
    shared = private.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender))
    secret = hkdf(auth, shared, b"WebPush: info\0" + point_of(private) + sender, 32)
    key = hkdf(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
    padded = AESGCM(key).decrypt(hkdf(salt, secret, b"Content-Encoding: nonce\0", 12), record, None).rstrip(b"\0")
    assert padded[-1] == 2
    return padded[:-1]


class PushService(Receiver):
    def __init__(self):
        super().__init__(lambda posted: 201)
        self._private, self._auth = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self.keys = {"p256dh": encoded(point_of(self._private)), "auth": encoded(self._auth)}
        self.hook = {"format": "push", "url": f"{self.url}/send/1", "keys": self.keys}

    def messages(self, server_key):
        """Each must be as RFC 8030 asks, and signed as RFC 8292 does, with the key that the browser subscribed with."""
        posts = self.posts.copy()
        for posted in posts:
            assert posted.headers["content-encoding"] == "aes128gcm" and int(posted.headers["ttl"]) > 0
            assert len(posted.body) <= 4096
            header, claims, signature, key = re.fullmatch(
                r"vapid t=(.+)\.(.+)\.(.+), k=(.+)", posted.headers["authorization"]
            ).groups()
            assert (key, json.loads(decoded(header))["alg"]) == (server_key, "ES256")
            r, s = decoded(signature)[:32], decoded(signature)[32:]
            ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(key)).verify(
                utils.encode_dss_signature(int.from_bytes(r), int.from_bytes(s)),
                f"{header}.{claims}".encode(),
                ec.ECDSA(SHA256()),
            )
            claims = json.loads(decoded(claims))
            assert claims["aud"] == self.url and claims["sub"].startswith(("https://", "mailto:"))
            assert time.time() < claims["exp"] <= time.time() + 24 * 3600
        return [json.loads(decrypt(posted.body, self._private, self._auth)) for posted in posts]
