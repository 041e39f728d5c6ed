"""Each player's record: a projection of their finished games.

A game's entry and the totals change in one script, which first takes out what the game added before. So writing it
twice is harmless, and reading the totals never reads the games.
"""

from collections.abc import Iterable, Sequence

from domain.model.moments import Moment, to_millis
from store.games.records import SummaryRecord
from store.records import Record, RecordReader, encode
from store.redis import keys
from store.redis.connection import Connection


class PlayedRecord(Record, tag=1):
    record_kind = "played"

    finished_at: Moment
    counts: dict[str, int]  # lua/credit.lua reads them


class Profiles:
    def __init__(self, connection: Connection, records: RecordReader) -> None:
        self._connection, self._records = connection, records

    def put(self, player: str, game: SummaryRecord, played: PlayedRecord | None, opponents: Iterable[str]) -> None:
        """With no `played`, the game leaves their record. An account that has been deleted gets nothing."""
        began = to_millis(game.created_at)
        entry, place = encode(played) if played else "", f"{began:014}-{game.id}"
        names = [keys.player(player), *_keys(player)]
        self._connection.commit("credit", names, game.id, entry, place, began, player, *opponents)

    def totals(self, player: str) -> dict[str, int]:
        stored = self._connection.redis.hgetall(keys.totals(player))
        return {name.decode(): int(count) for name, count in stored.items()}

    def entries(self, player: str, game_ids: Sequence[str]) -> dict[str, PlayedRecord]:
        stored = self._connection.redis.hmget(keys.played(player), game_ids) if game_ids else []
        found = zip(game_ids, (self._records.read_or_skip(PlayedRecord, each) for each in stored), strict=True)
        return {game_id: played for game_id, played in found if played}

    def shared(self, player: str, other: str, after: str, most: int) -> dict[str, str]:
        """The games that both played, newest first, each with a cursor. A player shares all of theirs with themself."""
        start, end = f"({other}|{after or '~'}", f"({other}|"
        members = self._connection.redis.zrevrangebylex(keys.shared(player), start, end, 0, most)
        places = (member.decode().partition("|")[2] for member in members)
        return {place.partition("-")[2]: place for place in places}

    def opponents(self, player: str, most: int) -> list[str]:
        """The latest first."""
        return [each.decode() for each in self._connection.redis.zrevrange(keys.opponents(player), 0, most - 1)]

    def forget_opponent(self, player: str, gone: str) -> None:
        self._connection.redis.zremrangebylex(keys.shared(player), f"({gone}|", f"({gone}|~")
        self._connection.redis.zrem(keys.opponents(player), gone)

    def erase(self, player: str, most: int) -> bool:
        """Takes them out of that many others' records, and at last deletes their own. Returns whether it has."""
        opponents = self.opponents(player, most + 1)
        for other in opponents[:most]:
            self.forget_opponent(other, player)
            self.forget_opponent(player, other)
        if is_done := len(opponents) <= most:
            self._connection.redis.delete(*_keys(player))
        return is_done


def _keys(player: str) -> list[str]:
    return [keys.totals(player), keys.played(player), keys.shared(player), keys.opponents(player)]
