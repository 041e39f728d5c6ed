"""How many players and games there are."""

import threading
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple, get_args

from domain.model.game import Status
from store.operations.inventory import Inventory
from store.redis.connection import STORAGE_ERRORS

_REST = 50  # times as long as a count took, before the next: so counting costs 2% of a process, at any size
_PATIENCE_SECONDS = 1


class Counts(NamedTuple):
    players: int
    games: dict[str, int]  # by status, and then those that are damaged


class Counting:
    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self._latest: Counts | None = None
        self._stale_at = 0.0

    def take(self) -> Counts:
        found = Counter(game.status if game else "damaged" for _, game in self._inventory.games())
        games = {status: found[status] for status in (*get_args(Status), "damaged")}
        return Counts(len(self._inventory.players()), games)

    def recent(self) -> Counts | None:
        """It does not wait for a large store to be counted, and gives the count before."""
        if time.monotonic() >= self._stale_at:
            self._stale_at = float("inf")
            counting = threading.Thread(target=self._refresh, name="counting", daemon=True)
            counting.start()
            counting.join(_PATIENCE_SECONDS)
        return self._latest

    def _refresh(self) -> None:
        began = time.monotonic()
        try:
            with suppress(*STORAGE_ERRORS):
                self._latest = self.take()
        finally:
            self._stale_at = began + (time.monotonic() - began) * _REST
