"""A worker process."""

from rq import SimpleWorker
from rq.serializers import JSONSerializer

from store.heartbeat import in_background, keep_beating
from store.queues import GAMES
from store.store import Store
from store.uptime import BEAT_SECONDS
from workers.jobs import current_store
from workers.sweeper import sweep

# An idle worker blocks for 15 s less than this at a time, and so soon notices a connection that has died in silence.
_WORKER_TTL_SECONDS = 20


class _Worker(SimpleWorker):
    """Runs jobs in its own process, not in a fork, so that they share its cache of games."""

    max_connection_wait_time = 1

    def subscribe(self) -> None:
        """We send workers no commands, and the thread that would listen for them is slow to stop."""


def work(store: Store, queue: str) -> None:
    """Until it is stopped, or loses Redis; the supervisor then starts another."""
    if queue == GAMES:
        keep_beating(store, "worker")
        in_background("sweeper", lambda: sweep(store), BEAT_SECONDS)
    else:
        in_background("metrics", store.metrics.flush, BEAT_SECONDS)
    run_jobs(store, [queue])


def run_jobs(store: Store, queues: list[str], *, burst: bool = False) -> None:
    current_store.set(store)
    worker = _Worker(
        queues, connection=store.queues.worker_client(), serializer=JSONSerializer, worker_ttl=_WORKER_TTL_SECONDS
    )
    worker.work(burst=burst, logging_level="WARNING")
