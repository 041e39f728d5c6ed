"""Puts jobs on their queues, so that what one account starts delays only that account."""

from collections.abc import Iterable

from service.jobs.kinds import KINDS
from store.games.records import SummaryRecord
from store.jobs.queues import Share
from store.jobs.schedule import ScheduledJob
from store.store import Store

# How many of an account's jobs may wait or run on a queue. RQ serves it in order, so the rest go to its backlog.
SHARES = {"games": 2, "notices": 4, "searches": 1}


def dispatch(store: Store, jobs: Iterable[tuple[ScheduledJob, SummaryRecord | None]]) -> None:
    """Each job comes with its game, if it has one that can be read."""
    for job, game in jobs:
        if not (kind := KINDS.get(job.kind)):  # the schedule is damaged
            store.schedule.drop(job)
            continue
        backlog = f"{kind.queue}-backlog"
        queue = backlog if job.kind in ("bots", "search") and game and not _plays_a_person(game) else kind.queue
        share = Share(SHARES[queue], backlog) if queue in SHARES else None
        store.queues.enqueue(queue, kind.handler, job, _account_of(job, game), share)


def _account_of(job: ScheduledJob, game: SummaryRecord | None) -> str:
    """All archiving counts as one account. If it went last, a server that stays busy would run out of memory."""
    if job.kind == "archive":
        return "archive"
    return game.host if game else job.subject


def _plays_a_person(game: SummaryRecord) -> bool:
    return any(not (seat.bot or seat.resigned or seat.invited) for seat in game.seats)
