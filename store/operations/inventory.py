"""All the players, games and leagues that there are. It scans the whole store, so it is not for requests."""

import re
from collections.abc import Iterator
from itertools import islice

from store.games.records import SummaryRecord
from store.games.summaries import Summaries
from store.ids import ID_PATTERN
from store.redis import keys
from store.redis.connection import Connection

_CHUNK = 500


class Inventory:
    def __init__(self, connection: Connection, summaries: Summaries) -> None:
        self._connection, self._summaries = connection, summaries

    def players(self) -> set[str]:
        return self._ids("player")

    def leagues(self) -> set[str]:
        return self._ids("league")

    def games(self) -> Iterator[tuple[str, SummaryRecord | None]]:
        """Each id, with its summary unless that is damaged."""
        ids = iter(self._ids("game"))
        while chunk := list(islice(ids, _CHUNK)):
            yield from self._summaries.of(chunk).items()

    def _ids(self, kind: str) -> set[str]:
        owner = re.compile(rf"{keys.PREFIX}\{{s\d+\}}:{kind}:({ID_PATTERN})".encode())
        names = (name for node in self._connection.primaries() for name in node.scan_iter(f"*}}:{kind}:*", count=1000))
        return {found[1].decode() for name in names if (found := owner.fullmatch(name))}
