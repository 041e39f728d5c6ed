"""Whether mail is failing: what has gone wrong lately, since the mail server last took a message."""

from store import clock
from store.redis import keys
from store.redis.connection import Connection

REMEMBERED_SECONDS = 60 * 60  # mail that waits for the server is tried again well within this

_KEY = keys.rate("mail-failures")  # a passing count, which no backup holds
_MAILBOX_KEY = keys.rate("mailbox-failure")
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

    def note_mailbox(self, *, failed: bool) -> None:
        if failed:
            self._connection.redis.set(_MAILBOX_KEY, clock.now_ms(), ex=REMEMBERED_SECONDS)
        else:
            self._connection.redis.delete(_MAILBOX_KEY)

    def mailbox_failed_ms(self) -> int:
        """0 unless the last attempt to read replies failed."""
        return int(self._connection.redis.get(_MAILBOX_KEY) or 0)

    def is_failing(self) -> bool:
        """The mailbox or the server has failed, or the server has refused two players' addresses in a row."""
        latest = self._connection.redis.zrangebyscore(_KEY, clock.now_ms() - REMEMBERED_SECONDS * 1000, "+inf", 0, 2)
        return len(latest) == 2 or _SERVER.encode() in latest or bool(self.mailbox_failed_ms())
