"""RQ's queues of the jobs that are ready to run. A job names its handler, and has a ScheduledJob as its arguments."""

import logging
import re
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any, NamedTuple

from redis import ConnectionPool, Redis
from redis.exceptions import RedisError

from store.jobs.rq import KEY_PREFIX, DuplicateJobError, JSONSerializer, Queue
from store.jobs.schedule import ScheduledJob
from store.redis import keys
from store.redis.connection import STORAGE_ERRORS, Connection

JOB_SECONDS = 60
REST_SECONDS = 2  # after a failure, so that a silent queue does not hold up one move after another
_LOOKED_AT = 100  # of a queue's latest jobs, to count an account's
_POLL_SECONDS = 0.015

log = logging.getLogger(__name__)


class Share(NamedTuple):
    most: int
    overflow: str  # the queue for the rest


class NoResult(RedisError):
    """No worker answered in time, or the job failed."""


class Queues:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._queues: dict[str, Queue] = {}
        self._resting_until = 0.0

    def worker_client(self) -> Any:
        """A worker blocks while it waits for a job, so its client has connections of its own, with no short timeout."""
        pool = self._node().connection_pool
        options = pool.connection_kwargs | {"socket_timeout": None}
        return Redis(connection_pool=ConnectionPool(pool.connection_class, **options))

    def check(self) -> None:
        """Raise unless jobs can be queued."""
        self.connection.run("probe", [keys.probe(KEY_PREFIX)])

    def length(self, name: str) -> int:
        with self._queue(name) as queue:
            return len(queue)

    def oldest(self, name: str) -> int | None:
        """When the job that has waited longest was queued."""
        with self._queue(name) as queue:
            return next(
                (int(job.enqueued_at.timestamp() * 1000) for job in queue.get_jobs(0, 1) if job.enqueued_at), None
            )

    def enqueue(self, name: str, handler: str, job: ScheduledJob, account: str, share: Share | None) -> None:
        """A job that waits already keeps its place. Never raises: the sweeper will come back for what is scheduled."""
        if time.monotonic() < self._resting_until:
            return
        prefix = re.sub(r"[^\w]", "-", f"{account}_{job}_", flags=re.ASCII)
        try:
            waiting, running = self._jobs_of(account, name) if share else ([], [])
            if any(each.startswith(prefix) for each in waiting):
                return
            others = [each for each in running if job.subject not in each]  # a job may queue its game's next one
            if share and len(waiting) + len(others) >= share.most:
                name = share.overflow
            self._enqueue_once(name, handler, job, prefix)
        except Exception as error:  # the move is stored by now, and must not be answered with an error
            log.warning("could not queue a job", extra={"fields": {"queue": name, "error": type(error).__name__}})
            self._resting_until = time.monotonic() + REST_SECONDS

    def submit(self, name: str, handler: str, job: ScheduledJob, seconds: int) -> str:
        """A job whose `result` is wanted within that time. Returns its id."""
        with self._queue(name) as queue:
            lives = {"ttl": seconds, "result_ttl": seconds, "failure_ttl": seconds}
            return queue.enqueue(handler, *job, job_id=f"{job.kind}_{secrets.token_hex(8)}", **lives).id

    def result(self, name: str, job_id: str, seconds: float) -> Any:
        """It polls, since blocking would hold one of few connections."""
        give_up = time.monotonic() + seconds
        with self._queue(name) as queue:
            while (job := queue.fetch_job(job_id)) and time.monotonic() < give_up:
                if job.get_status(refresh=False) in ("finished", "failed"):
                    break
                time.sleep(_POLL_SECONDS)
            value = job and job.return_value()
            if job:
                job.delete()
        if value is None:
            raise NoResult
        return value

    def forget_fair_queues(self) -> None:
        """Release 1.1.0 kept these beside RQ's. What they held is in the schedule too."""
        parts = [f"{name}:{part}" for name in ("games", "notices") for part in ("waiting", "shares", "since")]
        self.connection.redis.delete(*(f"{KEY_PREFIX}:fair:{part}" for part in parts))

    def _jobs_of(self, account: str, name: str) -> list[list[str]]:
        """The ids of those that wait, and of those that are running."""
        with self._queue(name) as queue:
            lists = queue.get_job_ids(-_LOOKED_AT), queue.started_job_registry.get_job_ids(cleanup=False)
        return [[each for each in ids if each.startswith(f"{account}_")] for ids in lists]

    def _enqueue_once(self, name: str, handler: str, job: ScheduledJob, prefix: str) -> None:
        """An id stays taken while its job runs, or after its worker was killed. So the next one is tried then."""
        with self._queue(name) as queue:
            for job_id in (f"{prefix}{number}" for number in count()):
                with suppress(DuplicateJobError):
                    queue.enqueue(handler, *job, job_id=job_id, unique=True, result_ttl=0, failure_ttl=60, ttl=3600)
                    return
                if queue.get_job_position(job_id) is not None:
                    return

    @contextmanager
    def _queue(self, name: str) -> Iterator[Queue]:
        try:
            if name not in self._queues:
                self._queues[name] = Queue(name, self._node(), default_timeout=JOB_SECONDS, serializer=JSONSerializer)
            yield self._queues[name]
        except STORAGE_ERRORS:
            self.connection.relocate()
            self._queues.clear()
            raise

    def _node(self) -> Any:
        """RQ cannot use a cluster client, so it gets a plain one, of the node that has its keys."""
        return self.connection.node_of(KEY_PREFIX)
