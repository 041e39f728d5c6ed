"""Reads a game from Redis or from the archive, whichever has it."""

from domain.events.envelope import CorruptLog
from store import clock
from store.archive.archive import Archive, ArchivedGame
from store.games.reader import LogEnd
from store.games.records import RequestRecord
from store.games.streams import ARCHIVED, GameStreams
from store.records import RecordReader


class TieredReader:
    """Redis comes first: a game is marked as archived in the same step as its stream is deleted."""

    def __init__(self, streams: GameStreams, archive: Archive, records: RecordReader) -> None:
        self._streams, self._archive, self._records = streams, archive, records

    def end(self, game_id: str) -> LogEnd | None:
        return self._streams.end(game_id)

    def entries(self, game_id: str, after: int, most: int | None) -> list[bytes]:
        if entries := self._streams.entries(game_id, after, most):
            return entries
        archived = self._archived(game_id)
        return archived.entries[after:][:most] if archived else []

    def earlier_request(self, game_id: str, key: str) -> RequestRecord | None:
        if record := self._streams.earlier_request(game_id, key):
            return record
        archived = self._archived(game_id)
        if archived and key in archived.header.requests and clock.now_ms() < archived.header.requests_expire_at:
            return self._records.read(RequestRecord, archived.header.requests[key])
        return None

    def _archived(self, game_id: str) -> ArchivedGame | None:
        archived, head_hash = self._streams.fields(game_id, ARCHIVED, "hash")
        try:
            return self._archive.get(game_id, head_hash) if archived and head_hash else None
        except CorruptLog:
            if self.end(game_id):
                raise
            return None  # it has just been deleted
