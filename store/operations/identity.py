"""Tells the store that a process began with from one that has been emptied since.

Every shard holds a random mark, so that the loss of one node of a cluster shows too.
"""

import logging
import secrets

from redis.exceptions import RedisError

from store.redis import keys
from store.redis.connection import Connection

_RESTORED = b"restored "

log = logging.getLogger(__name__)


class StoreVanished(RedisError):
    """Redis answers, but no longer has our data."""


class Identity:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._known: dict[int, bytes] = {}
        self.is_watched = False
        self._vanished = False

    def stamp(self, *, restored: bool = False) -> None:
        """A restored store gets a mark that running processes accept."""
        mark = (_RESTORED if restored else b"") + secrets.token_hex(8).encode()
        pipeline = self._connection.redis.pipeline(transaction=False)
        for shard in range(keys.SHARDS):
            pipeline.set(keys.identity(shard), mark, nx=not restored)
        pipeline.execute()

    def check(self) -> None:
        if not self.is_watched:
            return
        vanished = not all(map(self._is_intact, self._connection.one_shard_of_each_primary()))
        if vanished and not self._vanished:
            log.error(
                "the store has vanished: Redis no longer has this server's data, so requests get 503. Bring its data "
                "back, or run `underground restore`. To start again with no games, restart every process"
            )
        self._vanished = vanished
        if vanished:
            raise StoreVanished

    def recheck(self) -> None:
        """It costs nothing unless the last check failed."""
        if self._vanished:
            self.check()

    def _is_intact(self, shard: int) -> bool:
        mark = self._connection.redis.get(keys.identity(shard))
        if mark and (shard not in self._known or mark.startswith(_RESTORED)):
            self._known[shard] = mark
        return bool(mark) and mark == self._known[shard]
