"""Which migrations have run on this store. No backup holds this, so they all run again after a restore."""

from store.redis import hashes, keys
from store.redis.connection import Connection


class Migrations:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def done(self) -> dict[str, str]:
        """Each one's name, and the settings that it ran under."""
        return {
            name.decode(): under.decode() for name, under in self._connection.redis.hgetall(keys.MIGRATIONS).items()
        }

    def begin(self, name: str) -> bool:
        """False while a restore is under way."""
        redis = self._connection.redis
        redis.hset(keys.MIGRATIONS, name, "running")
        return not redis.exists(keys.RESTORING)

    def finish(self, name: str, under: str) -> None:
        """Unless a restore has cleared the record meanwhile."""
        hashes.put(self._connection, keys.MIGRATIONS, {name: under}, needs=name)
