"""What every scheduled job goes through, whatever it does. It stays scheduled until its handler says otherwise."""

import logging
from collections.abc import Callable

from domain.events.envelope import CorruptLog
from domain.rules.refusal import Refusal
from service.errors import STORAGE_ERRORS
from store import clock
from store.jobs.schedule import ScheduledJob as ScheduledJob
from store.store import Store

# How long a job that cannot be carried out is left alone, so that it does not crowd out the others.
BROKEN_JOB_MS = 60_000

log = logging.getLogger(__name__)


def run(store: Store, job: ScheduledJob, handle: Callable[[], object]) -> None:
    about = {"kind": job.kind, "subject": job.subject}
    try:
        handle()
    except STORAGE_ERRORS as error:  # its lease will run out
        log.warning("a job could not reach its storage", extra={"fields": about | {"error": type(error).__name__}})
        store.metrics.count("jobs", job.kind, "postponed")
    except Exception as error:
        if isinstance(error, Refusal) and error.code == "game_not_found":
            store.schedule.drop(job)
            return
        message = f"a game is corrupt: {error}" if isinstance(error, CorruptLog) else "a job failed"
        log.error(message, extra={"fields": about}, exc_info=not isinstance(error, CorruptLog))
        store.schedule.put(job, clock.now_ms() + BROKEN_JOB_MS)
        store.metrics.count("jobs", job.kind, "failed")
    else:
        store.metrics.count("jobs", job.kind, "done")
