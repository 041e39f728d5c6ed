"""What is still to be sent on each of a player's channels, and what has been.

All of it is in one hash for each player: a ledger under the channel's name, and a record under `channel/id` for each
delivery in that ledger. A channel has one duty, and one attempt under way at most, however much is waiting for it.
"""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from domain.model.moments import Moment, from_millis, to_millis
from store import clock, keys
from store.connection import Connection
from store.duties import LEASE_MS, Duty
from store.notices import Notice
from store.queues import Queues

ATTEMPT_SECONDS = 10
CLAIM_MS = 2 * ATTEMPT_SECONDS * 1000  # after this, an attempt is taken to have died with its worker
RETRY_SECONDS = (2, 4, 8, 15, 30, 60, 120, 300, 600, 1800, *(hours * 3600 for hours in (1, 2, 4, 4, 6, 7)))
LONGEST_RETRY_AFTER = 3600
MOST_PENDING = 2_000  # for each channel
HISTORY_KEPT = 50

Outcome = Literal["delivered", "refused", "timeout", "unreachable", "bad_tls", "bad_answer", "forbidden", "error"]
Answer = TypeVar("Answer")


class Attempt(Struct):
    """One try at a delivery. `code` is the HTTP status or the SMTP reply, if the receiver gave one."""

    at: Moment
    outcome: Outcome
    code: int | None


class Delivery(Struct):
    """A notice on its way to one webhook or address. `notice` is null for the mail that confirms an address.

    `id` is the `webhook-id`, and starts a mail's Message-ID. `number` counts the channel's deliveries. It has `failed`
    when its attempts ran out or it was refused for good; it was `dropped` if its hook was disabled or too much waited.
    """

    id: str
    number: int
    notice: Notice | None
    created_at: Moment
    status: Literal["pending", "delivered", "failed", "dropped"]
    attempts: list[Attempt]
    next_attempt_at: Moment | None


class Result(NamedTuple):
    outcome: Outcome
    code: int | None = None
    final: bool = False  # the receiver says never to try again
    wait_seconds: int = 0  # the receiver asks for a pause


class Claim(NamedTuple):
    player: str
    channel: str
    delivery: Delivery
    until_ms: int


class _Ledger(Struct):
    pending: dict[str, int] = {}  # when each is due, oldest first
    closed: list[str] = []  # oldest first
    count: int = 0
    claimed_until: int = 0
    delivered_at: int = 0


class _Swap(Struct):
    """What lua/ledger.lua does."""

    channel: str
    before: str
    set: dict[str, str]
    delete: list[str]
    duty: str
    due: str


