"""What makes an append safe to repeat."""

import hashlib
import secrets
from typing import NamedTuple

from domain.log import codec


class RequestKey(NamedTuple):
    key: str
    fingerprint: str = ""  # of what was asked, so that the key cannot be used for something else

    @classmethod
    def of(cls, player: str, scope: str, key: str, asked: object) -> "RequestKey":
        """Both digests are stored, so what goes into them must not change between releases."""
        return cls(_digest([player, scope, key]), _digest(asked))

    @classmethod
    def unique(cls) -> "RequestKey":
        """Even a request that will not be repeated needs a key: the Redis client may send it twice."""
        return cls(secrets.token_urlsafe(9))


def _digest(value: object) -> str:
    return hashlib.sha256(codec.canonical(value)).hexdigest()[:24]
