"""A worker process."""

import time
from contextlib import suppress
from typing import Any

from service import migrations
from service.app import App
from service.heartbeat import in_background, keep_beating
from service.sweeper import sweep
from store.jobs.queues import GAMES
from store.jobs.rq import JSONSerializer, SimpleWorker, StopRequested
from store.operations.uptime import BEAT_SECONDS
from store.redis.connection import STORAGE_ERRORS, TIMEOUT_SECONDS
from workers.jobs import current_app, senders

_IDLE_SECONDS = 5  # an idle worker blocks this long at a time, and so soon notices a connection that died in silence
_RETRY_SECONDS = 0.5
_MIGRATIONS_SECONDS = 10  # between looks, since a restore may run beside the server
_WORKER_TTL_SECONDS = 20  # RQ forgets a killed worker a minute after this


class _Worker(SimpleWorker):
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
        _Worker.told_to_stop = True
        super().request_stop(signum, frame)  # type: ignore[no-untyped-call]


def work(app: App, queue: str) -> None:
    """Until it is told to stop. It outlasts any trouble with Redis, and so keeps what it knows of a cluster's nodes."""
    if queue == GAMES:
        keep_beating(app, "worker")
        in_background("sweeper", lambda: sweep(app), BEAT_SECONDS)
        in_background("migrations", lambda: migrations.run_pending(app), _MIGRATIONS_SECONDS)
    else:
        in_background("metrics", app.store.metrics.flush, BEAT_SECONDS)
    with suppress(StopRequested):
        while not _Worker.told_to_stop:
            with suppress(*STORAGE_ERRORS):
                run_jobs(app, [queue])
            if not _Worker.told_to_stop:
                time.sleep(_RETRY_SECONDS)
                app.store.queues.connection.relocate()
    senders.finish()


def run_jobs(app: App, queues: list[str], *, burst: bool = False) -> None:
    current_app.set(app)
    worker = _Worker(
        queues, connection=app.store.queues.worker_client(), serializer=JSONSerializer, worker_ttl=_WORKER_TTL_SECONDS
    )
    worker.work(burst=burst, logging_level="WARNING")
