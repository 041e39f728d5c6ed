"""The schedule, which is the outbox: all work still to be done, by the time when it is due.

A job on an RQ queue is only a shortcut. Whatever happens to that, the job stays here until it has been carried out.
Whoever gives a job a time says so on a pub/sub channel with the name of the shard's key, for the sweepers.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from redis.exceptions import ResponseError

from store import clock
from store.redis import keys
from store.redis.connection import Connection

JobKind = Literal[
    "score",
    "bots",
    "orders",
    "deadline",
    "lobby",
    "reminder",
    "notices",
    "delivery",
    "archive",
    "stuck",
    "holiday",
    "league",
    "record",
    "talk",
    "deletion",
    "purge",
    "mailbox",
    "search",
    "advice",
    "picture",
]

LEASE_MS = 5_000  # how long a job has before the sweeper queues it again
_LEASED_AT_ONCE = 50


class ScheduledJob(NamedTuple):
    kind: JobKind
    subject: str  # the id of a game, or of a player for a delivery or a deletion
    item: str = ""

    def __str__(self) -> str:
        return ":".join(self).rstrip(":")

    @classmethod
    def parse(cls, text: str) -> "ScheduledJob":
        return cls._make((*text.split(":", 2), "", "")[:3])

    @property
    def key(self) -> str:
        return keys.due(keys.shard_of(self.subject))


class Schedule:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def put(self, job: ScheduledJob, due_ms: int) -> None:
        self._connection.redis.zadd(job.key, {str(job): due_ms})
        self._connection.confirm(job.key)
        self._announce(job.key)

    def put_all(self, jobs: Collection[ScheduledJob], due_ms: int) -> None:
        pipeline = self._connection.redis.pipeline(transaction=False)
        for job in jobs:
            pipeline.zadd(job.key, {str(job): due_ms})
        pipeline.execute()
        for key in {job.key for job in jobs}:
            self._announce(key)

    def drop(self, job: ScheduledJob) -> None:
        self._connection.redis.zrem(job.key, str(job))

    def settle(self, job: ScheduledJob, head_hash: str, again_ms: int | None = None) -> None:
        """Drop a game's job, or put it off, unless the game has moved past the head that the job read."""
        when = "" if again_ms is None else again_ms
        self._connection.run("settle", [keys.game(job.subject), job.key], head_hash, str(job), when)

    def earliest(self, shards: Collection[int]) -> dict[int, int | None]:
        """When each shard's next job is due. None if it has none, or cannot be read."""
        firsts = self._of_each(shards, lambda pipeline, key: pipeline.zrange(key, 0, 0, withscores=True))
        return {shard: int(first[0][1]) if first else None for shard, first in zip(shards, firsts, strict=True)}

    def count_overdue(self) -> int:
        now = clock.now_ms()
        return sum(filter(None, self._of_each(range(keys.SHARDS), lambda pipeline, key: pipeline.zcount(key, 0, now))))

    def lease(self, shards: Collection[int]) -> list[ScheduledJob]:
        """Some of each shard's overdue jobs. They come back if nobody finishes them."""
        now, leased = clock.now_ms(), []
        for shard in shards:
            leased += self._connection.run("lease", [keys.due(shard)], now, now + LEASE_MS, _LEASED_AT_ONCE)
        return [ScheduledJob.parse(member.decode(errors="replace")) for member in leased]

    def all_of(self, kind: JobKind) -> list[ScheduledJob]:
        return [ScheduledJob.parse(member.decode()) for _, members in self._scan(kind) for member in members]

    def bring_forward(self, kind: JobKind | None = None) -> None:
        """Make every job, or those of one kind, due now. One that finds itself early goes back to its proper time."""
        for key, members in self._scan(kind):
            with suppress(ResponseError):
                self._connection.redis.zadd(key, dict.fromkeys(members, clock.now_ms()), xx=True)
                self._announce(key)

    def _scan(self, kind: JobKind | None) -> Iterator[tuple[str, list[bytes]]]:
        for key in map(keys.due, range(keys.SHARDS)):
            with suppress(ResponseError):  # one damaged shard must not hold up the others
                found = self._connection.redis.zscan_iter(key, match=f"{kind or '*'}:*", count=1000)
                if members := [member for member, _ in found]:
                    yield key, members

    def _announce(self, key: str) -> None:
        with suppress(ResponseError):
            self._connection.redis.publish(key, "")

    def _of_each(self, shards: Collection[int], read: Callable[[Any, str], object]) -> list[Any]:
        pipeline = self._connection.redis.pipeline(transaction=False)
        for shard in shards:
            read(pipeline, keys.due(shard))
        answers = pipeline.execute(raise_on_error=False) if shards else []
        return [None if isinstance(answer, Exception) else answer for answer in answers]
