"""How the server is doing: its health, and its counts."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple, TypeVar

from msgspec import Struct

from service.app import App
from service.errors import STORAGE_ERRORS
from service.jobs.kinds import WORKERS
from service.jobs.sweeper import ALL_SHARDS
from store import clock
from store.operations.counts import Counts
from store.operations.metrics import Series

LATEST_SECONDS = 30  # work that is later than this makes the server degraded
PROBE_SECONDS = 1

Value = TypeVar("Value")
Problem = Literal["workers", "late", "replicas", "mail"]


class Health(Struct):
    """`degraded` means that moves are taken, but something is wrong, which `problems` names.

    `workers`: none is running. `late`: work that people wait for is over 30 s late, by `late_seconds`. `replicas`:
    Redis has lost one. `mail`: the mail server is refusing mails.
    """

    status: Literal["ok", "degraded"]
    redis: Literal["up"]
    workers: Literal["up", "down"]
    late_seconds: int
    problems: list[Problem]


class Measurements(NamedTuple):
    """What cannot be measured now is left out."""

    totals: dict[Series, float]
    overdue_jobs: int
    late_seconds: float
    workers_up: bool
    queued_jobs: dict[str, int]
    counts: Counts | None


def health(app: App) -> Health:
    """From a probe of the last second. That makes a real write, so this raises if moves cannot be stored."""
    with app.health_lock:
        if time.monotonic() - app.health[0] >= PROBE_SECONDS:
            probed = _probe(app)
            app.health = time.monotonic(), probed
        outcome: Health | Exception = app.health[1]
    if isinstance(outcome, Exception):
        raise outcome.with_traceback(None)
    return outcome


def _probe(app: App) -> Health | Exception:
    store = app.store
    try:
        store.identity.check()
        store.uptime.beat("web")
        working = store.uptime.is_alive("worker")
        late = int(late_seconds(app, workers_up=working))
        found: dict[Problem, bool] = {
            "workers": not working,
            "late": late > LATEST_SECONDS,
            "replicas": store.connection.lacks_replicas(),
            "mail": bool(app.settings.smtp_url) and store.mail_failures.is_failing(),
        }
    except STORAGE_ERRORS as error:
        return error
    problems = [problem for problem, is_there in found.items() if is_there]
    return Health("degraded" if problems else "ok", "up", "up" if working else "down", late, problems)


def check_store(app: App, *, afresh: bool) -> None:
    """Raises if the store has vanished. Unless `afresh`, it trusts the last heartbeat that found it."""
    if afresh:
        app.store.identity.check()
    else:
        app.store.identity.recheck()


def count(app: App, *series: str, amount: float = 1) -> None:
    app.store.metrics.count(*series, amount=amount)


def measure(app: App) -> Measurements:
    """It needs no write, and no queue: trouble with those is just when the metrics are wanted."""
    store = app.store
    with suppress(*STORAGE_ERRORS):
        store.metrics.flush()
    working = store.uptime.is_alive("worker")
    return Measurements(
        totals=store.metrics.totals(),
        overdue_jobs=store.schedule.count_overdue(),
        late_seconds=late_seconds(app, workers_up=working),
        workers_up=working,
        queued_jobs=_of_each_queue(store.queues.length, backlogs=True),
        counts=app.store.counts.recent(),
    )


def late_seconds(app: App, *, workers_up: bool) -> float:
    """A sweeper queues a job as soon as it is due, so the schedule need only be read when there is none.

    A backlog is not counted: it holds only what one account has in excess, or what nobody waits for.
    """
    times = list(_of_each_queue(app.store.queues.oldest, backlogs=False).values())
    if not workers_up:
        times += app.store.schedule.earliest(ALL_SHARDS).values()
    now = clock.now_ms()
    return max([0, *(now - since for since in times if since)]) / 1000


def _of_each_queue(read: Callable[[str], Value], *, backlogs: bool) -> dict[str, Value]:
    try:
        return {queue: read(queue) for queues in WORKERS.values() for queue in (queues if backlogs else queues[:-1])}
    except STORAGE_ERRORS:
        return {}
