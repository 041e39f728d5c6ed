"""Reading a whole log costs by its length. Each client has a budget of events a second, and waits when it is spent.

The budget is for each process, because that is whose time is being shared.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from math import ceil
from typing import NamedTuple

from cachetools import LRUCache

from domain.language import Text
from service.errors import TooFast

EVENTS_PER_SECOND = 20_000
BURST_SECONDS = 3  # of the budget can be saved up
LONGEST_WAIT_SECONDS = 20  # past this, a read is refused
_YIELD_SECONDS = 0.05  # the longest that a heavy read waits for the changes that are under way
_CLIENTS_KEPT = 10_000


class _Request(NamedTuple):
    client: str
    changes: bool


_request: ContextVar[_Request | None] = ContextVar("paced_request", default=None)


def current_client() -> str | None:
    return request.client if (request := _request.get()) else None


class Pacer:
    def __init__(self, enforced: bool) -> None:
        self._enforced = enforced
        self._paid_until: LRUCache[str, float] = LRUCache(_CLIENTS_KEPT)
        self._changes_under_way = 0
        self._lock = threading.Lock()

    @contextmanager
    def serving(self, client: str, *, changes: bool) -> Iterator[None]:
        """What is read inside is charged to the client: a player, or else an address."""
        reset = _request.set(_Request(client, changes))
        self._count_change(int(changes))
        try:
            yield
        finally:
            self._count_change(-int(changes))
            _request.reset(reset)

    def charge(self, events: int) -> None:
        """Returns when it is the client's turn. A request that may have changed something is never refused."""
        if not self._enforced or not (request := _request.get()):
            return
        with self._lock:
            now = time.monotonic()
            starts = max(self._paid_until.get(request.client, 0), now - BURST_SECONDS)
            if starts - now > LONGEST_WAIT_SECONDS and not request.changes:
                wait = ceil(starts - now)
                raise TooFast(Text("You are reading long games too fast; try again in {wait} s.", wait=wait), wait)
            self._paid_until[request.client] = starts + events / EVENTS_PER_SECOND
        if starts > now:
            self._count_change(-int(request.changes))
            try:
                time.sleep(starts - now)
            finally:
                self._count_change(int(request.changes))
        give_up = time.monotonic() + _YIELD_SECONDS
        while not request.changes and self._changes_under_way and time.monotonic() < give_up:
            time.sleep(0.001)

    def _count_change(self, more: int) -> None:
        if more:
            with self._lock:
                self._changes_under_way += more
