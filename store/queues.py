"""The RQ queues. Notices have their own, so that a slow receiver never delays scoring or a bot."""

import logging
from contextlib import suppress
from typing import Any

from redis import ConnectionPool, Redis
from rq import Queue
from rq.serializers import JSONSerializer

from store.connection import STORAGE_ERRORS, Connection
from store.duties import Duty

GAMES, NOTICES = "games", "notices"
JOB = "workers.jobs.carry_out"  # by name, because the store never imports the workers
JOB_SECONDS = 60
LONGEST_QUEUE = 5_000  # past this, duties wait in the due set

log = logging.getLogger(__name__)


class Queues:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._queues: dict[str, Queue] = {}

    def worker_client(self) -> Any:
        """A worker blocks while it waits for a job, so its client has connections of its own, with no short timeout."""
        pool = self._node().connection_pool
        options = pool.connection_kwargs | {"socket_timeout": None}
        return Redis(connection_pool=ConnectionPool(pool.connection_class, **options))

    def length(self, name: str) -> int:
        return self._queue(name).count

    def enqueue(self, duty: Duty) -> None:
        """Never raises: the duty is in the due set, and the sweeper will come back for it."""
        try:
            queue = self._queue(NOTICES if duty.kind in ("reminder", "notices", "delivery") else GAMES)
            if queue.count < LONGEST_QUEUE:
                queue.enqueue(JOB, str(duty), description=duty.kind, result_ttl=0, failure_ttl=3600, ttl=3600)
        except STORAGE_ERRORS as error:
            log.warning("could not queue a job", extra={"fields": {"kind": duty.kind, "error": type(error).__name__}})
            self._queues.clear()
            with suppress(*STORAGE_ERRORS):
                self.connection.relocate()

    def _queue(self, name: str) -> Queue:
        if name not in self._queues:
            self._queues[name] = Queue(name, self._node(), default_timeout=JOB_SECONDS, serializer=JSONSerializer)
        return self._queues[name]

    def _node(self) -> Any:
        """RQ cannot use a cluster client, so it gets a plain one, of the node that has its keys."""
        return self.connection.node_of("{rq}")
