"""The due set, which is the outbox: all work still to be done, by the time when it is due.

A job on the queue is only a shortcut. Whatever happens to it, its duty stays here until it has been carried out.
"""

from contextlib import suppress
from typing import Literal, NamedTuple

from redis.exceptions import ResponseError

from domain.model.game import Game
from domain.model.moments import to_millis
from domain.rules.lobby import expires_at
from store import clock, keys
from store.connection import Connection

Kind = Literal["score", "bots", "orders", "deadline", "lobby", "reminder", "notices", "delivery"]

LEASE_MS = 5_000  # how long a job has before the sweeper queues it again
REMINDER_SHARE = 4  # the reminder comes with a quarter of the time left
URGENT: tuple[Kind, ...] = ("score", "bots")  # queued as soon as they arise
_LEASED_AT_ONCE = 50


class Duty(NamedTuple):
    kind: Kind
    subject: str  # the id of a game, or of a player for a delivery
    item: str = ""

    def __str__(self) -> str:
        return ":".join(self).rstrip(":")

    @classmethod
    def parse(cls, text: str) -> "Duty":
        return cls._make((*text.split(":", 2), "", "")[:3])

    @property
    def key(self) -> str:
        return keys.due(keys.shard_of(self.subject))


def duties_of(game: Game, now_ms: int) -> dict[Kind, int]:
    """What a game in this state needs from the workers, and when the sweeper should see to it."""
    duties: dict[Kind, int] = {}
    if game.status == "lobby":
        duties["lobby"] = to_millis(expires_at(game))
    elif game.status == "scoring":
        duties["score"] = now_ms + LEASE_MS
    elif game.status == "playing":
        if any(game.seats[seat].bot for seat in game.waiting_for):
            duties["bots"] = now_ms + LEASE_MS
        if game.table.phase == "regroup":  # for an order that was given while the regroup was being asked for
            duties["orders"] = now_ms + LEASE_MS
        if game.clock.deadline and game.options.turn_seconds:
            duties["deadline"] = to_millis(game.clock.deadline)
            duties["reminder"] = duties["deadline"] - game.options.turn_seconds * 1000 // REMINDER_SHARE
    return duties


class DueSet:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def put(self, duty: Duty, due_ms: int) -> None:
        self._connection.redis.zadd(duty.key, {str(duty): due_ms})

    def drop(self, duty: Duty) -> None:
        self._connection.redis.zrem(duty.key, str(duty))

    def settle(self, duty: Duty, head_hash: str, again_ms: int | None = None) -> None:
        """Drop a game's duty, or put it off, unless the game has moved past the head that the job read."""
        when = "" if again_ms is None else again_ms
        self._connection.run("settle", [keys.game(duty.subject), duty.key], head_hash, str(duty), when)

    def overdue(self) -> dict[int, int]:
        """How many duties are overdue, in each shard that has any and can be read."""
        now, pipeline = clock.now_ms(), self._connection.redis.pipeline(transaction=False)
        for shard in range(keys.SHARDS):
            pipeline.zcount(keys.due(shard), "-inf", now)
        counts = pipeline.execute(raise_on_error=False)
        return {shard: count for shard, count in enumerate(counts) if isinstance(count, int) and count}

    def lease(self, shard: int) -> list[Duty]:
        now = clock.now_ms()
        members = self._connection.run("lease", [keys.due(shard)], now, now + LEASE_MS, _LEASED_AT_ONCE)
        return [Duty.parse(member.decode(errors="replace")) for member in members]

    def bring_forward(self, kind: Kind) -> None:
        """Make every duty of a kind due now."""
        redis, now = self._connection.redis, clock.now_ms()
        for key in map(keys.due, range(keys.SHARDS)):
            with suppress(ResponseError):  # one damaged shard must not hold up the others
                if members := [member for member, _ in redis.zscan_iter(key, match=f"{kind}:*", count=1000)]:
                    redis.zadd(key, dict.fromkeys(members, now), xx=True)
