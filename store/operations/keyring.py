"""The server's own secrets: made on first use, and the same in every process."""

import hmac
import secrets

from domain.log.receipts import Signer
from store import clock
from store.operations.identity import Identity
from store.redis import hashes, keys
from store.redis.connection import Connection

ROTATION_MS = 2_000  # how long a process may go on signing with a key that has been rotated out


class Keyring:
    def __init__(self, connection: Connection, identity: Identity, supplied_key: bytes | None) -> None:
        self._connection, self._identity, self._supplied = connection, identity, supplied_key
        self._signer: Signer | None = None
        self._read_at = 0

    def signer(self) -> Signer:
        now = clock.now_ms()
        if self._signer is None or abs(now - self._read_at) > ROTATION_MS:
            signer = Signer(self._supplied or self._secret("signing"))
            # Published before it signs anything, so that every receipt stays checkable.
            if not self._connection.redis.hexists(keys.KEYRING, f"public:{signer.key_id}"):
                self._identity.check()
                hashes.put(self._connection, keys.KEYRING, {f"public:{signer.key_id}": signer.public_key})
            self._signer, self._read_at = signer, now
        return self._signer

    def rotate(self) -> Signer:
        """Replace the signing key. The old private key is gone for good; its public key stays listed."""
        hashes.put(self._connection, keys.KEYRING, {"signing": secrets.token_hex(32)})
        self._signer = None
        return self.signer()

    def public_keys(self) -> dict[str, str]:
        """By key id, the current one first."""
        current = self.signer()
        stored = sorted(self._connection.redis.hgetall(keys.KEYRING).items())
        published = {f.decode().partition(":")[2]: key.decode() for f, key in stored if f.startswith(b"public:")}
        return {current.key_id: current.public_key} | published

    def derive(self, purpose: str, message: str) -> bytes:
        """Bytes that only this server can work out, and that it always works out the same."""
        return hmac.digest(self._secret("deriving"), f"{purpose}\n{message}".encode(), "sha256")

    def _secret(self, name: str) -> bytes:
        redis = self._connection.redis
        if not (stored := redis.hget(keys.KEYRING, name)):
            self._identity.check()
            redis.hsetnx(keys.KEYRING, name, secrets.token_hex(32))
            self._connection.confirm(keys.KEYRING)
            stored = redis.hget(keys.KEYRING, name)
        return bytes.fromhex(stored.decode())
