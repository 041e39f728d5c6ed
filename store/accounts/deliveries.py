"""What is still to be sent on each of a player's channels, and what has been.

A player's hash has a small ledger under each channel's name, and a record under `channel/id` for each delivery. Those
that wait are also in a sorted set, by when they are due. So an attempt writes the same, however much is waiting. A
channel has one job, and one attempt under way at most.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Struct, field

from domain.model.moments import Moment
from store import clock
from store.jobs.schedule import ScheduledJob
from store.records import Record, RecordReader, encode
from store.redis import keys
from store.redis.connection import Connection

HISTORY_KEPT = 50

Purpose = Literal["notice", "confirm", "sign_in", "answer", "test"]
DeliveryStatus = Literal["pending", "delivered", "failed", "dropped"]
Answer = TypeVar("Answer")


class AttemptRecord(Struct):
    at: Moment
    outcome: str
    code: int | None


class DeliveryRecord(Record, tag=1):
    record_kind = "delivery"

    id: str
    number: int
    notice: dict[str, Any] | None  # the body that a JSON webhook is sent
    created_at: Moment
    status: DeliveryStatus
    attempts: list[AttemptRecord]
    purpose: Purpose = "notice"  # with no notice either, it is the first release's request to confirm
    details: dict[str, Any] | None = None

    @property
    def member(self) -> str:
        """Of the waiting set, where those that are due at once sort as text."""
        return f"{self.number:012}:{self.id}"


class Outgoing(NamedTuple):
    notice: dict[str, Any] | None = None
    purpose: Purpose = "notice"
    details: dict[str, Any] | None = None
    not_before_ms: int = 0


class Claim(NamedTuple):
    player: str
    channel: str
    delivery: DeliveryRecord
    until_ms: int
    delivered_at: int  # when anything last reached the channel
    failures: int  # in a row, since then


class _Ledger(Record, tag=2, omit_defaults=True):
    record_kind = "ledger"

    closed: list[str] = field(default_factory=list)  # oldest first
    count: int = 0
    claim: int = 0  # names the one under way, by the time that it first had
    claimed_until: int = 0
    paused_until: int = 0
    delivered_at: int = 0
    failures: int = 0
    last_attempt: AttemptRecord | None = None
    unmoved: dict[str, int] = field(default_factory=dict)  # what waited in version 1, until the first change


class _Edit:
    """A change to one channel, in the making."""

    def __init__(self, ledger: _Ledger) -> None:
        self.ledger = ledger
        self.records: list[DeliveryRecord] = []
        self.waiting: dict[str, int | None] = {}  # a member's new time, or None if it waits no more

    def close(self, members: Iterable[str]) -> None:
        for member in members:
            self.waiting[member] = None
            self.ledger.closed.append(_id_of(member))


class _Swap(Struct):
    """What lua/ledger.lua does. Times are strings, which Lua cannot round."""

    channel: str
    before: str
    set: dict[str, str]
    delete: list[str]
    waiting: dict[str, str]
    job: str
    not_before: str


class Deliveries:
    def __init__(self, connection: Connection, records: RecordReader) -> None:
        self._connection, self._reader = connection, records

    def add(self, player: str, channel: str, notices: Mapping[str, Outgoing], most: int) -> None:
        """By their ids. One that the channel already has is left as it is. Past `most`, the oldest are dropped."""
        redis, waiting = self._connection.redis, keys.waiting(player, channel)

        def change(edit: _Edit) -> None:
            known = {record.id for record in self._records(player, channel, list(notices))}
            for delivery_id, (notice, purpose, details, not_before_ms) in notices.items():
                if delivery_id not in known:
                    edit.ledger.count += 1
                    record = DeliveryRecord(
                        delivery_id, edit.ledger.count, notice, clock.now(), "pending", [], purpose, details
                    )
                    edit.records.append(record)
                    edit.waiting[record.member] = max(clock.now_ms(), not_before_ms)
            if redis.zcard(waiting) + len(edit.waiting) > most:
                edit.close(sorted([*self._waiting(player, channel), *edit.waiting])[:-most])

        self._change(player, channel, change)

    def claim(self, player: str, channel: str, for_ms: int) -> Claim | None:
        """The delivery to attempt now, if one is due and no other is under way."""

        def change(edit: _Edit) -> Claim | None:
            now, ledger = clock.now_ms(), edit.ledger
            due = self._connection.redis.zrangebyscore(keys.waiting(player, channel), "-inf", now, 0, 1)
            if not due or max(ledger.claimed_until, ledger.paused_until) > now:
                return None
            if not (found := self._records(player, channel, [_id_of(due[0].decode())])):
                edit.close([due[0].decode()])
                return None
            ledger.claim = ledger.claimed_until = now + for_ms
            return Claim(player, channel, found[0], ledger.claimed_until, ledger.delivered_at, ledger.failures)

        return self._change(player, channel, change)

    def renew(self, claim: Claim, for_ms: int) -> None:
        def change(edit: _Edit) -> None:
            if edit.ledger.claim == claim.until_ms:
                edit.ledger.claimed_until = clock.now_ms() + for_ms

        self._change(claim.player, claim.channel, change)

    def release(self, claim: Claim, delivery: DeliveryRecord, again_ms: int | None, paused_until: int = 0) -> bool:
        """End a claim with the delivery as it now is. False if it had run out, and another worker has taken over."""

        def change(edit: _Edit) -> bool:
            ledger = edit.ledger
            if ledger.claim != claim.until_ms:
                return False
            ledger.claim, ledger.claimed_until, ledger.paused_until = 0, 0, paused_until
            if delivery.status != "dropped":
                ledger.last_attempt = delivery.attempts[-1]
            if delivery.status == "delivered":
                ledger.delivered_at, ledger.failures = clock.now_ms(), 0
            elif delivery.status != "dropped":
                ledger.failures += 1
            waits = self._connection.redis.zscore(keys.waiting(claim.player, claim.channel), delivery.member)
            if waits is not None or delivery.id in ledger.closed:
                edit.records.append(delivery)
            if waits is not None and again_ms is not None:
                edit.waiting[delivery.member] = again_ms
            elif waits is not None:
                edit.close([delivery.member])
            return True

        return bool(self._change(claim.player, claim.channel, change))

    def drop_all(self, player: str, channel: str) -> None:
        def change(edit: _Edit) -> None:
            edit.close(sorted(self._waiting(player, channel)))
            edit.ledger.claim = edit.ledger.claimed_until = 0

        self._change(player, channel, change)

    def has(self, player: str, channel: str, delivery_id: str) -> bool:
        return bool(self._records(player, channel, [delivery_id]))

    def last_attempt(self, player: str, channel: str) -> AttemptRecord | None:
        return self._ledger(player, channel)[1].last_attempt

    def history(self, player: str, channel: str) -> list[tuple[DeliveryRecord, int | None]]:
        """Newest first, each with the time of its next attempt, if it still waits."""
        waiting = {_id_of(member): due_ms for member, due_ms in self._waiting(player, channel).items()}
        _, ledger = self._ledger(player, channel)
        due = {each: max(due_ms, ledger.paused_until) for each, due_ms in (waiting | ledger.unmoved).items()}
        deliveries = self._records(player, channel, list({*due, *ledger.closed}))
        deliveries.sort(key=lambda each: -each.number)
        return [(each, None if each.id in ledger.closed else due[each.id]) for each in deliveries]

    def forget(self, player: str, channel: str) -> bool:
        """Remove the channel itself, with all that is kept about it. False if there was none."""
        job = ScheduledJob("delivery", player, channel)
        return bool(self._connection.commit("forget", _keys(job), channel, str(job)))

    def forget_all(self, player: str) -> None:
        for channel in channels_in(name.decode() for name in self._connection.redis.hkeys(keys.deliveries(player))):
            self.forget(player, channel)

    def _change(self, player: str, channel: str, change: Callable[[_Edit], Answer]) -> Answer | None:
        """`change` is run again if somebody else writes first."""
        job = ScheduledJob("delivery", player, channel)
        while True:
            before, ledger = self._ledger(player, channel)
            edit = _Edit(ledger)
            if unmoved := ledger.unmoved:
                edit.waiting = {each.member: unmoved[each.id] for each in self._records(player, channel, list(unmoved))}
                ledger.unmoved = {}
            answer = None if unmoved else change(edit)
            verdict = self._connection.commit("ledger", _keys(job), msgspec.json.encode(_swap(job, before, edit)))
            if verdict == b"missing":
                return None
            if verdict != b"moved" and not unmoved:
                return answer

    def _ledger(self, player: str, channel: str) -> tuple[str, _Ledger]:
        stored = self._connection.redis.hget(keys.deliveries(player), channel) or b""
        return stored.decode(), self._reader.read(_Ledger, stored) if stored else _Ledger()

    def _waiting(self, player: str, channel: str) -> dict[str, int]:
        members = self._connection.redis.zrange(keys.waiting(player, channel), 0, -1, withscores=True)
        return {member.decode(): int(due_ms) for member, due_ms in members}

    def _records(self, player: str, channel: str, ids: Sequence[str]) -> list[DeliveryRecord]:
        fields = [f"{channel}/{delivery_id}" for delivery_id in ids]
        stored = self._connection.redis.hmget(keys.deliveries(player), fields) if fields else []
        return [record for value in stored if (record := self._reader.read_or_skip(DeliveryRecord, value))]


def channels_in(fields: Iterable[str]) -> list[str]:
    """Those that have a ledger, given the fields of a player's hash of deliveries."""
    return [name for name in fields if "/" not in name]


def _swap(job: ScheduledJob, before: str, edit: _Edit) -> _Swap:
    ledger, channel = edit.ledger, job.item
    forgotten, ledger.closed = ledger.closed[:-HISTORY_KEPT], ledger.closed[-HISTORY_KEPT:]
    return _Swap(
        channel=channel,
        before=before,
        set={channel: encode(ledger)} | {f"{channel}/{record.id}": encode(record) for record in edit.records},
        delete=[f"{channel}/{delivery_id}" for delivery_id in forgotten],
        waiting={member: "" if due_ms is None else str(due_ms) for member, due_ms in edit.waiting.items()},
        job=str(job),
        not_before=str(max(ledger.claimed_until, ledger.paused_until)),
    )


def _id_of(member: str) -> str:
    return member.partition(":")[2]


def _keys(job: ScheduledJob) -> list[str]:
    return [keys.player(job.subject), keys.deliveries(job.subject), job.key, keys.waiting(job.subject, job.item)]
