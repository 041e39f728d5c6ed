"""Queues whatever is overdue, so that no work depends on a job having been queued, or on its worker having lived.

It does not poll. It knows when each shard's next job is due, and is told by pub/sub when that changes. Any number of
sweepers may run at once.
"""

import time
from collections.abc import Collection, Iterable
from contextlib import closing
from itertools import cycle, islice
from typing import Literal

from service.clients.subscriptions import Subscriptions
from service.jobs.dispatch import dispatch
from store import clock
from store.operations.uptime import SILENCE_MS
from store.redis import keys
from store.store import Store

ALL_SHARDS = range(keys.SHARDS)
DOUBT_SECONDS = 10  # for which a system clock that has leapt ahead is not believed
_ROUND_SECONDS = 1
_REREAD_EACH_ROUND = 2  # shards, in turn, in case a message was lost; more while there is no pub/sub
_REREAD_WHILE_DEAF = 32
_BREATH_SECONDS = 0.02  # so that a busy server's messages are taken in batches


def sweep(store: Store, subscriptions: Subscriptions) -> None:
    """For ever, or until Redis fails."""
    schedule, shard_of = store.schedule, {keys.due(shard): shard for shard in ALL_SHARDS}
    earliest: dict[int, int | None] = {}
    changed, in_turn, next_round, watch = set(ALL_SHARDS), cycle(ALL_SHARDS), 0.0, ClockWatch()
    with closing(subscriptions.subscribe(shard_of)) as subscription:
        while True:
            leap = watch.leap()
            if leap == "doubted":
                time.sleep(_ROUND_SECONDS / 4)
                continue
            if leap == "back":  # what was put off meanwhile now lies too far ahead
                schedule.bring_forward()
            if time.monotonic() >= next_round:
                next_round = time.monotonic() + _ROUND_SECONDS
                changed.update(islice(in_turn, _REREAD_EACH_ROUND if subscriptions.hears else _REREAD_WHILE_DEAF))
                if _credit_outage(store):
                    changed.update(ALL_SHARDS)
            earliest |= schedule.earliest(changed)
            changed = _queue_overdue(store, earliest.items())
            time.sleep(_BREATH_SECONDS)
            soonest = min((due_ms for due_ms in earliest.values() if due_ms is not None), default=float("inf"))
            idle = min((soonest - clock.now_ms()) / 1000, next_round - time.monotonic())
            changed.update(shard_of[channel] for channel in subscription.wait(max(idle, 0)))


def sweep_once(store: Store, shards: Collection[int] = ALL_SHARDS) -> None:
    _credit_outage(store)
    _queue_overdue(store, store.schedule.earliest(shards).items())


class ClockWatch:
    """Notices when the system's clock is set. Acting on a wrong time would end turns and lobbies for good."""

    def __init__(self) -> None:
        self._offset = _clock_offset()
        self._doubted_at: float | None = None

    def leap(self) -> Literal["doubted", "back"] | None:
        offset = _clock_offset()
        leap_ms = offset - self._offset
        if leap_ms > SILENCE_MS:
            self._doubted_at = self._doubted_at or time.monotonic()
            if time.monotonic() - self._doubted_at < DOUBT_SECONDS:
                return "doubted"
        was_doubted, self._offset, self._doubted_at = self._doubted_at is not None, offset, None
        return "back" if leap_ms < -SILENCE_MS or (was_doubted and leap_ms <= SILENCE_MS) else None


def _clock_offset() -> float:
    return clock.now_ms() - time.monotonic() * 1000


def _credit_outage(store: Store) -> bool:
    """So that players see at once the time that they get back."""
    if outage := store.uptime.take_news_of_outage():
        store.schedule.bring_forward("deadline")
    return outage


def _queue_overdue(store: Store, earliest: Iterable[tuple[int, int | None]]) -> set[int]:
    """Returns the shards that had any."""
    now = clock.now_ms()
    overdue = {shard for shard, due_ms in earliest if due_ms is not None and due_ms <= now}
    if jobs := store.schedule.lease(overdue):
        games = store.summaries.of(list({job.subject for job in jobs}))
        dispatch(store, [(job, games.get(job.subject)) for job in jobs])
    return overdue
