"""Whether mail is failing: what has gone wrong lately, since the mail server last took a message."""

from store import clock
from store.redis import keys
from store.redis.connection import Connection

REMEMBERED_SECONDS = 60 * 60  # mail that waits for the server is tried again well within this

_KEY = keys.rate("mail-failures")  # a passing count, which no backup holds
_SERVER = "server"


class MailFailures:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def add(self, player: str | None = None) -> None:
        """With a player, it may be only their address that is at fault."""
        self._connection.redis.zadd(_KEY, {player or _SERVER: clock.now_ms()})
        self._connection.redis.expire(_KEY, REMEMBERED_SECONDS)

    def clear(self) -> None:
        self._connection.redis.delete(_KEY)

    def is_failing(self) -> bool:
        """The server has failed, or has refused two players' addresses in a row."""
        latest = self._connection.redis.zrangebyscore(_KEY, clock.now_ms() - REMEMBERED_SECONDS * 1000, "+inf", 0, 2)
        return len(latest) == 2 or _SERVER.encode() in latest
