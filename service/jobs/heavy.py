"""Pictures and advice: a request waits while the heavy worker makes them."""

import threading
import time
from collections.abc import Hashable
from weakref import WeakValueDictionary

from domain.language import Text
from service.clients.pacing import current_client
from service.errors import TooFast
from service.jobs.kinds import KINDS
from store.cache import SharedCache
from store.jobs.queues import Queues
from store.jobs.schedule import ScheduledJob

PATIENCE_SECONDS = 20
_CACHED_BYTES = 10_000_000


class HeavyWork:
    """A client has one job waiting at most from each process, so clients take turns. All mail counts as one client."""

    def __init__(self, queues: Queues) -> None:
        self._queues = queues
        self._turns: WeakValueDictionary[str | None, threading.Semaphore] = WeakValueDictionary()
        self._lock = threading.Lock()
        self.results = SharedCache(_CACHED_BYTES)

    def result(self, job: ScheduledJob, key: Hashable, seconds: int = PATIENCE_SECONDS) -> str:
        """It is cached under `key`."""
        give_up, (queue, handler, _) = time.monotonic() + seconds, KINDS[job.kind]
        with self._lock:
            turn = self._turns.setdefault(current_client(), threading.Semaphore())
        if not turn.acquire(timeout=seconds / 2):
            raise TooFast(Text("You are asking for pictures or advice too fast; ask for one at a time."), seconds)
        try:
            result: str | None = self.results.peek(key)
            if result is None:
                job_id = self._queues.submit(queue, handler, job, seconds)
                result = str(self._queues.result(queue, job_id, give_up - time.monotonic()))
                self.results.put(key, result, len(result))
            return result
        finally:
            turn.release()
