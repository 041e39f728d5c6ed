"""Games' summaries. Each append stores its game's."""

from collections.abc import Sequence

from store.games.records import SummaryRecord
from store.records import RecordReader, encode
from store.redis import hashes, keys
from store.redis.connection import Connection, is_wrong_type


class Summaries:
    def __init__(self, connection: Connection, records: RecordReader) -> None:
        self._connection, self._records = connection, records

    def of(self, game_ids: Sequence[str]) -> dict[str, SummaryRecord | None]:
        """A game that does not exist is left out, and one that is damaged has None."""
        pipeline = self._connection.redis.pipeline(transaction=False)
        for game_id in game_ids:
            pipeline.hget(keys.game(game_id), "summary")
        found: dict[str, SummaryRecord | None] = {}
        for game_id, stored in zip(game_ids, pipeline.execute(raise_on_error=False), strict=True):
            if isinstance(stored, Exception):
                if not is_wrong_type(stored):
                    raise stored
                found[game_id] = None
            elif stored is not None:
                found[game_id] = self._records.read_or_skip(SummaryRecord, stored)
        return found

    def replace(self, summary: SummaryRecord, head_hash: str) -> None:
        """Unless the game has moved on, which has stored a later one."""
        hashes.put(self._connection, keys.game(summary.id), {"summary": encode(summary)}, expect={"hash": head_hash})
