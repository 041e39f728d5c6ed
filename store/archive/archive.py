"""A closed game as one file: gzipped lines of JSON, with a header and then each event exactly as it was stored."""

import gzip
import zlib
from typing import NamedTuple

from msgspec import field

from domain.events.envelope import CorruptLog
from store.archive.bucket import Bucket
from store.cache import SharedCache
from store.errors import ArchiveUnavailable, UnreadableRecord
from store.ids import new_id
from store.records import Record, RecordReader, encode

_CACHED_EVENTS = 20_000


class ArchiveHeader(Record, tag=1):
    """`requests` has the game's idempotency keys, if it was archived before they had lapsed."""

    record_kind = "archive"

    game: str
    hash: str
    requests: dict[str, str] = field(default_factory=dict)
    requests_expire_at: int = 0


class ArchivedGame(NamedTuple):
    header: ArchiveHeader
    entries: list[bytes]


class Archive:
    def __init__(self, bucket: Bucket | None, records: RecordReader) -> None:
        self._bucket, self._records = bucket, records
        self._cache = SharedCache(_CACHED_EVENTS)
        self.resting_until = 0  # it has failed, and is not written to until then

    @property
    def is_set_up(self) -> bool:
        return self._bucket is not None

    def put(self, game: ArchivedGame) -> None:
        lines = [encode(game.header).encode(), *game.entries]
        content = gzip.compress(b"\n".join(lines) + b"\n", mtime=0)
        self._required().put(_name(game.header.game, game.header.hash), content)

    def read(self, game_id: str, head_hash: str) -> ArchivedGame:
        """From the archive itself, never from the cache."""
        if (content := self._required().get(_name(game_id, head_hash))) is None:
            raise CorruptLog("its file in the archive is missing")
        try:
            first, *entries = gzip.decompress(content).splitlines()
            header = self._records.read(ArchiveHeader, first)
        except (OSError, EOFError, ValueError, zlib.error, UnreadableRecord) as error:
            raise CorruptLog("its file in the archive cannot be read") from error
        if (header.game, header.hash) != (game_id, head_hash):
            raise CorruptLog("its file in the archive is another game's")
        return ArchivedGame(header, entries)

    def get(self, game_id: str, head_hash: str) -> ArchivedGame:
        game: ArchivedGame | None = self._cache.peek(head_hash)
        if game is None:
            game = self.read(game_id, head_hash)
            self._cache.put(head_hash, game, len(game.entries))
        return game

    def delete(self, game_id: str, head_hash: str) -> None:
        self._required().delete(_name(game_id, head_hash))

    def probe(self) -> None:
        """Raise unless a file can be written, read and deleted."""
        bucket, name = self._required(), f"probe-{new_id()}"
        bucket.put(name, b"probe")
        found = bucket.get(name)
        bucket.delete(name)
        if found != b"probe":
            raise ArchiveUnavailable("it did not give back the file that it was given")

    def _required(self) -> Bucket:
        if self._bucket is None:
            raise ArchiveUnavailable("UNDERGROUND_ARCHIVE_URL is not set")
        return self._bucket


def _name(game_id: str, head_hash: str) -> str:
    """With the hash, because after a restore a game can take another course, and end again."""
    return f"games/{game_id[:2]}/{game_id}-{head_hash[:16]}.jsonl.gz"