class Deliveries:
    def __init__(self, connection: Connection, queues: Queues) -> None:
        self._connection, self._queues = connection, queues

    def add(self, player: str, channel: str, notices: Mapping[str, Notice | None]) -> None:
        """By their ids. One that the channel already has is left as it is."""

        def change(ledger: _Ledger, records: list[Delivery]) -> None:
            for delivery_id, notice in notices.items():
                if delivery_id not in ledger.pending and delivery_id not in ledger.closed:
                    ledger.count += 1
                    ledger.pending[delivery_id] = clock.now_ms()
                    records.append(Delivery(delivery_id, ledger.count, notice, clock.now(), "pending", [], None))
            _close(ledger, *list(ledger.pending)[:-MOST_PENDING])

        self._change(player, channel, change)

    def claim(self, player: str, channel: str) -> Claim | None:
        """The delivery to attempt now, if one is due and no other is under way."""

        def change(ledger: _Ledger, _: list[Delivery]) -> Claim | None:
            now = clock.now_ms()
            due = [delivery_id for delivery_id, due_ms in ledger.pending.items() if due_ms <= now]
            if not due or ledger.claimed_until > now:
                return None
            first = min(due, key=ledger.pending.__getitem__)
            if not (found := self._records(player, channel, [first])):
                del ledger.pending[first]
                return None
            ledger.claimed_until = now + CLAIM_MS
            return Claim(player, channel, found[0], ledger.claimed_until)

        return self._change(player, channel, change)

    def record(self, claim: Claim, result: Result) -> bool:
        """End a claim. True if the delivery has failed, and the channel looks dead: nothing has reached it since."""

        def change(ledger: _Ledger, records: list[Delivery]) -> bool:
            if ledger.claimed_until != claim.until_ms:  # it ran out, and another worker has taken over
                return False
            now, ledger.claimed_until = clock.now_ms(), 0
            attempts = [*claim.delivery.attempts, Attempt(clock.now(), result.outcome, result.code)]
            delivery = msgspec.structs.replace(claim.delivery, attempts=attempts)
            if result.outcome == "delivered":
                delivery.status, ledger.delivered_at = "delivered", now
            elif result.final or len(attempts) > len(RETRY_SECONDS):
                delivery.status = "failed"
            if delivery.id in ledger.pending or delivery.id in ledger.closed:
                records.append(delivery)
            if delivery.id in ledger.pending and delivery.status == "pending":
                wait = max(RETRY_SECONDS[len(attempts) - 1], min(result.wait_seconds, LONGEST_RETRY_AFTER))
                ledger.pending[delivery.id] = now + wait * 1000
            elif delivery.id in ledger.pending:
                _close(ledger, delivery.id)
            return delivery.status == "failed" and ledger.delivered_at <= to_millis(delivery.created_at)

        return bool(self._change(claim.player, claim.channel, change))

    def drop(self, claim: Claim, *, everything: bool = False) -> None:
        """End a claim with no attempt, giving up its delivery or all that wait."""

        def change(ledger: _Ledger, _: list[Delivery]) -> None:
            _close(ledger, *(waiting for waiting in ledger.pending if everything or waiting == claim.delivery.id))
            ledger.claimed_until = 0

        self._change(claim.player, claim.channel, change)

    def history(self, player: str, channel: str) -> list[Delivery]:
        """Newest first."""
        _, ledger = self._ledger(player, channel)
        deliveries = self._records(player, channel, [*ledger.pending, *ledger.closed])
        for delivery in deliveries:
            if delivery.id in ledger.pending:
                delivery.next_attempt_at = from_millis(ledger.pending[delivery.id])
            elif delivery.status == "pending":
                delivery.status = "dropped"
        return sorted(deliveries, key=lambda delivery: -delivery.number)

    def forget(self, player: str, channel: str) -> bool:
        """Remove the channel itself, with all that is kept about it. False if there was none."""
        duty = Duty("delivery", player, channel)
        return bool(self._connection.commit("forget", _keys(duty), channel, str(duty)))

    def _change(self, player: str, channel: str, change: Callable[[_Ledger, list[Delivery]], Answer]) -> Answer | None:
        """`change` edits the ledger and lists the records to write. It is run again if somebody else writes first."""
        duty = Duty("delivery", player, channel)
        while True:
            before, ledger = self._ledger(player, channel)
            records: list[Delivery] = []
            answer = change(ledger, records)
            forgotten, ledger.closed = ledger.closed[:-HISTORY_KEPT], ledger.closed[-HISTORY_KEPT:]
            now = clock.now_ms()
            due = max(min(ledger.pending.values()), ledger.claimed_until) if ledger.pending else None
            fields = {channel: ledger} | {f"{channel}/{record.id}": record for record in records}
            swap = _Swap(
                channel=channel,
                before=before,
                set={name: msgspec.json.encode(value).decode() for name, value in fields.items()},
                delete=[f"{channel}/{delivery_id}" for delivery_id in forgotten],
                duty=str(duty),
                due="" if due is None else str(due if due > now else now + LEASE_MS),
            )
            verdict = self._connection.commit("ledger", _keys(duty), msgspec.json.encode(swap))
            if verdict == b"missing":
                return None
            if verdict == b"done":
                if due is not None and due <= now:
                    self._queues.enqueue(duty)
                return answer

    def _ledger(self, player: str, channel: str) -> tuple[str, _Ledger]:
        stored = self._connection.redis.hget(keys.deliveries(player), channel) or b""
        return stored.decode(), msgspec.json.decode(stored, type=_Ledger) if stored else _Ledger()

    def _records(self, player: str, channel: str, ids: list[str]) -> list[Delivery]:
        fields = [f"{channel}/{delivery_id}" for delivery_id in ids]
        stored = self._connection.redis.hmget(keys.deliveries(player), fields) if fields else []
        return [msgspec.json.decode(record, type=Delivery) for record in stored if record]


def waiting_channels(stored: Mapping[str, str]) -> list[str]:
    """Those that have something to send, given all the fields of a player's hash of deliveries."""
    ledgers = {name: msgspec.json.decode(value, type=_Ledger) for name, value in stored.items() if "/" not in name}
    return [channel for channel, ledger in ledgers.items() if ledger.pending]


def _close(ledger: _Ledger, *ids: str) -> None:
    for delivery_id in ids:
        del ledger.pending[delivery_id]
        ledger.closed.append(delivery_id)


def _keys(duty: Duty) -> list[str]:
    return [keys.player(duty.subject), keys.deliveries(duty.subject), duty.key]
