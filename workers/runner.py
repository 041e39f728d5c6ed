"""A worker process."""

import gc
import os
import pkgutil
import time
from collections.abc import Sequence
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

from service.app import App
from service.jobs import running
from service.jobs.kinds import KINDS, WORKERS
from service.jobs.sweeper import sweep
from service.operations import migrations
from service.operations.heartbeat import in_background, keep_beating
from store.jobs.rq import Job, JSONSerializer, SimpleWorker, StopRequested
from store.jobs.schedule import ScheduledJob
from store.operations.uptime import BEAT_SECONDS
from store.redis.connection import STORAGE_ERRORS, TIMEOUT_SECONDS
from workers.jobs import senders

_HEAVY_NICENESS = 10  # so that it takes only time that nothing else wants
_IDLE_SECONDS = 5  # an idle worker blocks this long at a time, and so soon notices a connection that died in silence
_RETRY_SECONDS = 0.5
_MIGRATIONS_SECONDS = 10  # between looks, since a restore may run beside the server
_WORKER_TTL_SECONDS = 20  # RQ forgets a killed worker a minute after this


class _Job(Job):
    """RQ hands a function only its JSON arguments."""

    app: ContextVar[App] = ContextVar("app")

    def _execute(self) -> Any:
        app, kind = self.app.get(), KINDS.get(self.args[0])
        if kind is None or kind.handler != self.func_name:  # another release queued it, and it is still scheduled
            return None
        job = ScheduledJob(*self.args)
        if not kind.is_scheduled:
            return self.func(app, job)
        return running.run(app.store, job, lambda: self.func(app, job))


class Worker(SimpleWorker):
    """Runs jobs in its own process, not in a fork, so that they share its cache of games."""

    told_to_stop = False  # of the process, not of one worker: a signal can come between two of them

    @property
    def dequeue_timeout(self) -> int:
        return _IDLE_SECONDS

    @property
    def connection_timeout(self) -> int:
        return _IDLE_SECONDS + TIMEOUT_SECONDS

    def subscribe(self) -> None:
        """We send workers no commands, and the thread that would listen for them is slow to stop."""

    def set_shutdown_requested_date(self) -> None:
        """Nobody reads it, and a signal handler must not depend on Redis."""

    def heartbeat(self, timeout: int | None = None, pipeline: Any = None) -> None:
        """Give up on a server that fails. RQ would call it for ever, even after another has taken over."""
        try:
            super().heartbeat(timeout, pipeline)
        except STORAGE_ERRORS:
            raise StopRequested from None

    def request_stop(self, signum: int, frame: Any) -> None:
        Worker.told_to_stop = True
        super().request_stop(signum, frame)  # type: ignore[no-untyped-call]


def work(app: App, role: str) -> None:
    """Until it is told to stop. It outlasts any trouble with Redis, and so keeps what it knows of a cluster's nodes."""
    for kind in KINDS.values():
        if kind.queue in WORKERS[role]:
            pkgutil.resolve_name(kind.handler)
    gc.freeze()  # what has been imported is never garbage, and need not be scanned again
    app.store.identity.is_watched = True
    if role == "heavy":
        os.nice(_HEAVY_NICENESS)
    if role == "games":
        keep_beating(app, "worker")
        in_background("sweeper", lambda: sweep(app.store, app.subscriptions), BEAT_SECONDS)
        in_background("migrations", lambda: migrations.run_pending(app), _MIGRATIONS_SECONDS)
    else:
        in_background("metrics", app.store.metrics.flush, BEAT_SECONDS)
    with suppress(StopRequested):
        while not Worker.told_to_stop:
            with suppress(*STORAGE_ERRORS):
                run_jobs(app, WORKERS[role])
            if not Worker.told_to_stop:
                time.sleep(_RETRY_SECONDS)
                app.store.queues.connection.relocate()
    senders.finish()


def run_jobs(app: App, queues: Sequence[str], *, burst: bool = False, worker_class: type[Worker] = Worker) -> None:
    _Job.app.set(app)
    connection = app.store.queues.worker_client()
    worker = worker_class(
        queues, connection=connection, serializer=JSONSerializer, job_class=_Job, worker_ttl=_WORKER_TTL_SECONDS
    )
    worker.work(burst=burst, logging_level="WARNING")
