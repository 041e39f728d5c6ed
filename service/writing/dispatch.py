"""Which queue a job goes to, whose share of the workers it uses, and whether it goes first."""

from collections.abc import Iterable

from store.games.records import SummaryRecord
from store.jobs.queues import GAMES, NOTICES, ReadyJob
from store.jobs.schedule import ScheduledJob
from store.store import Store

# The last two may have to wait for an archive, which must never delay a game.
_NOTICE_KINDS = ("reminder", "notices", "delivery", "stuck", "talk", "archive", "league", "purge", "deletion")


def dispatch(store: Store, jobs: Iterable[tuple[ScheduledJob, SummaryRecord | None]]) -> None:
    """Each job comes with its game, if it has one that can be read."""
    ready = [ReadyJob(job, _account_of(job, game), _is_urgent(job, game)) for job, game in jobs]
    store.queues.enqueue(GAMES, [each for each in ready if each.job.kind not in _NOTICE_KINDS])
    store.queues.enqueue(NOTICES, [each for each in ready if each.job.kind in _NOTICE_KINDS])


def _account_of(job: ScheduledJob, game: SummaryRecord | None) -> str:
    """All archiving takes turns as one account. If it went last, a server that stays busy would run out of memory."""
    if job.kind == "archive":
        return "archive"
    return game.host if game else job.subject


def _is_urgent(job: ScheduledJob, game: SummaryRecord | None) -> bool:
    """Whether anything depends on its running soon."""
    if job.kind == "bots" and game:
        return any(not (seat.bot or seat.resigned or seat.invited) for seat in game.seats)
    return job.kind not in ("lobby", "holiday")
